"""Hokma's realization: the waves of Apostles, the Guardians, and Penitence."""

from boss_fights import guests, outcome, phase, stacks, sturdy
from stand_ins import card, dealt, guest, on_field, stand_ins, wound

from ruina_sim.scripts.realizations.hokma import religion
from ruina_sim.scripts.realizations.hokma.apostles import GUARDIAN, SCYTHE, SPEAR, STAFF


def service():
    given = [
        card(religion.PENITENCE, "blunt 300", range="mass-summation"),
        card(religion.FEAR_NOT, "counter block 1"),
        guest(religion.PARADISE_LOST, "Angela", hp=300, stagger=900),
    ]
    cast = guest(religion.PROPHET, "Prophet"), *(guest(SCYTHE, f"Scythe {n}") for n in range(4))
    script = religion.ReligionRealization
    return stand_ins(*cast, script=script, given=given, librarians=sturdy(3)).begin()


def fell_the_wave(fight):
    for apostle in fight.ada.targets:
        wound(apostle, 0)
    return fight.play().begin()


def advent():
    return fell_the_wave(fell_the_wave(fell_the_wave(service())))


def test_three_waves_of_apostles_bring_baptisms_and_then_paradise_lost():
    fight = fell_the_wave(service())
    assert sorted(on_field(fight)[1:]) == sorted([SCYTHE, SPEAR] * 2)
    assert dealt(fight.prophet) == [religion.BAPTISM] * 4
    assert sorted(on_field(fell_the_wave(fight))[1:]) == sorted([STAFF, SPEAR] * 2)
    assert (phase(fell_the_wave(fight)), dealt(fight.angela)) == (religion.ADVENT, [religion.RISE])


def test_an_assistant_rises_as_a_third_guardian_and_a_fallen_one_exposes_her_until_raised():
    fight = advent().play().begin()
    assert (fight.ada.alive, len(fight.angela.enemies)) == (True, 2)
    assert stacks(fight.angela, "protection") == 15
    guardian = guests(fight, GUARDIAN)[0]
    wound(guardian, 0)
    fight.play().begin()
    assert (guardian.staggered, stacks(fight.angela, "protection")) == (True, 10)
    assert (fight.angela.hp_resist.slash, dealt(fight.angela)) == (8, [religion.SAVIOUR])
    assert (fight.play().begin().angela.hp_resist.slash, guardian.hp) == (4, 50)


def test_beaten_she_takes_the_assistants_and_hokma_s_penitence_wins():
    fight = advent()
    wound(fight.angela, 0)
    assert (phase(fight.play().begin()), fight.ada.staggered) == (religion.CONFESSION, True)
    assert fight.play().angela.enemies == [fight.ada]
    assert outcome(fight.play().play(f"Ada plays {religion.PENITENCE} at Angela")) == "win"


def test_hokma_s_death_is_everyone_s():
    fight = service()
    wound(fight.ada, 0)
    assert outcome(fight.play()) == "loss"
