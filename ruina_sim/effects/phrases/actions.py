"""The words for statuses, damage, recovery, light and emotion."""

from ruina_sim.effects.parts import Actions, Mark, Span
from ruina_sim.effects.phrase import Phrasebook
from ruina_sim.effects.terms import bars, measures
from ruina_sim.effects.terms import status_actions as stacks
from ruina_sim.effects.terms.amounts import ALL, ONE, Amount, Between, Fixed, Share
from ruina_sim.effects.terms.conditions import Compare
from ruina_sim.effects.terms.counting import Limit, Period
from ruina_sim.effects.terms.flow import guarded
from ruina_sim.effects.terms.statuses import BLADE_UNLOCKED, IMMOBILIZED, SEALED
from ruina_sim.effects.terms.targets import SELF, TARGET, Who
from ruina_sim.engine import hooks
from ruina_sim.engine.effect import Effect
from ruina_sim.engine.status import Status

book = Phrasebook()
action = book.category("action")
doses = book.category("doses")
harm = book.category("harm")
healing = book.category("healing")

Doses = list[tuple[Status, Amount]]


def give(doses: Doses, who: Who) -> list[Effect]:
    return [stacks.GiveStatus(status, amount, who) for status, amount in doses]


def _doses(amount: Amount, statuses: list[Status], doses: Doses | None = None) -> Doses:
    return [(status, amount) for status in statuses] + (doses or [])


def _start_wounded(number: int) -> Actions:
    wound = bars.StartWounded(Share(number, measures.MAX_HP))
    return Actions((guarded([Limit(1, Period.RECEPTION)], [wound]),), hooks.ACT_START)


doses("", "", _doses, "{amount} (stack/s of)? {status_list:statuses} ((, and?|and) {doses})?")
doses("", "", lambda status, formula: [(status, formula)], "{status} equal to {formula}")
book.category("status_list")(
    "",
    "",
    lambda status, statuses=(): [status, *statuses],
    "{status} ((, and?|and) {status_list:statuses})?",
)
action(
    "inflict",
    "[On Hit] Inflict 2 Bleed and 1 Bind next Scene",
    lambda doses, who=TARGET: give(doses, who),
    # First, so that "equal to the Smoke on target" is not cut short.
    "(inflict/s|apply|applies) {doses}",
    "(inflict/s|apply|applies) {doses} (to|on|upon) {who} | inflict {who} with {doses}",
    "give/s {doses} to {who} | give/s {who} {doses}",
)
action(
    "gain",
    "[On Use] Gain 1 Strength and Endurance",
    lambda doses: give(doses, SELF),
    "(gain/s|receive/s|(is|are) inflicted with) {doses}",
)
book.category("part")(
    "one_status_of",
    "[On Use] Gain one of the following effects:\n- 1 Strength\n- 2 Haste",
    lambda listed: [Mark.ONE_OF, Actions(tuple(give(listed, SELF)), are_choices=True)],
    "gain one of the following (effects|statuses) : {listed}",
)
book.category("listed")(
    "",
    "",
    lambda amount, status, listed=(): [(status, amount), *listed],
    "(\n -? | ,)? {amount} {status} {listed}?",
)
action(
    "enter_state",
    "[On Use] Enter a 'Blade Unlocked' state",
    lambda status: give([(status, ONE)], SELF),
    "enter/s (a|the) {status} state",
    "enter/s (a|the) {blade:status} state , which boosts the power of all dice by 1",
)
book.category("blade")("", "", lambda: BLADE_UNLOCKED, "' blade unlocked '")
action(
    "immobilize",
    "[On Use] Become Immobilized next Scene",
    lambda who=SELF: give([(IMMOBILIZED, ONE)], who),
    "become/s immobilized | immobilize {who}",
)
action(
    "seal",
    "[On Hit] Seal one Speed die of the target",
    lambda count, who=TARGET: give([(SEALED, Fixed(count))], who),
    "seal {count} speed (die|dice) (of {who})? | seal {count} of {who} 's speed dice",
)
# With no scene named, it could as well mean the page on that die.
book.category("part")(
    "break_speed_die",
    "[On Hit] Break a Speed die of target next Scene",
    lambda count, who: [Actions(tuple(give([(SEALED, Fixed(count))], who))), Span(1)],
    "break {count} speed (die|dice) of {who} (for the)? next scene",
)
action(
    "set_status",
    "[On Hit] The target's Vibration is set to 4",
    lambda who, status, amount: stacks.SetStatus(status, amount, who),
    "{who} 's {status} is set to {amount} | set {who} 's {status} to {amount}",
)
action(
    "remove_status",
    "[On Hit] Remove 2 Smoke from target",
    lambda statuses, amount=ALL, who=SELF: [stacks.ReduceStatus(s, amount, who) for s in statuses],
    "(remove|purge|lose/s) ({amount}|all) (stack/s of)? {status_list:statuses} ((from|on) {who})?",
    "purge {status_list:statuses} (from|on) {who}",
)
action(
    "reduce_target_status",
    "[On Hit] If target has 3 or more Smoke, reduce it by 1",
    lambda status, bound, amount: guarded(
        [Compare(measures.Stacks(status, on_target=True), bound)],
        [stacks.ReduceStatus(status, amount, TARGET)],
    ),
    "if {foe:_} has {bound} {status} , reduce it by {amount}",
)
action(
    "cure",
    "[Combat Start] Remove all status ailments from self",
    lambda who=SELF: stacks.CureAilments(False, who),
    "(remove|purge) all status ailments ((from|on) {who})?",
)
action(
    "halve_ailments",
    "[Combat Start] Halve the amount of status ailments on self",
    lambda who=SELF: stacks.CureAilments(True, who),
    r"halve (the amount of)? status ailments (on {who})? (\( rounded up \))?",
)
action(
    "shed_ailment",
    "At the end of the Scene, remove all stacks of a random status ailment (Feeble or Bind) that "
    "would be inflicted next Scene",
    lambda statuses: stacks.CancelPending(statuses),
    r"remove all stacks of a random status ailment \( {statuses} \) that would be inflicted"
    " (to {me:_})? next scene",
)

