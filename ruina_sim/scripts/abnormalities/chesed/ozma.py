"""Ozma (207004): she gives a librarian's pages to four Jacks, of which only one is real."""

from typing import Final

from ruina_sim.effects.terms.statuses import ENDURANCE, HASTE, STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.damage import Hit
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.bars import set_max_stagger
from ruina_sim.scripts.common.lying_low import INACTIVE, lie_low
from ruina_sim.scripts.common.minions import Leader
from ruina_sim.scripts.common.resistances import FATAL, resist_as
from ruina_sim.scripts.common.suggestions import cheapest_attack, copy_of, strongest_attack, suggest
from ruina_sim.scripts.common.units import noted_librarian, other_allies
from ruina_sim.scripts.review import Review

OZMA: Final = "9070401"
JACK: Final = "9070402"

POWDER: Final = "970411"
FADING_MEMORIES: Final = "970412"
SQUASH: Final = "970413"
HINDER: Final = "970414"
AGONY: Final = "970415"
GRIEF: Final = "970416"
BLANK: Final = "970421"
OBLIVION: Final = "970422"

STEALS: Final = "Ozma steals"
JACKS: Final = "The Jacks wake"
AGONIZES: Final = "Agony of the Deprived"
GRIEVES: Final = "Grief of the Deprived"
PHASES: Final = (STEALS, JACKS, AGONIZES, GRIEVES)
_HITS: Final = 9
_SCENES: Final = 3


class HeavyHanded(Status):
    def before_hit(self, hit: Hit, stacks: int) -> None:
        hit.add_stagger_damage(stacks, self.name)


HEAVY_HANDED: Final = HeavyHanded("Fragment of the East")
FRAGMENTS: Final = ((STRENGTH, 2), (ENDURANCE, 2), (HASTE, 1), (HEAVY_HANDED, 3))


class Ozma(Leader):
    """Ozma wakes the Jacks and casts Oblivion on a librarian, whose pages all become weak ones. The
    Jacks play that librarian's deck. One of them is real, which shows when it is hit.

    Each hit of that librarian on the real Jack wins a page back. With nine in three scenes, the
    Jacks die, and Ozma's resistances are Fatal for a scene, in which she uses a mass attack.
    Otherwise the librarian becomes a helpless pumpkin, and the real Jack takes its place for good.

    She then begins again. After every second round she uses a far stronger mass attack, with Fatal
    stagger resistances. Killing her wins.
    """

    binds = (f"enemy {OZMA}",)
    covers = ("704011", "704012", "704013", "704021", "704022", "704023")
    deckless = (JACK,)
    pages = (POWDER, FADING_MEMORIES, SQUASH, HINDER, AGONY, GRIEF, BLANK, OBLIVION)
    phases = PHASES
    pumpkin_hp = Guess(30, "A librarian that turns into a pumpkin has {} max HP", least=1)
    guesses = (
        "Ozma's other dice hold Squash and Hinder; a stagger delays her Oblivion and mass attacks",
        "Killing the real Jack counts as nine hits, and a pumpkin keeps its speed and resistances",
        "The revived Jack has the librarian's deck, passives, HP and resistances,"
        " but its own speed and light",
        "The battle is won when Ozma falls, whoever else stands",
    )
    puzzle = "Planners try the Jacks and go for the real one by a rule of thumb"

    def scene_start(self, cue: Cue) -> None:
        cue.begin_phase(PHASES[cue.memory.get("phase", 0)])
        cue.focus(cue.unit, 200)
        if cue.phase in (AGONIZES, GRIEVES):
            cue.set_resistances(cue.unit, FATAL if cue.phase == AGONIZES else None, FATAL)

    def pattern(self, cue: Cue) -> None:
        lead = {STEALS: [POWDER, FADING_MEMORIES], AGONIZES: [AGONY], GRIEVES: [GRIEF]}
        cue.deal(cue.unit, [*lead.get(cue.phase, []), SQUASH, HINDER, HINDER])

    def guests_planned(self, cue: Cue) -> None:
        victim, jacks = _victim(cue), _suspects(cue)
        if victim and jacks:
            suggest(cue, victim, strongest_attack, jacks[0].slots, times=len(victim.slots))
            for helper, jack in zip(other_allies(victim), jacks[1:-1], strict=False):
                suggest(cue, helper, cheapest_attack, jack.slots)

    def redraw(self, cue: Cue) -> None:
        if suspects := _suspects(cue):
            cue.shared["real jack"] = cue.luck.choice(suspects).index

    def scene_end(self, cue: Cue) -> None:
        ozma, victim = cue.unit, _victim(cue)
        if not ozma.alive:
            return
        if cue.phase == STEALS:
            if victim:
                _wake_the_jacks(cue, victim)
        elif cue.phase == JACKS:
            self._judge_the_jacks(cue, victim)
        elif cue.memory.pop("lashed out", 0):
            _go_on(cue, GRIEVES if cue.phase == AGONIZES and _is_grief_due(cue) else STEALS)

    def _judge_the_jacks(self, cue: Cue, victim: Unit | None) -> None:
        real = cue.battle.units[cue.shared["real jack"]]
        is_restored = cue.shared["pages won"] >= _HITS or not real.alive
        if victim and not is_restored and counts.add(cue.unit, "scenes") < _SCENES:
            return
        if victim and is_restored:
            cue.set_deck(victim, victim.key_page.deck)
        elif victim:
            self._swap(cue, victim, real)
        for jack in _awake(cue):
            jack.memory["awake"] = 0
            if is_restored:
                cue.kill(jack)
        cue.shared["victim"] = 0
        counts.add(cue.unit, "rounds")
        _go_on(cue, AGONIZES if is_restored else GRIEVES if _is_grief_due(cue) else STEALS)

    def _swap(self, cue: Cue, victim: Unit, jack: Unit) -> None:
        cue.say("turns into a pumpkin", victim)
        jack.memory.update({"awake": 0, "revived as": victim.index + 1})
        cue.set_hp(jack, victim.max_hp, victim.max_hp)
        set_max_stagger(cue, jack, victim.max_stagger)
        jack.abilities.learn(victim.key_page.passives, cue.battle.scene)
        victim.memory["pumpkin"] = 1
        victim.abilities.keep_only([])
        cue.set_hp(victim, victim.hp, self.pumpkin_hp)
        cue.set_deck(victim, [BLANK] * _HITS)

    @on(hooks.ON_USE)
    def lash_out(self, cue: Cue, moment: Moment) -> None:
        if moment.card.page.id in (AGONY, GRIEF):
            cue.memory["lashed out"] = 1


