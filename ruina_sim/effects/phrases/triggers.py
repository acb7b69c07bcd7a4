"""The words that say when something happens."""

from collections.abc import Callable

from ruina_sim.effects.parts import Aside, Trigger
from ruina_sim.effects.phrase import Phrasebook
from ruina_sim.effects.phrases.quantities import at_least, exactly
from ruina_sim.effects.terms import conditions as checks
from ruina_sim.effects.terms import measures
from ruina_sim.effects.terms.amounts import ONE, Fixed
from ruina_sim.effects.terms.conditions import Bound, Compare, Condition, Not, Relation
from ruina_sim.effects.terms.counting import EveryNth, Limit, Period, Tracked, UniquePages
from ruina_sim.effects.terms.modifiers import Answer, DiceOfKind
from ruina_sim.engine import hooks
from ruina_sim.engine.hooks import Hook
from ruina_sim.model import DieKind

book = Phrasebook()
trigger = book.category("trigger")
page = book.category("a_page")

WHEN = "(when|whenever|upon|on|after|each time|every time)"
WITH_KIND = "((with|using) (a|an)? {kind} (die|dice|combat? page/s))?"
_EVERY_ATTACK = Bound(Relation.AT_LEAST, measures.PAGE_ATTACKS)


def on(hook: Hook, *conditions: Condition) -> Callable[..., Trigger]:
    """Builds a trigger that also takes any conditions in its phrase's slots."""
    return lambda **slots: Trigger(hook, (*conditions, *slots.values()))


def once_a_scene(hook: Hook) -> Callable[[], Trigger]:
    return lambda: Trigger(hook, (Limit(1, Period.SCENE),))


