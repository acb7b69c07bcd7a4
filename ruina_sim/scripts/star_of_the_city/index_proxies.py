"""The Index Proxies (50007). Proselytes fight the first act, and the three Proxies the second."""

from typing import ClassVar, Final

from ruina_sim.effects.terms.statuses import BLADE_UNLOCKED, PIERCE_POWER_UP, SLASH_POWER_UP
from ruina_sim.engine import hooks
from ruina_sim.engine.directing.cue import Cue
from ruina_sim.engine.directing.script import Guess, Script, on
from ruina_sim.engine.effect import Moment
from ruina_sim.scripts.common.dealing import deal_by_priority
from ruina_sim.scripts.common.stacks import bears

PROXIES: Final = ("50015", "50016", "50017")

WHERE_IT_POINTS: Final = "505001"
UNDERTAKE: Final = "505002"
EXECUTE: Final = "505003"
ERADICATION: Final = "605001"
CASTIGATION: Final = "605002"
DECAPITATION: Final = "605003"
PROCURATION: Final = "605004"
ELIMINATE: Final = "605005"
CHAINS: Final = "605006"
MULTISLASH: Final = "605007"
UNLOCKS: Final = ("605008", "605009", "605010")
HEAVY_TRACE: Final = "605021"
SWIFT_TRACE: Final = "605022"
# In a hand, these stand for the next Unlock, and for the page that suits the scene's Prescript.
UNLOCK: Final = "the next Unlock"
PRESCRIBED: Final = "the prescribed page"

_SHARED: Final = (WHERE_IT_POINTS, UNDERTAKE, EXECUTE, PROCURATION, ELIMINATE, *UNLOCKS)
Hand = tuple[str, ...]


class Proxy(Script):
    """What the three share. A Proxy has a speed die for each page of its hands."""

    opening: ClassVar[tuple[Hand, ...]] = ()
    cycle: ClassVar[tuple[Hand, ...]]
    last_stand: ClassVar[Hand] = (HEAVY_TRACE, PRESCRIBED)
    finisher: ClassVar[str]
    sources = (
        "The text of their passives and of the status IndexOnlyCardCount",
        "The copies of passives 150015-150017 and of TheIndexCardUtil in the mod "
        "CalmMagma/ruina-roguelike-reborn",
    )
    guesses = ("A Proxy plays its finisher first, and its other pages by fixed priorities",)

    def interval(self, is_last: bool) -> int:
        """The scenes from one finisher to the next."""
        return 2 if is_last else 4

    def act_start(self, cue: Cue) -> None:
        cue.memory.update({"step": 0, "unlocks": 0, "wait": 0})

    def scene_start(self, cue: Cue) -> None:
        cue.set_speed_dice(cue.unit, len(self.last_stand))

    def pattern(self, cue: Cue) -> None:
        proxy = cue.unit
        if proxy.staggered:
            return
        is_unlocked = bears(proxy, BLADE_UNLOCKED)
        is_last = all(other is proxy for other in cue.find(*PROXIES))
        row = self.last_stand if is_last and is_unlocked else self._row(cue.memory["step"])
        cue.memory["step"] += 1
        hand = [_page_for(cue, page) for page in row]
        if len(proxy.slots) > len(row):
            hand.append(WHERE_IT_POINTS if bears(proxy, SLASH_POWER_UP) else ELIMINATE)
        if is_unlocked and self._is_due(cue, is_last):
            cue.deal(proxy, [self.finisher])
        deal_by_priority(cue, hand)

    @on(hooks.ON_USE)
    def unlock(self, cue: Cue, moment: Moment) -> None:
        if (id := moment.card.page.id) in UNLOCKS[:-1]:
            cue.memory["unlocks"] = UNLOCKS.index(id) + 1

    def _row(self, step: int) -> Hand:
        into_cycle = step - len(self.opening)
        return self.opening[step] if into_cycle < 0 else self.cycle[into_cycle % len(self.cycle)]

    def _is_due(self, cue: Cue, is_last: bool) -> bool:
        wait, interval = cue.memory["wait"] - 1, self.interval(is_last)
        cue.memory["wait"] = min(wait, interval) if wait > 0 else interval
        return wait <= 0


def _page_for(cue: Cue, page: str) -> str:
    if page == UNLOCK:
        return UNLOCKS[cue.memory["unlocks"]]
    if page != PRESCRIBED:
        return page
    if bears(cue.unit, SLASH_POWER_UP):
        return EXECUTE
    return PROCURATION if bears(cue.unit, PIERCE_POWER_UP) else UNDERTAKE


class Esther(Proxy):
    """Esther has three speed dice and a cycle of three hands, which a stagger delays.

    Once his blade is unlocked he uses Castigation, and again every 4 scenes. Unlocked and the last
    Proxy standing, he uses it every 2, and both Traces in each hand.
    """

    binds = ("passive 150015",)  # Shimmering
    pages = (*_SHARED, CHAINS, MULTISLASH, HEAVY_TRACE, SWIFT_TRACE, CASTIGATION)
    cycle = (
        (SWIFT_TRACE, MULTISLASH, UNLOCK),
        (PRESCRIBED, UNLOCK, CHAINS),
        (PRESCRIBED, SWIFT_TRACE, MULTISLASH),
    )
    last_stand = (SWIFT_TRACE, PRESCRIBED, HEAVY_TRACE)
    finisher = CASTIGATION


class Hubert(Proxy):
    """Hubert has two speed dice. After two opening hands he has a cycle of three.

    A stagger delays it. Once his blade is unlocked he uses Decapitation, and again every 4 scenes.
    Unlocked and the last Proxy standing, he uses it every 2, and has Heavy Trace in each hand.
    """

    binds = ("passive 150016",)  # Shimmering
    pages = (*_SHARED, CHAINS, MULTISLASH, HEAVY_TRACE, DECAPITATION)
    opening = ((HEAVY_TRACE, UNLOCK), (CHAINS, PRESCRIBED))
    cycle = ((UNLOCK, PRESCRIBED), (MULTISLASH, PRESCRIBED), (HEAVY_TRACE, UNLOCK))
    finisher = DECAPITATION


class Gloria(Proxy):
    """Gloria has two speed dice. After an opening hand she has a cycle of three.

    A stagger delays it. Once her blade is unlocked she uses the mass attack Eradication, and again
    every few scenes. Unlocked and the last Proxy standing, she has Heavy Trace in each hand.
    """

    binds = ("passive 150017",)  # Shimmering
    pages = (*_SHARED, CHAINS, MULTISLASH, HEAVY_TRACE, SWIFT_TRACE, ERADICATION)
    opening = ((CHAINS, UNLOCK),)
    cycle = ((SWIFT_TRACE, UNLOCK), (HEAVY_TRACE, MULTISLASH), (MULTISLASH, PRESCRIBED))
    finisher = ERADICATION
    beside_others = Guess(
        4,
        "Beside another Proxy, Gloria uses Eradication every {} scenes. The game's text says 4, "
        "and a mod's copy of her script 2",
        least=1,
    )
    alone = Guess(
        2,
        "As the last Proxy, Gloria uses Eradication every {} scenes. The game's text says 2, and a "
        "mod's copy of her script 4",
        least=1,
    )

    def interval(self, is_last: bool) -> int:
        return self.alone if is_last else self.beside_others
