"""Planners by name, as in `search:rollouts=200`."""

from collections.abc import Callable, Mapping
from typing import Final

from ruina_sim.engine.planning import Planner
from ruina_sim.files import InputError, Problem, fold, nearest
from ruina_sim.planners.auto import Auto
from ruina_sim.planners.built_in import BuiltIn, Idle
from ruina_sim.planners.greedy import Health, Stagger, WinRate
from ruina_sim.planners.hybrid import Hybrid
from ruina_sim.planners.search import Search
from ruina_sim.planners.tactical import Tactical

DEFAULT_PLANNER: Final = "win-rate"
PLANNERS: Final[Mapping[str, Callable[..., Planner]]] = {
    "tactical": Tactical,
    "search": Search,
    "hybrid": Hybrid,
    "win-rate": WinRate,
    "health": Health,
    "stagger": Stagger,
    "auto": Auto,
    "idle": Idle,
}


def make_planner(
    spec: str | Planner | type[Planner],
    extra: Mapping[str, Callable[..., Planner]] | None = None,
) -> Planner:
    """The planner that `NAME` or `NAME:key=value,...` stands for. `extra` adds plug-ins' names."""
    if isinstance(spec, Planner):
        return spec
    if not isinstance(spec, str):
        return spec()
    name, _, options = spec.partition(":")
    known = {fold(key): maker for key, maker in {**PLANNERS, **(extra or {})}.items()}
    if fold(name) not in known:
        cause = f"no planner is called {name!r} (there are: {', '.join(known)})"
        raise InputError(Problem(cause, nearest=nearest(name, known)))
    try:
        planner = known[fold(name)](**_options(options))
    except (TypeError, ValueError) as error:
        raise InputError(Problem(f"the planner {spec!r} has a bad option: {error}")) from None
    if isinstance(planner, BuiltIn):
        planner.spec = spec
    return planner


def _options(text: str) -> dict[str, object]:
    options: dict[str, object] = {}
    for option in filter(str.strip, text.split(",")):
        key, equals, value = option.partition("=")
        if not equals:
            raise ValueError(f"expected key=value, not {option!r}")
        options[fold(key).replace("-", "_")] = _value(value.strip())
    return options


def _value(text: str) -> object:
    if fold(text) in ("true", "false"):
        return fold(text) == "true"
    for number in (int, float):
        try:
            return number(text)
        except ValueError:
            continue
    return text
