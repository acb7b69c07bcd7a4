"""What happens to each unit as acts and scenes start and end."""

from mypy_extensions import i64

from ruina_sim.engine import hooks
from ruina_sim.engine.cards import Card
from ruina_sim.engine.emotion import EXTRA_DRAW_LEVEL
from ruina_sim.engine.harm import recover_from_stagger
from ruina_sim.engine.piles import OPENING_HAND
from ruina_sim.engine.targeting import take_back
from ruina_sim.engine.unit import Unit


def start_act(unit: Unit) -> None:
    unit.has_fought = True
    unit.piles.draw(OPENING_HAND + unit.key_page.extra_draws)
    unit.fire(hooks.ACT_START)


def turn_scene(unit: Unit, scene: i64) -> None:
    """Turn on whatever was waiting for this scene."""
    unit.hp_lost_this_scene = 0
    unit.speed_rolls.start_scene(scene)
    unit.dice_rolls.start_scene(scene)
    unit.choices.start_scene(scene)
    unit.abilities.start_scene(scene)
    unit.statuses.start_scene()


def start_scene(unit: Unit) -> None:
    unit.fire(hooks.SCENE_START)
    if not unit.staggered:
        unit.gain_light(1)


def draw(unit: Unit) -> None:
    if not unit.staggered:
        earned_extra = unit.emotion.level >= EXTRA_DRAW_LEVEL and unit.pages_used >= 2
        unit.piles.draw(2 if earned_extra else 1)
    unit.fire(hooks.AFTER_DRAW)
    unit.pages_used = 0


def clear_table(unit: Unit) -> None:
    """Let statuses decay, empty the pool, and put the scene's pages away."""
    unit.statuses.decay()
    unit.pool.discard_dice()
    for slot in unit.slots:
        card = slot.card
        if card is not None:
            if slot.paid:
                _put_away(unit, card)
            else:
                take_back(slot, card)
            slot.empty()
    if unit.piles.played:
        for card in unit.piles.played:
            _put_away(unit, card)
        unit.piles.played.clear()


def _put_away(unit: Unit, card: Card) -> None:
    if not card.is_ego:
        unit.piles.put_away(card)
    elif card in unit.ego.owned and not unit.piles.is_exhausted(card):
        unit.ego.drain(card)


def end_scene(unit: Unit) -> None:
    """Recover from a stagger that has run its course, and rise in emotion."""
    if unit.staggered_for == 1:
        recover_from_stagger(unit)
    elif unit.staggered:
        unit.staggered_for -= 1
    if unit.emotion.level_up():
        unit.light = unit.max_light
        if unit.battle.log is not None:
            unit.battle.log.leveled_up(unit)
        unit.fire(hooks.EMOTION_UP)
