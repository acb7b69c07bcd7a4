"""Choosing abnormality and E.G.O. pages by what they are seen to do."""

from typing import Final, final

from mypy_extensions import i64

from ruina_sim.engine import hooks
from ruina_sim.engine.battle import Battle
from ruina_sim.engine.cards import Card
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.planning import Planning
from ruina_sim.engine.reception import Abnormality
from ruina_sim.engine.team import Team
from ruina_sim.engine.unit import Unit
from ruina_sim.model import Recipient
from ruina_sim.planners.tactical.cache import Cache
from ruina_sim.planners.tactical.evaluation import evaluate
from ruina_sim.planners.tactical.judging import Judge
from ruina_sim.planners.tactical.rehearsal import SCENES, goes_on

_TRIALS: Final = 24


@final
class Picker:
    """Tries each abnormality page on each librarian once, over a few short `auto` fights."""

    def __init__(self, cache: Cache) -> None:
        self.cache = cache
        self.results: dict[tuple[Abnormality | None, int], float] = {}

    def abnormality(self, planning: Planning, offer: list[Abnormality]) -> tuple[Abnormality, Unit]:
        """The page that helps most, for a librarian who will live to use it."""
        allies = planning.allies
        healthiest = max(allies, key=lambda unit: int(unit.hp_to_lose))
        first = healthiest.team.units[0]
        best, most = (offer[0], healthiest), -1e18
        for page in offer:
            for unit in allies if page.page.recipient is Recipient.ONE else [healthiest]:
                holder = unit if page.page.recipient is Recipient.ONE else first
                gain = self.result(page, holder) - self.result(None, first)
                # The constant settles ties, and a harmful page, by health too.
                health = float(unit.hp_to_lose) / float(healthiest.hp_to_lose)
                value = min(gain, gain * health) + 1e-6 * health
                if value > most:
                    best, most = (page, unit), value
        return best

    def ego(self, planning: Planning, offer: list[Card]) -> Card:
        """The page that does most for its light."""
        user = planning.allies[0]
        state = self.cache.about(user).plain
        best, most = offer[0], -1e18
        for card in offer:
            reach = float(max(len(planning.enemies), 1)) if card.is_mass else 1.0
            worth = self.cache.sketch(state, card).strength * reach + self.cache.promise(user, card)
            value = worth / float(card.cost + 3)
            if value > most:
                best, most = card, value
        return best

    def result(self, page: Abnormality | None, holder: Unit) -> float:
        key = (page, int(holder.index))
        if key not in self.results:
            total = 0.0
            for trial in range(i64(_TRIALS)):
                total += self._try(page, holder, trial)
            self.results[key] = total / float(_TRIALS)
        return self.results[key]

    def _try(self, page: Abnormality | None, holder: Unit, trial: i64) -> float:
        battle = self.cache.rehearsal.begin(holder, trial)
        holder, wave = battle.units[holder.index], battle.waves[0]
        if _may_change_cast(wave):
            return self._progress(battle, page, holder)
        if page is not None and goes_on(battle):
            _give(battle, page, holder)
        for _ in range(SCENES):
            if goes_on(battle):
                battle.play_scene()
        return evaluate(holder.team, wave, self.cache)

    def _progress(self, battle: Battle, page: Abnormality | None, holder: Unit) -> float:
        """What the librarians gain, scene by scene, whoever enters or leaves in between."""
        total = 0.0
        for scene in range(SCENES):
            if goes_on(battle):
                judge = Judge(battle, False, self.cache)
                total -= judge.value(battle)
                if scene == 0 and page is not None:
                    _give(battle, page, holder)
                battle.play_scene()
                total += judge.value(battle)
        return total


def _may_change_cast(wave: Team) -> bool:
    scripts = wave.lineup.scripts + [each for unit in wave.units for each in unit.key_page.passives]
    return any(ability.hook.bit == 0 for ability in scripts)


def _give(battle: Battle, page: Abnormality, holder: Unit) -> None:
    recipient = page.page.recipient
    holder.team.taken = [*holder.team.taken, page]
    for unit in battle.on_stage:
        is_included = recipient is Recipient.ALLIES and unit.team is holder.team
        if unit.alive and (unit is holder or is_included or recipient is Recipient.EVERYONE):
            unit.abilities.learn(page.abilities, battle.scene)
            Moment(hooks.PICKED, unit).fire(page.abilities)
