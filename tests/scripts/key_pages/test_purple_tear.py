"""The Purple Tear's stances and her four decks."""

from duels import ada, bars, names, page
from key_page_fights import BLOW, CUT, at, fight, held, holder, instant, powers, stacks

import ruina_sim as rs
from ruina_sim.content import deck_warnings
from ruina_sim.scripts.common import synchronizing
from ruina_sim.scripts.common.synchronizing import SYNCHRONIZED

SCRIPTS = {"Slash": "slashStance", "Pierce": "penetrateStance", "Blunt": "hitStance"}
SCRIPTS["Guard"] = "defeneseStance"
GIVEN = [instant(s, name, 609020 + n, cost=1) for n, (name, s) in enumerate(SCRIPTS.items())]
STAB = page("Stab", "pierce 10 [On Hit] Inflict 2 Burn")
WALL = page("Wall", "block 5")
TEAR = holder(250127, deck=[CUT], pierce_deck=[STAB], blunt_deck=[BLOW], guard_deck=[WALL])


def in_stance(stance, guest=None):
    start = at("Ada", statuses={f"{stance} Stance": 1})
    return fight(TEAR, guest, given=GIVEN, positions=start).begin()


def test_she_opens_in_a_random_stance_with_its_deck():
    openings = (fight(TEAR, given=GIVEN, seed=seed).begin().ada for seed in range(20))
    assert {(*stacks(unit), *names(unit.hand)) for unit in openings} == {
        ("slashing_stance", "Cut"),
        ("piercing_stance", "Stab"),
        ("blunting_stance", "Blow"),
        ("guarding_stance", "Wall"),
    }


def test_slashing_adds_damage_and_blunting_stagger_damage():
    assert bars(in_stance("Slashing").play("Ada plays Cut at Xan").xan) == (32, 38)
    assert bars(in_stance("Blunting").play("Ada plays Blow at Xan").xan) == (38, 32)


def test_piercing_doubles_the_ailments_of_pages():
    assert in_stance("Piercing").play("Ada plays Stab at Xan").xan.hp == 50 - 12 - 4


def test_guarding_cures_ailments_and_keeps_them_off():
    f = in_stance("Slashing")
    f.ada.statuses.add(rs.statuses.BURN, 5, "the test")
    f.assign("Ada plays Guard at Xan").ada.statuses.add(rs.statuses.BLEED, 5, "the test")
    assert stacks(f.ada) == {"guarding_stance": 1, "endurance": 1}


def test_a_change_costs_light_swaps_the_deck_adds_power_and_waits_two_scenes():
    f = in_stance("Slashing")
    assert held(f.ada) == ["Blunt", "Cut", "Guard", "Pierce"]
    f.assign("Ada plays Blunt at Xan")
    assert (f.ada.light, names(f.ada.playable())) == (2, ["Blow"])
    assert powers(f.play("Ada plays Blow at Xan")) == [3]
    assert held(f.begin().ada) == ["Blow"]
    assert held(f.play().begin().ada) == ["Blow", "Guard", "Pierce", "Slash"]


def test_the_four_decks_are_saved_and_loaded_whole(tmp_path):
    scenario = fight(TEAR, given=GIVEN).battle.reception.scenario
    rs.save(scenario, tmp_path / "tear.toml")
    loaded = rs.load(tmp_path / "tear.toml")
    assert loaded.librarians == (TEAR,)
    assert rs.simulate(loaded, battles=2, seed=1, workers=1, planner="tactical").battles == 2


def test_a_missing_or_useless_stance_deck_is_warned_of():
    def causes(character):
        return [warning.cause for warning in deck_warnings(character)]

    assert "it has no guard_deck, so that stance uses its deck" in causes(holder(250127))
    assert "the guard_deck has 1 page; the game's decks have 9" in causes(TEAR)
    assert any("never used" in cause for cause in causes(ada(guard_deck=[WALL])))


def test_a_change_while_synchronized_takes_up_its_deck_when_the_form_ends():
    f = in_stance("Slashing")
    f.ada.statuses.set(SYNCHRONIZED, 1, "the test")
    synchronizing._put_away(f.ada)
    assert names(f.assign("Ada plays Blunt at Xan").ada.hand) == ["Cut"]
    synchronizing._take_back(f.ada)
    assert names(f.ada.hand) == ["Blow"]


def test_she_can_change_to_the_slashing_stance():
    f = in_stance("Guarding").assign("Ada plays Slash at Xan")
    assert (stacks(f.ada), names(f.ada.hand)) == (
        {"slashing_stance": 1, "slash_power_up": 1},
        ["Cut"],
    )
