"""The words that say what must hold, or be paid, for something to happen."""

from ruina_sim.effects.parts import Guard
from ruina_sim.effects.phrase import Phrasebook
from ruina_sim.effects.phrases.quantities import at_least, exactly
from ruina_sim.effects.phrases.words import constant
from ruina_sim.effects.terms import conditions as checks
from ruina_sim.effects.terms import measures
from ruina_sim.effects.terms.amounts import Amount, Fixed, Sum
from ruina_sim.effects.terms.conditions import Bound, Compare, HpShare, Not, Relation
from ruina_sim.effects.terms.counting import Chance, Period, Spend, Tracked
from ruina_sim.effects.terms.measures import Stacks
from ruina_sim.effects.terms.modifiers import OpposingDie
from ruina_sim.engine import hooks

book = Phrasebook()
guard = book.category("guard")
circumstance = book.category("circumstance")
condition = book.category("condition")
foes = book.category("foes")
history = book.category("history")


def _has(amount: Amount, bound: Bound | None) -> Compare:
    return at_least(amount) if bound is None else Compare(amount, bound)


guard("", "", lambda circumstance: Guard((circumstance,)), "{circumstance}")
guard(
    "both_conditions",
    "[On Use] If Singleton and Speed is 4 or higher, draw 1 page",
    lambda condition, other: Guard((condition, other)),
    "if {condition} ,? and if? {condition:other}",
)
guard(
    "rolled_max_and",
    "If the natural roll is Max, and is 4 or higher, add +5 Power",
    lambda bound: Guard((checks.ROLLED_MAX, Compare(measures.NATURAL_ROLL, bound))),
    "if the natural roll is max ,? and is {bound}",
)
guard(
    "chance",
    "[On Hit] 50% chance to inflict 1 Burn",
    lambda decimal: Guard((Chance(Fixed(round(decimal * 10)), f"{decimal:g}"),)),
    "(has|have)? a? {decimal} % chance to | (at|with) (a|an) {decimal} % chance",
)
guard(
    "spend_status",
    "[On Use] Spend 3 Charge to draw 1 page",
    lambda status, number=None: Guard((Spend(status, number),)),
    "(spend|use|consume) ({number}|all) (stack/s of)? {status} to",
)
guard(
    "against",
    "Deal +1 damage against enemies with Bleed",
    lambda foes: Guard((foes,), each_attack=True),
    "(against|when attacking) {foes}",
)
guard(
    "in_a_clash",
    "All dice gain +1 Power in a clash",
    constant(Guard((checks.IN_CLASH,), each_attack=True)),
    "in (a clash|clashes)",
)
guard(
    "in_a_one_sided_attack",
    "All dice gain +2 Power in a one-sided attack",
    constant(Guard((checks.ONE_SIDED,), each_attack=True)),
    "(in|on) (a one-sided attack|one-sided attacks)",
)

circumstance("", "", lambda condition: condition, "(if|when|while) {condition}")
circumstance(
    "unless",
    "[On Use] Restore 1 Light unless Singleton",
    lambda condition: Not(condition),
    "unless {condition}",
)
circumstance(
    "at_emotion_level",
    "At Emotion Level 3 or above, Offensive dice gain +1 Power",
    lambda bound=None, number=0: (
        Compare(measures.EMOTION_LEVEL, bound)
        if bound
        else at_least(measures.EMOTION_LEVEL, number)
    ),
    "at emotion level ({bound}|{number})",
)
circumstance(
    "at_stacks",
    "Only usable at 5+ Charge",
    lambda status, bound=None: _has(Stacks(status), bound),
    "at {bound} {status} | in the {status} state",
)
circumstance(
    "scene_number",
    "Gain +2 Power for the first Scene",
    lambda ordinal: exactly(measures.SCENE, ordinal),
    "(for|on|in|during) the {ordinal} scene",
)
circumstance(
    "from_scene",
    "Usable on and after the third Scene",
    lambda ordinal: at_least(measures.SCENE, ordinal),
    "(on and after|starting with|starting from|from) the {ordinal} scene",
)

