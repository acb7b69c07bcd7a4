"""Solutions and runs, as text for the terminal and as JSON."""

from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from typing import Any, Final

import attrs

from roguedp.advice import RAREST, Rule
from roguedp.combat import Combat
from roguedp.model import Dungeon
from roguedp.patterns import Patterns
from roguedp.rules import Run, Step
from roguedp.solution import Solution
from roguedp.verifying import Verification
from ruina_sim.files import terminal_safe

_MOST_ROWS: Final = 60
_MOST_PURCHASES: Final = 5
_STEP_HEADS: Final = ("Floor", "HP", "Gold", "Attack", "Action", "Damage", "Gain", "Interest")


def run_json(run: Run) -> dict[str, Any]:
    """What `replay --json` prints."""
    return {
        "gold": run.gold,
        "hp": run.hp,
        "survival": run.survival,
        "plan": run.actions,
        "steps": [attrs.asdict(step) for step in run.steps],
    }


def sampling_json(battles: Combat | None) -> dict[str, Any]:
    """How a replay's real battles were sampled, if it had any."""
    return {"seed": battles.seed, "approximations": battles.approximations} if battles else {}


def solution_json(
    solution: Solution, verified: Verification | None, *, action_values: bool
) -> dict[str, Any]:
    """What `solve --json` prints."""
    report = run_json(solution.best)
    report |= {f"greedy_{key}": value for key, value in run_json(solution.greedy).items()}
    report |= {
        "states_per_floor": solution.states_per_floor,
        "seconds": solution.seconds,
        "patterns": attrs.asdict(solution.patterns),
        "approximations": solution.approximations,
    }
    if solution.target is not None:
        report["probability"] = solution.probability
        report["greedy_probability"] = solution.greedy.probability
    if solution.policy:
        report["policy"] = [attrs.asdict(rule) | {"text": rule.text} for rule in solution.rules]
    if action_values:
        report["actions"] = {a: _given(value) for a, value in solution.action_values.items()}
    if verified:
        report["verified"] = _given(verified)
    if solution.seed is not None or verified:
        report["seed"] = verified.seed if verified else solution.seed
    return report


def _given(result: attrs.AttrsInstance) -> dict[str, Any]:
    return attrs.asdict(result, filter=lambda _, value: value is not None)


def run_text(run: Run, dungeon: Dungeon, battles: Combat | None) -> str:
    """What `replay` prints."""
    end = run.steps[-1].after
    lines = [*_table(_STEP_HEADS, [_cells(step) for step in run.steps]), ""]
    left = len(dungeon.floors) - end.floor
    to_go = f", and {_count(left, 'floor')} to go" if left else ""
    result = f"ends with {end.gold:,} gold, {end.hp} HP and {end.attack} attack{to_go}."
    if dungeon.chance is None and not dungeon.has_battles:
        return "\n".join([*lines, f"The plan {result}"])
    overall = f"{_gold(run.gold)} expected gold, and survives {_percent(run.survival)} of runs."
    lines += [f"That likeliest route {result}", f"Over all outcomes the plan earns {overall}"]
    if battles:
        lines += [f"Seed {battles.seed}.", *_caveats(battles.approximations)]
    return "\n".join(lines)


def solution_text(solution: Solution, verified: Verification | None, *, action_values: bool) -> str:
    """What `solve` prints."""
    sections = [
        _headline(solution),
        _action_values(solution) if action_values else (),
        _rules(solution) if solution.policy else (),
        _routes(solution),
        _patterns(solution.patterns),
        _verification(verified) if verified else (),
        _method(solution),
    ]
    return "\n\n".join(filter(None, ("\n".join(section) for section in sections)))


def _headline(solution: Solution) -> Iterator[str]:
    for name, run in (("Best", solution.best), ("Greedy", solution.greedy)):
        if solution.policy:
            line = f"{name} policy: {_gold(run.gold)} expected gold, "
            line += f"survives {_percent(run.survival)} of runs"
        else:
            line = f"{name} plan: {_gold(run.gold)} gold"
        if run.probability is not None:
            line += f"; {_percent(run.probability)} to end alive with {solution.target:,} or more"
        yield line
    loss = solution.gold - solution.greedy_gold
    if solution.policy and solution.target is not None:
        points = (solution.probability or 0) - (solution.greedy.probability or 0)
        yield f"Greed costs {100 * points:.2f} points of that chance."
    elif loss > 1e-9 * solution.gold:
        yield f"Greed costs {_gold(loss)} gold ({loss / solution.gold:.1%})."
    else:
        yield "Greed costs nothing here."


def _action_values(solution: Solution) -> Iterator[str]:
    start = solution.start
    yield f"On floor {start.floor} with {start.hp} HP, {start.gold} gold and {start.attack} attack:"
    for action, value in solution.action_values.items():
        if value.gold is None:
            worth = f"not allowed: {value.refusal}"
        else:
            worth = f"ends with {_gold(value.gold)}{' expected' if solution.policy else ''} gold"
            if value.probability is not None:
                worth += f", {_percent(value.probability)} to reach the target"
        yield f"  {action:<9} {worth}{'  <- best' if action is solution.plan[0] else ''}"


