"""Planners in fights that scripts direct."""

import pytest
from duels import ada, bea, character, page, scenario, xan, yul, zed
from mischief import VOCABULARY, mischief
from planned import assigned
from scripted import directed, script

import ruina_sim as rs
from ruina_sim.engine.batch import Batch
from ruina_sim.engine.planning import Planning
from ruina_sim.planners.tactical.cache import Cache
from ruina_sim.planners.tactical.judging import Judge
from ruina_sim.prepare import prepare

CUT = page("Cut", "slash 9-11")
JAB = page("Jab", "pierce 9-11")
MAUL = page("Maul", "blunt 8")
MIGHT = rs.Passive("Might", "Slash Dice Power +9")
THINKERS = pytest.mark.parametrize("planner", ["tactical", "search:rollouts=40"])
SIMPLE = ["auto", "health", "stagger", "win-rate", "hybrid"]


def planned(scripts, guests, librarians, planner="tactical", scene=1, **fields):
    battle = directed(scripts, guests, librarians=librarians, planner=planner, **fields).battle
    for _ in range(scene - 1):
        battle.play_scene()
    battle.start_scene()
    battle.plan_guests()
    battle.plan_librarians()
    return battle


def play_of_ada(*arguments, **fields):
    return assigned(planned(*arguments, **fields).librarians).get("Ada.1")


def each_scene(act, **members):
    return script(scene_start=lambda cue: act(cue, cue.unit), **members)


def hooked(name, hook, act, **members):
    made = script(name, **members)
    made.hook = rs.on(hook)(lambda self, cue, moment: act(cue, moment))
    return made


@pytest.mark.parametrize(
    ("planner", "guest_planner", "battles"),
    [
        *((name, name, 10) for name in SIMPLE),
        ("tactical", "tactical", 8),
        ("search:rollouts=4", "search:rollouts=4", 2),
    ],
)
def test_no_script_makes_a_planner_fail_or_lets_one_battle_change_another(
    planner, guest_planner, battles
):
    fight = mischief(planner=planner, guest_planner=guest_planner)
    together, alone = (Batch(prepare(fight, vocabulary=VOCABULARY), 1) for _ in range(2))
    together.play(0, battles)
    alone.play(battles - 1, 1)
    assert together.hp_left[-len(alone.hp_left) :] == alone.hp_left


def test_a_hook_that_fails_in_the_real_battle_is_still_reported():
    broken = hooked("boss", rs.hooks.ON_HIT, lambda cue, _: cue.memory["absent"])
    battle = planned(broken, xan(), ada(CUT, script="boss"))
    with pytest.raises(KeyError):
        battle.fight()


def test_tactical_reckons_with_the_attack_of_a_guest_that_it_cannot_target():
    def strike(cue):
        cue.deal(cue.unit, ["Maul"])

    ghost = each_scene(lambda c, u: c.flag(u, "untargetable"), pattern=strike, pages=("Maul",))
    librarian = ada(page("Tap", "slash 2"), page("Guard", "block 20"), hp=8)
    play = play_of_ada(ghost, [xan(script="boss"), yul()], librarian, library=[MAUL])
    assert play == ("Guard", "Yul.1", False)


def test_tactical_lets_a_guest_strike_its_own_side():
    def betray(cue):
        cue.deal(cue.unit, ["Maul"])
        cue.aim(cue.unit, cue.battle.unit("Yul"))

    guests = [xan(script="boss", hp=12), yul(hp=200)]
    traitor = script(pattern=betray, pages=("Maul",))
    play = play_of_ada(traitor, guests, ada(page("Tap", "slash 3")), library=[MAUL])
    assert play == ("Tap", "Yul.1", False)


def test_tactical_holds_back_a_mass_page_that_would_kill_its_allies():
    wild = each_scene(lambda cue, unit: cue.flag(unit, "hits allies"))
    deck = page("Sweep", "slash 20", range="mass-individual"), CUT
    assert play_of_ada(wild, xan(), [ada(*deck, script="boss"), bea(hp=9)])[0] == "Cut"


@pytest.mark.parametrize(("scene", "best"), [(1, "Jab"), (2, "Cut")])
def test_tactical_follows_resistances_that_a_script_changes(scene, best):
    stances = [rs.Resistances("immune", "normal", "normal"), rs.Resistances("normal", "immune")]
    boss = each_scene(lambda cue, unit: cue.set_resistances(unit, *[stances[cue.scene - 1]] * 2))
    assert play_of_ada(boss, xan(script="boss"), ada(CUT, JAB, CUT, JAB), scene=scene)[0] == best


@pytest.mark.parametrize("verb", ["grant", "teach"])
def test_tactical_follows_a_passive_that_a_script_gives(verb):
    gift = each_scene(lambda cue, unit: getattr(cue, verb)(unit, MIGHT), passives=(MIGHT,))
    assert play_of_ada(gift, xan(), ada(page("Nick", "slash 6"), JAB, script="boss"))[0] == "Nick"


