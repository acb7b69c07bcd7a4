"""The words that change dice: their power, their bounds, their damage, and the queue itself."""

from collections.abc import Iterable

import attrs

from ruina_sim.effects.parts import Actions, Guard, Mark, TextError
from ruina_sim.effects.phrase import Phrasebook
from ruina_sim.effects.phrases.words import constant
from ruina_sim.effects.terms import dice_actions, measures
from ruina_sim.effects.terms.amounts import Amount, Capped, Fixed, Scaled
from ruina_sim.effects.terms.dice_actions import AddDie, Attach, QueuedDice, Which
from ruina_sim.effects.terms.flow import guarded
from ruina_sim.effects.terms.modifiers import ANY_DIE, Boost, DiceOfKind, ShrugOff, Side, Stat
from ruina_sim.engine import hooks
from ruina_sim.engine.effect import Effect
from ruina_sim.engine.hooks import Hook
from ruina_sim.model import ATTACKS

book = Phrasebook()
action = book.category("action")
dice = book.category("dice")
queued = book.category("queued")
stat = book.category("stat")
damage = book.category("damage_stat")


@attrs.frozen
class Rolling:
    """Dice as they are rolled, as against those waiting in a queue."""

    kind: DiceOfKind = ANY_DIE
    side: Side = Side.OWN


Dice = Rolling | QueuedDice
_PERCENT = {Stat.DAMAGE: Stat.DAMAGE_PERCENT, Stat.STAGGER: Stat.STAGGER_PERCENT}
_OWN = Rolling()


def boost(stat: Iterable[Stat], amount: Amount, sign: int = 1, dice: Dice = _OWN) -> list[Effect]:
    if isinstance(dice, Rolling):
        return [Boost(each, amount, sign, dice.kind, dice.side) for each in stat]
    boosts = [Boost(each, amount, sign) for each in stat]
    return [Attach(dice, each.home(), each) for each in boosts]


def boost_percent(
    stat: Iterable[Stat], amount: Amount, sign: int = 1, dice: Dice = _OWN
) -> list[Effect]:
    return boost([_PERCENT[each] for each in stat], amount, sign, dice)


def _give_text(dice: Dice, quoted_text: Iterable[tuple[Hook, Effect]]) -> list[Effect]:
    if isinstance(dice, Rolling):
        raise TextError("only the dice of a page in play can be given text")
    return [Attach(dice, hook, effect) for hook, effect in quoted_text]


def _ignore_power(*opposing: bool) -> list[Effect]:
    every_die = (QueuedDice(Which.ALL, opposing=each) for each in opposing)
    return [e for each in every_die for e in boost([Stat.POWER_FACTOR], Fixed(0), 1, each)]


book.category("change")("", "", constant(1), "boost/s | increase/s | raise/s")
book.category("change")("", "", constant(-1), "reduce/s | lower/s | decrease/s")
book.category("gain")("", "", constant(1), "gain/s | get/s | add/s")
book.category("gain")("", "", constant(-1), "lose/s")
book.category("sign")("", "", constant(1), "+")
book.category("sign")("", "", constant(-1), "-")

stat("power", "Add +2 Power", constant([Stat.POWER]), "power")
stat(
    "max_value",
    "[On Clash Win] Boost the next die's max value by +3",
    constant([Stat.MAX]),
    "*? (max .?|maximum) *? (roll value|roll|value)",
)
stat(
    "min_value",
    "[On Use] Boost the min value of all dice on this page by +2",
    constant([Stat.MIN]),
    "*? (min .?|minimum) *? (roll value|roll|value)",
)
stat("", "", lambda damage_stat: damage_stat, "{damage_stat}")
damage("damage_bonus", "Slash Damage +2", constant([Stat.DAMAGE]), "physical? damage")
damage("stagger_bonus", "Blunt Stagger Damage +1", constant([Stat.STAGGER]), "stagger damage")
damage("", "", constant([Stat.DAMAGE, Stat.STAGGER]), "damage and stagger damage")

