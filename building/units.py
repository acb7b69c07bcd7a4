"""mypyc's C, regrouped into a few units that compile side by side, each as hard as it deserves."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

# The engine is many small methods, and inlining them is worth a fifth of its time.
INLINED = ("engine", "tactics")
INLINING = {
    "gcc": [
        *("-finline-functions", "--param=max-inline-insns-auto=250"),
        *("--param=inline-unit-growth=300", "--param=early-inlining-insns=30"),
        # Otherwise a long run of checks for errors makes the code after it look unlikely.
        *("--param=builtin-expect-probability=100", "-fno-reorder-blocks-and-partition"),
        "-fno-plt",
    ],
    "clang": ["-mllvm", "-inline-threshold=600"],
}
# The slowest to compile comes first. Nothing is inlined from one unit into another.
LEVELS = {"engine": "-O2", "tactics": "-O2", "text": "-O2", "seldom": "-O1"}

_TACTICS = re.compile(
    "tactical___(board|cache|choosing|drafting|evaluation|fighter|orders|prices|sketch)$"
)
_TEXT = re.compile(
    "terms___(?!statuses|targets|bars)|directing|tactical|clash_odds|___(picks|mass|ego|hybrid|course|built_in|hooks)$"
)
_SELDOM = re.compile(
    r"deciding|_verbs$|___(lookup|opening|position|cue|outlook|hands|cast|asking)$"
)
_FUNCTION = re.compile(r"^(?!static)\w[^\n(]*?\b(CPy\w+)\(.*\{\n(?s:.*?)^\}\n", re.MULTILINE)
# The wrappers that Python calls, a term's description, and the making of a reception.
_COLD = re.compile("^CPyPy_|__str__|__repr__|___needs|_reception___.*__init__")
_PRELUDE = Path(__file__).with_name("prelude.h")


def regroup(sources: Iterable[str], folder: Path) -> dict[str, Path]:
    """Write each unit's file. They are given in the order of LEVELS."""
    units = defaultdict[str, list[str]](list)
    headers = _PRELUDE.read_text("utf-8")
    for source in sorted(map(Path, sources)):
        text = source.read_text("utf-8")
        if not source.stem.startswith("__native"):
            units["engine"].append(f"#include <{source.name}>\n")  # mypyc's own helpers.
        elif "___" not in source.stem:
            units["seldom"].append(text)
        else:
            units[_unit_of(source.stem)].append(_without_cold_functions(text, units))
    for name in LEVELS:
        mark = "#define HAS_HELPERS\n" if name == "engine" else ""
        (folder / f"{name}.c").write_text(mark + headers + "".join(units[name]), "utf-8")
    return {name: folder / f"{name}.c" for name in LEVELS}


def _unit_of(module: str) -> str:
    if _SELDOM.search(module):
        return "seldom"
    if _TACTICS.search(module):
        return "tactics"
    return "text" if _TEXT.search(module) else "engine"


def _without_cold_functions(text: str, units: dict[str, list[str]]) -> str:
    def moved(function: re.Match[str]) -> str:
        if "__top_level__" in function[1]:
            return f"RUNS_ONCE {function[0]}"
        if not _COLD.search(function[1]):
            return function[0]
        units["seldom"].append(function[0])
        return ""

    return _FUNCTION.sub(moved, text)
