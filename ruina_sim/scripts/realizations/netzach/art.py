"""The realization of the Floor of Art (204005). Too little is known of its end to play it."""

from ruina_sim.engine.directing.script import Script
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES


class ArtRealization(Script):
    """Angela fights as Fragments from Somewhere, Our Galaxy, Pleasure and Faint Aroma, and then
    twice as Da Capo. The stage's file lists only the first Da Capo."""

    binds = ("manager NetzachFinalBattle",)
    sources = TEXT_AND_CLASSES
    gaps = (
        "none of Angela's six forms is played, as no source gives the last: its pages, speed dice "
        "and resistances change in a cycle of six scenes",
        "no source says who gets Fervent Adoration in Da Capo's first five scenes",
    )