_THIS_PAGE = "(on|of|from) (this|that|the|said|their current) page"
dice("", "", lambda queued: queued, "{queued}")
dice(
    "these_dice",
    "Offensive dice gain +1 Power",
    lambda kind=ANY_DIE: Rolling(kind),
    "(all|their|its)? {kind}? (dice|attack/s) ({me:_} (plays|play))? | (this|the) die | this",
)
dice(
    "opposing_die",
    "Reduce Power of target's current die by 2",
    lambda kind=ANY_DIE: Rolling(kind, Side.OPPOSING),
    "{foe:_} 's (current {kind}? die|{kind} dice) | the opposing die",
    "all? ({foe:_} 's)? dice clashing (against|with) this (page|die)?",
)
dice(
    "facing_dice",
    "Dice clashing against the user's Slash dice lose 1 Power",
    lambda kind=ANY_DIE: Rolling(kind, Side.FACING),
    "all? dice clashing (against|with) {me:_} ('s {kind}? (dice|combat? pages))?",
)
queued(
    "page_dice",
    "[On Use] All dice on this page gain +1 Power",
    lambda kind=ANY_DIE: QueuedDice(Which.ALL, kind),
    f"all? the? remaining? {{kind}}? dice {_THIS_PAGE}",
)
queued(
    "next_die",
    "[On Clash Win] Add +2 Power to the next die",
    lambda kind=ANY_DIE: QueuedDice(Which.NEXT, kind),
    f"(the|its|{{me:_}} 's)? (next|first) {{kind}}? die ({_THIS_PAGE})?",
)
queued(
    "last_die",
    "[On Clash Win] Add +2 Power to the last die",
    lambda kind=ANY_DIE: QueuedDice(Which.LAST, kind),
    f"(the|its)? last {{kind}}? die ({_THIS_PAGE})?",
)
queued(
    "opposing_next_die",
    "[On Clash Win] Reduce the Power of the opponent's next die by 2",
    lambda kind=ANY_DIE: QueuedDice(Which.NEXT, kind, opposing=True),
    "{foe:_} 's next {kind}? die | (a|an) {kind} die {foe:_} has",
)
queued(
    "opposing_dice",
    "[Start of Clash] Reduce the Power of all the target's dice by 1",
    lambda kind=ANY_DIE: QueuedDice(Which.ALL, kind, opposing=True),
    "all of? {foe:_} 's remaining? {kind}? dice",
    "all remaining? {kind}? dice (on {foe:_} 's page|{foe:_} has)",
)
book.category("dice_or_kind")("", "", lambda dice: dice, "{dice}")
book.category("dice_or_kind")("", "", lambda kind: Rolling(kind), "{kind}")