harm("damage", "[On Hit] Deal 3 damage", lambda: [bars.Damage], "physical? damage")
harm(
    "stagger_damage",
    "[On Hit] Deal 3 Stagger damage",
    lambda: [bars.StaggerDamage],
    "stagger damage",
)
harm("", "", lambda: [bars.Damage, bars.StaggerDamage], "damage and stagger damage")
action(
    "deal",
    "[On Clash Win] Deal 2 damage to the opponent",
    lambda harm, amount, who=TARGET: [each(amount, who) for each in harm],
    "(deal/s|inflict/s) {plain_amount:amount} {harm} (to {who})?",
    "deal/s {harm} equal to {formula:amount} (to {who})?",
    "deal/s {harm} to {who} equal to {formula:amount}",
    "deal/s {amount} {harm} to {who}",
)
action(
    "bonus_damage",
    "On a successful hit, deal 1-2 bonus damage",
    lambda harm, amount, who=TARGET: Actions(tuple(h(amount, who) for h in harm), hooks.ON_HIT),
    "deal/s {amount} (bonus|additional|extra) {harm} (to {who})?",
    "deal/s (bonus|additional|extra) {harm} (by|equal to) {formula:amount}",
)
action(
    "take",
    "[On Use] Take 3 damage",
    lambda harm, amount: [each(amount, SELF) for each in harm],
    "(take/s|suffer/s|receive/s) {plain_amount:amount} {harm}",
    "take/s {harm} equal to {formula:amount} | take/s {formula:amount} as {harm}",
)
action(
    "lose_hp",
    "[On Use] Lose 10% of Max HP",
    lambda amount: bars.Damage(amount, SELF),
    "lose/s {hp_amount:amount}",
)
action(
    "lose_stagger",
    "[On Clash Lose] Lose 4 Stagger Resist",
    lambda amount: bars.StaggerDamage(amount, SELF),
    "lose/s {amount} stagger resist",
)
book.category("plain_amount")("", "", lambda number: Fixed(number), "{number}")
book.category("plain_amount")(
    "", "", lambda low, high: Between(low, high), "{digits:low} - {digits:high}"
)

