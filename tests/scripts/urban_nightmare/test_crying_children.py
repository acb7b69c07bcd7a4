"""The seven phases of the Crying Children, the children's powers, and the flawed die."""

import pytest
from boss_fights import stagger
from duels import ada, bea, page
from real_game import reception, verdict_on
from stand_ins import card, dealt, guest, on_field, passive, stand_ins, wound

import ruina_sim as rs
from ruina_sim.engine import flags
from ruina_sim.scripts.urban_nightmare import crying_children as children

ILLUSIONS = {children.DISTORTED, children.BYGONE}
MURMUR = card(children.MURMUR, "slash 1-9", "slash 1-9")


def child(id, name=None, **fields):
    return guest(id, name, passives=[children.PRECARIOUS_MIND], **fields)


def crying_children(seed=1, **fields):
    opening = {42002: "Blind", 42003: "Deaf", 42004: "Mute"}
    duel = page("Duel", "slash 5", "slash 5")
    return stand_ins(
        *(child(id, name, deck=[MURMUR]) for id, name in opening.items()),
        script=children.CryingChildren,
        given=[
            *map(child, (42005, 42006, 42007, 42008)),
            *(guest(id, passives=[240028], hp=200) for id in (42001, 42101, 42201)),
            passive(children.SPEED, "Speed Dice Slot +1"),
        ],
        librarians=[
            each(duel, hp=999, stagger=999, start_light=0, light=99) for each in (ada, bea)
        ],
        seed=seed,
        **fields,
    )


def beat_phase(fight):
    for unit in fight.battle.guests.living:
        wound(unit, 0)
    return fight.play()


def in_phase(number, **fields):
    fight = crying_children(**fields).begin()
    for _ in range(number - 1):
        beat_phase(fight).begin()
    assert fight.battle.guests.phase == children.PHASES[number - 1].name
    return fight


@pytest.mark.parametrize(
    ("phase", "cast", "page"),
    [
        (1, ["42002", "42003", "42004"], children.MURMUR),
        (3, ["42005", "42005", "42006", "42006", "42007"], children.MURMUR),
        (5, ["42005", "42006", "42007"], children.WING_STROKE),
        (7, ["42008"], children.VICTIMIZE),
    ],
)
def test_the_children_come_in_the_odd_phases(phase, cast, page):
    fight = in_phase(phase)
    assert sorted(on_field(fight)) == cast
    for unit in fight.battle.guests.living:
        assert ({each.name for each in unit.hand}, unit.hp) == ({page}, 50)
        assert len(unit.slots) == (2 if phase == 7 else 1)


@pytest.mark.parametrize(
    ("phase", "id", "hp", "illusions", "others"),
    [
        (2, "42001", 200, 3, []),
        (4, "42101", 140, 2, [children.WOUND, children.RESTRAIN]),
        (6, "42201", 100, 1, [children.GRIEF, children.WOUND, children.WOUND, children.RESTRAIN]),
    ],
)
def test_they_unite_in_the_even_phases_with_more_dice_and_less_hp(phase, id, hp, illusions, others):
    fight = in_phase(phase)
    (united,) = fight.battle.guests.living
    assert (on_field(fight), united.hp, len(united.slots)) == ([id], hp, illusions + len(others))
    assert sorted(page for page in dealt(united) if page not in ILLUSIONS) == others
    assert len(ILLUSIONS & set(dealt(united))) == min(illusions, 2)


def test_the_last_child_holds_all_seven_of_its_pages():
    (last,) = in_phase(7).battle.guests.living
    assert len(last.hand) == 7


def test_a_phase_lasts_while_any_child_stands():
    fight = in_phase(1)
    wound(fight.blind, 0)
    wound(fight.deaf, 0)
    assert on_field(fight.play().begin()) == ["42004"]


def test_only_beating_the_last_child_wins():
    assert beat_phase(in_phase(6)).battle.outcome is None
    assert beat_phase(in_phase(7)).battle.outcome is rs.Outcome.WIN


def test_the_librarians_catch_their_breath_once_after_each_phase():
    fight = in_phase(1)
    fight.ada.take_stagger_damage(500, "the test")
    light = fight.ada.light
    assert (beat_phase(fight).begin().ada.stagger, fight.ada.light) == (509, light + 2)
    before = fight.play().ada.stagger
    assert fight.begin().ada.stagger == before


@pytest.mark.parametrize("phase", range(1, 8))
def test_one_librarian_is_immobilized_while_an_unspeaking_child_stands(phase):
    assert sum(not each.can_act for each in in_phase(phase).battle.librarians.living) == phase % 2


def test_a_stagger_takes_a_child_s_power_for_good():
    fight = in_phase(1)
    hidden = flags.HIDES_TARGETS | flags.UNREDIRECTABLE | flags.HIDES_DICE_TEXT
    assert fight.mute.flags & hidden == hidden
    stagger(fight.deaf)
    stagger(fight.mute)
    fight.wait(3).begin()
    assert not fight.deaf.staggered
    assert fight.mute.flags & hidden == flags.HIDES_DICE_TEXT
    assert fight.ada.can_act
    assert fight.bea.can_act


def duel_with_blind(rolls):
    """The one page in play, which must therefore be flawed, against two dice of 5."""
    fight = crying_children()
    wound(fight.mute, 0)
    return fight.play("Blind plays 508006 at Ada", "Ada plays Duel at Blind", Blind=rolls)


def test_beating_the_flawed_die_makes_every_child_fatal_until_the_phase_ends():
    fight = duel_with_blind([1, 9])
    assert fight.play("Ada plays Duel at Deaf").deaf.hp == 50 - 20
    beat_phase(fight.begin())
    beat_phase(fight.begin()).begin()
    assert all(u.hp_resist is u.key_page.hp_resist for u in fight.battle.guests.living)


def test_only_the_first_die_is_flawed():
    assert duel_with_blind([9, 1]).play("Ada plays Duel at Deaf").deaf.hp == 50 - 10


def test_only_one_page_a_scene_is_flawed_and_none_of_the_last_child_s():
    for phase, count in ((3, 1), (7, 0)):
        fight = in_phase(phase, guest_planner="auto").play()
        assert len([e for e in fight.told("directed", verb="say") if "flawed" in str(e)]) == count


def test_a_staggered_child_keeps_its_resistances_but_the_last_does_not():
    for phase, keeps in ((1, True), (7, False)):
        unit = in_phase(phase).battle.guests.living[0]
        stagger(unit)
        assert (unit.hp_resist is unit.key_page.hp_resist) == keeps


def test_it_plays_from_the_import_with_no_flag(base_game):
    assert verdict_on(base_game, 40008).fidelity == "modelled"
    for strength, outcome in (("weak", rs.Outcome.LOSS), ("overwhelming", rs.Outcome.WIN)):
        battle = rs.start(reception(base_game, 40008, strength), 1, planner="auto")
        assert battle.play() is outcome
