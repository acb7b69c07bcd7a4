"""Yesterday's Promise (70009): Pluto, on the Floor of Religion."""

from typing import Final

from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Timing
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.aiming import aim_in_turn
from ruina_sim.scripts.common.chances import shuffled
from ruina_sim.scripts.common.dealing import deal_row, next_step
from ruina_sim.scripts.common.deflects import FeelsDeflects
from ruina_sim.scripts.common.plays import opposing_page
from ruina_sim.scripts.common.resistances import NORMAL
from ruina_sim.scripts.common.sources import TEXT, TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import Lasting, bearers
from ruina_sim.scripts.key_pages import pluto as contracts

SHADE: Final = "1309021"
SHADES: Final = 4

OFFERS: Final = tuple(map(str, range(703901, 703906)))
COUNTERPARTS: Final = tuple(map(str, range(703906, 703911)))
TERMS: Final = (
    contracts.ContractOfLiberty,
    contracts.ContractOfAmplification,
    contracts.ContractOfSwiftness,
    contracts.ContractOfMight,
    contracts.ContractOfLight,
)
SPELLS: Final = ("703911", "703912", "703913")
SAFEGUARD: Final = "703914"
SEAL: Final = "703915"
CALL: Final = "703916"
EXCHANGE: Final = "703917"
DELUGE: Final = "703918"
DELUGE_EVERY: Final = 5

SHADOW_IMAGES: Final = ("703921", "703925", "703926")
REAL_ONE: Final = "703922"
GRAZE: Final = "703923"

BARRED: Final = "Magical Barrier"
INTERESTING: Final = "This is Getting Interesting"
SEALED_IN: Final = Lasting("Sealing Barrier", cap=1, immobilizes=True)


class EnsemblePluto(FeelsDeflects):
    """Pluto opens by binding each librarian to a contract. Redirect his pages to choose which.

    In the second scene he calls a Shade of each assistant librarian, with the same bars,
    resistances, passives and deck. Until all four fall, no attack or ailment harms him.

    After that he can be staggered, which is the only way to his HP. He seals a librarian in a
    barrier, calls that librarian's Shade, and then swaps their HP. A stagger breaks the barrier,
    and the other librarians may deal it. Every fifth scene he uses a mass attack, and takes 5
    stagger damage for each time that it fails to hurt.
    """

    binds = ("passive 1309011",)  # Shimmering
    covers = ("1309012", "1309013", "1309014")
    bench = (SHADE,) * SHADES
    pages = (*OFFERS, *COUNTERPARTS, *SPELLS, SAFEGUARD, SEAL, CALL, EXCHANGE, DELUGE)
    passives = TERMS
    statuses = (SEALED_IN,)
    phases = (BARRED, INTERESTING)
    sources = TEXT_AND_CLASSES
    guesses = (
        "Pluto's hands: Safeguard and random spells, and in the second phase one hex a scene",
        "Pluto's stagger resistances become Normal",
        "Pluto holds one librarian sealed at a time, and never seals the last one standing",
        "Pluto's contracts last the act, and Liberty draws its costs from 0 to 3",
        "The first librarian is the patron, whom Pluto does not copy",
        "The act is won when Pluto falls",
    )
    barred_dice = Guess(2, "Pluto has {} dice while his first Shades stand", least=1)
    dice = Guess(4, "Pluto has {} dice in his second phase", least=1)
    puzzle = "A planner does not choose or keep Pluto's contracts, or free a sealed librarian"

    def act_start(self, cue: Cue) -> None:
        cue.begin_phase(BARRED)

    def scene_start(self, cue: Cue) -> None:
        pluto = cue.unit
        if cue.phase == INTERESTING:
            cue.set_speed_dice(pluto, self.dice)
            cue.set_resistances(pluto, stagger=NORMAL)
            cue.focus(pluto, 200)
        else:
            cue.set_speed_dice(pluto, len(OFFERS) if cue.scene == 1 else self.barred_dice)
        for librarian in cue.librarians:
            for terms, counterpart in zip(TERMS, COUNTERPARTS, strict=True):
                if cue.has(librarian, terms):
                    cue.give(librarian, counterpart, fleeting=True)
        for librarian in bearers(cue.librarians, SEALED_IN):
            cue.flag(librarian, "open to allies")

    def pattern(self, cue: Cue) -> None:
        if cue.scene == 1:
            targets = cue.unit.targets
            slots = cue.deal(cue.unit, shuffled(cue.luck, OFFERS)[: len(targets)])
            aim_in_turn(cue, slots, targets)
        elif cue.phase == BARRED:
            deal_row(cue, [SAFEGUARD], *SPELLS)
        else:
            deal_row(cue, [*_deluge(cue), _hex(cue), SAFEGUARD], *SPELLS)

    def deflected(self, cue: Cue, amount: int) -> int:
        return amount if cue.memory.get("is exposed") else 0

    @on(hooks.RECEIVING)
    def ward(self, cue: Cue, moment: Moment) -> None:
        if moment.status and moment.status.ailment and not cue.memory.get("is exposed"):
            moment.amount = 0

    def scene_end(self, cue: Cue) -> None:
        pluto = cue.unit
        if not pluto.alive:
            cue.end_act(won=True)
        elif cue.scene == 1:
            assistants = [unit for unit in cue.battle.librarians.units if unit.has_fought][1:]
            for librarian in assistants[:SHADES]:
                _call_shade(cue, librarian)
        elif cue.phase == BARRED and not cue.find(SHADE):
            cue.begin_phase(INTERESTING)
            cue.memory["is exposed"] = 1
        elif cue.phase == INTERESTING:
            pluto.take_stagger_damage(5 * cue.memory.pop("misses", 0), INTERESTING)
            _work_the_hexes(cue)


