"""Amounts, the things that they can be measured by, and comparisons."""

from collections.abc import Callable

from ruina_sim.effects.phrase import Phrasebook
from ruina_sim.effects.phrases.words import constant
from ruina_sim.effects.terms import measures
from ruina_sim.effects.terms.amounts import Amount, Between, Capped, Fixed, Scaled, Share, Sum
from ruina_sim.effects.terms.conditions import Bound, Compare, Relation
from ruina_sim.effects.terms.counting import Period, Tracked
from ruina_sim.effects.terms.hand import COPIES_IN_HAND, COUNTED_HAND
from ruina_sim.effects.terms.measures import Stacks
from ruina_sim.engine import hooks

book = Phrasebook()
amount = book.category("amount")
measure = book.category("measure")
formula = book.category("formula")

amount("", "", lambda number: Fixed(number), "+? {number}")
amount(
    "range",
    "[On Hit] Inflict 1-3 Burn",
    lambda low, high: Between(low, high),
    "+? {digits:low} - {digits:high}",
)
amount(
    "plus_measure",
    "[On Hit] Inflict 1 + (Emotion Level) Burn",
    lambda number, measure: Sum(Fixed(number), measure),
    r"{number} + \( {measure} \) (amount of)?",
)
amount(
    "times_measure",
    "[On Use] Recover (Smoke x 2) HP",
    lambda measure, number: Scaled(Fixed(number), measure),
    r"\( {measure} x {number} \)",
)

formula("", "", lambda amount: amount, "{amount}")
formula(
    "equal_to",
    "[On Hit] Recover HP equal to the natural roll",
    lambda measure: measure,
    r"the? ((amount|number) of)? {measure} | \( {measure} \)",
)
formula(
    "multiple",
    "[On Hit] Deal damage equal to 2x the natural roll",
    lambda measure, number=2: Scaled(Fixed(number), measure),
    "({number} x|double|twice) the? ((amount|number) of)? {measure}",
)
formula(
    "half",
    "[On Hit] Recover HP equal to half of the damage dealt",
    lambda measure: Scaled(Fixed(1), measure, 2),
    "half of? the? ((amount|number) of)? {measure}",
)
formula(
    "sum",
    "[On Use] Boost damage by the sum of user's Haste and target's Bind",
    lambda measure, other: Sum(measure, other),
    "the? sum of {measure} and {measure:other}",
)

formula(
    "share_of_hp",
    "[On Hit] Deal damage equal to 10% of target's Max HP",
    lambda number, hp: Share(number, hp),
    "{number} % of {hp}",
)
# "Their" HP is that of whoever the action reaches.
for _owner, _current, _most in (
    ("{me:_} 's", measures.OWN_HP, measures.OWN_MAX_HP),
    ("{foe:_} 's", measures.TARGET_HP, measures.TARGET_MAX_HP),
    ("(their|its)?", measures.HP, measures.MAX_HP),
):
    book.category("hp")("", "", constant(_current), f"{_owner} current HP")
    book.category("hp")("", "", constant(_most), f"{_owner} max .? HP")

