"""A plug-in with a status, an effect, a condition, and the phrases that spell them."""

import ruina_sim as rs


class Chill(rs.Status):
    """Dice lose 1 power a stack, and half the stacks outlast the scene."""

    def before_roll(self, roll, stacks):
        roll.add_power(-stacks, self.name)

    def decay(self, stacks):
        return stacks // 2


CHILL = Chill("Chill", cap=6, ailment=True)


class Shatter(rs.Effect):
    def __init__(self, status, number):
        self.status, self.number = status, number

    def needs(self):
        return rs.Context.ACTION | rs.Context.TARGET

    def apply(self, moment):
        stacks = moment.target.statuses.count(self.status)
        moment.target.statuses.set(self.status, 0, moment.source)
        moment.target.take_damage(stacks * self.number, moment.source, moment.unit)


SHATTER = rs.Phrase("shatter {status} for {number} damage a stack", Shatter)


class Outnumbered(rs.Condition):
    def holds(self, moment):
        return len(moment.unit.enemies) > len(moment.unit.allies)


OUTNUMBERED = rs.Phrase("outnumbered", Outnumbered, category="condition")

FROSTBITE = rs.Phrase(
    "(cause|inflict) frostbite", lambda: [Shatter(CHILL, 3), Shatter(rs.statuses.BURN, 0)]
)
