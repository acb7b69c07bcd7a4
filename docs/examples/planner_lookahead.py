"""A planner that looks ahead: it tries every page on a slot, with the same luck for each."""

import ruina_sim as rs


class TryEach(rs.Planner):
    def __init__(self, tries=3):
        self.tries = tries

    def plan(self, planning):
        keys = [planning.random.next_key() for _ in range(self.tries)]
        target = min(planning.enemies, key=lambda unit: unit.hp).slots[0]
        for slot in planning.free_slots():
            cards = [card for card in slot.owner.playable() if not card.is_instant]
            leads = {c: sum(lead(planning, k, slot, c, target) for k in keys) for c in cards}
            if leads:
                planning.assign(slot, max(leads, key=leads.get), target)


def lead(planning, key, slot, card, target):
    """Our HP less theirs, after this play and whatever `auto` adds to it."""
    copy = planning.lookahead(key)
    copy.assign(slot, card, target)
    copy.play_scene()
    return sum(unit.hp if unit.is_guest == planning.is_guest else -unit.hp for unit in copy.units)


if __name__ == "__main__":
    battle = rs.start(rs.load("duel"), seed=1, planner=TryEach)
    print(battle.play(), "after", battle.scene, "scenes")