measure(
    "own_stacks",
    "Dice gain +1 Power for every 3 stacks of Charge on self",
    lambda status: Stacks(status),
    "(stack/s of)? {status} (on {me:_}|{me:_} has)? | {me:_} 's {status} stacks?",
)
measure(
    "target_stacks",
    "[On Hit] Recover HP equal to the stacks of Bleed on the target",
    lambda status: Stacks(status, on_target=True),
    "(stack/s of)? {status} (on {foe:_}|{foe:_} has) | {foe:_} 's {status} stacks?",
)
for _term, _example, _measure, _pattern in (
    (
        "emotion_level",
        "[On Hit] Inflict 1 Burn for every 2 Emotion Levels",
        measures.EMOTION_LEVEL,
        "({me:_} 's|personal|current)? emotion level/s",
    ),
    (
        "hand_size",
        "[On Hit] Recover 1 HP for each page in hand",
        measures.HAND_SIZE,
        "page/s in -? hand",
    ),
    (
        "light",
        "[On Hit] Deal damage equal to current Light",
        measures.LIGHT,
        "({me:_} 's)? (current|remaining) light",
    ),
    (
        "max_light",
        "[On Hit] Deal damage equal to user's Max Light",
        measures.OWN_MAX_LIGHT,
        "({me:_} 's)? max .? light",
    ),
    ("speed", "[On Hit] Deal damage equal to Speed", measures.SPEED, "({me:_} 's)? speed"),
    (
        "natural_roll",
        "[On Hit] Recover HP equal to the natural roll",
        measures.NATURAL_ROLL,
        "natural (roll value?|value)",
    ),
    (
        "die_value",
        "[On Clash Win] Recover HP equal to the dice value",
        measures.DIE_VALUE,
        "(die|dice) 's? value",
    ),
    (
        "hit_damage",
        "[On Hit] Recover HP equal to the physical damage dealt",
        measures.HIT_DAMAGE,
        "physical? damage (it? dealt|({me:_})? (received|taken))",
    ),
    (
        "hp_lost",
        "At the start of the Scene, gain 1 Haste for every 25% of Max HP lost",
        measures.HP_PERCENT_LOST,
        "% of max .? HP lost",
    ),
    (
        "hp_lost_this_act",
        "At the start of the Scene, gain 1 Haste for every 25% of Max HP lost this Act",
        measures.HP_PERCENT_LOST_THIS_ACT,
        "% of max .? HP lost ((in|during)? this|(in|during) the) act",
    ),
    (
        "ammunition_discarded",
        "[On Use] Discard 2 random pages; restore 1 Light for each Ammunition discarded",
        measures.AMMUNITION_DISCARDED,
        "ammunition discarded (this way)?",
    ),
    (
        "stacks_spent",
        "[On Use] Spend all Charge to recover 2 HP per stack",
        measures.STACKS_SPENT,
        "stack/s spent?",
    ),
    (
        "defensive_dice",
        "[On Use] Restore Light equal to the number of Defensive dice on this page",
        measures.PAGE_DEFENSES,
        "defensive (die|dice) on (this|that|the|said) page",
    ),
):
    measure(_term, _example, constant(_measure), _pattern)
measure(
    "emotion_level_up_to",
    "Gain Power equal to Emotion Level (Up to Level 2)",
    lambda number: Capped(measures.EMOTION_LEVEL, number),
    r"current? emotion level \( up to level {number} \)",
)
measure(
    "copies_in_hand",
    "This page's Cost is lowered by the number of other copies in hand",
    lambda page_name=None: (
        (COUNTED_HAND.named(page_name) if page_name else COPIES_IN_HAND).others().count()
    ),
    "other (copies|copy|{page_name}) in hand",
)
measure(
    "damage_last_scene",
    "At the start of the Scene, gain 1 Strength per 5 damage taken last Scene",
    lambda: Tracked("damage taken", hooks.DAMAGED, [], Period.LAST_SCENE, measures.AMOUNT),
    "damage taken (on|in)? the? (last|previous) scene",
)
measure("", "", lambda shaken: shaken, "{shaken}")
book.category("shaken")(
    "stagger_damage_this_scene",
    "At the end of the Scene, recover HP equal to the Stagger damage taken during the Scene",
    lambda: Tracked("stagger damage taken", hooks.SHAKEN, [], Period.SCENE, measures.AMOUNT),
    "stagger damage taken (during the|this) scene",
)


def _bound(relation: Relation) -> Callable[[int], Bound]:
    return lambda number: Bound(relation, Fixed(number))


def at_least(measure: Amount, number: int = 1) -> Compare:
    return Compare(measure, Bound(Relation.AT_LEAST, Fixed(number)))


def exactly(measure: Amount, number: int) -> Compare:
    return Compare(measure, Bound(Relation.EXACTLY, Fixed(number)))


# Each comparison has a plain form, and one for a percentage.
for _term, _words, _relation, _pattern in (
    ("at_least", "5 or higher", Relation.AT_LEAST, "N (+|(or|and) {more:_}) | at least N"),
    ("at_most", "3 or lower", Relation.AT_MOST, "N (or|and) {less:_} | at most N"),
    ("more_than", "higher than 4", Relation.ABOVE, "({more:_} than|above|over) N"),
    ("less_than", "less than 4", Relation.BELOW, "({less:_} than|below|under) N"),
):
    _example = f"[On Use] If Speed is {_words}, restore 1 Light"
    book.category("bound")(_term, _example, _bound(_relation), _pattern.replace("N", "{number}"))
    book.category("share")("", "", _bound(_relation), _pattern.replace("N", "{number} %"))
book.category("more")("", "", constant(None), "more | higher | above | greater")
book.category("less")("", "", constant(None), "less | lower | below | fewer")
