"""A simulation's tables: units, pages and falls."""

from collections import Counter, defaultdict

from ruina_sim.studies.figures import Figures, PageFigures
from ruina_sim.studies.simulation import Simulation
from ruina_sim.views.numbers import percent
from ruina_sim.views.tables import Table

_COLUMNS = ("Clashes won", "Damage dealt", "Damage taken", "Staggers dealt", "Staggers taken")


def unit_table(simulation: Simulation, side: str) -> Table:
    rows = [
        (unit.unit, *_cells(unit), percent(unit.deaths, 0), f"{unit.light_wasted:.1f}")
        for unit in simulation.units
        if unit.side == side
    ]
    columns = ("Unit", *_COLUMNS, "Falls", "Light wasted")
    return Table(f"{side.title()}, per battle", columns, rows)


def page_table(simulation: Simulation, side: str) -> Table:
    """A side's pages, the most damaging first, and then what else dealt or did it harm."""
    shared = defaultdict[tuple[str, str], list[PageFigures]](list)
    for row in simulation.pages:
        if row.side == side:
            shared[row.kind, row.page].append(row)
    totals = {key: Figures.total(parts) for key, parts in shared.items()}
    rows = []
    for kind, name in sorted(totals, key=lambda key: _rank(key[0], totals[key])):
        total = totals[kind, name]
        label, uses = (name, f"{total.uses:.1f}") if kind == "page" else (f"({name})", "-")
        rows.append((label, uses, *_cells(total), f"{total.kills:.2f}", f"{total.deaths:.2f}"))
    columns = ("Page", "Uses", *_COLUMNS, "Kills", "Falls")
    return Table(f"{side.title()}' pages, per battle", columns, rows)


def causes_of_falling(simulation: Simulation, unit: str, most: int = 3) -> str:
    """As in "Hail 41%, Burn 20%": shares of the times that it fell."""
    causes = defaultdict[str, float](float)
    for fall in simulation.falls:
        if fall.unit == unit:
            causes[fall.cause] += fall.rate
    total = sum(causes.values())
    commonest = Counter(causes).most_common(most)
    return ", ".join(f"{cause} {percent(rate / total, 0)}" for cause, rate in commonest)


def fall_table(simulation: Simulation, side: str) -> Table:
    rows = []
    for unit in simulation.units:
        if unit.side == side and unit.deaths:
            falls = (fall for fall in simulation.falls if fall.unit == unit.unit)
            scene = sum(fall.scene * fall.rate for fall in falls) / unit.deaths
            rows.append((unit.unit, causes_of_falling(simulation, unit.unit), f"{scene:.1f}"))
    return Table(f"What the {side} fall to", ("Unit", "Causes", "Mean scene"), rows, texts=2)


def _rank(kind: str, total: Figures) -> tuple[bool, float, float]:
    return kind != "page", -total.damage_dealt, -total.damage_taken


def _cells(figures: Figures) -> tuple[str, ...]:
    return (
        percent(figures.clash_win_rate, 0),
        f"{figures.damage_dealt:.1f}",
        f"{figures.damage_taken:.1f}",
        f"{figures.staggers_dealt:.2f}",
        f"{figures.staggers_taken:.2f}",
    )
