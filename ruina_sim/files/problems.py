"""What is wrong with a user's input, and where."""

import attrs

from ruina_sim.files.text import terminal_safe


@attrs.frozen
class Problem:
    """One mistake: its cause, its place in a file, and the nearest valid name if there is one."""

    cause: str
    place: str = ""
    file: str = ""
    nearest: str | None = None

    def __str__(self) -> str:
        line = ": ".join(part for part in (self.file, self.place, self.cause) if part)
        if self.nearest is not None:
            line += f'; did you mean "{self.nearest}"?'
        return terminal_safe(line)


class InputError(ValueError):
    """Bad input. `problems` holds everything that was found wrong with it, each thing once."""

    def __init__(self, *problems: Problem) -> None:
        self.problems: tuple[Problem, ...] = tuple(dict.fromkeys(problems))
        super().__init__(*self.problems)

    def __str__(self) -> str:
        return "\n".join(str(problem) for problem in self.problems)
