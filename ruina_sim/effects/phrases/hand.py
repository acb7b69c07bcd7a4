"""The words for drawing, discarding, adding and exhausting pages, and changing their cost."""

from ruina_sim.effects.parts import Aside
from ruina_sim.effects.phrase import Phrasebook
from ruina_sim.effects.phrases.words import PageName, constant
from ruina_sim.effects.terms import hand
from ruina_sim.effects.terms.amounts import Fixed
from ruina_sim.effects.terms.conditions import Bound, Relation
from ruina_sim.effects.terms.hand import DECK, HAND, OWNED, THIS_PAGE
from ruina_sim.effects.terms.targets import BOTH, SELF
from ruina_sim.engine import hooks
from ruina_sim.engine.piles import HAND_LIMIT

book = Phrasebook()
action = book.category("action")
aside = book.category("aside")
held = book.category("held")
owned = book.category("owned")

_IN_HAND = "((in|from) (the|their|{me:_} 's)? hand)?"
_FULL_HAND = HAND.where("if it is full", lambda m, _: m.unit.piles.hand.count >= HAND_LIMIT)


held("whole_hand", "[On Use] Discard all pages", constant(HAND), f"all pages {_IN_HAND}")
held(
    "random_pages",
    "[On Use] Discard a random page",
    lambda count, pages=HAND: pages.at_random(count),
    f"{{count}} random? combat? page/s {_IN_HAND} {{of_a_cost:pages}}?",
)
book.category("of_a_cost")(
    "current_cost",
    "[On Use] Discard a page whose Cost is 3 or higher",
    lambda bound: HAND.costing(bound),
    "whose cost is {bound}",
)
book.category("of_a_cost")(
    "original_cost",
    "[On Use] Discard a page whose original Cost is 3 or higher",
    lambda bound: HAND.with_printed_cost(bound),
    "whose original cost is {bound}",
)
held(
    "cheapest_pages",
    "[On Use] Discard the page with the lowest Cost",
    lambda count=1: HAND.by_cost(count, highest=False),
    f"({{count}}|the) page/s with the lowest cost {_IN_HAND} | the cheapest page {_IN_HAND}",
)
held(
    "dearest_pages",
    "[On Use] Discard a page with the highest Cost",
    lambda count=1: HAND.by_cost(count, highest=True),
    f"({{count}}|the) page/s with the highest cost {_IN_HAND} | the most expensive page {_IN_HAND}",
    f"the {{count}} most expensive pages {_IN_HAND}",
)
held(
    "pages_of_a_cost",
    "[On Use] Discard up to two 0-Cost pages",
    lambda number, digits: HAND.costing(Bound(Relation.EXACTLY, Fixed(digits))).at_random(number),
    f"up to {{number}} {{digits}} - cost pages {_IN_HAND}",
)
owned("", "", constant(THIS_PAGE), "this page")
owned("", "", lambda held: held, "{held}")
owned(
    "other_copies",
    "[On Use] Reduce the Cost of all other 'Subject' by 1",
    lambda page_name: OWNED.named(page_name).others(),
    "all other (copies of)? {page_name}",
)
owned(
    "all_copies",
    "[On Use] Reduce the Cost of all copies of 'Subject' by 1",
    lambda page_name: OWNED.named(page_name),
    "all (copies of)? {page_name}",
)
owned(
    "random_copy",
    "[On Use] Lower the Cost of a random copy of 'Subject' by 1",
    lambda page_name: OWNED.named(page_name).at_random(1),
    "a random copy of {page_name} ({me:_} has)?",
)
owned(
    "",
    "",
    lambda page_name, bound: OWNED.named(page_name).costing(bound).at_random(1),
    "a random copy of {page_name} ({me:_} has)? that costs {bound}",
)

