"""The dice that a page in play, or a pool, has left."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from ruina_sim.engine.cards import CombatDie


@final
@mypyc_attr(acyclic=True)
class DiceQueue:
    """First in, first out. It reads a card's own list of dice until it has to change one."""

    def __init__(self) -> None:
        self.buffer: list[CombatDie] = []
        self.is_borrowed = False
        self.head: i64 = 0
        self.count: i64 = 0

    def to_list(self) -> list[CombatDie]:
        return self.buffer[self.head : self.head + self.count]

    def at(self, place: i64) -> CombatDie:
        return self.buffer[self.head + place]

    def replace(self, place: i64, die: CombatDie) -> None:
        self._own()
        self.buffer[self.head + place] = die

    def remove(self, place: i64) -> CombatDie:
        self._own()
        self.count -= 1
        return self.buffer.pop(self.head + place)

    def pop(self) -> CombatDie:
        self.head += 1
        self.count -= 1
        return self.buffer[self.head - 1]

    def push(self, die: CombatDie) -> None:
        self._own()
        if self.head + self.count < len(self.buffer):
            self.buffer[self.head + self.count] = die
        else:
            self.buffer.append(die)
        self.count += 1

    def push_front(self, die: CombatDie) -> None:
        self.count += 1
        if self.head == 0:
            self._own()
            self.buffer.insert(0, die)
            return
        self.head -= 1
        if self.at(0) is not die:
            self.replace(0, die)

    def clear(self) -> None:
        self.head = 0
        self.count = 0

    def load(self, dice: list[CombatDie]) -> None:
        self.buffer = dice
        self.is_borrowed = True
        self.head = 0
        self.count = len(dice)

    def copy_from(self, other: "DiceQueue") -> None:
        self.clear()
        for place in range(other.count):
            self.push(other.at(place))

    def _own(self) -> None:
        if self.is_borrowed:
            self.buffer = self.buffer.copy()
            self.is_borrowed = False
