"""An import's stages, known by the comments that open their files."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Final

import attrs

from ruina_sim.content.typed_names import bare
from ruina_sim.files import InputError, Problem, fold, quote, read_text, tidy

STAGE_ID: Final = "id: "
STAGE_GUESTS: Final = "against: "
STAGE_ALIASES: Final = "also called"

_HEADER_LINES: Final = 8
_MOST_LISTED: Final = 12


class StageNameError(InputError):
    """A name fits none of an import's stages, or several."""


@attrs.frozen
class StageFile:
    """What a stage's file says of itself."""

    path: Path
    name: str
    summary: str
    id: str | None
    guests: str
    kind: str | None = None
    chapter: int | None = None
    fidelity: str | None = None
    aliases: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        """All that it may be called, its guests' names last."""
        return (self.name, *self.aliases, *filter(None, self.guests.split(", ")))


def first_comment(text: str) -> str:
    """The comment on the first line, if that is one."""
    first = text.partition("\n")[0]
    return tidy(first[1:]) if first.startswith("#") else ""


def stages_in(folder: Path) -> list[StageFile]:
    """By chapter and then by id. The abnormalities, which have no chapter, come last."""
    found = _read_stages(folder)
    return sorted(found, key=lambda s: (not s.chapter, s.chapter or 0, len(s.id or ""), s.id or ""))


def _read_stages(folder: Path) -> Iterator[StageFile]:
    """Each file opens with its name, a summary, its id and its guests, then labelled facts."""
    for path in sorted(folder.glob("*.toml")):
        lines = [*read_text(path).split("\n", _HEADER_LINES), "", "", ""][:_HEADER_LINES]
        name, summary, id, guests, *rest = map(first_comment, lines)
        facts = dict(line.partition(": ")[::2] for line in rest)
        chapter = facts.get("chapter", "")
        yield StageFile(
            path,
            name or path.stem,
            summary,
            id.removeprefix(STAGE_ID) if id.startswith(STAGE_ID) else None,
            guests.removeprefix(STAGE_GUESTS) if guests.startswith(STAGE_GUESTS) else "",
            facts.get("kind"),
            int(chapter) if chapter.isdecimal() and len(chapter) < 10 else None,
            facts.get("fidelity"),
            tuple(filter(None, facts.get(STAGE_ALIASES, "").split(", "))),
        )


def stages_called(name: str, stages: Iterable[StageFile]) -> list[StageFile]:
    """The stages with this id, or else this name or common name, or else a guest of this name."""
    stages, typed = list(stages), bare(name)
    return (
        [s for s in stages if fold(name) in (fold(s.id or s.path.stem), s.path.stem)]
        or [s for s in stages if s.id and name == s.id.rpartition(":")[2]]
        or [s for s in stages if typed and typed == bare(s.name)]
        or [s for s in stages if typed and typed in map(bare, (*s.aliases, _without_the(s.name)))]
        or [s for s in stages if typed and typed in map(bare, s.guests.split(", "))]
    )


def _without_the(name: str) -> str:
    return fold(name).removeprefix("the ")


def only_stage(name: str, stages: Iterable[StageFile]) -> Path | None:
    """The file of the stage that a name means, if any. Raises InputError if it means several."""
    found = stages_called(name, stages)
    if len(found) > 1:
        files = ", ".join(str(stage.path) for stage in found[:_MOST_LISTED])
        cause = f"{quote(name)} fits {len(found)} stages; give one of: {files}"
        raise StageNameError(Problem(cause))
    return found[0].path if found else None
