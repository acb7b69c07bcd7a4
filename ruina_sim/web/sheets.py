"""A character's numbers, a chance, and the library's lines of text, as screens show them."""

from collections.abc import Iterable
from typing import Any, Final

from nicegui import ui

from ruina_sim.model import TIERS, Character, Passive, Resistances
from ruina_sim.model.dice import ATTACKS
from ruina_sim.studies.intervals import Interval
from ruina_sim.views.tables import Line
from ruina_sim.web.caveats import Caveats
from ruina_sim.web.widgets import box, notice, text
from ruina_sim.web.wording import plainly

_TIER_NAMES: Final = {multiplier: tier for tier, multiplier in TIERS.items()}
_TONES: Final = {"heading": "lead", "warning": "warn", "bad": "bad", "faint": "faint fine"}


def numbers_of(character: Character) -> dict[str, Any]:
    """A character as static/sheet.js takes it."""

    def tiers(resistances: Resistances) -> list[str]:
        return [_TIER_NAMES[resistances.against(kind)] for kind in ATTACKS]

    return {
        "hp": character.hp,
        "stagger": character.stagger,
        "speed": "{}–{}".format(*character.speed),
        "light": character.light,
        "resists": {"HP": tiers(character.hp_resist), "Stagger": tiers(character.stagger_resist)},
    }


class Sheet(ui.element, component="static/sheet.js"):
    """HP, stagger, speed, light and resistances."""

    def __init__(self, character: Character) -> None:
        super().__init__()
        self.props["unit"] = numbers_of(character)


def passive_line(passive: Passive) -> ui.element:
    with box("passive") as element:
        text(passive.name, "", "b")
        if passive.text != passive.name:
            text(passive.text, "muted", "span")
    return element


def chance_bar(rate: float, interval: Interval) -> None:
    """A rate as a mark on a scale from none to all, within the band of its interval."""
    low, high = interval
    with box("chance"):
        box("band").style(f"left: {low:.1%}; width: {high - low:.1%}")
        box("mark").style(f"left: {rate:.1%}")


def prose(lines: Iterable[Line]) -> None:
    with box("prose"):
        for line in (line for line in lines if line.text):
            text(plainly(line.text), f"{_TONES.get(line.tone, '')} depth-{min(line.depth, 1)}", "p")


def caveat_notices(caveats: Caveats) -> None:
    for heading, items, kind in caveats:
        with notice(f"{heading}:", kind), box("muted", "ul"):
            for item in items:
                text(plainly(item), "", "li")


def caveat_menu(caveats: Caveats) -> None:
    """The notices behind a tag, where there is no room for them."""
    if caveats:
        is_real = all(kind != "bad" for *_, kind in caveats)
        with box("caveats", "details"):
            words = "≈ Guesses and gaps" if is_real else "! Not the real fight"
            text(f"{words} ▾", f"tag {'warn' if is_real else 'bad'}", "summary")
            with box("panel stack"):
                caveat_notices(caveats)
