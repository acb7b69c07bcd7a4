"""The dice that a page in play, or a pool, has left."""

from typing import final

from mypy_extensions import i64

from ruina_sim.engine.cards import CombatDie


@final
class DiceQueue:
    """First in, first out. The buffer is kept between scenes: growing a list is what costs."""

    def __init__(self) -> None:
        self.buffer: list[CombatDie] = []
        self.head: i64 = 0
        self.tail: i64 = 0

    @property
    def count(self) -> i64:
        return self.tail - self.head

    def to_list(self) -> list[CombatDie]:
        return self.buffer[self.head : self.tail]

    def at(self, place: i64) -> CombatDie:
        return self.buffer[self.head + place]

    def replace(self, place: i64, die: CombatDie) -> None:
        self.buffer[self.head + place] = die

    def remove(self, place: i64) -> CombatDie:
        self.tail -= 1
        return self.buffer.pop(self.head + place)

    def pop(self) -> CombatDie:
        self.head += 1
        return self.buffer[self.head - 1]

    def push(self, die: CombatDie) -> None:
        if self.tail < len(self.buffer):
            self.buffer[self.tail] = die
        else:
            self.buffer.append(die)
        self.tail += 1

    def push_front(self, die: CombatDie) -> None:
        if self.head > 0:
            self.head -= 1
            self.buffer[self.head] = die
        else:
            self.buffer.insert(0, die)
            self.tail += 1

    def clear(self) -> None:
        self.head = 0
        self.tail = 0

    def load(self, dice: list[CombatDie]) -> None:
        self.clear()
        for die in dice:
            self.push(die)

    def copy_from(self, other: "DiceQueue") -> None:
        self.clear()
        for place in range(other.count):
            self.push(other.at(place))
