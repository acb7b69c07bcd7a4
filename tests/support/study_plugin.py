"""A plug-in with an effect, a status and planners, some of which fail."""

import itertools
import os
import signal
import threading

import ruina_sim as rs

HOME = {os.getpid(): "the process that loaded the plug-in"}


class Focus(rs.Status):
    def before_roll(self, roll, stacks):
        roll.add_power(stacks, self.name)


class Siphon(rs.Effect):
    def __init__(self, amount):
        self.amount = amount

    def apply(self, moment):
        moment.target.take_damage(self.amount, moment.source, moment.unit)


class Misfire(rs.Effect):
    def apply(self, moment):
        if moment.unit.hp < 5:
            raise ValueError("the powder is wet")


class Weakest(rs.Planner):
    def plan(self, planning):
        target = min(planning.enemy_slots(), key=lambda slot: slot.owner.hp, default=None)
        for slot in planning.free_slots():
            if target and (cards := slot.owner.playable()):
                planning.assign(slot, cards[0], target)


class Chatty(Weakest):
    def plan(self, planning):
        print("thinking in process", os.getpid())
        super().plan(planning)


class Impatient(Weakest):
    """Presses Ctrl-C, once, after this process has planned so many scenes."""

    scenes = itertools.count()

    def plan(self, planning):
        if next(self.scenes) == 3_000:
            signal.raise_signal(signal.SIGINT)
        super().plan(planning)


class Confused(rs.Planner):
    def plan(self, planning):
        planning.enemies[7]


class Crashing(rs.Planner):
    def plan(self, planning):
        os._exit(1)


class Homebound(Weakest):
    def __init__(self):
        self.home = HOME[os.getpid()]


class Tethered(Weakest):
    def __init__(self):
        self.lock = threading.Lock()


FOCUS = Focus("Focus")
SIPHON = rs.Phrase("siphon {number:amount} life", Siphon)
MISFIRE = rs.Phrase("risk a misfire", Misfire)
