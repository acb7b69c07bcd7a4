"""Small scenarios for the tests of studies, some with a win rate that is known exactly."""

import attrs

import ruina_sim as rs


def toss(*dice, guest="slash 1-10"):
    """One clash of one die decides it. The librarian plays one of `dice` at random."""
    pages = [rs.Page(f"Cut {die.split()[1]}", 0, [die]) for die in dice or [guest]]
    return rs.Scenario(
        [rs.Character("Ada", 1, 0, "3", pages)],
        [rs.Character("Bo", 1, 0, "3", [rs.Page("Swing", 0, [guest])])],
        planner="auto",
        max_scenes=1,
        name="toss",
    )


def true_win_rate(scenario):
    """The chance of winning a `toss`."""
    [ada], [bo] = scenario.librarians, scenario.guests
    chances = [page.dice[0].chance_against(bo.deck[0].dice[0]) for page in ada.deck]
    return float(sum(chances) / len(chances))


def scuffle(librarian="Ada", page="Ash Cut", text="[On Use] Gain 1 Strength next Scene"):
    """Two against two for a few scenes, with Burn, Strength and staggers."""
    cut = rs.Page(page, 1, ["slash 3-7 [On Hit] Inflict 2 Burn", "block 2-5"], text=text)
    jab = rs.Page("Jab", 0, ["pierce 2-6"])
    club = rs.Page("Club", 1, ["blunt 3-8", "evade 1-5"])
    ada = rs.Character(librarian, 14, 8, "2-6", [cut, cut, jab], hp_resist={"blunt": "weak"})
    cy = rs.Character("Cy", 12, 8, "1-5", [jab, jab])
    thug = rs.Character("Thug", 13, 8, "1-6", [club, club])
    return rs.Scenario([ada, cy], [thug, thug], planner="auto", name="scuffle")


def with_librarian(scenario, **changes):
    """The scenario with its first librarian changed."""
    first, *rest = scenario.librarians
    return attrs.evolve(scenario, librarians=[attrs.evolve(first, **changes), *rest])


def saved(scenario, path):
    rs.save(scenario, path)
    return path
