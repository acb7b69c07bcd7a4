"""Solutions and runs, as text for the terminal."""

from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from typing import Final

from roguedp.advice import RAREST, Rule
from roguedp.combat import Combat
from roguedp.model import Dungeon, Goal, State
from roguedp.patterns import Patterns
from roguedp.rules import Run, Step
from roguedp.solution import Solution
from roguedp.survey import Choice
from roguedp.verifying import Verification
from roguedp.wording import amount, count, listed, percent, table
from ruina_sim.files import terminal_safe

_MOST_ROWS: Final = 60
_MOST_PURCHASES: Final = 5
_MOST_CHOICES: Final = 30
_STEP_HEADS: Final = ("HP", "Gold", "Attack", "Action", "Damage", "Gain", "Interest")


def run_text(run: Run, dungeon: Dungeon, battles: Combat | None) -> str:
    """What `replay` prints."""
    end = run.steps[-1].after
    lines = [*table(_step_heads(dungeon), [_cells(step) for step in run.steps]), ""]
    left = len(dungeon.floors) - end.floor
    to_go = f", and {count(left, 'floor')} to go" if left else ""
    if left and dungeon.is_map:
        rooms = map(dungeon.name_of, dungeon.links.next[run.steps[-1].state.floor])
        to_go = terminal_safe(f", and goes on to {' or '.join(rooms)}")
    result = f"ends with {end.gold:,} gold, {end.hp} HP and {end.attack} attack{to_go}."
    if dungeon.chance is None and not dungeon.has_battles:
        return "\n".join([*lines, f"The plan {result}"])
    overall = f"{amount(run.gold)} expected gold, and survives {percent(run.survival)} of runs."
    lines += [f"That likeliest route {result}", f"Over all outcomes the plan earns {overall}"]
    if battles:
        lines += [f"Seed {battles.seed}.", *_caveats(battles.approximations)]
    return "\n".join(lines)


def solution_text(solution: Solution, verified: Verification | None, *, action_values: bool) -> str:
    """What `solve` prints."""
    has_route = not solution.stopped_by
    has_survey = has_route and not solution.dungeon.is_plain
    sections = [
        _headline(solution) if has_route else _dead_ends(solution),
        _action_values(solution) if action_values else (),
        _rules(solution) if solution.policy and has_route else (),
        _routes(solution) if has_route else (),
        _choices(solution) if has_survey else (),
        _unused(solution) if has_survey else (),
        _patterns(solution.patterns, solution.dungeon) if has_route else (),
        _verification(verified) if verified else (),
        _method(solution),
    ]
    return "\n\n".join(
        filter(None, ("\n".join(map(terminal_safe, section)) for section in sections))
    )


def _headline(solution: Solution) -> Iterator[str]:
    for name, run in (("Best", solution.best), ("Greedy", solution.greedy)):
        if solution.policy:
            line = f"{name} policy: {amount(run.gold)} expected gold, "
            line += f"survives {percent(run.survival)} of runs"
        else:
            line = f"{name} plan: {amount(run.gold)} gold" + ", since it dies" * (not run.survival)
        if run.probability is not None:
            line += f"; {percent(run.probability)} to end alive with {solution.target:,} or more"
        yield line
    loss = solution.gold - solution.greedy_gold
    if solution.policy and solution.goal is Goal.SURVIVAL:
        points = max(0, solution.survival - solution.greedy.survival)
        yield f"Playing to survive: greed costs {100 * points:.2f} points of that chance."
    elif solution.policy and solution.target is not None:
        points = (solution.probability or 0) - (solution.greedy.probability or 0)
        yield f"Greed costs {100 * points:.2f} points of that chance."
    elif loss > 1e-9 * solution.gold:
        yield f"Greed costs {amount(loss)} gold ({loss / solution.gold:.1%})."
    else:
        yield "Greed costs nothing here."


def _dead_ends(solution: Solution) -> Iterator[str]:
    deepest, *others = solution.stopped_by
    yield f"No run survives: 0 gold. Those that get furthest are stopped by {deepest}."
    if state := solution.nearest_miss:
        yield f"The healthiest gets there with {_numbers(state)}."
        offers = solution._game.offers[state.floor]
        for offer in offers:
            yield f"  {offer.action} is not allowed: {solution._game.refusal(state, offer.action)}"
        if not offers:
            yield "  Nothing is on offer there."
    if others:
        yield f"Other runs are stopped by {listed(others)}."


def _numbers(state: State) -> str:
    return f"{state.hp} HP, {state.gold} gold and {state.attack} attack"


def _action_values(solution: Solution) -> Iterator[str]:
    start, dungeon = solution.start, solution.dungeon
    where = f"{'In' if dungeon.is_map else 'On'} {dungeon.name_of(start.floor)}"
    yield f"{where} with {_numbers(start)}:"
    for action, value in solution.action_values.items():
        if value.gold is None:
            worth = f"not allowed: {value.refusal}"
        elif value.survival == 0:
            worth = "no run survives after it"
        else:
            worth = f"ends with {amount(value.gold)}{' expected' if solution.policy else ''} gold"
            if value.probability is not None:
                worth += f", {percent(value.probability)} to reach the target"
            if value.survival is not None and solution.policy:
                worth += f", survives {percent(value.survival)}"
        yield f"  {action:<9} {worth}{'  <- best' if action in solution.best.actions[:1] else ''}"