condition(
    "self_status",
    "[On Use] If user has 3 or more Charge, draw 1 page",
    lambda status, bound=None: _has(Stacks(status), bound),
    "{me:_} (has|have) {bound}? (stacks of)? {status}",
)
condition(
    "target_status",
    "[On Hit] If target has Burn, recover 2 HP",
    lambda status, bound=None: _has(Stacks(status, on_target=True), bound),
    "{foe:_} (has|had) {bound}? (stacks of)? {status}",
)
condition(
    "either_status",
    "Add +2 Power if target has Burn or Bleed",
    lambda status, other, whose: at_least(Sum(Stacks(status, whose), Stacks(other, whose))),
    "{whose} has {status} or {status:other}",
)
condition(
    "no_status",
    "Add +2 Power if target has no Smoke",
    lambda status, whose: exactly(Stacks(status, whose), 0),
    "{whose} (has no|does not have) {status}",
)
# Whether it is the target.
book.category("whose")("", "", constant(False), "{me:_}")
book.category("whose")("", "", constant(True), "{foe:_}")
condition(
    "self_hp",
    "[On Use] If user's HP is at 50% or lower, restore 1 Light",
    lambda share: HpShare(share, of_target=False),
    "({me:_} 's|their)? HP is at? {share} | {me:_} has {share} HP",
)
condition(
    "target_hp",
    "Add +2 Power if target's HP is at 50% or lower",
    lambda share: HpShare(share, of_target=True),
    "{foe:_} 's HP is at? {share} | {foe:_} has {share} HP",
)
condition(
    "self_hp_points",
    "[On Use] If HP is at 20 or lower, restore 1 Light",
    lambda bound: Compare(measures.OWN_HP, bound),
    "({me:_} 's|their)? HP is at? {bound}",
)
condition(
    "measure_is",
    "[On Use] If Emotion Level is 2 or higher, draw 1 page",
    lambda measure, bound=None, number=0: (
        Compare(measure, bound) if bound else exactly(measure, number)
    ),
    "the? {measure} is at? ({bound}|{number})",
)
condition(
    "measures_equal",
    "[On Use] If Speed is equal to target's Vibration, draw 1 page",
    lambda measure, other: Compare(measure, Bound(Relation.EXACTLY, other)),
    "the? {measure} (is equal to|equals) the? {measure:other}",
)
condition(
    "speed_vs_target",
    "[On Use] If Speed is higher than the target's, draw 1 page",
    lambda bound=None: _has(measures.SPEED_LEAD, bound),
    "({me:_} 's)? speed is (higher|greater|faster) than {foe:_} 's (by {bound})?",
)
condition(
    "speed_below_target",
    "[On Use] If Speed is lower than the target's, draw 1 page",
    lambda bound=None: _has(measures.SPEED_LAG, bound),
    "({me:_} 's)? speed is (lower|slower) than {foe:_} 's (by {bound})?",
    "{foe:_} has (higher|faster) speed",
)
condition(
    "speed_near_stacks",
    "[On Use] If the difference between Speed and target's Vibration is 1 or less, draw 1 page",
    lambda status, bound: Compare(measures.speed_gap(status), bound),
    "the difference between ({me:_} 's)? speed and {foe:_} 's {status} is {bound}",
)
condition(
    "pages_in_hand",
    "[On Use] If there are 4 or more pages in hand, restore 1 Light",
    lambda bound=None: (
        Compare(measures.HAND_SIZE, bound) if bound else exactly(measures.HAND_SIZE, 0)
    ),
    "(there are|{me:_} has)? {bound} pages are? in -? hand | the hand is empty",
)
condition(
    "natural_roll_is",
    "[On Hit] If the natural die rolls a 3, recover 2 HP",
    lambda number: exactly(measures.NATURAL_ROLL, number),
    "the natural die rolls (a|an) {number}",
)
condition(
    "stacks_spent_at_once",
    "[On Use] Spend all Charge to draw 1 page. If 3 Charge was spent at once, restore 1 Light",
    lambda number: at_least(measures.STACKS_SPENT, number),
    "{number} {status:_} (was|were) spent at once",
)
condition(
    "dice_kind",
    "[On Hit] If the die is Slash, recover 2 HP",
    lambda kind: kind,
    "(the|this) die is {kind}",
)
condition(
    "opposing_kind",
    "[On Clash Win] If opponent's die is Defensive, draw 1 page",
    lambda kind: OpposingDie(kind),
    "{foe:_} 's die is {kind}",
)
for _term, _example, _condition, _pattern in (
    ("singleton", "[On Use] If Singleton, draw 1 page", checks.SINGLETON, "singleton"),
    (
        "rolled_max",
        "[On Hit] If the natural roll is Max, recover 2 HP",
        checks.ROLLED_MAX,
        "the natural roll is (max|maximum) | the (die|dice) rolled the? (max|maximum) value",
    ),
    (
        "rolled_min",
        "[On Hit] If the natural roll is Min, recover 2 HP",
        checks.ROLLED_MIN,
        "the natural roll is (min|minimum) | the (die|dice) rolled the? (min|minimum) value",
    ),
    (
        "rolled_above_min",
        "[On Hit] If the natural roll is not Min, recycle this die (Up to 2 times)",
        Not(checks.ROLLED_MIN),
        "the natural roll is not (min|minimum)",
    ),
    (
        "target_ailing",
        "Add +2 Power if target has a status ailment",
        checks.TARGET_AILING,
        "{foe:_} has a status ailment",
    ),
    (
        "self_staggered",
        "At the end of the Scene, if the character is Staggered, recover 5 HP",
        checks.STAGGERED,
        "{me:_} is staggered",
    ),
    (
        "self_not_staggered",
        "When hit, recover 1 HP if the character isn't Staggered",
        Not(checks.STAGGERED),
        "{me:_} (is not|isn ' t) staggered",
    ),
    (
        "self_ailing",
        "If the character has a status ailment, all dice gain +1 Power",
        checks.AILING,
        "{me:_} has a status ailment",
    ),
    (
        "any_status",
        "All dice lose 1 Power when the character has status effects",
        checks.AFFECTED,
        "{me:_} has (status effects|a status effect)",
    ),
    (
        "began_with_allies",
        "If the Act started with one or more other allies, all dice gain +1 Power",
        checks.BEGAN_WITH_ALLIES,
        "the act started with (one or more)? other allies",
    ),
    (
        "opponent_has_attacks",
        "[Start of Clash] If the opponent has Offensive dice, recover 2 HP",
        checks.FACES_ATTACKS,
        "{foe:_} has offensive dice",
    ),
    (
        "target_staggered",
        "[On Hit] If target is Staggered, recover 2 HP",
        checks.TARGET_STAGGERED,
        "{foe:_} is staggered",
    ),
    (
        "target_down",
        "[On Hit] If target is defeated or Staggered, draw 1 page",
        checks.TARGET_DOWN,
        "{foe:_} is defeated or staggered",
    ),
    (
        "target_is_ally",
        "[On Play] If target is an ally, restore 1 Light",
        checks.TARGET_IS_ALLY,
        "{foe:_} is an ally",
    ),
    (
        "one_sided",
        "Add +3 Power if the attack is one-sided",
        checks.ONE_SIDED,
        "(the|this) attack (is|was) one-sided | it is a one-sided attack",
    ),
    (
        "resonance",
        "If this page activates Resonance, draw a page",
        checks.RESONATES,
        "this page activates resonance",
    ),
    (
        "discarded_ammunition",
        "[On Use] Discard a random page. If an Ammunition was discarded, restore 1 Light",
        at_least(measures.AMMUNITION_DISCARDED),
        "an? ammunition was discarded",
    ),
    (
        "used_no_page",
        "At the end of the Scene, restore 1 Light if the character did not use any pages",
        exactly(measures.PAGES_USED, 0),
        "{me:_} did not use any pages ((that|this) scene)?",
    ),
    (
        "ally_dead",
        "If an ally has died, all dice gain +1 Power",
        at_least(measures.DEAD_ALLIES),
        "an ally (has died|is dead)",
    ),
    (
        "allies_alive",
        "If all allies are alive, all dice gain +1 Power",
        exactly(measures.DEAD_ALLIES, 0),
        "all allies are alive",
    ),
    (
        "alone",
        "If no other allies are present, all dice gain +1 Power",
        exactly(measures.OTHER_ALLIES, 0),
        "no other allies are (present|alive) | all other allies (are dead|have died)",
    ),
    (
        "with_allies",
        "If another ally is present, all dice gain +1 Power",
        at_least(measures.OTHER_ALLIES),
        "(another ally is|other allies are) (present|alive)",
    ),
    (
        "full_light",
        "If the character has maximum Light, all dice gain +1 Power",
        checks.FULL_LIGHT,
        "{me:_} has (max|maximum|full) light",
    ),
):
    condition(_term, _example, constant(_condition), _pattern)