def _rules(solution: Solution) -> Iterator[str]:
    yield f"The policy, wherever {RAREST:.1%} of runs or more arrive:"
    for floor, group in groupby(solution.rules, key=lambda rule: rule.floor):
        rules = list(group)
        if len({rule.text for rule in rules}) == 1:
            yield f"  floor {floor}: {rules[0].text}{_fit(rules)}"
            continue
        for rule in rules:
            strength = f"attack {rule.attack}"
            if solution.dungeon.has_battles:
                strength = _count(solution.dungeon.upgrades(rule.attack), "upgrade")
            yield f"  floor {floor}, {strength}: {rule.text}{_fit([rule])}"


def _fit(rules: Sequence[Rule]) -> str:
    agreement = min(rule.agreement for rule in rules)
    return f" (right {int(agreement * 100)}% of the time)" if agreement < 0.995 else ""


def _routes(solution: Solution) -> Iterator[str]:
    if solution.policy:
        median = ", with each battle's median damage" * solution.dungeon.has_battles
        yield f"The likeliest routes{median}:"
    pairs = zip(solution.best.steps, solution.greedy.steps, strict=True)
    rows = [(*_cells(best), "|", greedy.action, *_stats(greedy)) for best, greedy in pairs]
    end, greedy_end = solution.best.steps[-1].after, solution.greedy.steps[-1].after
    last = ("end", end.hp, end.gold, end.attack, *[""] * 4, "|", "", greedy_end.hp, greedy_end.gold)
    heads = (*_STEP_HEADS, "|", "Greedy", "HP", "Gold")
    hidden = len(rows) - _MOST_ROWS
    if hidden > 1:
        rows[_MOST_ROWS // 2 : -_MOST_ROWS // 2] = [("...",)]
    yield from _table(heads, [*rows, last])
    if hidden > 1:
        yield f"{hidden:,} floors are left out here; --json has every step."


def _stats(step: Step) -> tuple[int, int]:
    return step.state.hp, step.state.gold


def _cells(step: Step) -> tuple[object, ...]:
    state, outcome = step.state, (step.damage, f"{step.gold:+}", f"{step.interest:+}")
    return state.floor, *_stats(step), state.attack, step.action, *outcome


def _table(heads: Sequence[str], rows: Sequence[Sequence[object]]) -> Iterator[str]:
    cells = [[str(cell) for cell in row] for row in (heads, *rows)]
    widths = [max(map(len, column)) for column in zip_longest(*cells, fillvalue="")]
    for row in cells:
        yield "  ".join(
            cell.ljust(width) if head in ("Action", "Greedy") else cell.rjust(width)
            for cell, width, head in zip(row, widths, heads, strict=False)
        ).rstrip()


def _patterns(patterns: Patterns) -> Iterator[str]:
    saved = [purchase for purchase in patterns.purchases if purchase.floors_saved]
    if patterns.purchases:
        bought = _count(len(patterns.purchases), "purchase")
        yield f"Spending: {bought}, {len(saved):,} of them after saving the gold."
    else:
        yield "Spending: it never shops; all the gold is saved."
    for purchase in saved[:_MOST_PURCHASES]:
        yield (
            f"  It could {purchase.action} from floor {purchase.affordable_from}, "
            f"and saves until floor {purchase.floor}."
        )
    if len(saved) > _MOST_PURCHASES:
        yield f"  And {len(saved) - _MOST_PURCHASES:,} more."
    if patterns.fights:
        yield (
            f"Fighting: {_count(patterns.fights, 'fight')}, entered at "
            f"{patterns.lowest_fight_hp} HP or more ({patterns.mean_fight_hp:.0f} on average)."
        )
    else:
        yield "Fighting: it never fights."
    if patterns.passes:
        yield (
            f"  It passes up {patterns.passes:,} that it could survive, at "
            f"{patterns.highest_pass_hp} HP or less ({patterns.mean_pass_hp:.0f} on average)."
        )


def _verification(verified: Verification) -> Iterator[str]:
    yield f"Played {verified.runs:,} runs with seed {verified.seed}:"
    low, high = verified.interval
    yield f"  mean gold {verified.gold:,.2f} (95% interval {low:,.2f} to {high:,.2f})"
    shares = (
        ("survived", verified.survival, verified.survival_interval),
        ("reached the target", verified.probability, verified.probability_interval),
    )
    for name, share, interval in shares:
        if share is not None and interval:
            low, high = interval
            yield f"  {name} {share:.2%} (95% Wilson interval {low:.2%} to {high:.2%})"


def _method(solution: Solution) -> Iterator[str]:
    states = f"{sum(solution.states_per_floor):,} states{' after pruning' * solution.pruned}"
    seed = "" if solution.seed is None else f", with seed {solution.seed}"
    yield f"Solved over {states} in {solution.seconds:.3f} s{seed}."
    yield from _caveats(solution.approximations)


def _caveats(notes: Sequence[str]) -> list[str]:
    return [f"Approximation: {terminal_safe(note)}." for note in notes]


def _gold(gold: float) -> str:
    return f"{gold:,.3f}".rstrip("0").rstrip(".")


def _percent(share: float) -> str:
    return f"{100 * share:.2f}".rstrip("0").rstrip(".") + "%"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
