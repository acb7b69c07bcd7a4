"""The words for standing rules: speed dice, harm taken, extra stacks, and what may be played."""

from collections.abc import Iterable

from ruina_sim.effects.parts import Aside
from ruina_sim.effects.phrase import Phrasebook
from ruina_sim.effects.phrases.dice import Rolling, boost, boost_percent
from ruina_sim.effects.terms import measures
from ruina_sim.effects.terms.amounts import ONE, Amount, Capped, Fixed, Scaled, Sum
from ruina_sim.effects.terms.bars import HoldHp
from ruina_sim.effects.terms.conditions import caused_by, status_is
from ruina_sim.effects.terms.dice_actions import MaximiseSlowest
from ruina_sim.effects.terms.flow import Grant
from ruina_sim.effects.terms.measures import Stacks
from ruina_sim.effects.terms.modifiers import (
    ANY_DIE,
    Adjust,
    Answer,
    AtLeast,
    DiceOfKind,
    Forbid,
    Only,
    ShrugOff,
    Side,
    Stat,
)
from ruina_sim.effects.terms.statuses import CHARGE, SMOKE, SMOKE_PERCENT
from ruina_sim.engine import hooks
from ruina_sim.engine.effect import Effect

book = Phrasebook()
action = book.category("action")
aside = book.category("aside")
incoming = book.category("incoming")

_TAKEN = Rolling(side=Side.INCOMING)
_LOSSES = {Stat.DAMAGE: hooks.HP_LOSS, Stat.STAGGER: hooks.STAGGER_LOSS}
_REDUCTIONS = {Stat.DAMAGE: Stat.DAMAGE_REDUCTION, Stat.STAGGER: Stat.STAGGER_REDUCTION}


def _speed_passive(amount: Amount, level: int | None = None) -> Effect:
    if level is not None:
        amount = Sum(amount, Capped(Scaled(ONE, measures.EMOTION_LEVEL, level), 1))
    return AtLeast(hooks.SPEED_PASSIVE, amount)


def _smoke_outgoing() -> list[Effect]:
    percent = Scaled(Fixed(SMOKE_PERCENT), Stacks(SMOKE))
    return [
        *boost_percent([Stat.DAMAGE], percent),
        *boost_percent([Stat.DAMAGE], percent, -1, _TAKEN),
    ]


def _taken(kind: DiceOfKind = ANY_DIE) -> Rolling:
    return Rolling(kind, Side.INCOMING)


def _percent_taken(
    stat: Iterable[Stat], amount: Amount, sign: int = 1, dice: Rolling = _TAKEN
) -> list[Effect]:
    if sign > 0:
        return boost_percent(stat, amount, sign, dice)
    return boost([_REDUCTIONS[each] for each in stat], amount, 1, dice)


def _no_damage(stat: list[Stat], dice: Rolling) -> list[Effect]:
    return [ShrugOff(each is Stat.DAMAGE, dice.kind) for each in stat]


def _brace(amount: Amount) -> list[Effect]:
    less = Adjust(hooks.HP_LOSS, amount, -1)
    return [less, Grant(hooks.HP_LOSS, [], less, 0, 1)]


def _all_harm(stat: Iterable[Stat], amount: Amount) -> list[Effect]:
    return [Adjust(_LOSSES[each], amount, -1) for each in stat]


action(
    "speed_passive",
    "Speed Dice Slot +1 (Cannot Overlap)",
    _speed_passive,
    r"speed dice slot/s {amount} .? (gain an additional speed die at emotion level {number:level}"
    r" .?)? \( cannot overlap \)",
)
action(
    "speed_dice",
    "Speed Dice Slot +1",
    lambda sign=1, amount=ONE: Adjust(hooks.SLOTS, amount, sign),
    "speed (die|dice) slot/s? {sign} {plain_amount:amount}",
    "gain/s (a|an|{amount}) (additional|extra|more)? speed (die|dice)",
)
action(
    "unavailable_die",
    "A Speed die becomes unavailable",
    lambda count: Adjust(hooks.SEALED, Fixed(count)),
    "{count} speed (die|dice) (become/s|is|are) (unavailable|unusable)",
)
action(
    "speed_bonus",
    "Gain 1-2 Speed",
    lambda sign, amount: Adjust(hooks.SPEED, amount, sign),
    "{gain:sign} {amount} speed | speed {sign} {plain_amount:amount}",
)
action(
    "fixed_speed",
    "Speed is fixed at 1",
    lambda: Answer(hooks.SPEED, Fixed(-999), "as slow as can be"),
    "speed is fixed at 1",
)
action(
    "slowest_die_fastest",
    "The lowest Speed die changes to the maximum possible value",
    MaximiseSlowest,
    "(the lowest speed die changes|choose the speed dice with the lowest value ; the speed values"
    " of the dice change) to the maximum possible value",
)

