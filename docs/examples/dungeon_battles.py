"""Ask several questions of library-run, measuring its battles only once."""

import attrs

import roguedp
from roguedp.battles import Battles

dungeon = roguedp.load("library-run")
# A rough measure, to be quick. The dungeon's own figures are far finer.
dungeon = attrs.evolve(dungeon, hero=attrs.evolve(dungeon.hero, samples=20, hp_step=50))
battles = Battles(dungeon, seed=1)

for hp in (20, 60):
    here = roguedp.State(floor=7, hp=hp, gold=150, attack=12)
    solution = roguedp.solve(dungeon, start=here, combat=battles)
    print(f"At {hp} HP, {solution.plan[0]}: {solution.gold:.0f} gold expected")
print(*battles.approximations, sep="\n")
