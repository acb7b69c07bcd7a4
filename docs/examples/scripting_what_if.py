"""Try each page that one slot could play, in clones that all have the same luck."""

import ruina_sim as rs

battle = rs.start(rs.load("last-stand"), seed=1, planner="win-rate")
battle.start_scene()
battle.plan_guests()

for page in battle.unit("Maren").playable():
    trial = battle.clone()
    trial.assign("Maren.1", page, "Gate Warden.1")
    outcome = trial.play()
    print(f"{page.name}: a {outcome} in {trial.scene} scenes")