trigger("on_play", "[On Play] Draw 1 page", on(hooks.ON_PLAY), "[ on play ;? ]")
trigger(
    "on_play_at_ally",
    "[On Play;][Target Ally] Give 3 Protection to target this Scene",
    lambda: [
        Trigger(hooks.ON_PLAY, (checks.TARGET_IS_ALLY,)),
        Aside(((hooks.FOR_ALLY, Answer(hooks.FOR_ALLY, ONE, "at an ally")),)),
    ],
    "[ on play ;? ] [ target ally ]",
)
trigger(
    "combat_start",
    "[Combat Start] Gain 1 Strength",
    on(hooks.COMBAT_START),
    "[ on? combat start ;? ] | at (combat start|the start of combat)",
)
trigger(
    "on_use",
    "[On Use] Restore 1 Light",
    lambda a_page=(): Trigger(hooks.ON_USE, tuple(a_page)),
    "[ on use ;? ] | on use",
    f"{WHEN} (using|playing|{{me:_}} uses) {{a_page}}",
)
trigger(
    "start_of_clash",
    "[Start of Clash] Recover 2 HP",
    on(hooks.CLASH_START),
    "[ (start of clash|clash start|on clash) ] | at the start of (a|the) clash",
)
trigger(
    "on_hit",
    "[On Hit] Inflict 2 Burn",
    on(hooks.ON_HIT),
    "[ on hit ]",
    f"({WHEN}|with) (a|each|every)? successful {{kind}}? (attack/s|hit/s) {WITH_KIND}",
    f"(on|upon) (a|each)? {{kind}}? hit/s {WITH_KIND} | upon attacking",
)
trigger(
    "every_nth_hit",
    "After every three successful attacks, restore 1 Light",
    lambda number, **kind: Trigger(hooks.ON_HIT, (*kind.values(), EveryNth(number))),
    f"after every {{number}} successful attacks {WITH_KIND}",
)
trigger(
    "on_clash_win",
    "[On Clash Win] Restore 1 Light",
    on(hooks.CLASH_WIN),
    "[ on clash win ] | on a? clash win",
    f"{WHEN} (winning|{{me:_}} wins) a clash {WITH_KIND}",
)
trigger(
    "every_nth_clash_win",
    "After every three clash wins, restore 1 Light",
    lambda number: Trigger(hooks.CLASH_WIN, (EveryNth(number),)),
    "after every {number} clash wins",
)
trigger(
    "on_clash_lose",
    "[On Clash Lose] Gain 1 Charge",
    on(hooks.CLASH_LOSE),
    "[ on clash (lose|loss) ] | on a? clash (lose|loss)",
    f"{WHEN} (losing|{{me:_}} loses) a clash {WITH_KIND}",
)
trigger(
    "on_clash_draw",
    "[On Clash Draw] Gain 1 Charge",
    on(hooks.CLASH_DRAW),
    "[ on (clash draw|draw|clash tie) ]",
)
trigger(
    "on_defense",
    "[On Defense] Recover 2 HP",
    on(hooks.CLASH_WIN, DiceOfKind("defensive", (DieKind.BLOCK, DieKind.EVADE))),
    "[ on (successful)? defense ] | on a successful defense",
)
trigger(
    "on_evade",
    "[On Evade] Recover 2 HP",
    on(hooks.CLASH_WIN, DiceOfKind("evade", (DieKind.EVADE,))),
    "[ on (successful)? evade ] | (on|upon) a successful (evade|evasion)",
)
trigger(
    "on_min_roll",
    "When a die rolls the minimum value, gain 1 Charge",
    on(hooks.ON_ROLL, checks.ROLLED_MIN),
    "when a die ({me:_} plays)? rolls the minimum value",
)
trigger(
    "on_max_roll",
    "If the natural roll of the Offensive die is Max, restore 1 Light",
    on(hooks.ON_ROLL, checks.ROLLED_MAX),
    "if the natural roll of (the|a|an) {kind} die is max",
    "when a die ({me:_} plays)? rolls the maximum value",
)
trigger(
    "on_kill",
    "On kill, restore 2 Light",
    on(hooks.ON_KILL),
    "[ on kill ] | on kill",
    f"{WHEN} (defeating|killing|{{me:_}} defeats) (an enemy|{{foe:_}}) (with this page)?",
)
trigger(
    "on_stagger",
    "Upon Staggering an enemy, draw 1 page",
    on(hooks.STAGGER),
    f"{WHEN} (staggering|{{me:_}} staggers) an enemy",
)
trigger(
    "after_damage_dealt",
    "If 6 or more damage was dealt with this page, draw 1 page",
    lambda bound: Trigger(hooks.AFTER_USE, (Compare(measures.PAGE_DAMAGE, bound),)),
    "if {bound} damage was dealt with this page",
)
trigger(
    "after_a_hit",
    "If the attack hit at least once, restore 1 Light",
    on(hooks.AFTER_USE, at_least(measures.PAGE_HITS)),
    "if (the attack|this page) hit/s at least once",
)
trigger(
    "attacks_connect",
    "If all attacks connect, Stagger target",
    lambda bound=_EVERY_ATTACK: Trigger(
        hooks.AFTER_USE, (at_least(measures.PAGE_HITS), Compare(measures.PAGE_HITS, bound))
    ),
    "if (all|{bound}) attacks connect",
)
trigger(
    "after_no_damage",
    "If user fails to deal damage, Stagger self",
    on(hooks.AFTER_USE, exactly(measures.PAGE_DAMAGE, 0)),
    "if ({me:_}|this page) fails to deal any? damage",
)
trigger("after_use", "[After Use] Gain 1 Charge", on(hooks.AFTER_USE), "[ after use ]")
trigger(
    "on_discard",
    "When discarded, restore 1 Light",
    on(hooks.DISCARD),
    "[ on discard ] | when discarded",
    f"{WHEN} (discarding|{{me:_}} discards) (this|a) page",
)
trigger(
    "first_discard",
    "If the character discards a page, draw 1 page next Scene",
    once_a_scene(hooks.DISCARD),
    "if {me:_} discards a page",
)
trigger("on_exhaust", "Single-use. [On Exhaust] Draw 1 page", on(hooks.EXHAUST), "[ on exhaust ]")
trigger(
    "ammunition_exhausted",
    "Every time the character exhausts 2 Ammunition, draw 1 page",
    lambda number: Trigger(hooks.EXHAUST, (checks.AMMUNITION, EveryNth(number))),
    f"{WHEN} {{me:_}} exhausts {{number}} ammunition",
)
trigger(
    "unique_pages",
    "Every time the character uses 3 unique Combat Pages, draw 1 page",
    lambda number: Trigger(hooks.ON_USE, (UniquePages(number),)),
    f"{WHEN} (using|{{me:_}} uses) {{number}} unique combat? pages (in a single act)?",
)
trigger(
    "after_spending",
    "After spending Charge using a Combat Page, gain 1 Haste",
    lambda status: Trigger(hooks.SPENT, (checks.status_is([status]),)),
    "after spending {status} (using|with) (a combat page|combat pages)",
)
trigger(
    "when_giving",
    "When inflicting Burn with Combat Pages, apply +1 additional stack",
    lambda statuses: Trigger(hooks.GIVING, (checks.status_is(statuses),)),
    "when (inflicting|giving) {statuses} (using|with|through) combat pages",
)
trigger(
    "when_gaining",
    "When gaining Smoke with Combat Pages, gain +1 additional stack",
    lambda statuses: Trigger(hooks.GIVING, (checks.status_is(statuses), checks.TARGET_IS_SELF)),
    "when gaining {statuses} (using|with|through) combat pages",
)