def _rules(solution: Solution) -> Iterator[str]:
    dungeon = solution.dungeon
    yield f"The policy, wherever {RAREST:.1%} of runs or more arrive:"
    every = [(False, rule) for rule in solution.rules] + [(True, r) for r in solution.next_rules]
    every.sort(key=lambda found: dungeon.links.rank[found[1].floor])
    for (is_exit, floor), group in groupby(every, key=lambda found: (found[0], found[1].floor)):
        rules = [rule for _, rule in group]
        where = "after " * is_exit + dungeon.name_of(floor)
        if len({rule.text for rule in rules}) == 1:
            yield f"  {where}: {rules[0].text}{_fit(rules)}"
            continue
        for rule in rules:
            strength = f"attack {rule.attack}"
            if dungeon.has_battles and dungeon.is_plain:
                strength = count(dungeon.upgrades(rule.attack), "upgrade")
            yield f"  {where}, {strength}: {rule.text}{_fit([rule])}"


def _fit(rules: Sequence[Rule]) -> str:
    agreement = min(rule.agreement for rule in rules)
    return f" (right {int(agreement * 100)}% of the time)" if agreement < 0.995 else ""


def _routes(solution: Solution) -> Iterator[str]:
    if solution.policy:
        median = ", with each battle's median damage" * solution.dungeon.has_battles
        yield f"The likeliest routes{median}:"
    best = [_cells(step) for step in solution.best.steps]
    end = solution.best.steps[-1].after
    best.append(("end", end.hp, end.gold, end.attack, *[""] * 4))
    pairs = zip_longest(best, _greedy_cells(solution))
    rows = [(*(ours or [""] * len(best[0])), "|", *(theirs or ())) for ours, theirs in pairs]
    hidden = len(rows) - 1 - _MOST_ROWS
    if hidden > 1:
        rows[_MOST_ROWS // 2 : -1 - _MOST_ROWS // 2] = [("...",)]
    yield from table((*_step_heads(solution.dungeon), "|", "Greedy", "HP", "Gold"), rows)
    if hidden > 1:
        kind = "rooms" if solution.dungeon.is_map else "floors"
        yield f"{hidden:,} {kind} are left out here; --json has every step."


def _greedy_cells(solution: Solution) -> Iterator[tuple[object, ...]]:
    run, dungeon = solution.greedy, solution.dungeon
    for entry, step in zip(run.plan, run.steps, strict=True):
        yield entry, step.state.hp, step.state.gold
    end = run.steps[-1].after if run.steps else solution.start
    fate = f"{dungeon.name_of(end.floor)}: dies" if end.floor != dungeon.links.end else ""
    yield fate, end.hp, end.gold


def _step_heads(dungeon: Dungeon) -> tuple[str, ...]:
    return "Room" if dungeon.is_map else "Floor", *_STEP_HEADS


def _cells(step: Step) -> tuple[object, ...]:
    state, outcome = step.state, (step.damage, f"{step.gold:+}", f"{step.interest:+}")
    return step.room or state.floor, state.hp, state.gold, state.attack, step.action, *outcome


def _choices(solution: Solution) -> Iterator[str]:
    known = [choice for choice in solution.choices if choice.runner_up is not None]
    if known:
        yield "How much each choice on the route is better than its runner-up:"
        shown = known[:_MOST_CHOICES]
        rows = [
            ("after " * (c.kind == "next") + c.room, c.taken, c.runner_up, _lead(c, solution))
            for c in shown
        ]
        yield from (f"  {line}" for line in table(("Where", "Choice", "Runner-up", "By"), rows))
    if len(known) > _MOST_CHOICES:
        yield f"  And {len(known) - _MOST_CHOICES:,} more; --json has them all."
    if unknown := len(solution.choices) - len(known):
        yield f"The route is too long to weigh {unknown:,} of its choices; start later with --from."


def _lead(choice: Choice, solution: Solution) -> str:
    if solution.policy is None and choice.survival:
        return f"{amount(choice.gold or 0)} gold: no run survives the runner-up"
    leads = [(choice.gold, f"{amount(choice.gold or 0)} gold")]
    for lead, what in ((choice.survival, "survival"), (choice.probability, "the target")):
        is_aim = what != "survival" or solution.goal is Goal.SURVIVAL
        leads.insert(0 if is_aim else 1, (lead, f"{100 * (lead or 0):.2f} points of {what}"))
    return ", ".join(words for lead, words in leads if lead) or "a tie"


def _unused(solution: Solution) -> Iterator[str]:
    usage = solution.usage
    if solution.dungeon.is_map or usage.unused_rooms:
        yield f"Rooms that best play never enters: {listed(usage.unused_rooms)}."
    yield f"Offers that it always passes up: {listed(usage.unused_offers)}."


def _patterns(patterns: Patterns, dungeon: Dungeon) -> Iterator[str]:
    saved = [purchase for purchase in patterns.purchases if purchase.floors_saved]
    if patterns.purchases:
        bought = count(len(patterns.purchases), "purchase")
        yield f"Spending: {bought}, {len(saved):,} of them after saving the gold."
    else:
        yield "Spending: it never shops; all the gold is saved."
    for purchase in saved[:_MOST_PURCHASES]:
        yield (
            f"  It could {purchase.action} from {dungeon.name_of(purchase.affordable_from)}, "
            f"and saves until {dungeon.name_of(purchase.floor)}."
        )
    if len(saved) > _MOST_PURCHASES:
        yield f"  And {len(saved) - _MOST_PURCHASES:,} more."
    if patterns.fights:
        yield (
            f"Fighting: {count(patterns.fights, 'fight')}, entered at "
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
