"""Pluto's key page: five contracts, each signed by meeting its condition while holding it."""

from ruina_sim.effects.terms.statuses import STRENGTH
from ruina_sim.engine import hooks
from ruina_sim.engine.cards import Card
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.unit import Unit
from ruina_sim.scripts.common import counts
from ruina_sim.scripts.common.chances import shuffled
from ruina_sim.scripts.common.for_allies import ForAnotherAlly
from ruina_sim.scripts.common.holding import grant_once
from ruina_sim.scripts.common.plays import copies_in_hand
from ruina_sim.scripts.common.sources import TEXT_AND_CLASSES
from ruina_sim.scripts.common.stacks import bears

LIBERTY, AMPLIFICATION, SWIFTNESS, MIGHT, LIGHT = CONTRACTS = tuple(map(str, range(704102, 704107)))
_DEFENSIVE_WINS, _SWAPPED_FOR = "contract: defensive wins", "contract: swapped for"
_TOP_COST = 3


def _paid(moment: Moment) -> int | None:
    """What the page in play cost. A pool's dice cost nothing."""
    slot = moment.play.slot
    return None if slot is None else slot.cost


class ContractOfLiberty(Script):
    """Pages printed at up to 3 light get a random cost each scene, and one cost is forbidden.

    Paying that cost takes a quarter of the signer's HP as the scene ends.
    """

    def pattern(self, cue: Cue) -> None:
        cue.memory[self.name] = forbidden = cue.luck.between(0, _TOP_COST)
        cue.say(f"must not pay {forbidden} light for a page", cue.unit)
        for card in cue.unit.piles.owned():
            if card.cost <= _TOP_COST:
                cue.memory[self.name, card] = cue.luck.between(0, _TOP_COST)

    @on(hooks.COST)
    def reprice(self, cue: Cue, moment: Moment) -> None:
        moment.amount = cue.memory.get((self.name, moment.card), moment.amount)

    @on(hooks.ON_USE)
    def watch(self, cue: Cue, moment: Moment) -> None:
        if _paid(moment) == cue.memory.get(self.name, -1):
            cue.memory[self.name, "breached"] = cue.battle.scene

    @on(hooks.SCENE_END)
    def punish(self, cue: Cue, moment: Moment) -> None:
        if cue.memory.get((self.name, "breached")) == cue.battle.scene:
            cue.unit.take_damage(cue.unit.max_hp // 4, cue.source)


class ContractOfAmplification(Script):
    """Each scene, pages of one cost from 0 to 3 gain 3 power, and all others lose 3."""

    def scene_start(self, cue: Cue) -> None:
        cue.memory[self.name] = favoured = cue.luck.between(0, _TOP_COST)
        cue.say(f"is strong with pages that cost {favoured}", cue.unit)

    @on(hooks.BEFORE_ROLL)
    def amplify(self, cue: Cue, moment: Moment) -> None:
        if (paid := _paid(moment)) is not None:
            moment.roll.add_power(3 if paid == cue.memory.get(self.name) else -3, cue.source)


class ContractOfSwiftness(Script):
    """3 Haste each scene, but each one-sided attack brings 1 Feeble and Disarm in the next."""

    text = (
        "[Scene Start] Gain 3 Haste\n"
        "[After Use] If the attack is one-sided, gain 1 Feeble and 1 Disarm next Scene"
    )


class ContractOfMight(Script):
    """2 Strength each scene, but a page with two or more attack dice staggers its user after."""

    text = "[Scene Start] Gain 2 Strength"

    @on(hooks.ON_USE)
    def watch(self, cue: Cue, moment: Moment) -> None:
        if sum(die.is_attack for die in moment.card.dice) >= 2:
            cue.memory[self.name] = cue.battle.scene

    def scene_end(self, cue: Cue) -> None:
        if cue.unit.alive and cue.memory.get(self.name) == cue.battle.scene:
            cue.stagger(cue.unit)


class ContractOfLight(Script):
    """Full light each scene, but each point left at its end costs a tenth of the signer's HP."""

    text = "[Scene Start] Fully restore Light"

    @on(hooks.SCENE_END)
    def collect(self, cue: Cue, moment: Moment) -> None:
        cue.unit.take_damage(cue.unit.max_hp * cue.unit.light // 10, cue.source)


_TERMS = {
    LIBERTY: ContractOfLiberty,
    AMPLIFICATION: ContractOfAmplification,
    SWIFTNESS: ContractOfSwiftness,
    MIGHT: ContractOfMight,
    LIGHT: ContractOfLight,
}


def _held(unit: Unit) -> Card | None:
    return next((card for card in unit.hand if card.page.id in CONTRACTS), None)


class OfferedAContract(Script):
    """Signs the contract in its holder's hand once the condition is met."""

    name = "offered-a-contract"
    pages = CONTRACTS
    passives = tuple(_TERMS.values())

    def scene_start(self, cue: Cue) -> None:
        if id := cue.memory.pop(_SWAPPED_FOR, 0):
            cue.memory.pop(_DEFENSIVE_WINS, None)
            cue.give(cue.unit, str(id))

    @on(hooks.ON_USE)
    def pay_another_cost(self, cue: Cue, moment: Moment) -> None:
        self._sign(cue, LIBERTY, _paid(moment) != moment.card.cost)

    @on(hooks.CLASH_WIN)
    def defend(self, cue: Cue, moment: Moment) -> None:
        if not moment.roll.die.is_attack:
            wins = counts.bump(cue.memory, _DEFENSIVE_WINS)
            self._sign(cue, SWIFTNESS, wins >= 4)

    @on(hooks.SCENE_END)
    def review(self, cue: Cue, moment: Moment) -> None:
        unit = cue.unit
        self._sign(cue, AMPLIFICATION, {1, 2, 3} <= {unit.cost_of(card) for card in unit.hand})
        self._sign(cue, MIGHT, bears(unit, STRENGTH))
        self._sign(cue, LIGHT, unit.emotion.level >= 2)

    def _sign(self, cue: Cue, contract: str, is_met: bool) -> None:
        if is_met and copies_in_hand(cue.unit, contract):
            cue.take(cue.unit, contract)
            cue.grant(cue.unit, _TERMS[contract], None, delay=1)


class Contracts(Script):
    """Each act, every ally is handed a contract. Its terms hold from the scene after it is signed.

    Liberty is signed by paying a changed cost, and Swiftness by 4 clash wins with defensive dice.
    The rest are signed as a scene ends: Amplification by holding pages that cost 1, 2 and 3, Might
    by having Strength, and Light by being at emotion level 2.
    """

    binds = ("passive 260014",)
    pages = CONTRACTS
    passives = (OfferedAContract,)
    sources = TEXT_AND_CLASSES
    guesses = (
        "Pluto's key page hands each ally a different contract, at random",
        "Under the Contract of Liberty, costs and the forbidden cost are from 0 to 3, "
        "and a breach takes a quarter of max HP",
        "The Contract of Light is signed at emotion level 2 or more, and not only at 2",
    )
    puzzle = "A planner does not swap Pluto's contracts, or play around their penalties"

    def act_start(self, cue: Cue) -> None:
        contracts = shuffled(cue.luck, CONTRACTS)
        for ally, contract in zip(cue.unit.allies, contracts, strict=False):
            ally.memory.pop(_DEFENSIVE_WINS, None)
            ally.memory.pop(_SWAPPED_FOR, None)
            cue.give(ally, contract)
            grant_once(cue, ally, OfferedAContract, None)


class UnsignedContract(ForAnotherAlly):
    """Played on an ally who holds another, it swaps the two as the next scene starts."""

    binds = tuple(f"page {id}" for id in CONTRACTS)
    text = "Single-use"
    sources = TEXT_AND_CLASSES

    def candidates(self, cue: Cue) -> list[Unit]:
        return [ally for ally in super().candidates(cue) if _held(ally)]

    @on(hooks.ADVISABLE)
    def keep(self, cue: Cue, moment: Moment) -> None:
        moment.amount = 0

    @on(hooks.ON_PLAY)
    def swap(self, cue: Cue, moment: Moment) -> None:
        ally = self.recipient(cue, moment)
        if theirs := _held(ally):
            cue.take(ally, theirs)
            cue.memory[_SWAPPED_FOR] = int(theirs.page.id or 0)
            ally.memory[_SWAPPED_FOR] = int(moment.card.page.id or 0)