@pytest.mark.parametrize("memory", ["memory", "shared"])
@pytest.mark.parametrize(("scene", "target"), [(1, "Xan.1"), (2, "Yul.1")])
def test_tactical_follows_what_a_hook_reads_in_memory(memory, scene, target):
    def shield(cue, moment):
        moment.hit.reduce_damage(100 if getattr(cue, memory).get("shield") else 0, cue.source)

    def raise_it(cue):
        getattr(cue, memory)["shield"] = cue.scene - 1

    boss = hooked("boss", rs.hooks.BEFORE_HIT_TAKEN, shield, scene_start=raise_it)
    guests = [xan(script="boss", hp=30), yul()]
    assert play_of_ada(boss, guests, ada(CUT, CUT), scene=scene)[1] == target


@THINKERS
def test_harm_below_an_hp_floor_is_worthless(planner):
    held = each_scene(lambda cue, unit: cue.hold_hp(unit, 5))
    assert play_of_ada(held, [xan(script="boss", hp=5), yul()], ada(CUT), planner)[1] == "Yul.1"


@THINKERS
def test_the_real_goal_comes_before_an_easy_kill(planner):
    goal = each_scene(lambda cue, unit: cue.focus(unit, 300))
    assert play_of_ada(goal, [xan(script="boss"), yul(hp=8)], ada(CUT), planner)[1] == "Xan.1"


def wins(puzzle, guests, planner, scenes=20):
    team = [ada(*[CUT] * 4, hp=99), bea(*[JAB] * 4, hp=99)]
    fields = {"planner": planner, "guest_planner": "auto", "max_scenes": scenes}
    fights = (directed(puzzle, guests, (), team, seed=seed, **fields) for seed in range(2))
    return all(fight.battle.play() == "win" for fight in fights)


TAP = page("Tap", "blunt 2-4")


@THINKERS
def test_a_guest_is_killed_last_if_that_is_the_puzzle(planner):
    last = each_scene(
        lambda cue, unit: cue.focus(unit, 0 if len(cue.guests) > 1 else 100),
        scene_end=lambda cue: cue.guests and not cue.unit.alive and cue.end_act(False),
    )
    assert wins(last, [xan(TAP, script="boss", hp=8), yul(TAP), zed(TAP)], planner)


@THINKERS
def test_a_guest_is_never_hit_if_that_is_the_puzzle(planner):
    def judge(cue):
        if cue.unit.hp < cue.unit.max_hp or len(cue.guests) == 1:
            cue.end_act(cue.unit.hp == cue.unit.max_hp)

    taboo = each_scene(lambda cue, unit: cue.focus(unit, -100), scene_end=judge)
    assert wins(taboo, [xan(MAUL, script="boss", hp=15), yul(TAP)], planner)


@THINKERS
def test_all_are_brought_to_1_hp_if_that_is_the_puzzle(planner):
    held = each_scene(
        lambda cue, unit: cue.hold_hp(unit, 1),
        scene_end=lambda cue: all(unit.hp == 1 for unit in cue.guests) and cue.end_act(True),
    )
    guests = [xan(TAP, script="boss", hp=9), yul(TAP, script="boss"), zed(script="boss")]
    assert wins(held, guests, planner, scenes=7)


@pytest.mark.parametrize("bench", [1, 20])
def test_ending_a_phase_is_progress_however_many_are_yet_to_come(bench):
    def rise(cue):
        if not cue.unit.alive:
            for _ in range(min(bench, 4)):
                cue.enter("Form")

    forms = [character("Form", CUT, hp=90)] * bench
    fight = directed(script(scene_end=rise), xan(CUT, script="boss", hp=9), forms, ada(*[CUT] * 9))
    fight.begin()
    spared, killed = fight.battle.clone(), fight.battle.clone()
    judge = Judge(fight.battle, False, Cache(fight.battle.reception))
    killed.assign("Ada.1", "Cut", "Xan.1")
    spared.play_scene()
    killed.play_scene()
    assert judge.value(spared) + 0.01 < judge.value(killed) < 1


def test_a_boss_with_no_deck_is_as_mighty_as_its_scripts_pages():
    boss = script(pattern=lambda cue: cue.deal(cue.unit, ["Cut"]), pages=("Cut",))
    fight = directed(boss, [xan(script="boss"), yul(CUT)], library=[CUT])
    cache = Cache(fight.battle.reception)
    assert cache.about(fight.xan).might == cache.about(fight.yul).might > 9


@THINKERS
def test_a_secret_in_memory_makes_no_difference(planner):
    def shield(cue, moment):
        moment.hit.reduce_damage(100 * cue.memory.get("shield", 0), cue.source)

    def plays(secret):
        boss = hooked(
            "boss",
            rs.hooks.BEFORE_HIT_TAKEN,
            shield,
            scene_start=lambda cue: cue.memory.update(shield=secret),
            redraw=lambda cue: cue.memory.update(shield=cue.luck.below(2)),
        )
        return play_of_ada(boss, [xan(script="boss", hp=9), yul()], ada(CUT), planner)

    assert plays(0) == plays(1)


