"""The Eighth Chef (70003): Greta, on the Floor of Literature."""

from typing import Final

from ruina_sim.effects.terms.statuses import BLEED, RESILIENCE, STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.status import Status, Timing
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common.bars import is_down_to
from ruina_sim.scripts.common.dealing import deal_row, slots_with
from ruina_sim.scripts.common.plays import yet_to_play
from ruina_sim.scripts.common.sources import TEXT
from ruina_sim.scripts.common.stacks import Lasting, bearers, bears, remove_stacks
from ruina_sim.scripts.common.sweeps import Sweeps

MEAT: Final = "1303021"

MEALTIME: Final = "703310"
SLAP: Final = "703311"
STEAM: Final = "703312"
EGG: Final = "703313"
SEASON: Final = "703314"
MINCE: Final = "703315"
MASH: Final = "703316"
SMACK: Final = "703317"
TASTE_TEST: Final = "703318"
SACK: Final = "703319"

COOKING: Final = "Greta cooks"
FEASTING: Final = "Feast and Furious"
COOKING_ROWS: Final = (
    (STEAM, STEAM, EGG, EGG, SLAP),
    (STEAM, STEAM, EGG, EGG, SLAP),
    (MINCE, MINCE, MASH, SMACK, SEASON),
    (MINCE, MASH, SMACK, SEASON, SEASON),
    (MINCE, SMACK, SEASON, SEASON, MEALTIME),
)
FEASTING_STEPS: Final = 4

INGREDIENT: Final = Status("Main Ingredient", cap=1, immediate=True)
CAPTURED: Final = Lasting("Captured Librarian", cap=1, immediate=True)

_SOURCES: Final = (
    TEXT,
    "The copies of passives 1303012 and 1303013 in Hydracerynitis/LOR-Contingecy-Contract",
)


