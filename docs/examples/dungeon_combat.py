"""Plan a run under a combat rule of your own, and check the policy by playing it."""

import roguedp

dungeon = roguedp.load("paper")


class Ambush(roguedp.Combat):
    """The paper's combat, except that one time in five the enemy strikes first."""

    def hp_left(self, floor, hp, attack):
        enemy = dungeon.floors[floor].enemy
        usual = max(0, hp - enemy.damage_to(attack))
        ambushed = max(0, usual - enemy.attack)
        return {usual: 0.8, ambushed: 0.2} if usual else {0: 1.0}


solution = roguedp.solve(dungeon, combat=Ambush(), target=230)
print(f"{solution.probability:.1%} to end alive with 230 gold")
for rule in solution.rules:
    print(f"floor {rule.floor}: {rule.text}")
print(f"In play: {roguedp.verify(solution, 10_000, seed=1).probability:.1%}")