trigger(
    "act_start",
    "At the start of the Act, gain 3 Charge",
    on(hooks.ACT_START),
    "[ act start ] | at the start of (the|each|an) act",
)
trigger(
    "scene_start",
    "At the start of each Scene, recover 2 HP",
    on(hooks.SCENE_START),
    "[ scene start ] | at the start of (the|each|a|every) scene | (each|every) scene",
)
trigger(
    "late_scene_start",
    "[Late Scene Start] Recover HP equal to current Light",
    on(hooks.LATE_SCENE_START),
    "[ late scene start ] | (each|every) scene ,? after light is restored",
    "at the start of (the|each|a|every) scene ,? after light is restored",
)
trigger(
    "every_nth_scene",
    "Every 2 Scenes, gain 1 Strength",
    lambda number: Trigger(hooks.SCENE_START, (EveryNth(number),)),
    "every {number} scenes",
)
trigger(
    "scene_end",
    "At the end of each Scene, gain 1 Charge",
    on(hooks.SCENE_END),
    "[ scene end ] | at the end of (the|each|a|that|this|every) scene",
)
trigger(
    "late_scene_end",
    "At the very end of each Scene, recover HP equal to Burn on self",
    on(hooks.LATE_SCENE_END),
    "[ late scene end ] | at the very end of (the|each|a|that|this|every) scene",
)
trigger(
    "idle_scene",
    "If the character did not use any pages for a Scene, gain 1 Strength",
    on(hooks.SCENE_END, exactly(measures.PAGES_USED, 0)),
    "if {me:_} did not use any pages for a scene",
)
trigger(
    "total_in_a_scene",
    "After dealing 10 or more damage in a single Scene, restore 1 Light",
    lambda total, bound: Trigger(hooks.SCENE_END, (Compare(total, bound),)),
    "(after dealing|if {me:_} dealt) {bound} total? {damage_dealt:total} in a single? scene",
)
trigger(
    "recovered_in_a_scene",
    "If the character recovered 3 or more HP in a single Scene, restore 1 Light",
    lambda total, bound: Trigger(hooks.LATE_SCENE_END, (Compare(total, bound),)),
    "(after recovering|if {me:_} recovered) {bound} {hp_recovered:total} in a single? scene",
)
book.category("damage_dealt")(
    "",
    "",
    lambda: Tracked("damage dealt", hooks.ON_HIT, [], Period.SCENE, measures.HIT_DAMAGE),
    "damage",
)
book.category("hp_recovered")(
    "", "", lambda: Tracked("HP recovered", hooks.HEALED, [], Period.SCENE, measures.AMOUNT), "HP"
)
trigger(
    "status_last_scene",
    "If the character suffered Bind on the previous Scene, gain 1 Strength",
    lambda suffered: Trigger(hooks.SCENE_START, (at_least(suffered),)),
    "if {me:_} suffered {suffered} (on|in) the previous scene",
)
book.category("suffered")(
    "",
    "",
    lambda status: Tracked(
        status.name, hooks.SCENE_END, [], Period.LAST_SCENE, measures.Stacks(status)
    ),
    "{status}",
)
trigger(
    "on_emotion_up",
    "Whenever the Emotion Level rises, recover 5 HP",
    on(hooks.EMOTION_UP),
    f"{WHEN} (the|{{me:_}} 's)? emotion level rises",
)
trigger(
    "on_hit_taken",
    "When hit, inflict 1 Burn to attacker",
    on(hooks.HIT_TAKEN),
    "(when|whenever) (hit|{me:_} (takes a hit|is hit)) (by (a|an) {kind} attack)?",
    "upon (taking a hit|being hit)",
)
trigger(
    "on_one_sided",
    "After suffering a one-sided attack, gain 1 Protection",
    on(hooks.ONE_SIDED),
    f"{WHEN} (suffering|receiving) a one-sided attack",
)
trigger(
    "first_one_sided",
    "If user suffered one or more one-sided attacks in a Scene, restore 1 Light",
    once_a_scene(hooks.ONE_SIDED),
    "if {me:_} suffered (1|one) or more one-sided attacks in a scene",
)
trigger(
    "on_lethal_blow",
    "Upon taking a lethal blow, nullify the damage (Once per Act)",
    on(hooks.HP_LOSS, checks.LETHAL),
    "upon taking (what would be)? (a lethal blow|lethal damage)",
)
trigger(
    "when_staggered",
    "When Staggered, gain 3 Protection",
    on(hooks.STAGGERED),
    "when staggered | upon (becoming|being) staggered",
)
trigger(
    "on_recovery",
    "Upon recovering from Stagger, gain 2 Strength",
    on(hooks.RECOVERED),
    f"{WHEN} (recovering|{{me:_}} recovers) from stagger",
)
trigger(
    "on_own_death",
    "On death, deal 5 damage to all enemies",
    on(hooks.DEATH),
    "(on|upon) death | when {me:_} dies",
)
trigger(
    "on_ally_hit",
    "When another ally is hit, gain 1 Protection",
    on(hooks.ALLY_HIT),
    f"{WHEN} another ally (is hit|gets hit|gets attacked)",
)
trigger(
    "on_ally_death",
    "When an ally dies, gain 1 Strength",
    on(hooks.OTHER_DEATH, checks.TARGET_IS_ALLY),
    f"{WHEN} (an|another) ally dies",
)
trigger(
    "on_enemy_death",
    "When an enemy dies, gain 1 Strength",
    on(hooks.OTHER_DEATH, Not(checks.TARGET_IS_ALLY)),
    f"{WHEN} an enemy dies",
)
trigger(
    "on_any_death",
    "When another character dies, recover 5 HP",
    on(hooks.OTHER_DEATH),
    f"{WHEN} another character dies",
)

