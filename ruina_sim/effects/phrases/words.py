"""The nouns of card text: numbers, units, statuses, kinds of dice and names of pages."""

from collections.abc import Callable

from ruina_sim.effects.phrase import Phrasebook
from ruina_sim.effects.terms import targets
from ruina_sim.effects.terms.modifiers import DiceOfKind
from ruina_sim.effects.terms.statuses import IMMOBILIZED
from ruina_sim.model import ATTACKS, DieKind

book = Phrasebook()
number = book.category("number")
who = book.category("who")
group = book.category("group")
kind = book.category("kind")
by_range = book.category("by_range")


class PageName(str):
    """The name of a page that must be defined for the text to work."""


class QuotedText(str):
    """Card text within card text. The parser replaces it with its abilities."""


def constant(value: object) -> Callable[[], object]:
    return lambda: value


_AND_SELF = r"(,? including self|\( including self \))"
_CARDINALS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"]
number("", "", lambda digits: digits, "{digits}")
for _value, _word in enumerate(_CARDINALS, 1):
    number("", "", constant(_value), _word)
for _value, _word in enumerate(_ORDINALS, 1):
    book.category("ordinal")("", "", constant(_value), _word)
book.category("ordinal")("", "", lambda digits: digits, "{digits} (st|nd|rd|th)")
book.category("count")("", "", lambda number=1: number, "{number} | a | an")

book.category("page_name")("", "", lambda name: PageName(name), "{name}")
book.category("quoted_text")("", "", lambda name: QuotedText(name), "{name}")
book.category("status")(
    "",
    "",
    lambda named: named,
    "{status_name:named} | ' {status_name:named} ' | [ {status_name:named} ]",
)
book.category("status_name")("", "", constant(IMMOBILIZED), "immobilization")
book.category("statuses")(
    "",
    "",
    lambda status, statuses=(): [status, *statuses],
    "{status} ((, (and|or)?|and|or) {statuses})?",
)

# Both give nothing: a pattern uses them as `{me:_}`, which is never passed on.
book.category("me")(
    "",
    "",
    constant(None),
    "self | user | the user | (the|this) character | (the|this) selected? librarian",
)
book.category("foe")("", "", constant(None), "the? (target|opponent|attacker) | the enemy")

who("self", "[On Use] Deal 3 damage to self", constant(targets.SELF), "{me:_}")
who("target", "[On Hit] Deal 3 damage to target", constant(targets.TARGET), "{foe:_}")
who(
    "both",
    "[On Hit] Apply 2 Burn to each other",
    constant(targets.BOTH),
    "each other | {foe:_} and {me:_} | {me:_} and {foe:_}",
)
who("all", "[On Use] Give 1 Haste to all allies", lambda group: group, "(all|each|every) {group}")
who("", "", constant(targets.OTHER_ALLIES), "other allies")
who("", "", constant(targets.ALLIES), f"all allies {_AND_SELF}")
who(
    "everyone",
    "[On Use] Inflict 1 Burn to all characters",
    constant(targets.EVERYONE),
    f"all characters ({_AND_SELF})?",
)
who(
    "random",
    "[On Use] Give 1 Strength to two random allies",
    lambda count, group: group.at_random(count),
    "{count} random? {group}",
)
who(
    "most_hp",
    "[On Use] Inflict 1 Bind to the enemy with the highest HP",
    lambda group: group.by_hp(highest=True),
    "(the|a|an)? {group} with the (highest|most) current? HP",
)
who(
    "least_hp",
    "[On Use] Give 1 Protection to the ally with the lowest HP",
    lambda group: group.by_hp(highest=False),
    "(the|a|an)? {group} with the (lowest|least) current? HP",
)
who(
    "most_hurt",
    "At the end of the Scene, give 1 Protection to the ally that suffered the most damage",
    lambda group: group.most_hurt(),
    "the {group} that (suffered|took) the most damage",
)
group("", "", constant(targets.ALLIES), "ally | allies")
group(
    "other_allies",
    "[On Use] Give 1 Haste to all other allies",
    constant(targets.OTHER_ALLIES),
    "other (ally|allies)",
)
group(
    "enemies", "[On Use] Deal 2 damage to all enemies", constant(targets.ENEMIES), "enemy|enemies"
)

for _kind in DieKind:
    book.category("die_kind")("", "", constant(_kind), _kind.value)
kind(
    "kind_of_die",
    "Slash and Pierce Dice Power +1",
    lambda die_kind, other=None: DiceOfKind(
        " or ".join(k.value for k in (die_kind, other) if k), (die_kind, other or die_kind)
    ),
    "{die_kind} ((and|or) {die_kind:other})?",
)
kind(
    "offensive", "Offensive Dice Power +1", constant(DiceOfKind("offensive", ATTACKS)), "offensive"
)
kind(
    "defensive",
    "Defensive Dice Power +1",
    constant(DiceOfKind("defensive", (DieKind.BLOCK, DieKind.EVADE))),
    "defensive",
)
kind("counter", "Counter Dice Power +1", constant(DiceOfKind("counter", counter=True)), "counter")
kind("", "", lambda by_range: by_range, "{by_range}")
by_range("ranged", "Ranged Attack Damage +1", constant(DiceOfKind("ranged", ranged=True)), "ranged")
by_range("melee", "Melee Attack Damage +1", constant(DiceOfKind("melee", ranged=False)), "melee")