condition("", "", lambda history: at_least(history), "{me:_} {history}")

_LAST_SCENE = "(in|on|during) the (previous|last) scene | last scene"
history(
    "spent_last_scene",
    "If the character spent Charge in the previous Scene, all dice gain +1 Power",
    lambda status: Tracked(
        f"{status.name} spent",
        hooks.SPENT,
        [checks.status_is([status])],
        Period.LAST_SCENE,
        measures.AMOUNT,
    ),
    f"spent {{status}} (using combat pages)? ({_LAST_SCENE})",
)
history(
    "gained_last_scene",
    "If the character gained Charge using Combat Pages last Scene, all dice gain +1 Power",
    lambda status: Tracked(
        f"{status.name} gained",
        hooks.GIVING,
        [checks.status_is([status]), checks.TARGET_IS_SELF],
        Period.LAST_SCENE,
        measures.AMOUNT,
    ),
    f"gained {{status}} using combat pages ({_LAST_SCENE})",
)

foes(
    "foes_with_status",
    "Deal +1 damage against enemies with Bleed",
    lambda status, bound=None: _has(Stacks(status, on_target=True), bound),
    "{someone:_} with {bound}? {status}",
)
foes(
    "foes_by_hp",
    "Deal +2 damage against targets with less than 50% HP",
    lambda share: HpShare(share, of_target=True),
    "{someone:_} (with {share} HP|whose HP is at? {share})",
)
foes(
    "slower_foes",
    "Deal +1 damage against enemies with slower Speed",
    constant(at_least(measures.SPEED_LEAD)),
    "{someone:_} with (slower|lower) speed",
)
foes(
    "faster_foes",
    "All dice gain +1 Power against enemies with higher Speed",
    constant(at_least(measures.SPEED_LAG)),
    "{someone:_} with (faster|higher) speed",
)
foes(
    "staggered_foes",
    "Deal +2 damage against Staggered enemies",
    constant(checks.MET_STAGGERED),
    "a? staggered (enemy|enemies|target/s)",
)
foes(
    "ailing_foes",
    "Deal +2 damage against an enemy with a status ailment",
    constant(checks.TARGET_AILING),
    "{someone:_} with a status ailment",
)
foes(
    "weakest_foe",
    "Deal +2 damage against the enemy with the lowest HP",
    constant(checks.TARGET_IS_WEAKEST),
    "the enemy with the lowest current? HP",
)
foes(
    "weak_foes",
    "Deal +1 damage when attacking an enemy with a damage type they're Weak or Fatal to",
    constant(checks.TARGET_IS_WEAK),
    "{someone:_} with a damage type they ' re '? weak '? or '? fatal '? to",
)
book.category("someone")("", "", constant(None), "an enemy | a target | enemies | targets")
