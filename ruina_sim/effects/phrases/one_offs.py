"""Wording that belongs to one page or passive of the game, built from the general terms."""

from ruina_sim.effects.parts import Guard
from ruina_sim.effects.phrase import Phrasebook
from ruina_sim.effects.terms import bars, measures
from ruina_sim.effects.terms.amounts import ONE, Fixed, Floored, Scaled
from ruina_sim.effects.terms.conditions import Check, Not
from ruina_sim.effects.terms.counting import Chance, Gamble, Spend
from ruina_sim.effects.terms.dice_actions import Attach, QueuedDice, Which
from ruina_sim.effects.terms.flow import guarded
from ruina_sim.effects.terms.targets import SELF
from ruina_sim.engine import hooks
from ruina_sim.engine.effect import Effect, Moment
from ruina_sim.engine.status import Status

book = Phrasebook()
action = book.category("action")
part = book.category("part")

_SUCCEEDED = Check("it succeeded", lambda moment: measures.SUCCEEDED.of(moment) > 0)


def _gamble(status: Status, decimal: float) -> Effect:
    per_mille = Scaled(Fixed(round(decimal * 10)), measures.STACKS_SPENT)
    return Gamble([Spend(status, None), Chance(per_mille, f"(stacks x {decimal:g})")])


def _attacks_tied(moment: Moment) -> bool:
    other = moment.roll.opposing
    return other is not None and other.die.is_attack and moment.roll.die.is_attack


def _double_clash_coins() -> list[Effect]:
    good, bad = (bars.GainCoins(ONE, SELF, positive) for positive in (True, False))
    tie = guarded([Check("both dice are attacks", _attacks_tied)], [good])
    coins = {hooks.CLASH_WIN: good, hooks.CLASH_LOSE: bad, hooks.CLASH_DRAW: tie}
    return [Attach(QueuedDice(Which.ALL), hook, effect) for hook, effect in coins.items()]


action(
    "gamble",
    "[On Use] Spend all Charge; has a (Charge x 10)% chance to succeed. [Success] Restore 1 Light",
    _gamble,
    r"spend all {status} ; has a \( {status:_} x {decimal} \) % chance to succeed",
)
part(
    "success",
    "[On Use] Spend all Charge; has a (Charge x 10)% chance to succeed. [Success] Draw 1 page",
    lambda: Guard((_SUCCEEDED,)),
    "[ success ]",
)
part(
    "failure",
    "[On Use] Spend all Charge; has a (Charge x 10)% chance to succeed. [Failure] Take 5 damage",
    lambda: Guard((Not(_SUCCEEDED),)),
    "[ failure ]",
)
action(
    "double_clash_coins",
    "[On Use] The die gains +1 Power, and it yields twice as many Emotion Points in a clash",
    _double_clash_coins,
    "it yields twice as many emotion points in a clash",
)
action(
    "borrow_light",
    "[On Use] Restore 2 Light; lose as much Light next Scene",
    lambda number: bars.BorrowLight(Fixed(number)),
    "restore {number} light ; lose as much light next scene",
)
action(
    "recover_half_stagger",
    "[Scene End] Recover half of the Stagger damage taken this Scene. "
    "(Minimum of 1; does not activate while Staggered)",
    lambda shaken, number: bars.RecoverStagger(Floored(Scaled(ONE, shaken, 2), number)),
    r"recover half of the {shaken} .?"
    r" \( minimum of {number} ; does not activate while staggered \)",
)