_PAGE = "a {page_range:first}? combat? page"


def _page(first: Condition | None = None, *rest: Condition) -> list[Condition]:
    return [first, *rest] if first else list(rest)


book.category("page_range")(
    "melee_page",
    "When using a Melee Combat Page, gain 1 Charge",
    lambda: checks.MELEE_PAGE,
    "melee",
)
book.category("page_range")(
    "ranged_page",
    "When using a Ranged Combat Page, gain 1 Charge",
    lambda: checks.RANGED_PAGE,
    "ranged",
)
page("", "", _page, _PAGE)
page(
    "page_cost",
    "When using a page whose original Cost is 3 or higher, restore 1 Light",
    lambda bound, first=None: _page(first, Compare(measures.PAGE_COST, bound)),
    _PAGE + " whose original cost is {bound}",
)
page(
    "page_dice_count",
    "When using a Combat Page with one non-Counter die, gain 1 Charge",
    lambda number=1, bound=None, first=None: _page(
        first, Compare(measures.PAGE_DICE, bound or Bound(Relation.EXACTLY, Fixed(number)))
    ),
    _PAGE + " with ({number}|{bound}) (non-counter)? (die|dice)",
)
page(
    "page_die_kinds",
    "When using a Combat Page with 2 or more different types of dice, gain 1 Charge",
    lambda bound, first=None: _page(first, Compare(measures.PAGE_DIE_KINDS, bound)),
    _PAGE + " with {bound} different types of (non-counter)? dice",
)
page(
    "page_mentions",
    "When using a Combat Page with an effect involving 'Burn', gain 1 Charge",
    lambda status, first=None: _page(first, checks.mentions(status)),
    _PAGE + " with an effect involving {status}",
)
page(
    "every_nth_page",
    "When using every third Combat Page, gain 1 Charge",
    lambda ordinal: [EveryNth(ordinal)],
    "every {ordinal} combat? page used?",
)
page(
    "first_page",
    "When using the first Combat Page each Scene, gain 1 Charge",
    lambda: [Limit(1, Period.SCENE)],
    "the first combat? page ({me:_} uses)? (each|of the|of each) scene",
)
