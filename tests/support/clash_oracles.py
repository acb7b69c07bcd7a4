"""Two independent ways to get a clash's odds: every roll through the engine, and icepool."""

from collections import Counter
from fractions import Fraction
from functools import cache

import ruina_sim as rs


def by_brute_force(scenario, page, guest_page):
    """The chance of each (guest HP, guest stagger, own HP, own stagger) loss, by whole battles.

    Each sequence of rolls is rigged in turn; the log shows which die comes next.
    """
    start = rs.start(scenario, 1, planner="idle", guest_planner="idle")
    start.start_scene()
    librarian, guest = start.librarians.living[0], start.guests.living[0]
    for unit, card, other in ((guest, guest_page, librarian), (librarian, page, guest)):
        if unit.can_act:
            start.assign(unit.slots[0], card, other.slots[0])
    endings = Counter()
    pending = [((), Fraction(1))]
    while pending:
        rolls, chance = pending.pop()
        battle = start.clone()
        battle.listen()
        for name, natural in rolls:
            battle.rig(name, [natural])
        battle.fight()
        made = [event for event in battle.events if event.kind == "rolled"]
        if len(made) > len(rolls):
            die = made[len(rolls)]
            faces = range(die.min, die.max + 1)
            pending += [((*rolls, (die.unit, face)), chance / len(faces)) for face in faces]
        else:
            pairs = [(unit, battle.unit(unit.name)) for unit in (guest, librarian)]
            lost = [(was.hp - now.hp, was.stagger - now.stagger) for was, now in pairs]
            endings[(*lost[0], *lost[1])] += chance
    return endings


def by_icepool(librarian, page, guest, guest_page):
    """The same four losses as icepool dice, under the game's rules.

    It is for plain attacks and blocks, and for bars too long to run out.
    """
    import icepool

    def faces(die):
        return icepool.Die(range(die.min, die.max + 1))

    def strike(die, value, by_librarian):
        victim = guest if by_librarian else librarian
        hp = int(value * victim.hp_resist.against(die.kind))
        return loss(hp, int(value * victim.stagger_resist.against(die.kind)), by_librarian)

    def loss(hp, stagger, by_librarian):
        return (hp, stagger, 0, 0) if by_librarian else (0, 0, hp, stagger)

    is_ranged = {True: page.range is rs.Range.RANGED, False: guest_page.range is rs.Range.RANGED}

    @cache
    def rest(mine, theirs, bar):
        if not (mine and theirs):
            attacks = [die for die in mine or theirs if die.kind.is_attack]
            hits = (faces(d).map(lambda v, d=d: strike(d, v, bool(mine))[bar]) for d in attacks)
            return sum(hits, icepool.Die([0]))

        def compare(own, other):
            queues = {True: mine[1:], False: theirs[1:]}
            lost, won = (0, 0, 0, 0), own > other
            winner, loser = (mine[0], theirs[0]) if won else (theirs[0], mine[0])
            high, low = max(own, other), min(own, other)
            is_shot = loser.kind.is_attack and is_ranged[not won]
            if own == other:
                pass
            elif not winner.kind.is_attack:
                lost = loss(0, 0 if is_shot else high - low * loser.kind.is_attack, won)
            elif is_shot and not is_ranged[won]:
                queues[won] += (winner,)
            else:
                lost = strike(winner, high if loser.kind.is_attack else high - low, won)
            return lost[bar] + rest(queues[True], queues[False], bar)

        return icepool.map(compare, faces(mine[0]), faces(theirs[0]))

    return [rest(page.dice, guest_page.dice, bar) for bar in range(4)]