class EnsembleGreta(Script):
    """Greta guards for two scenes, then spends three on her Fresh Meats, and eats one in the last.

    Each hit on the meat that she has chosen heals her by 8. With no meat left, she puts a librarian
    in her sack, who becomes one. Stagger that meat to free the librarian, who dies if it does.

    Her HP stops at 30%. Once a scene ends with her at 40%, she eats every meat, for up to a tenth
    of her HP each, and any librarian in one dies. From then on she catches a librarian, and eats
    that meat three scenes later.

    She has 20 Resilience, and in scenes 6, 11 and so on sheds her ailments and gains 10 more. She
    is never staggered: an empty bar costs her 100 HP instead.
    """

    binds = ("passive 1303011",)  # Shimmering
    covers = ("1303012", "1303014", "1303015", "1303016")
    pages = tuple(map(str, range(703310, 703320)))
    statuses = (INGREDIENT, CAPTURED)
    phases = (COOKING, FEASTING)
    text = "[Scene Start] Gain 3 Protection"
    sources = _SOURCES
    guesses = (
        "Greta's stagger bar is full again as soon as it has cost her 100 HP",
        "The act is won when Greta falls, and lost when she catches the last librarian",
    )
    puzzle = "A planner does not shield a captured librarian from Greta's attacks"
    freed_loses = Guess(20, "A librarian freed from Greta loses {}% of each bar")

    def act_start(self, cue: Cue) -> None:
        cue.unit.statuses.add(RESILIENCE, 20, "Regenerative Cells")
        cue.begin_phase(COOKING)
        cue.hold_hp(cue.unit, cue.unit.max_hp * 3 // 10)

    def scene_start(self, cue: Cue) -> None:
        if cue.scene > 1 and cue.scene % 5 == 1:
            cue.cure(cue.unit)
            cue.unit.statuses.add(RESILIENCE, 10, "Regenerative Cells")
        cue.focus(cue.unit, 300)
        meats, step = cue.find(MEAT), cue.memory.get("step", 0)
        if cue.phase == FEASTING:
            step = max(step, 1) if meats else 0
        elif step > 1 and not meats:
            step = 0
        cue.memory["step"] = step
        if meats and (cue.phase == FEASTING or step > 1):
            cue.luck.choice(meats).statuses.add(INGREDIENT, 1, cue.source)

    def pattern(self, cue: Cue) -> None:
        step = cue.memory["step"]
        if cue.phase == FEASTING:
            cue.memory["step"] = (step + 1) % FEASTING_STEPS
            row, fillers = _feasting_row(cue, step), [SEASON] if step > 1 else [SLAP, SEASON]
        else:
            cue.memory["step"] = (step + 1) % len(COOKING_ROWS)
            row, fillers = COOKING_ROWS[step], [SLAP, SEASON]
            if step == 1 and not cue.find(MEAT):
                row = (STEAM, STEAM, EGG, SLAP, SACK)
        slots = deal_row(cue, row, *fillers)
        for slot in slots_with(slots, SACK) + slots_with(slots, MEALTIME):
            slot.speed = 1
        for meat in bearers(cue.guests, INGREDIENT):
            cue.aim(cue.unit, meat)

    @on(hooks.ON_HIT)
    def nibble(self, cue: Cue, moment: Moment) -> None:
        if bears(moment.target, INGREDIENT):
            cue.unit.recover_hp(8, INGREDIENT.name)

    @on(hooks.BEFORE_HIT_TAKEN)
    def tear_the_skin(self, cue: Cue, moment: Moment) -> None:
        if bears(cue.unit, BLEED):
            moment.hit.add_damage(3, "Sharkskin")

    @on(hooks.SHAKEN)
    def shrug_off_a_stagger(self, cue: Cue, moment: Moment) -> None:
        greta, source = cue.unit, "Unstoppable Viciousness"
        if greta.stagger == 0:
            greta.recover_stagger(greta.max_stagger, source)
            greta.take_damage(100, source)
            greta.statuses.add(STRENGTH, 1, source, Timing.NEXT_SCENE)

    def scene_end(self, cue: Cue) -> None:
        greta = cue.unit
        for meat in greta.team.units:
            if "captive" in meat.memory and (meat.staggered or not meat.alive):
                self._empty_the_sack(cue, meat)
        if not greta.alive:
            cue.end_act(won=True)
            return
        caught = cue.memory.pop("caught", -1)
        for librarian in [each for each in cue.librarians if each.index == caught]:
            cue.leave(librarian)
            meat = cue.enter(MEAT)
            meat.memory["captive"] = caught
            meat.statuses.add(CAPTURED, 1, cue.source)
        if cue.phase == COOKING and is_down_to(greta, 40):
            self._feast(cue)

    def _feast(self, cue: Cue) -> None:
        greta = cue.unit
        cue.begin_phase(FEASTING)
        cue.hold_hp(greta, 0)
        cue.memory["step"] = 0
        greta.statuses.add(STRENGTH, 1, FEASTING, Timing.NEXT_SCENE)
        for meat in cue.find(MEAT):
            greta.recover_hp(round(int(greta.max_hp * meat.hp) / int(meat.max_hp * 10)), FEASTING)
            cue.kill(meat)
            if "captive" in meat.memory:
                self._empty_the_sack(cue, meat)

    def _empty_the_sack(self, cue: Cue, meat: Unit) -> None:
        librarian = cue.enter(cue.battle.units[meat.memory.pop("captive")], fresh=False)
        if not meat.alive:
            cue.kill(librarian)
            return
        cue.leave(meat)
        cue.set_hp(librarian, librarian.hp - librarian.max_hp * self.freed_loses // 100)
        shock = min(librarian.max_stagger * self.freed_loses // 100, librarian.stagger - 1)
        librarian.take_stagger_damage(shock, CAPTURED.name)


def _feasting_row(cue: Cue, step: int) -> tuple[str, ...]:
    if step == FEASTING_STEPS - 1:
        return (TASTE_TEST, MASH, SEASON, SEASON, MEALTIME)
    heavy = cue.luck.choice([SMACK, EGG])
    return (MINCE, MASH, heavy, SEASON, SEASON) if step else (MINCE, heavy, SEASON, SEASON, SACK)


class FreshMeat(Script):
    """It never acts. One that holds a librarian is freed by a stagger."""

    binds = (f"enemy {MEAT}",)
    deckless = (MEAT,)
    statuses = (CAPTURED,)
    sources = (TEXT,)
    guesses = (
        "A captured librarian's meat loses only stagger to librarians, and only HP to Greta",
    )

    def scene_start(self, cue: Cue) -> None:
        # Killing the last one brings out the sack.
        cue.focus(cue.unit, 300 if bears(cue.unit, CAPTURED) else 0)

    @on(hooks.BEFORE_HIT_TAKEN)
    def spare_the_captive(self, cue: Cue, moment: Moment) -> None:
        if bears(cue.unit, CAPTURED) and moment.target.is_guest:
            moment.hit.reduce_stagger_damage(100, CAPTURED.name)
        elif bears(cue.unit, CAPTURED):
            moment.hit.reduce_damage(100, CAPTURED.name)


class IntoTheSack(Script):
    """Its target loses the rest of the scene's pages, and then becomes a Fresh Meat."""

    binds = (f"page {SACK}",)
    sources = _SOURCES

    @on(hooks.ON_USE)
    def catch(self, cue: Cue, moment: Moment) -> None:
        target, answer = moment.target, moment.play.opposing
        if target.is_guest:
            return
        cue.memory["caught"] = target.index
        if answer is not None:
            answer.discard_dice()
        for slot, _ in yet_to_play(target):
            if slot.play is not answer:
                cue.destroy_page(slot)


class Mealtime(Script):
    """A Fresh Meat that it hits dies."""

    binds = (f"page {MEALTIME}",)
    keeps_text = True
    sources = _SOURCES

    @on(hooks.ON_HIT, die=1)
    def devour(self, cue: Cue, moment: Moment) -> None:
        if moment.target.is_called(MEAT):
            cue.kill(moment.target)


class SettleInSteam(Script):
    """Each clash that it loses costs Greta 1 Resilience."""

    binds = (f"page {STEAM}",)
    sources = (TEXT,)

    @on(hooks.CLASH_LOSE)
    def soften(self, cue: Cue, moment: Moment) -> None:
        remove_stacks(cue, cue.unit, RESILIENCE)


class GretasMash(Script):
    """It cannot be redirected."""

    binds = (f"page {MASH}",)
    keeps_text = True
    dice_text = {1: "", 2: ""}
    sources = (TEXT,)
    guesses = ("The script on the dice of Mash, which has no text, is only for show",)


class TasteTest(Sweeps):
    """Each hit heals Greta by 10, and sends it on to a librarian that it has not met."""

    binds = (f"page {TASTE_TEST}",)
    dice_text = {1: "Add +2 Power if target has Bleed\n[On Hit] Recover 10 HP"}
    sources = (TEXT,)
