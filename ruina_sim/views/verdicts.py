"""What a study found, in sentences."""

from ruina_sim.studies.comparison import BETTER, TOO_CLOSE, WORSE, Comparison, Variant
from ruina_sim.studies.optimization import Optimization
from ruina_sim.studies.simulation import Simulation
from ruina_sim.studies.surveys.result import Survey
from ruina_sim.studies.teams.result import BuiltTeam
from ruina_sim.views.numbers import counted, percent, points_within, rate_within
from ruina_sim.views.tables import Table


def win_rate(simulation: Simulation) -> str:
    rate, interval = rate_within(simulation.win_rate, simulation.interval)
    return f"Win rate {rate} (95% Wilson interval: {interval})"


def outcomes(simulation: Simulation) -> str:
    parts = [counted(simulation.wins, "win"), counted(simulation.losses, "loss", "losses")]
    if simulation.draws:
        parts.append(counted(simulation.draws, "draw"))
    if simulation.timeouts:
        parts.append(f"{simulation.timeouts:,} undecided after scene {simulation.max_scenes}")
    return ", ".join(parts)


def course(simulation: Simulation) -> str:
    lengths = [length.scenes for length in simulation.lengths]
    text = f"A battle lasts {simulation.mean_scenes:.2f} scenes ({min(lengths)} to {max(lengths)})"
    if simulation.clash_win_rate is not None:
        text += f"; the librarians' dice win {percent(simulation.clash_win_rate)} of their clashes"
    return text


def conditions(simulation: Simulation) -> str:
    battles = counted(simulation.battles, "battle")
    planners = f"{simulation.planner} against {simulation.guest_planner}"
    return f"{battles}, seed {simulation.seed}, {planners}"


def paired_conditions(comparison: Comparison) -> str:
    return f"{counted(comparison.battles, 'battle')} each, on the same luck, seed {comparison.seed}"


def difference(variant: Variant) -> str:
    points, interval = points_within(variant.difference, variant.difference_interval)
    return f"{points} points (95% interval: {interval})"


def winner(comparison: Comparison) -> str:
    baseline, *others = comparison.variants
    if better := [variant for variant in others if variant.verdict == BETTER]:
        best = max(better, key=lambda variant: variant.difference)
        return f"{best.name} beats {baseline.name}: {difference(best)}"
    closest = max(others, key=lambda variant: (variant.verdict == TOO_CLOSE, variant.difference))
    if closest.verdict == WORSE:
        return f"{baseline.name} is best. Next comes {closest.name}: {difference(closest)}"
    tie = f"Too close to call: {closest.name} against {baseline.name}, {difference(closest)}"
    worse = sum(variant.verdict == WORSE for variant in others)
    return f"{tie}; {counted(worse, 'other is', 'others are')} worse" if worse else tie


def variant_table(comparison: Comparison) -> Table:
    rows = [
        (
            variant.name,
            variant.verdict,
            *rate_within(variant.win_rate, variant.interval),
            *(points_within(variant.difference, variant.difference_interval) if i else ("", "")),
        )
        for i, variant in enumerate(comparison.variants)
    ]
    columns = ("Variant", "Verdict", "Win rate", "95% interval", "Points gained", "95% interval")
    return Table("", columns, rows, texts=2)


def engine(result: Survey | Simulation | Comparison | Optimization | BuiltTeam) -> str:
    build = "compiled" if result.compiled else "interpreted"
    return f"ruina-sim {result.version}, {build}, {result.seconds:.2f} s"
