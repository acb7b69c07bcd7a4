"""Play one scene by hand with rigged rolls, and read what happened."""

import ruina_sim as rs

cut = rs.Page("Cut", cost=1, dice=["slash 3-8 [On Hit] Inflict 2 Burn"])
guard = rs.Page("Guard", cost=0, dice=["block 2-6"])
ada = rs.Character("Ada", hp=40, stagger=20, speed="2-6", deck=[cut])
xan = rs.Character("Xan", hp=30, stagger=15, speed="2-6", deck=[guard])

battle = rs.start(rs.Scenario([ada], [xan]), seed=1, log=True)
battle.rig("Ada", rolls=[7], speeds=[5])
battle.rig("Xan", rolls=[3], speeds=[2])

battle.start_scene()
battle.assign("Xan.1", "Guard", "Ada.1")
battle.assign("Ada.1", "Cut", "Xan.1")
battle.fight()
assert battle.unit("Xan").hp == 30 - (7 - 3)

battle.end_scene()
assert battle.unit("Xan").hp == 30 - (7 - 3) - 2

for event in battle.events:
    if event.kind == "changed":
        print(f"{event.unit}: {event.amount:+} {event.what} from {event.source}")