def _go_on(cue: Cue, phase: str) -> None:
    cue.memory["phase"] = PHASES.index(phase)


def _is_grief_due(cue: Cue) -> bool:
    return counts.count(cue.unit, "rounds") % 2 == 0


def _victim(cue: Cue) -> Unit | None:
    return noted_librarian(cue, cue.shared.get("victim", 0))


def _awake(cue: Cue) -> list[Unit]:
    return [jack for jack in cue.find(JACK) if jack.memory.get("awake")]


def _suspects(cue: Cue) -> list[Unit]:
    """The Jacks that may be the real one, for all that the librarians know."""
    shown = [jack for jack in _awake(cue) if jack.memory.get("shown real")]
    return shown or [jack for jack in _awake(cue) if "shown real" not in jack.memory]


def _wake_the_jacks(cue: Cue, victim: Unit) -> None:
    while cue.can_enter(JACK):
        cue.enter(JACK)
    jacks = [jack for jack in cue.find(JACK) if not jack.memory.get("revived as")]
    if not jacks:
        cue.shared["victim"] = 0
        return
    for jack in jacks:
        jack.memory["awake"] = 1
        jack.memory.pop("shown real", 0)
        cue.set_deck(jack, victim.key_page.deck, draw=3)
    cue.set_deck(victim, [OBLIVION] * _HITS)
    cue.shared.update({"real jack": cue.luck.choice(jacks).index, "pages won": 0})
    counts.drop(cue.unit, "scenes")
    _go_on(cue, JACKS)


class OzmasOblivion(Script):
    """Its target's pages go to the Jacks as the scene ends. A pumpkin has none to lose."""

    binds = (f"page {FADING_MEMORIES}",)

    @on(hooks.ON_USE)
    def steal(self, cue: Cue, moment: Moment) -> None:
        if not moment.target.memory.get("pumpkin"):
            cue.shared["victim"] = moment.target.index + 1


class PumpkinJack(Script):
    """It sleeps until Ozma wakes it. Each has its own bonus, and a revived one has all four."""

    binds = (f"enemy {JACK}",)
    statuses = (INACTIVE, HEAVY_HANDED)

    def scene_start(self, cue: Cue) -> None:
        jack = cue.unit
        if taken := cue.memory.get("revived as"):
            resist_as(cue, jack, cue.battle.units[taken - 1])
            bonuses = list(FRAGMENTS)
        elif cue.memory.get("awake"):
            cue.focus(jack, 20)
            bonuses = [FRAGMENTS[jack.index % len(FRAGMENTS)]]
        else:
            lie_low(cue, jack)
            return
        for status, count in bonuses:
            jack.statuses.add(status, count, cue.source)

    @on(hooks.HIT_TAKEN)
    def give_itself_away(self, cue: Cue, moment: Moment) -> None:
        if not cue.memory.get("awake"):
            return
        is_real = cue.shared.get("real jack") == cue.unit.index
        if is_real and not cue.memory.get("shown real"):
            cue.say("is the real Jack", cue.unit)
        cue.memory["shown real"] = int(is_real)
        if is_real and moment.target is _victim(cue):
            _give_a_page_back(moment.target, cue.shared["pages won"])
            cue.shared["pages won"] += 1


def _give_a_page_back(victim: Unit, number: int) -> None:
    deck, piles = victim.key_page.deck, victim.piles
    for pile in (piles.deck, piles.discard, piles.hand):
        blank = copy_of(OBLIVION)(pile.cards)
        if blank and number < len(deck):
            pile.remove(blank)
            pile.add(deck[number].copy())
            return


REVIEW = Review(whole=("stage 207004",), texts={f"page {POWDER}": "", f"page {BLANK}": ""})