incoming("", "", _taken, "from {kind}? (attacks|combat? pages|dice) | when hit | upon taking a hit")
action(
    "damage_reduction",
    "Take 1-2 less damage from attacks",
    lambda stat, amount, sign=1, dice=_TAKEN: boost(stat, amount, sign, dice),
    "(take/s|receive/s|suffer/s) {amount} {more_or_less:sign} {damage_stat:stat} {incoming:dice}?",
    "(take/s|receive/s|suffer/s) {sign} {plain_amount:amount} {damage_stat:stat} {incoming:dice}?",
    "{change:sign} incoming {damage_stat:stat} {incoming:dice}? by {amount}",
)
action(
    "percent_reduction",
    "Receive 30% less damage from attacks",
    _percent_taken,
    "(take/s|receive/s) {amount} % ({more_or_less:sign}|additional) {damage_stat:stat}"
    " {incoming:dice}?",
)
action(
    "all_harm_reduction",
    "Reduce incoming damage by 1 (Including damage from non-attacks)",
    _all_harm,
    r"reduce incoming {damage_stat:stat} by {amount} \( including damage from non-attacks \)",
)
# Before the next, which would read the same words as sparing HP alone.
action(
    "no_damage_by_range",
    "Take no damage from Ranged Combat Pages",
    lambda by_range: _no_damage([Stat.DAMAGE, Stat.STAGGER], _taken(by_range)),
    "(take/s no|nullify incoming) damage from {by_range} (attacks|combat? pages|dice)",
)
action(
    "no_attack_damage",
    "Take no Stagger damage from attacks",
    _no_damage,
    "(take/s no|nullify incoming) {damage_stat:stat} {incoming:dice}",
)
action(
    "status_damage_reduction",
    "Take 3 less damage from Burn",
    lambda statuses, amount=measures.AMOUNT: Only(
        caused_by(statuses), Adjust(hooks.HP_LOSS, amount, -1)
    ),
    "take/s ({amount} less|no) damage from {statuses}",
)
action(
    "nullify_damage",
    "Upon taking a lethal blow, nullify the damage (Once per Act)",
    lambda: Answer(hooks.HP_LOSS, Fixed(0)),
    "nullify the damage",
)
action(
    "brace",
    "Upon taking a lethal blow, reduce all incoming damage including what activated this passive"
    " by 25 for the Scene",
    _brace,
    "reduce all incoming damage ,? including what activated this passive ,? by {amount}"
    " for (the|this) scene",
)
action(
    "hp_floor",
    "HP does not go below 55",
    lambda number: HoldHp(number, False),
    "HP (does not|cannot) (go|fall|drop) below {number}",
)
action(
    "hp_floor_percent",
    "HP does not go below 90%",
    lambda number: HoldHp(number, True),
    "HP (does not|cannot) (go|fall|drop) below {number} %",
)
action(
    "cannot_be_staggered",
    "Cannot be Staggered",
    lambda: Answer(hooks.STAGGER_LOSS, Fixed(0)),
    "cannot be staggered",
)
action(
    "smoke_outgoing",
    "'Smoke' amplifies outgoing damage instead of incoming damage",
    _smoke_outgoing,
    "'? smoke '? amplifies outgoing damage instead of incoming damage (on {me:_})?",
)

action(
    "extra_stacks",
    "When inflicting Burn with Combat Pages, apply +1 additional stack",
    lambda amount: Adjust(hooks.GIVING, amount),
    "(apply|inflict|gain) {amount} (additional|extra|more) stack/s",
)
action(
    "double_stacks",
    "Apply twice as many stacks of Bleed",
    lambda statuses: Only(status_is(statuses), Adjust(hooks.GIVING, measures.AMOUNT)),
    "(apply|inflict) twice as many stacks of {statuses}",
)
action(
    "status_cap",
    "Can store up to 15 Charge at once",
    lambda status, number: Only(status_is([status]), AtLeast(hooks.STATUS_CAP, Fixed(number))),
    "can store up to {number} {stored:status} (at once)?",
)
book.category("stored")("", "", lambda status: status, "{status}")
book.category("stored")("", "", lambda: CHARGE, "charges")

aside(
    "usable_if",
    "Only usable at Emotion Level 2 or above",
    lambda circumstance: Aside(((hooks.USABLE, Forbid(hooks.USABLE, circumstance)),)),
    "(this page)? (is? only usable|can only be used|usable only?) {circumstance}",
)
aside(
    "proviso",
    "All dice gain +1 Power. This passive ability is only active if Singleton",
    lambda circumstance: Aside(proviso=circumstance),
    "this passive ability is only active {circumstance}",
)
aside(
    "proviso_for_dice",
    "Dice abilities on this page only activate if the target has Offensive dice",
    lambda circumstance: Aside(proviso=circumstance, is_for_dice=True),
    "dice abilities on this page only activate {circumstance}",
)
aside(
    "most_held",
    "Only up to 2 of this page can be held at once",
    lambda number: Aside(((hooks.MOST_HELD, Answer(hooks.MOST_HELD, Fixed(number))),)),
    "only (up to)? {number} (copy|copies)? of this page can be held at (once|a time)",
)
action(
    "no_redirect",
    "This page cannot be redirected",
    lambda: Answer(hooks.REDIRECTABLE, Fixed(0), "forbidden"),
    "(this page|this attack)? cannot be (redirected|intercepted)",
)
action(
    "cost_change",
    "Costs 1 less at Emotion Level 2 or higher",
    lambda sign, amount: Adjust(hooks.COST, amount, sign),
    "(this page)? costs {amount} {more_or_less:sign}",
    "(this page 's cost|the cost of this page) is {changed:sign} by {formula:amount}",
)
action(
    "all_costs",
    "[On Use] Reduce Cost of all pages by 1 for the next Scene",
    lambda sign, amount: Adjust(hooks.COST, amount, sign),
    "{change:sign} the? cost/s of all combat? pages by {amount}",
)
action(
    "fixed_cost",
    "This page's Cost equals the user's Max Light",
    lambda formula: Answer(hooks.COST, formula),
    "(this page 's cost|the cost of this page) (equals|is fixed at|is always) {formula}",
)
book.category("changed")("", "", lambda: 1, "raised | increased")
book.category("changed")("", "", lambda: -1, "lowered | reduced | decreased")
