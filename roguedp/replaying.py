"""Playing a plan that is fixed in advance."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from roguedp.combat import Fighter
from roguedp.limits import MAX_GRAPH_STATES
from roguedp.model import Action, DungeonError, State
from roguedp.rules import Game, Run, Step
from ruina_sim.files import Place


def read_plan(words: Iterable[Action | str]) -> list[Action]:
    """The actions that these words name, in any letter case."""
    place = Place()
    options = {action.value: action for action in Action}
    plan = [
        place.at(f"step {number}").choose(word, options, "action")
        for number, word in enumerate(words, 1)
    ]
    place.raise_problems()
    return [action for action in plan if action]


def follow(game: Game, start: State, plan: Sequence[Action]) -> tuple[Step, ...]:
    """The plan's steps along its likeliest outcomes, or an error that names an illegal one."""
    if not plan:
        raise DungeonError("the plan has no actions")
    steps, state = [], start
    for number, action in enumerate(plan, 1):
        if state.floor == len(game.dungeon.floors):
            why: str | None = f"the run ended with floor {state.floor - 1}"
        else:
            why = game.refusal(state, action)
        if why:
            place = f"step {number} (floor {state.floor})"
            raise DungeonError(f"{action} is not allowed: {why}", place)
        steps.append(game.likeliest(state, action))
        state = steps[-1].after
    return tuple(steps)


def expected_run(game: Game, start: State, plan: Sequence[Action]) -> Run:
    """How the plan fares over every outcome.

    Off the likeliest route it still fights, whatever the odds, and takes the treasure in place of
    a purchase that it cannot make.
    """
    steps = follow(game, start, plan)
    odds: Mapping[State, float] = {start: 1.0}
    gold = [float(start.gold)]
    for floor, action in enumerate(plan, start.floor):
        if action is Action.FIGHT:
            game.combat.prepare(floor, sorted({Fighter(state.hp, state.attack) for state in odds}))
        odds = _advance(game, odds, action)
        gold.append(sum(state.gold * p for state, p in odds.items()))
    hp = sum(state.hp * p for state, p in odds.items())
    return Run(steps, gold[-1], hp, min(1.0, sum(odds.values())), tuple(gold))


def _advance(game: Game, odds: Mapping[State, float], action: Action) -> Mapping[State, float]:
    reached: defaultdict[State, float] = defaultdict(float)
    for state, p in odds.items():
        refused = action is not Action.FIGHT and game.refusal(state, action)
        for step, q in game.outcomes(state, Action.TREASURE if refused else action):
            reached[step.after] += p * q
        if len(reached) > MAX_GRAPH_STATES:
            raise DungeonError(
                f"the plan can reach more than {MAX_GRAPH_STATES:,} states; replay fewer steps",
                f"floor {state.floor}",
            )
    return reached


def greedy_steps(game: Game, start: State) -> tuple[Step, ...]:
    """Without chance, the steps that each take the most gold after their floor."""
    steps, state = [], start
    for _ in range(start.floor, len(game.dungeon.floors)):
        options = [game.likeliest(state, a) for a in Action if not game.refusal(state, a)]
        steps.append(max(options, key=lambda step: step.after.gold))
        state = steps[-1].after
    return tuple(steps)
