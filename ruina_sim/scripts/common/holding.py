"""What a unit holds: granted passives and abnormality pages."""

from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.unit import Unit
from ruina_sim.model import AbnormalityPage


def grant_once(cue: Cue, unit: Unit, passive: object, scenes: int | None = 1) -> None:
    """Grant a passive that does not stack."""
    if not cue.has(unit, passive):
        cue.grant(unit, passive, scenes)


def picked_pages(unit: Unit) -> list[AbnormalityPage]:
    held = unit.abilities.lasting
    offered = unit.team.lineup.abnormalities
    return [each.page for each in offered if each.abilities and each.abilities[0] in held]


def picks_of(unit: Unit) -> list[str | None]:
    """The ids of a librarian's abnormality pages."""
    return [page.id for page in picked_pages(unit)]