def _deluge(cue: Cue) -> list[str]:
    waited = counts.bump(cue.memory, "waited")
    if waited < DELUGE_EVERY or not cue.unit.can_act:
        return []
    cue.memory["waited"] = 0
    return [DELUGE]


def _hex(cue: Cue) -> str:
    if not bearers(cue.librarians, SEALED_IN):
        cue.memory["step"] = 0
        return SEAL if len(cue.librarians) > 1 else SAFEGUARD
    return (CALL, EXCHANGE, SAFEGUARD)[next_step(cue, 3)]


def _work_the_hexes(cue: Cue) -> None:
    calls, exchanges = cue.memory.pop("calls", 0), cue.memory.pop("exchanges", 0)
    for librarian in bearers(cue.librarians, SEALED_IN):
        if librarian.staggered:
            librarian.statuses.set(SEALED_IN, 0, cue.source)
            continue
        shades = [each for each in cue.find(SHADE) if each.memory["original"] == librarian.index]
        if exchanges and shades:
            hp = librarian.hp
            cue.set_hp(librarian, shades[0].hp)
            cue.set_hp(shades[0], hp)
        if calls and not shades and cue.can_enter(SHADE):
            _call_shade(cue, librarian).memory["is hexed"] = 1


def _call_shade(cue: Cue, librarian: Unit) -> Unit:
    shade, key_page = cue.enter(SHADE), librarian.key_page
    shade.memory["original"] = librarian.index
    cue.set_hp(shade, key_page.hp, maximum=key_page.hp)
    shade.stagger = shade.max_stagger = key_page.stagger
    if cue.phase == BARRED:
        shade.abilities.learn(key_page.passives, cue.battle.scene)
        cue.set_deck(shade, key_page.deck, draw=0)
    cue.say(f"takes the shape of {librarian.name}", shade)
    return shade


class PlutosShade(Script):
    """A copy of a librarian. Those of the first phase play that librarian's deck.

    One that a hex calls has pages of its own, and a powerful one every second scene. Beat the
    marked die of its Shadow Image, and it plays the winning page in the next scene.
    """

    binds = (f"enemy {SHADE}",)
    pages = (*SHADOW_IMAGES, REAL_ONE, GRAZE)
    sources = TEXT_AND_CLASSES
    guesses = (
        "A Shade of the first phase has its librarian's dice, but its own speed and light",
        "A Shade that a hex calls copies no passives, and plays Shadow Images every other scene. "
        "The game may give those to the first phase's Shades instead",
    )

    def scene_start(self, cue: Cue) -> None:
        if "original" in cue.memory:
            key_page = cue.battle.units[cue.memory["original"]].key_page
            original = key_page.character
            cue.set_resistances(cue.unit, original.hp_resist, original.stagger_resist)
            if not cue.memory.get("is hexed"):
                cue.set_speed_dice(cue.unit, key_page.speed_dice)

    def pattern(self, cue: Cue) -> None:
        if not cue.memory.get("is hexed"):
            return
        own = [REAL_ONE, GRAZE] if next_step(cue, 2) else cue.luck.sample(list(SHADOW_IMAGES), 2)
        cards = [cue.card(page) for page in (*own, GRAZE)]
        if (copied := cue.memory.pop("copied", -1)) >= 0:
            cards.insert(1, cue.battle.reception.cards[copied])
        cue.deal(cue.unit, cards)