action(
    "boost",
    "[Combat Start] Boost the Power of Slash dice by +2 for this Scene",
    boost,
    "{dice}? {gain:sign} {amount} {stat} | {gain:sign} {amount} {stat} (to|for|on) {dice}",
    "{dice}? {gain:sign} {stat} (equal to|by) {formula:amount}",
    "{change:sign} the? {stat} (of {dice})? by {formula:amount}",
    "{change:sign} the? {dice_or_kind:dice} 's? {stat} by {formula:amount}",
    "{dice_or_kind:dice}? {stat} {sign} {plain_amount:amount}",
    "{stat} {change:sign} by {formula:amount}",
)
_WITH = "(with {dice})?"
action(
    "deal_more",
    "Offensive dice deal +1 damage",
    boost,
    f"{{dice}}? deal/s {{sign}} {{plain_amount:amount}} {{damage_stat:stat}} {_WITH}",
    f"{{dice}}? deal/s {{amount}} {{more_or_less:sign}} {{damage_stat:stat}} {_WITH}",
)
book.category("more_or_less")("", "", constant(1), "more")
book.category("more_or_less")("", "", constant(-1), "less")
action(
    "percent_damage",
    "Deal 50% more damage with attacks",
    boost_percent,
    "{dice}? deal/s {amount} % ({more_or_less:sign}|additional|bonus)? {damage_stat:stat} " + _WITH,
    "{change:sign} {damage_stat:stat} dealt? (with {dice})? by {amount} %",
)
action(
    "double_damage",
    "Deal twice as much damage",
    lambda stat, dice=_OWN: boost_percent(stat, Fixed(100), 1, dice),
    "{dice}? deal/s (twice as much|double) {damage_stat:stat} " + _WITH,
)
action(
    "deal_none",
    "This die deals no Stagger damage",
    lambda stat, other=(): [ShrugOff(each is Stat.DAMAGE, taken=False) for each in (*stat, *other)],
    "(this die|dice on this page)? deal/s no {damage_stat:stat} (or {damage_stat:other})?",
)
action(
    "power_by_speed",
    "[On Use] All dice on this page gain Power against targets with slower Speed "
    "(+1 Power per 2 points of difference, up to 3)",
    lambda dice, amount, most, number=1: boost(
        [Stat.POWER], Capped(Scaled(amount, measures.SPEED_LEAD, number), most), 1, dice
    ),
    r"{dice} gain/s power against {someone:_} with slower speed .? \( {amount} power per {number}?"
    r" point/s of difference , up to {number:most} \)",
)
book.category("part")(
    "random_kind",
    "Each Scene, boost the Power of a random type of Offensive dice by +1",
    lambda amount: [
        Mark.ONE_OF,
        Actions(
            tuple(Boost(Stat.POWER, amount, 1, DiceOfKind(k.value, (k,))) for k in ATTACKS),
            are_choices=True,
        ),
    ],
    "boost the power of a random type of offensive dice by {amount}",
)
action(
    "power_factor",
    "Power affects this die x2",
    lambda dice, number: boost([Stat.POWER_FACTOR], Fixed(number), 1, dice),
    "power affects {dice} x {number}",
)
_UNAFFECTED = "(is|are) (unaffected|not affected|not influenced) by power (gain (or|/) loss)?"
action(
    "ignore_power",
    "Dice on this page are unaffected by Power gain or loss",
    lambda dice=_OWN: boost([Stat.POWER_FACTOR], Fixed(0), 1, dice),
    f"{{dice}} {_UNAFFECTED} | unaffected by power gain or loss",
)
action(
    "both_ignore_power",
    "Dice on this page and the page clashing with it are not affected by Power",
    lambda: _ignore_power(False, True),
    f"dice on this page and the page clashing with it {_UNAFFECTED}",
)
action(
    "give_dice_text",
    "[On Use] All Offensive dice on this page gain '[On Hit] Recover 1 HP'",
    _give_text,
    "{dice} gain/s (an additional effect :|the following effect :)? {quoted_text}",
)
action(
    "destroy_dice",
    "[On Clash Win] Destroy opponent's next die",
    lambda queued: dice_actions.Destroy(queued),
    "(destroy|remove) {queued}",
)
action(
    "repeat_die",
    "This die is rolled 3 times",
    lambda times: dice_actions.RollAgain(Fixed(max(times - 1, 0))),
    "(this die|each die on this page) is (rolled|used) {times} | roll this die {times}",
)
action(
    "recycle_die",
    "[On Hit] Recycle this die (Up to 2 times)",
    lambda times: dice_actions.RollAgain(Fixed(times)),
    r"(recycle|reuse|repeat) this die .? (\( up to {times} \)|up to {times}|{times})",
)
action(
    "no_recycle",
    "This die cannot be recycled",
    lambda: dice_actions.NoRecycling(opposing=False),
    "(this die|dice on this page) (cannot be|is not|are not|does not get) recycled",
)
action(
    "no_opposing_recycle",
    "Target's current die cannot be recycled",
    lambda: dice_actions.NoRecycling(opposing=True),
    "{foe:_} 's current die cannot be recycled",
)
action(
    "reroll",
    "When a die rolls the minimum value, reroll it",
    dice_actions.Reroll,
    "reroll it (. activates once per die)?",
)
_ROLL = r"(roll :)? {digits:low} - {formula:high}"
action(
    "add_die",
    "[On Use] Add a Pierce die (Roll: 3-5) to the dice queue",
    lambda die_kind, low, high: AddDie(die_kind, low, high, counter=False),
    rf"add (a|an) {{die_kind}} die \( {_ROLL} \) to (the dice queue|this page)",
)
action(
    "counter_die",
    "Gain a Counter die (Slash, 3-6) at combat start",
    lambda die_kind, low, high: AddDie(die_kind, low, high, counter=True),
    rf"gain (a|an) (counter die \( {{die_kind}} ,|{{die_kind}} counter die \() {_ROLL} \)",
)
book.category("part")(
    "respond",
    "Once per Scene, respond to a one-sided attack with a Block die [Roll: 2-5]",
    lambda die_kind, low, high, circumstance=None: [
        Guard((circumstance,) if circumstance else ()),
        Actions((AddDie(die_kind, low, high, counter=True),), hooks.COMBAT_START),
    ],
    "once per scene , ({circumstance} ,)? respond to a one-sided attack with (a|an) {die_kind}"
    f" die [ {_ROLL} ]",
)
action(
    "strike_weakness",
    "[On Use] Types of Offensive dice on this page change to the type the enemy is weakest to",
    dice_actions.StrikeWeakness,
    "types of offensive dice on this page change to the type/s {foe:_} is weakest to",
)
action(
    "dice_of_a_page",
    "All dice on every third Combat Page gain +2 Power",
    lambda a_page, stat, amount, sign, kind=ANY_DIE: Actions(
        (guarded(a_page, boost(stat, amount, sign, QueuedDice(Which.ALL, kind))),), hooks.ON_USE
    ),
    "all? {kind}? dice on {a_page} {gain:sign} {amount} {stat}",
)
action(
    "text_for_dice_of_a_page",
    "Offensive dice on the first Combat Page each Scene gain '[On Hit] Inflict 1 Burn'",
    lambda a_page, quoted_text, kind=ANY_DIE: Actions(
        (guarded(a_page, _give_text(QueuedDice(Which.ALL, kind), quoted_text)),), hooks.ON_USE
    ),
    "all? {kind}? dice on {a_page} gain (an additional effect :)? {quoted_text}",
)
action(
    "first_die_of_each_page",
    "The first Offensive die of each Combat Page deals +2 damage",
    lambda stat, amount, kind=ANY_DIE: Actions(
        tuple(boost(stat, amount, 1, QueuedDice(Which.NEXT, kind))), hooks.ON_USE
    ),
    "the first {kind}? die of each combat? page (gains|deals) {amount} {stat}",
)
