"""A new effect in a script, played in two worker processes."""

import ruina_sim as rs


class Siphon(rs.Effect):
    def needs(self):
        return rs.Context.ACTION | rs.Context.TARGET

    def apply(self, moment):
        if moment.target.light > 0:
            moment.target.gain_light(-1, moment.source)
            moment.unit.gain_light(1, moment.source)


vocabulary = rs.Vocabulary(phrases=[rs.Phrase("siphon light", Siphon)])

jab = rs.Page("Jab", 2, ["pierce 3-8", "pierce 3-8"])
tap = rs.Page("Tap", 2, ["pierce 3-8 [On Hit] Siphon Light", "pierce 3-8"])
scenario = rs.Scenario(
    librarians=[rs.Character("Leech", 40, 30, "2-6", [tap] * 9)],
    guests=[rs.Character("Mark", 40, 30, "2-6", [jab] * 9)],
)
result = rs.simulate(scenario, battles=200, seed=1, vocabulary=vocabulary, workers=2)
print(f"Leech wins {result.win_rate:.0%}")
