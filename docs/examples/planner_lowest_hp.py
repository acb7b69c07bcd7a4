"""A planner in ten lines. Run it, or pass it to `ruina` with `--plugin`."""

import ruina_sim as rs


class LowestHp(rs.Planner):
    """Everyone plays their dearest page at the enemy with the least HP."""

    def plan(self, planning):
        victim = min(planning.enemies, key=lambda unit: unit.hp)
        for slot in planning.free_slots():
            cards = [card for card in slot.owner.playable() if not card.is_instant]
            if cards:
                planning.assign(slot, max(cards, key=lambda card: card.cost), victim.slots[0])


if __name__ == "__main__":
    for planner in (LowestHp, "auto"):
        result = rs.simulate(rs.load("gate-skirmish"), battles=100, seed=1, planner=planner)
        print(f"{getattr(planner, '__name__', planner)}: {result.win_rate:.0%}")
