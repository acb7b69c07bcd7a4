"""A page coming up: what it meets, and the exchange that follows."""

from mypy_extensions import i64

from ruina_sim.engine import hooks
from ruina_sim.engine.cards import Card
from ruina_sim.engine.clash import clash, play_unopposed
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.flags import CANNOT_CLASH
from ruina_sim.engine.play import Play
from ruina_sim.engine.speed import SpeedDie
from ruina_sim.engine.table import DieTable
from ruina_sim.engine.unit import Unit


def play_page(slot: SpeedDie, card: Card, aimed_at: SpeedDie, table: DieTable) -> None:
    """Play a melee or ranged page against the page that aims back, or else one-sidedly."""
    user, target = slot.owner, aimed_at.owner
    if not target.alive:
        if not (table.retargets and user.targets):
            fizzle(slot, card, "target_dead")
            return
        attack_one_sidedly(slot, card, user.luck.choice(user.targets), table)
        return
    answer = aimed_at.card
    if answer is not None and _meets(slot, aimed_at):
        if user.battle.log is not None:
            user.battle.log.exchange("clash", slot, target, aimed_at)
        if user.is_guest:
            clash_pages(slot, card, aimed_at, answer, table)
        else:
            clash_pages(aimed_at, answer, slot, card, table)
    else:
        attack_one_sidedly(slot, card, target, table)


def _meets(slot: SpeedDie, other: SpeedDie) -> bool:
    return (
        slot.clashing
        and not other.paid
        and other.owner.can_act
        and other.play.dice.count > 0
        and slot.play.dice.count > 0
    )


def open_clash(guest: SpeedDie, guest_card: Card, librarian: SpeedDie, card: Card) -> None:
    """Pay for two pages and run their text, up to the first pair of dice."""
    guest.play.face(librarian.owner, librarian.play)
    librarian.play.face(guest.owner, guest.play)
    pay(guest, guest_card)
    guest.play.use(guest_card)
    pay(librarian, card)
    librarian.play.use(card)
    guest.play.fire_for_page(hooks.CLASH_START, guest_card)
    librarian.play.fire_for_page(hooks.CLASH_START, card)


def clash_pages(
    guest: SpeedDie, guest_card: Card, librarian: SpeedDie, card: Card, table: DieTable
) -> None:
    open_clash(guest, guest_card, librarian, card)
    clash(guest.play, librarian.play, table)
    if guest.play.dice.count > 0:
        play_unopposed(guest.play, librarian.owner.tally.page(card), table)
    if librarian.play.dice.count > 0:
        play_unopposed(librarian.play, guest.owner.tally.page(guest_card), table)
    finish_page(guest, guest_card)
    finish_page(librarian, card)


def attack_one_sidedly(slot: SpeedDie, card: Card, target: Unit, table: DieTable) -> None:
    """Play a page that only the target's pool can answer."""
    user, play = slot.owner, slot.play
    meets_pool = target.pool.dice.count > 0 and play.dice.count > 0 and target.can_act
    meets_pool = meets_pool and not user.flags & CANNOT_CLASH
    if user.battle.log is not None:
        user.battle.log.exchange("one_sided", slot, target, None, meets_pool)
    if meets_pool:
        _clash_with_pool(slot, card, target.pool, table)
    else:
        if play.dice.count > 0:
            target.fire(hooks.ONE_SIDED, user)
        play.face(target, None)
        pay(slot, card)
        if not use_if_it_has_dice(play, card):
            return
    play_unopposed(play, target.tally.unanswered, table)
    finish_page(slot, card)


def play_again(slot: SpeedDie, card: Card, target: Unit, table: DieTable) -> None:
    """Play a page that is done once more, one-sidedly and for no light."""
    cost, slot.cost = slot.cost, 0
    slot.play.dice.load(card.dice)
    attack_one_sidedly(slot, card, target, table)
    slot.cost = cost


def _clash_with_pool(slot: SpeedDie, card: Card, pool: Play, table: DieTable) -> None:
    play, pools_card = slot.play, pool.dice.at(0).card
    play.face(pool.unit, pool)
    pool.face(slot.owner, play)
    pay(slot, card)
    play.use(card)
    if slot.owner.is_guest:
        play.fire_for_page(hooks.CLASH_START, card)
        pool.fire_for_unit(hooks.CLASH_START, pools_card)
        clash(play, pool, table)
    else:
        pool.fire_for_unit(hooks.CLASH_START, pools_card)
        play.fire_for_page(hooks.CLASH_START, card)
        clash(pool, play, table)


def use_if_it_has_dice(play: Play, card: Card) -> bool:
    """Return whether the page acts. One that a mass attack has emptied does."""
    if play.dice.count > 0 or card.dice:
        play.use(card)
        return True
    if card.hooks & (hooks.ON_USE.bit | hooks.AFTER_USE.bit):
        _use_up(play, card)
    return False


def _use_up(play: Play, card: Card) -> None:
    """Of an idle page's text, run only what exhausts it."""
    unit = play.unit
    on_use = [a for a in card.abilities if a.hook is hooks.ON_USE or a.hook is hooks.AFTER_USE]
    exhausting = [ability for ability in on_use if ability.effect.uses_up_page()]
    if len(exhausting) < len(on_use) and unit.battle.log is not None:
        unit.battle.log.noted(unit, "no On Use, as it has no dice to play", card.name)
    Moment(hooks.ON_USE, unit, play.target, card, play).fire(exhausting)


def pay(slot: SpeedDie, card: Card) -> None:
    """Spend the light that a page had reserved."""
    slot.paid = True
    slot.owner.reserved_light -= slot.cost
    spend(slot.owner, card, slot.cost)


def spend(user: Unit, card: Card, cost: i64) -> None:
    user.light = max(user.light - cost, 0)
    user.pages_used += 1
    user.tally.page(card).uses += 1
    if card.is_ego and card in user.team.ego.owned:
        user.team.ego.drain(card)
    if user.battle.log is not None:
        user.battle.log.page_used(user, card, cost)


def finish_page(slot: SpeedDie, card: Card) -> None:
    if slot.owner.alive:
        slot.play.fire_for_page(hooks.AFTER_USE, card)


def fizzle(slot: SpeedDie, card: Card, reason: str) -> None:
    if slot.owner.battle.log is not None:
        slot.owner.battle.log.fizzled(slot, card, reason)