@THINKERS
def test_hidden_dice_text_makes_no_difference(planner):
    def plays(text):
        hider = each_scene(
            lambda cue, unit: cue.flag(unit, "hides dice text"),
            pattern=lambda cue: cue.deal(cue.unit, ["Prick"]),
            pages=("Prick",),
        )
        guests, prick = [xan(script="boss"), yul(hp=9)], page("Prick", f"pierce 1 {text}")
        return play_of_ada(hider, guests, ada(CUT), planner, library=[prick])

    assert plays("") == plays("[On Hit] Deal 60 damage to target")


LEGACIES = {
    "a passive": lambda cue, _: cue.teach(cue.unit, MIGHT),
    "a deck": lambda cue, _: cue.set_deck(cue.unit, ["Slay"] * 6),
}
SLAY = page("Slay", "slash 25")


@pytest.mark.parametrize("legacy", LEGACIES)
@pytest.mark.parametrize("is_instant", [False, True])
def test_tactical_plays_a_page_for_what_it_leaves_behind(legacy, is_instant):
    hook = rs.hooks.ON_PLAY if is_instant else rs.hooks.ON_USE
    rite = hooked("rite", hook, LEGACIES[legacy], passives=(MIGHT,), pages=("Slay",))
    fields = {"range": "instant"} if is_instant else {}
    own = page("Rite", *([] if is_instant else ["slash 1"]), cost=3, script="rite", **fields)
    librarian = ada(*[page("Cut", "slash 9-11", cost=1)] * 4, ego_pages=[own])
    fight = directed(
        rite, xan(hp=300, stagger=300), (), librarian, planner="tactical", library=[SLAY]
    )
    fight.battle.play_scene()
    assert fight.told("page_used")[0].page == "Rite"


def picking(scripts, **fields):
    """The planning of a floor that faces a boss on an HP floor, with another form to come."""

    def crack(cue):
        if cue.unit.hp <= 20:
            cue.become(cue.unit, "Form")

    boss = each_scene(lambda cue, unit: cue.hold_hp(unit, 20), scene_end=crack)
    guest, form = xan(TAP, script="boss"), character("Form", CUT, hp=150, stagger=150)
    acts = [rs.Act([guest], bench=[form])]
    fight = scenario([ada(*[JAB] * 6), bea(*[CUT] * 6)], acts=acts, planner="tactical", **fields)
    battle = rs.start(fight, 1, vocabulary=rs.Vocabulary(scripts=[boss, *scripts]))
    return battle, Planning(battle, False)


def test_tactical_picks_the_scripted_abnormality_page_that_helps_for_whom_it_helps():
    boon = script("boon", scene_start=lambda cue: cue.grant(cue.unit, MIGHT), passives=(MIGHT,))
    bane = script("bane", scene_start=lambda cue: cue.stagger(cue.unit))
    pages = [rs.AbnormalityPage(name, "", script=name) for name in ("bane", "boon")]
    battle, planning = picking([boon, bane], abnormality_pages=pages)
    chosen, unit = battle.planner.pick_abnormality(planning, battle.librarians.lineup.abnormalities)
    assert (chosen.name, unit.name) == ("boon", "Bea")


def test_tactical_picks_an_abnormality_page_for_the_ego_page_that_it_gives():
    gift = hooked(
        "gift", rs.hooks.PICKED, lambda c, _: c.give(c.unit, "Slay", "ego"), pages=("Slay",)
    )
    pages = [rs.AbnormalityPage("Edge", "Evade Dice Power +1")]
    pages.append(rs.AbnormalityPage("Gift", "", script="gift"))
    battle, planning = picking([gift], abnormality_pages=pages, library=[SLAY])
    offer = battle.librarians.lineup.abnormalities
    assert battle.planner.pick_abnormality(planning, offer)[0].name == "Gift"


def test_tactical_counts_what_an_abnormality_page_costs_as_it_is_picked():
    def devour(cue, moment):
        cue.grant(cue.unit, edge)
        for ally in [each for each in cue.unit.team.living if each is not cue.unit]:
            cue.kill(ally)

    edge = rs.Passive("Edge", "Offensive Dice Power +3")
    feast = hooked("feast", rs.hooks.PICKED, devour, passives=(edge,))
    pages = [rs.AbnormalityPage("Feast", "", script="feast")]
    pages.append(rs.AbnormalityPage("Nimble", "Evade Dice Power +1"))
    battle, planning = picking([feast], abnormality_pages=pages)
    offer = battle.librarians.lineup.abnormalities
    assert battle.planner.pick_abnormality(planning, offer)[0].name == "Nimble"


def test_tactical_picks_an_ego_page_for_what_it_leaves_behind():
    rite = hooked("rite", rs.hooks.ON_USE, LEGACIES["a deck"], pages=("Slay",))
    pages = [page("Plain", "slash 12"), page("Rite", "slash 8", script="rite")]
    battle, planning = picking([rite], ego_pages=pages, library=[SLAY])
    assert battle.planner.pick_ego(planning, battle.librarians.lineup.ego_pages).name == "Rite"
