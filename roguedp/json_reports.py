"""Solutions and runs, as JSON."""

from typing import Any

import attrs

from roguedp.advice import Rule
from roguedp.combat import Combat
from roguedp.model import Dungeon
from roguedp.rules import Run
from roguedp.solution import Solution
from roguedp.verifying import Verification


def run_json(run: Run) -> dict[str, Any]:
    """What `replay --json` prints."""
    return {
        "gold": run.gold,
        "hp": run.hp,
        "survival": run.survival,
        "plan": run.plan,
        "steps": [_given(step) for step in run.steps],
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
        report["policy"] = [_rule_json(rule, solution.dungeon) for rule in solution.rules]
        if solution.dungeon.is_map:
            report["next_policy"] = [_rule_json(r, solution.dungeon) for r in solution.next_rules]
    if not solution.dungeon.is_plain:
        report |= {
            "stopped_by": solution.stopped_by,
            "visits": solution.usage.visits,
            "unused_rooms": solution.usage.unused_rooms,
            "unused_offers": solution.usage.unused_offers,
            "choices": [_given(choice) for choice in solution.choices],
        }
    if action_values:
        report["actions"] = {a: _given(value) for a, value in solution.action_values.items()}
    if verified:
        report["verified"] = _given(verified)
    if solution.seed is not None or verified:
        report["seed"] = verified.seed if verified else solution.seed
    return report


def _rule_json(rule: Rule, dungeon: Dungeon) -> dict[str, Any]:
    room = {"room": dungeon.name_of(rule.floor)} if dungeon.is_map else {}
    return room | attrs.asdict(rule) | {"text": rule.text}


def _given(result: attrs.AttrsInstance) -> dict[str, Any]:
    return attrs.asdict(result, filter=lambda _, value: value is not None)