_OF_MAX = "(of (their|its)?)? (max .?)?"
hp_amount = book.category("hp_amount")
hp_amount("", "", lambda amount: amount, "{amount} HP | HP (equal to|by) {formula:amount}")
hp_amount(
    "percent_of_hp",
    "[On Use] Recover 10% of Max HP",
    lambda number, hp=measures.MAX_HP: Share(number, hp),
    f"{{number}} % {_OF_MAX} HP | {{number}} % of {{hp}}",
)
healing(
    "heal_hp",
    "[On Hit] Recover 2 HP",
    lambda amount: [(bars.RecoverHp, amount)],
    "{hp_amount:amount}",
)
healing(
    "heal_stagger",
    "[On Hit] Recover 3 Stagger Resist",
    lambda amount: [(bars.RecoverStagger, amount)],
    "{amount} stagger resist | stagger resist (equal to|by) {formula:amount}",
)
healing(
    "percent_of_stagger",
    "[On Use] Recover 25% of Max Stagger Resist",
    lambda number: [(bars.RecoverStagger, Share(number, measures.MAX_STAGGER))],
    f"{{number}} % {_OF_MAX} stagger resist",
)
healing(
    "heal_both",
    "[On Use] Recover 5 HP and Stagger Resist",
    lambda amount: [(bars.RecoverHp, amount), (bars.RecoverStagger, amount)],
    "{amount} HP and stagger resist | HP and stagger resist equal to {formula:amount}",
)
healing(
    "restore_light",
    "[On Use] Restore 1 Light",
    lambda amount=measures.MAX_LIGHT: [(bars.RestoreLight, amount)],
    "({amount} (additional|extra|more)?|all) light | light equal to {formula:amount}",
)
action(
    "",
    "",
    lambda healing, who=SELF: [kind(amount, who) for kind, amount in healing],
    "(recover/s|restore/s|heal/s|regain/s) {healing} ((of|to|for) {who})?",
)
action(
    "heal_others",
    "[On Use] Recover HP of all allies by 4",
    lambda who, amount: bars.RecoverHp(amount, who),
    "(recover|restore) (the? HP of {who}|{who} 's HP) by {formula:amount}",
)
action(
    "refill_stagger",
    "[On Use] Fully recover Stagger Resist",
    lambda: bars.RecoverStagger(measures.MAX_STAGGER),
    "fully (recover/s|restore/s) stagger resist",
)
action(
    "refill_light",
    "[On Use] Fully restore Light",
    lambda: bars.RestoreLight(measures.MAX_LIGHT),
    "fully (recover/s|restore/s) light",
)
action(
    "end_stagger",
    "When Staggered, recover from Stagger (Once per Act)",
    bars.EndStagger,
    "recover/s from stagger",
)
action(
    "force_stagger",
    "[On Hit] Stagger the target",
    lambda who=SELF: bars.Stagger(who),
    "stagger {who} | (become/s|get/s) staggered",
)
action(
    "lose_light",
    "[On Hit] Target loses 1 Light",
    lambda amount=ALL: bars.LoseLight(amount),
    "lose/s ({amount}|all) light",
)
action(
    "positive_coin",
    "[On Use] Gain 1 Positive Emotion Point",
    lambda amount, who=SELF: bars.GainCoins(amount, who, positive=True),
    "(gain/s|give {who}) {amount} positive emotion (point/s|coin/s)",
)
action(
    "negative_coin",
    "[On Use] Gain 1 Negative Emotion Point",
    lambda amount, who=SELF: bars.GainCoins(amount, who, positive=False),
    "(gain/s|give {who}) {amount} negative emotion (point/s|coin/s)",
)
action(
    "start_wounded",
    "Starts the battle with 25% less HP",
    _start_wounded,
    "starts the battle with {number} % less HP",
)
action(
    "max_hp",
    "At the start of the Act, increase Max HP by 10%",
    lambda sign, number: bars.ChangeMaximum(Share(number, measures.MAX_HP), sign, of_hp=True),
    r"{change:sign} max .? HP by {number} % (. \( current HP increases accordingly \))?",
)
action(
    "max_stagger",
    "At the start of the Act, reduce Max Stagger Resist by 50%",
    lambda sign, number: bars.ChangeMaximum(Share(number, measures.MAX_STAGGER), sign, of_hp=False),
    "{change:sign} max .? stagger resist by {number} %",
)
