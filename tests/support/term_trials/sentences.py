"""How sentences compose: whom they reach, when, how often, and by how much."""

from text_arena import die, page, passive

TWO, THREE = ["slash 5"] * 2, ["slash 5"] * 3
POWER = "Me.roll1 +1, Foe.bars -1"
MASS = {"range": "mass-individual"}

COMPOSITION = [
    page("subject", "Me.light +1, Ally.light +1"),
    page("instead", "Me.haste@1 +1"),
    page("instead", "Me.haste@1 +2", singleton=True),
    page("one_of", "Me.hp +4", "Do one of the following effects: recover 4 HP, heal 4 HP"),
    page("one_status_of", "Me.haste@1 +2", "Gain one of the following effects: 2 Haste, 2 Haste"),
    die("for_every", "Foe.burn +2, Foe.hp -2", foe={"smoke": 5}),
    die("for_every", "", foe={"smoke": 1}),
    passive("steps", "Me.haste +1, Me.speed1 +1", emotion=2),
    passive("steps", "Me.haste +2, Me.speed1 +2", emotion=3),
    die("up_to", "Me.hp +3"),
    die("up_to", "Me.hp +2", hand=["Filler"] * 2),
    die("times", "Foe.burn +2, Foe.hp -2"),
    die("up_to_times", "Me.charge -3, Foe.hp -6", me={"charge": 5}),
    die("up_to_times", "Me.charge -2, Foe.hp -4", me={"charge": 2}),
    passive("limit", "Foe.bind@1 +1 | Foe.bind@1 +1, Foe.speed1 -1", dice=TWO),
    passive("leading_limit", "Me.endurance@1 +1", against=TWO, plays=()),
    passive("no_mass_attacks", "Me.hp +1"),
    passive("no_mass_attacks", "", **MASS),
    passive("limit_and_no_mass_attacks", "Foe.bind@1 +2", dice=THREE),
    passive("limit_and_no_mass_attacks", "", **MASS),
    passive("per_target", "Foe.bind@1 +1, Rival.bind@1 +1", dice=TWO, **MASS),
    page("remark", "Me.light +1"),
]
SPANS = [
    die("this_scene", "Foe.fragile +1, Foe.hp -1 | Foe.fragile +1, Foe.hp -1", dice=TWO),
    page("next_scene", " | Me.light +1 | ", once=True),
    die("two_scenes", "Foe.bleed@1 +2, Foe.bleed@2 +2"),
    page("this_and_next_scene", "Me.protection +1, Me.protection@1 +1"),
    page(
        "for_scenes",
        f"{POWER} | Me.roll1 +2, Foe.bars -2 | Me.roll1 +3, Foe.bars -3 | Me.roll1 +3, Foe.bars -3",
    ),
    page(
        "rest_of_act",
        "Me.roll1 +1, Me.bars +1 | Me.roll1 +2, Me.bars +2",
        dice=["block 2"],
        against=["slash 9"],
    ),
    page("from_next_scene", f" | {POWER} | Me.roll1 +2, Foe.bars -2"),
]
UNITS = [
    page("self", "Me.hp -3"),
    die("target", "Foe.hp -3"),
    die("both", "Me.burn +2, Me.hp -2, Foe.burn +2, Foe.hp -2"),
    page("all", "Me.haste@1 +1, Ally.haste@1 +1"),
    page(
        "everyone",
        "Me.hp -1, Ally.hp -1, Foe.hp -1, Rival.hp -1",
        "Deal 1 damage to all characters",
    ),
    page("random", "Me.strength@1 +1, Ally.strength@1 +1"),
    page("most_hp", "Rival.bind@1 +1"),
    page("least_hp", "Ally.protection@1 +1"),
    passive("most_hurt", "Me.protection@1 +1", against=["slash 3"], plays=()),
    passive("most_hurt", ""),
    page("other_allies", "Ally.haste@1 +1"),
    page("enemies", "Foe.hp -2, Rival.hp -2"),
]
AMOUNTS = [
    die("range", "Foe.burn +3, Foe.hp -3", luck=[3]),
    die("plus_measure", "Foe.burn +3, Foe.hp -3", emotion=2),
    page("times_measure", "Me.hp +6", me={"smoke": 3}),
    die("equal_to", "Me.hp +5", me={"strength": 2}),
    die("multiple", "Foe.hp -10"),
    die("half", "Me.hp +2"),
    page("sum", "Foe.hp -3", me={"haste": 1}, foe={"bind": 2}),
    die("share_of_hp", "Foe.hp -10"),
    die("share_of_hp", "Foe.hp -30", "[On Hit] Deal damage equal to 50% of the user's current HP"),
    die("share_of_hp", "Foe.hp -37", "[On Hit] Deal damage equal to 50% of their current HP"),
    passive("own_stacks", "Me.roll1 +2, Foe.bars -2", me={"charge": 8}, foe={"charge": 3}),
    die("target_stacks", "Me.hp +4", foe={"bleed": 4}, me={"charge": 1}),
    die("emotion_level", "Foe.burn +1, Foe.hp -1", emotion=3),
    die("hand_size", "Me.hp +4"),
    die("light", "Foe.hp -4"),
    die("max_light", "Foe.hp -11", emotion=2),
    die("speed", "Foe.hp -5"),
    die("natural_roll", "Me.hp +3", dice=["slash 1-6"], rolls=[3]),
    die("die_value", "Me.hp +7", against=["slash 1"], me={"strength": 2}),
    die("hit_damage", "Me.hp +10", foe={"resist": {"slash": 2}}),
    passive("hp_lost", "Me.haste +2, Me.speed1 +2", me={"hp": 26}),
    passive("hp_lost_this_act", " | Me.haste +1, Me.speed1 +1", page="Take 25 damage; heal 25 HP"),
    page(
        "ammunition_discarded",
        "Me.discarded.Shot +1, Me.exhausted.Shot +1, Me.discarded.Cheap +1, Me.light +1",
        hand=["Shot", "Cheap"],
    ),
    page("stacks_spent", "Me.charge -4, Me.hp +8", me={"charge": 4}),
    page("defensive_dice", "Me.light +2", dice=["block 1", "slash 1", "evade 1"]),
    passive("emotion_level_up_to", POWER, emotion=1),
    passive("emotion_level_up_to", "Me.roll1 +2, Foe.bars -2", emotion=3),
    page("copies_in_hand", "Me.cost.Subject -6, Me.light +2", cost=3, hand=["Subject"] * 2),
    page(
        "copies_in_hand",
        "Me.cost.Subject -1, Me.light +1",
        "This page's Cost is lowered by the number of other 'Dear' in hand",
        cost=3,
        hand=["Dear"],
    ),
    passive("damage_last_scene", " | Me.strength +2", against=["slash 11"], plays=()),
    passive("stagger_damage_this_scene", "Me.hp +7 | Me.hp +7", against=["slash 7"], plays=()),
]
TRIALS = [*COMPOSITION, *SPANS, *UNITS, *AMOUNTS]