class _ShadowImage(Script):
    sources = (TEXT,)

    def copy(self, cue: Cue, moment: Moment) -> None:
        if card := opposing_page(moment):
            cue.memory["copied"] = card.index


class ShadowImageOfTheFirstDie(_ShadowImage):
    """Next scene, the Shade plays the page that beat its first die."""

    binds = ("page 703925",)
    dice_text = {1: ""}

    @on(hooks.CLASH_LOSE, die=1)
    def learn(self, cue: Cue, moment: Moment) -> None:
        self.copy(cue, moment)


class ShadowImageOfTheSecondDie(_ShadowImage):
    """Next scene, the Shade plays the page that beat its second die."""

    binds = ("page 703921",)
    dice_text = {2: ""}

    @on(hooks.CLASH_LOSE, die=2)
    def learn(self, cue: Cue, moment: Moment) -> None:
        self.copy(cue, moment)


class ShadowImageOfTheThirdDie(_ShadowImage):
    """Next scene, the Shade plays the page that beat its third die."""

    binds = ("page 703926",)
    dice_text = {3: ""}

    @on(hooks.CLASH_LOSE, die=3)
    def learn(self, cue: Cue, moment: Moment) -> None:
        self.copy(cue, moment)


class PlutosOffer(Script):
    """From the next scene, whoever it aims at as combat starts is bound by its contract."""

    binds = tuple(f"page {id}" for id in OFFERS)
    passives = TERMS
    sources = (TEXT,)

    @on(hooks.PAGE_READY)
    def bind(self, cue: Cue, moment: Moment) -> None:
        terms = TERMS[OFFERS.index(moment.card.page.id or "")]
        cue.grant(moment.target, terms, scenes=None, delay=1)


class ContractCounterpart(Script):
    """Pluto's script puts it in the hand of a librarian under contract, every scene."""

    binds = tuple(f"page {id}" for id in COUNTERPARTS)
    sources = (TEXT,)


class HexSeal(Script):
    """From the next scene, its target cannot act until it has been staggered."""

    binds = (f"page {SEAL}",)
    statuses = (SEALED_IN,)
    sources = (TEXT,)

    @on(hooks.ON_USE)
    def seal(self, cue: Cue, moment: Moment) -> None:
        moment.target.statuses.add(SEALED_IN, 1, cue.source, Timing.NEXT_SCENE)


class HexCall(Script):
    """As the scene ends, it calls a Shade of the sealed librarian."""

    binds = (f"page {CALL}",)
    sources = (TEXT,)

    @on(hooks.PAGE_READY)
    def call(self, cue: Cue, moment: Moment) -> None:
        cue.memory["calls"] = 1


class HexExchange(Script):
    """As the scene ends, the sealed librarian and its Shade swap their HP."""

    binds = (f"page {EXCHANGE}",)
    sources = (TEXT,)

    @on(hooks.ON_USE)
    def exchange(self, cue: Cue, moment: Moment) -> None:
        cue.memory["exchanges"] = 1


class PlutosDeluge(Script):
    """As the scene ends, Pluto takes 5 stagger damage for each time that a die failed to hurt."""

    binds = (f"page {DELUGE}",)
    dice_text = {1: "", 2: "", 3: ""}
    sources = TEXT_AND_CLASSES

    @on(hooks.ON_ROLL)
    def count_the_targets(self, cue: Cue, moment: Moment) -> None:
        counts.bump(cue.memory, "misses", len(cue.unit.targets))

    @on(hooks.ON_HIT)
    def count_a_wound(self, cue: Cue, moment: Moment) -> None:
        if moment.hit.hp_lost:
            counts.bump(cue.memory, "misses", -1)
