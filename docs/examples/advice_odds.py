"""Which of Roland's pages fares best against Impugnatio Ultima, and what to play in a position."""

import ruina_sim as rs

battle = rs.start(rs.load("paper"), seed=1)
battle.start_scene()
for card in battle.unit("Roland").hand:
    odds = rs.odds(battle, "Roland", card.name, "Olivier", "Impugnatio Ultima", distributions=False)
    print(f"{card.name}: deals {odds.dealt.hp:.1f} HP, takes {odds.taken.hp:.1f}")

for play in rs.plan(rs.load("last-stand"), seed=1, playouts=20).plays:
    print(f"{play.slot}: {play.page} at {play.target}, meeting {play.opposing_page or play.meets}")
