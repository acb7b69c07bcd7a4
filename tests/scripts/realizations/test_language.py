"""Gebura's realization: the order of its forms, and what each adds to its abnormality."""

from boss_fights import SLAY, aims, guests, outcome, phase, stacks, stagger, sturdy
from duels import names
from stand_ins import card, dealt, guest, on_field, stand_ins, wound

from ruina_sim.scripts.realizations.gebura import cobalt_scar, crimson_scar, dipsia, mimicry, smile
from ruina_sim.scripts.realizations.gebura.language import PHASES, LanguageRealization


def hunt(his=(), its=(), **fields):
    cast = (
        guest(crimson_scar.ROLAND, "Roland", his, hp=400, stagger=900),
        guest(crimson_scar.WOLF, "Wolf", its, hp=400, stagger=900),
    )
    team = sturdy(1, SLAY)
    return stand_ins(*cast, librarians=team, guest_planner="auto", **fields)


def test_the_five_forms_follow_each_other_and_the_last_wins():
    fight, seen = hunt(his=[SLAY], script=LanguageRealization).play(), [PHASES[0]]
    while outcome(fight) is None:
        seen.append(phase(fight.begin()))
        for unit in fight.battle.guests.living:
            unit.hp_floor = 0
            wound(unit, 0)
        fight.play()
    assert seen == [*PHASES[:3], "Smile", "Dipsia", "Mimicry", "Mimicry", "Mimicry"]
    assert outcome(fight) == "win"


def test_roland_s_death_before_the_wolf_s_loses_and_a_librarian_s_kill_enrages_him():
    assert outcome(hunt(its=[SLAY], script=LanguageRealization).play()) == "loss"
    fight = hunt(script=LanguageRealization).play("Ada plays Slay at Wolf").begin()
    assert (phase(fight), stacks(fight.roland, "strength")) == (PHASES[0], 4)


def test_the_wolf_s_hits_leave_scars_that_bleed():
    fight = hunt(its=[card(1, "slash 1", "slash 1")]).play().begin()
    assert (stacks(fight.roland, "scars"), stacks(fight.roland, "bleed")) == (2, 2)


def den():
    return stand_ins(guest(cobalt_scar.ROLAND, "Wolf", hp=400), librarians=sturdy(3)).begin()


def test_cobalt_scar_digests_two_assistants_and_transforms():
    fight = den()
    assert (len(fight.wolf.targets), fight.wolf.stagger, fight.ada.can_act) == (2, 100, True)
    assert (len(fight.play().wolf.enemies), fight.wolf.max_stagger) == (2, 50)
    assert (fight.wait(3).wolf.enemies, fight.wolf.max_stagger) == ([fight.ada], 100)


def test_a_stagger_frees_cobalt_scar_s_captive():
    fight = den()
    stagger(fight.wolf)
    assert sorted(unit.hp for unit in fight.play().wolf.enemies)[0] == 750


def test_uncontrollable_instinct_deals_five_rolls_at_once():
    wolf = guest(1, "Wolf", [card(cobalt_scar.INSTINCT, "blunt 1-9")])
    fight = stand_ins(wolf, librarians=sturdy())
    fight.play(f"Wolf plays {cobalt_scar.INSTINCT} at Ada", Wolf=[1, 2, 3, 4, 5])
    assert (fight.ada.hp, fight.ada.stagger) == (985, 1000)


def test_smile_s_third_stage_vomits_every_third_scene():
    fight, seen = stand_ins(guest(smile.BODIES.stages[2], "Smile"), librarians=sturdy()), []
    for _ in range(3):
        seen.append(dealt(fight.begin().smile))
        fight.play()
    assert seen == [[], [], [smile.VOMIT]]


def test_dipsia_kills_his_bats_and_drinks_as_he_changes_shape():
    fight = stand_ins(guest(dipsia.ROLAND, "Count", hp=400), guest(dipsia.BAT), librarians=sturdy())
    wound(fight.begin().count, 0)
    assert (on_field(fight.play()), stacks(fight.count, "blood")) == ([dipsia.ROLAND], 5)


def larva(*deck):
    given = [guest(mimicry.FORMS[1], "Cocoon", hp=200), guest(mimicry.FORMS[2], "Grown", hp=400)]
    roland = guest(mimicry.FORMS[0], "Larva", deck, speed_dice=2)
    return stand_ins(roland, given=given, librarians=sturdy(2, card("Own", "block 1")))


def test_wear_shell_kills_an_assistant_whose_pages_he_then_plays():
    fight = larva().play().begin()
    assert (dealt(fight.larva), aims(fight.larva)) == ([mimicry.WEAR_SHELL], ["Bea"])
    assert (fight.play().bea.alive, dealt(fight.begin().larva)) == (False, ["Own"])


def test_four_terrors_in_hand_cripple_their_holder():
    fight = larva(*[card(mimicry.REACHING_HAND, "blunt 1")] * 2)
    fight.play(*(f"Larva.{n} plays {mimicry.REACHING_HAND} at Ada" for n in (1, 2))).begin()
    assert (fight.ada.hp, fight.ada.can_act) == (958, False)
    assert names(fight.ada.hand).count(mimicry.TERROR) <= 1


def test_the_cocoon_hatches_after_two_scenes_into_a_form_that_shrugs_off_small_blows():
    fight = larva().begin()
    wound(fight.larva, 0)
    wound(fight.play().play().begin().cocoon, 0)
    assert guests(fight.play(), mimicry.FORMS[2]) == [fight.grown]
    wound(fight.begin().grown, 275)
    assert (fight.grown.hp, fight.play().grown.hp) == (280, 320)
