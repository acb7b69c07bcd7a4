"""The files that `--plot` and `--graph` write."""

import sys
import warnings
from pathlib import Path
from typing import IO, TYPE_CHECKING, Final

import roguedp
from roguedp.model import DungeonError
from ruina_sim.files import quote

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_PICTURES: Final = ("png", "svg", "pdf")
_OTHER_PICTURES: Final = "jpg jpeg gif bmp webp tif tiff eps ps svgz avif heic ico emf wmf"


def formats_of(plot: Path | None, graph: Path | None) -> tuple[str | None, str | None]:
    """Each file's format, if it is a picture. Raises DungeonError for one that cannot be drawn."""
    picture = _format(plot)
    if plot and not picture:
        raise DungeonError(f"{quote(str(plot))} must end in .png, .svg or .pdf", "--plot")
    if graph and graph.suffix[1:].lower() in _OTHER_PICTURES.split():
        cause = f"{quote(str(graph))} must end in .png, .svg or .pdf to be drawn, or in .graphml"
        raise DungeonError(f"{cause}; for a picture of the answer, use --plot", "--graph")
    return picture, _format(graph)


def _format(path: Path | None) -> str | None:
    suffix = path.suffix[1:].lower() if path else None
    return suffix if suffix in _PICTURES else None


def save_figure(figure: "Figure", file: IO[bytes], picture: str | None) -> None:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        figure.savefig(file, format=picture, dpi=110)
    if any("missing from" in str(warning.message) for warning in caught):
        print("note: some letters are drawn as boxes, for want of a font", file=sys.stderr)


def write_graph(solution: roguedp.Solution, file: IO[bytes], picture: str | None) -> None:
    from roguedp.graph import graphml
    from roguedp.plots.states import draw_states

    if picture:
        save_figure(draw_states(solution), file, picture)
    else:
        file.write(graphml(solution.graph, solution.best.steps, solution.dungeon))
