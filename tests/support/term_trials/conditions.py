"""Each condition where it just holds, and where it just fails."""

from text_arena import die, page, passive

import ruina_sim as rs

DRAWS, LIGHT, HEALS = "Me.drawn.Filler +1", "Me.light +1", "Me.hp +2"
CLASH = {"against": ["slash 3"]}
RESONANCE = rs.Passive("Resonance", "Block Dice Power +1")
D6 = {"dice": ["slash 1-6"]}
INSTANT = {"range": "instant", "dice": ()}


def power(amount):
    return f"Me.roll1 {amount:+}, Foe.bars {-amount:+}"


def both(where, term, expected, holds, fails, text=None, **common):
    return [where(term, expected, text, **common | holds), where(term, "", text, **common | fails)]


def me(**state):
    return {"me": state}


def foe(**state):
    return {"foe": state}


def rolls(*naturals):
    return {"rolls": naturals}


COMPARISONS = [
    *both(page, "at_least", LIGHT, me(speed=5), me(speed=4)),
    *both(page, "at_most", LIGHT, me(speed=3), me(speed=4)),
    *both(page, "more_than", LIGHT, me(speed=5), me(speed=4)),
    *both(page, "less_than", LIGHT, me(speed=3), me(speed=4)),
    *both(page, "measure_is", DRAWS, {"emotion": 2}, {"emotion": 1}),
    *both(page, "measures_equal", DRAWS, foe(vibration=5), foe(vibration=4)),
    *both(page, "both_conditions", DRAWS, me(speed=4), me(speed=3), singleton=True),
    page("both_conditions", ""),
    *both(page, "unless", LIGHT, {}, {"singleton": True}),
    die("chance", "Foe.bind@1 +1", "[On Hit] 100% chance to inflict 1 Bind"),
    die("chance", "", "[On Hit] Inflict 1 Bind at a 0% chance"),
    *both(page, "spend_status", f"Me.charge -3, {DRAWS}", me(charge=3), me(charge=2)),
]
OF_THE_USER = [
    *both(passive, "at_emotion_level", power(1), {"emotion": 3}, {"emotion": 2}),
    *both(page, "at_stacks", "Me.played.Subject -1", me(charge=4), me(charge=5), dice=()),
    passive("scene_number", f"{power(2)} | "),
    page("from_scene", "Me.played.Subject -1 | Me.played.Subject -1 | | ", dice=()),
    *both(page, "self_status", DRAWS, me(charge=3), me(charge=2) | foe(charge=3)),
    *both(page, "self_hp", LIGHT, me(hp=50), me(hp=51)),
    *both(page, "self_hp_points", LIGHT, me(hp=20), me(hp=21)),
    *both(page, "pages_in_hand", LIGHT, {}, {"hand": ["Filler"] * 3}),
    *both(page, "singleton", DRAWS, {"singleton": True}, {}),
    *both(passive, "self_staggered", "Me.hp +5", me(stagger=0), {}),
    *both(passive, "self_not_staggered", "Me.hp +1", {}, me(stagger=0), plays=(), **CLASH),
    *both(passive, "self_ailing", power(1), me(bind=1), me(haste=1)),
    *both(passive, "any_status", power(-1), me(haste=1), {}),
    *both(passive, "full_light", power(1), me(light=8), me(light=7)),
    *both(passive, "used_no_page", LIGHT, {"plays": ()}, {}),
    *both(passive, "began_with_allies", power(1), {"ally": {"hp": 0}}, {"solo": True}),
    *both(passive, "ally_dead", power(1), {"ally": {"hp": 0}}, {}),
    *both(passive, "allies_alive", power(1), {}, {"ally": {"hp": 0}}),
    *both(passive, "alone", power(1), {"ally": {"hp": 0}}, {}),
    *both(passive, "with_allies", power(1), {}, {"ally": {"hp": 0}}),
]
OF_THE_TARGET = [
    *both(die, "target_status", HEALS, foe(burn=1), me(burn=1)),
    *both(die, "either_status", power(2), foe(bleed=1), foe(bind=1)),
    *both(die, "no_status", power(2), me(smoke=1), foe(smoke=1)),
    *both(die, "target_hp", power(2), foe(hp=50), foe(hp=51) | me(hp=1)),
    *both(die, "target_ailing", power(2), foe(bind=1), foe(haste=1)),
    *both(die, "target_staggered", HEALS, foe(stagger=0), {}),
    *both(die, "target_down", DRAWS, foe(hp=5), {}),
    die("target_down", DRAWS, foe={"stagger": 5}),
    *both(page, "target_is_ally", LIGHT, {"at": ["Ally"]}, {}, **INSTANT),
    *both(page, "speed_vs_target", DRAWS, me(speed=4), me(speed=3)),
    *both(page, "speed_below_target", DRAWS, me(speed=2), me(speed=3)),
    *both(page, "speed_near_stacks", DRAWS, foe(vibration=6), foe(vibration=3)),
    *both(passive, "against", "Foe.hp -1", foe(bleed=1), {}),
    *both(passive, "foes_with_status", "Foe.hp -1", foe(bleed=1), foe(bind=1)),
    *both(passive, "foes_by_hp", "Foe.hp -2", foe(hp=49), foe(hp=50)),
    *both(passive, "slower_foes", "Foe.hp -1", foe(speed=4), foe(speed=5)),
    *both(passive, "faster_foes", power(1), foe(speed=6), foe(speed=5)),
    *both(passive, "staggered_foes", "Foe.hp -4", foe(stagger=0), {}),
    *both(passive, "ailing_foes", "Foe.hp -2", foe(bind=1), foe(haste=1)),
    *both(passive, "weakest_foe", "Foe.hp -2", {}, {"at": ["Rival"]}),
    *both(passive, "weak_foes", "Foe.hp -2", foe(resist={"slash": 2}), foe(resist={"blunt": 2})),
]
OF_THE_EXCHANGE = [
    *both(passive, "in_a_clash", power(1), CLASH, {}),
    *both(passive, "in_a_one_sided_attack", power(2), {}, CLASH),
    *both(die, "one_sided", power(3), {}, CLASH),
    *both(page, "opponent_has_attacks", HEALS, CLASH, {"against": ["block 3"]}),
    *both(die, "opposing_kind", DRAWS, {"against": ["block 3"]}, CLASH),
    *both(passive, "dice_kind", HEALS, {}, {"dice": ["blunt 5"]}),
    *both(die, "natural_roll_is", HEALS, rolls(3), rolls(4), **D6),
    *both(die, "rolled_max", HEALS, rolls(6), rolls(5), **D6),
    *both(die, "rolled_min", HEALS, rolls(1), rolls(2), **D6),
    *both(die, "rolled_above_min", "Me.roll2 +1, Foe.bars -1", rolls(2, 1), rolls(1), **D6),
    *both(die, "rolled_max_and", power(5), rolls(6) | D6, rolls(3) | {"dice": ["slash 1-3"]}),
    *both(page, "resonance", DRAWS, foe(vibration=4), foe(vibration=3), passives=[RESONANCE]),
    page("resonance", "", foe={"vibration": 5}),
]
OF_THE_PAST = [
    page("stacks_spent_at_once", f"Me.charge -3, {DRAWS}, {LIGHT}", me={"charge": 3}),
    page("stacks_spent_at_once", f"Me.charge -2, {DRAWS}", me={"charge": 2}),
    page(
        "discarded_ammunition",
        f"Me.discarded.Shot +1, Me.exhausted.Shot +1, {LIGHT}",
        hand=["Shot"],
    ),
    page("discarded_ammunition", "Me.discarded.Filler +1"),
    passive(
        "spent_last_scene",
        f" | {power(1)} | ",
        page="Spend 1 Charge to heal 1 HP",
        me={"charge": 1},
    ),
    passive("gained_last_scene", f" | {power(1)}", page="Gain 1 Charge"),
    passive("gained_last_scene", " | ", page="Give 1 Charge to all other allies"),
]
TRIALS = [*COMPARISONS, *OF_THE_USER, *OF_THE_TARGET, *OF_THE_EXCHANGE, *OF_THE_PAST]
