"""Battles and results put in an app's home, as the app would have kept them."""

from ruina_sim.files import write_text
from ruina_sim.playing.results import keep_result
from ruina_sim.web.kept import BATTLES, RESULTS, new_entry
from ruina_sim.web.store import Store


def kept_battle(home, match, team="Testers"):
    """The path that opens it."""
    entry = new_entry(Store(home), BATTLES)
    write_text(entry.file, match.record().dump())
    entry.update(fight=match.battle.reception.scenario.name, team=team)
    return f"/play?battle={entry.id}"


def kept_result(home, simulation, team="Testers"):
    """Its id."""
    entry = new_entry(Store(home), RESULTS)
    keep_result(entry.folder, simulation)
    entry.update(fight=simulation.scenario, team=team, rate=f"{simulation.win_rate:.0%}")
    return entry.id
