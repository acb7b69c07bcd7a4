"""The realization of the Floor of Language (206005): Roland in five forms, in one act."""

from typing import Final

from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script
from ruina_sim.scripts.common.bars import give_respite
from ruina_sim.scripts.common.minions import PLACES, dismiss_guests
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.realizations.gebura import cobalt_scar, crimson_scar, dipsia, mimicry, smile

# Who opens each phase, with Roland first.
CASTS: Final = {
    "Crimson Scar": (crimson_scar.ROLAND,),
    "Cobalt Scar": (cobalt_scar.ROLAND,),
    "Smile": smile.BODIES.stages[:1],
    "Dipsia": (dipsia.ROLAND, *[dipsia.BAT] * 4),
    "Mimicry": mimicry.FORMS[:1],
}
PHASES: Final = tuple(CASTS)


class LanguageRealization(Script):
    """Roland fights as Crimson Scar, Cobalt Scar, Smile, Dipsia and Mimicry in turn. The first four
    rework the floor's abnormalities, and each ends as its battle does. The librarians then recover
    some HP. Beating Mimicry's third form wins.
    """

    binds = ("manager GeburaFinal",)
    bench = (
        *(unit for phase in PHASES[1:] for unit in CASTS[phase]),
        *smile.BODIES.bench,
        *mimicry.FORMS[1:],
    )
    phases = PHASES
    sources = TEXT_AND_CLASSES
    respite = Guess(20, "Between Roland's forms the librarians regain {}% of their max HP")
    missing_hp = Guess(100, "Smile begins each stage {} HP short of full")
    corpses = Guess(3, "Smile falls apart into {} corpses, of at most 4", least=1)
    bats = Guess(4, "Dipsia comes with {} Sanguine Bats, of at most 4")
    guesses = (
        "The first librarian of the team is Gebura, and Scars are lost between phases",
        "Smile's corpses vanish when he changes his stage",
    )

    def act_start(self, cue: Cue) -> None:
        cue.begin_phase(cue.phase or PHASES[0])

    def scene_end(self, cue: Cue) -> None:
        if cue.phase == "Smile":
            smile.BODIES.change(cue, self.missing_hp, self.corpses)
        is_leaderless = cue.phase == "Dipsia" and not cue.find(dipsia.ROLAND)
        is_over = is_leaderless or cue.shared.pop("wolf slain", 0) or not cue.guests
        if not is_over or cue.phase == PHASES[-1]:
            return
        dismiss_guests(cue)
        for librarian in cue.librarians:
            give_respite(cue, librarian, self.respite, crimson_scar.SCARS)
        cue.begin_phase(PHASES[PHASES.index(cue.phase) + 1])
        for name in CASTS[cue.phase][: 1 + self.bats if cue.phase == "Dipsia" else PLACES]:
            cue.enter(name)
        if cue.phase == "Smile":
            smile.BODIES.begin(cue, self.missing_hp)