action(
    "draw",
    "[On Use] Draw 1 page",
    lambda count: hand.Draw(Fixed(count)),
    "draw/s {count} (more|additional|extra)? (page/s|card/s)",
)
action(
    "draw_until",
    "At the start of each Scene, draw pages until 5 pages are in hand",
    lambda amount: hand.DrawUntil(amount),
    "draw (pages)? until {amount} pages are in hand",
)
action(
    "draw_copies",
    "[On Use] Draw all copies of 'Subject' from the deck",
    lambda page_name: hand.Fetch(DECK.named(page_name).others()),
    "draw all copies of {page_name} (from the deck)?",
)
action(
    "discard", "[On Use] Discard a random page", lambda held: hand.Discard(held), "discard {held}"
)
action(
    "",
    "",
    lambda: hand.Discard(_FULL_HAND.at_random(1)),
    "discard a page if the hand is full",
)
action(
    "discard_by_choice",
    "[On Use] Discard a page of your choice",
    lambda count: hand.DiscardByChoice(count),
    f"discard {{count}} page/s of (your|their)? choice {_IN_HAND}",
    f"(choose|select) {{count}} page/s {_IN_HAND} (to discard|and discard (it|them))",
)
action(
    "exhaust",
    "[On Use] Exhaust a random page in hand",
    lambda owned: hand.Exhaust(owned),
    "exhaust {owned}",
)
aside(
    "single_use",
    "Single-use",
    lambda: Aside(((hooks.ON_USE, hand.Exhaust(THIS_PAGE)),)),
    "single-use | [ single-use ;? ] | (this page is)? exhaust/ed on use",
    "exhausts (on use|when used)",
)
aside(
    "exhausts_when_discarded",
    "Exhausts when used or discarded",
    lambda: Aside(tuple((hook, hand.Exhaust(THIS_PAGE)) for hook in (hooks.ON_USE, hooks.DISCARD))),
    "exhausts when used or discarded",
)
aside(
    "exhaust_and_return",
    "This page is exhausted on use and returns to hand after 2 Scenes",
    lambda number: Aside(((hooks.ON_USE, hand.ExhaustForAWhile(number)),)),
    "this page is exhausted on use and returns to hand after {number} scene/s",
)
aside(
    "this_scene_only",
    "Can only be used this Scene",
    lambda: Aside(((hooks.IN_HAND, hand.ExhaustAtSceneEnd()),)),
    "can only be used this scene | (this page)? (exhausts|is exhausted) at the end of the scene",
)

hands = book.category("hands")
hands("", "", lambda who=SELF: who, "(the|their)? hand | {who} 's hand/s | the hand/s of {who}")
hands("", "", constant(BOTH), "each other 's hands")
action(
    "add_page",
    "[On Use] Add 'Subject' to hand",
    lambda page_name, hands, count=1: hand.AddPage(page_name, Fixed(count), hands),
    "add {count}? ((copy|copies) of)? {page_name} page/s? to {hands}",
)
book.category("ammunition")("", "", lambda: PageName(hand.AMMUNITION), "random ammunition")
action(
    "add_ammunition",
    "[On Use] Add 2 random Ammunition to the hand",
    lambda ammunition, count, hands: hand.AddPage(ammunition, Fixed(count), hands),
    "add {count} {ammunition} to {hands}",
)
action(
    "copy_page",
    "[On Use] Copy the most expensive page and add it to the hand",
    lambda owned: hand.Duplicate(owned),
    "copy {owned} and add (that|it) to the? hand | add a copy of {owned} to the? hand",
)
action(
    "borrow_dice",
    "[On Use] Replace all dice on this page with ones on a random page in hand",
    lambda held: hand.BorrowDice(held),
    r"replace all dice on this page with (ones|those) on {held} (.? \( excluding counter dice \))?",
)
action(
    "change_cost",
    "[On Use] Lower this page's Cost by 1",
    lambda sign, owned, amount: hand.ChangeCost(owned, amount, sign),
    "{change:sign} (the? cost/s of {owned}|{owned} 's cost) by {amount}",
    "the cost of {owned} is {changed:sign} by {amount}",
)
