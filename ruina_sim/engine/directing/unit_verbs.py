"""The verbs that change a unit's state, for a scene or for longer."""

from __future__ import annotations

from mypy_extensions import trait

from ruina_sim.engine import harm, hooks
from ruina_sim.engine.abilities import FOREVER
from ruina_sim.engine.directing import role
from ruina_sim.engine.directing.outlook import BEFORE_SPEED, Outlook
from ruina_sim.engine.effect import Moment
from ruina_sim.engine.flags import FLAGS
from ruina_sim.engine.lookup import unknown
from ruina_sim.engine.reception import Quarters
from ruina_sim.engine.unit import Unit
from ruina_sim.model import Resistances


@trait
class UnitVerbs(Outlook):
    def set_speed_dice(self, unit: Unit, count: int) -> None:
        """Stand in for the key page's number. Passives and emotion still add to it."""
        self._only_in(BEFORE_SPEED, "set_speed_dice")
        unit.speed_dice = count
        if self.battle.log is not None and count != unit.key_page.speed_dice:
            self._tell("set_speed_dice", unit, f"speed dice {count - unit.key_page.speed_dice:+}")

    def set_resistances(
        self, unit: Unit, hp: Resistances | None = None, stagger: Resistances | None = None
    ) -> None:
        self._not_in_scene_end("set_resistances")
        if hp is not None:
            unit.own_hp_resist = Quarters(hp)
        if stagger is not None:
            unit.own_stagger_resist = Quarters(stagger)
        if self.battle.log is not None:
            self.battle.log.resists(unit, hp, stagger, self.source)

    def flag(self, unit: Unit, *flags: str) -> None:
        """Make exceptions for a unit, such as "untargetable"."""
        self._not_in_scene_end("flag")
        for flag in flags:
            if flag not in FLAGS:
                raise self._role.misuse(f"is mistaken: {unknown('flag', flag, FLAGS)}")
            bit, words = FLAGS[flag]
            unit.flags |= bit
            unit.team.flags |= bit
            self._tell("flag", unit, words)

    def focus(self, unit: Unit, percent: int) -> None:
        """Tell planners what harm to a guest is worth: 100 as usual, and below 0 a setback."""
        self._not_in_scene_end("focus")
        unit.focus = percent

    def grant(self, unit: Unit, passive: object, scenes: int | None = 1, delay: int = 0) -> None:
        """Give one of its `passives` for some scenes, or with None until the act ends."""
        ready, battle = self._role.passive(passive), self.battle
        is_new = not unit.abilities.has(ready.name)
        delay += battle.effective_scene - battle.scene
        for ability in ready.abilities:
            unit.abilities.grant(
                ability, battle.scene, delay, FOREVER if scenes is None else scenes
            )
        self._granted(unit, ready, is_new)

    def teach(self, unit: Unit, passive: object) -> None:
        """Give one of its `passives` for the rest of the reception, unless the unit has it."""
        ready = self._role.passive(passive)
        if not unit.abilities.has(ready.name):
            unit.abilities.learn(ready.abilities, self.battle.scene)
            self._granted(unit, ready, True)

    def revoke(self, unit: Unit, passive: object) -> None:
        """Take one of its `passives` away, however the unit came by it."""
        name = self._role.passive(passive).name
        if unit.abilities.forget(name, self.battle.scene):
            self._tell("revoke", unit, "loses", name)

    def hold_hp(self, unit: Unit, floor: int) -> None:
        """Let no damage take a unit below this much HP until the act ends. 0 lifts that."""
        if floor != unit.hp_floor:
            unit.hp_floor = floor
            words = f"cannot fall below {floor} HP" if floor else "can be brought down again"
            self._tell("hold_hp", unit, words)

    def set_hp(self, unit: Unit, hp: int, maximum: int | None = None) -> None:
        """Neither damage nor healing: no text reacts. The unit stays on its feet."""
        if maximum is not None:
            unit.max_hp = max(maximum, 1)
        before = self._on_field(unit).hp
        unit.hp = max(min(hp, unit.max_hp), unit.retreat_hp + 1)
        if self.battle.log is not None:
            self.battle.log.changed(unit, "hp", unit.hp - before, self.source)

    def raise_max_light(self, unit: Unit, amount: int) -> None:
        """For the rest of the reception. It restores none."""
        unit.extra_max_light += amount
        self._tell("raise_max_light", unit, f"max light {amount:+}")

    def stagger(self, unit: Unit) -> None:
        unit.take_stagger_damage(unit.stagger, self.source)

    def recover(self, unit: Unit) -> None:
        """End any stagger, and fill the bar."""
        if unit.staggered:
            harm.recover_from_stagger(unit)
        unit.recover_stagger(unit.max_stagger, self.source)

    def cure(self, unit: Unit) -> None:
        """Remove every ailment, those waiting for a later scene included."""
        for stack in unit.statuses.stacks:
            if stack.status.ailment:
                stack.next = stack.later = 0
                unit.statuses.set(stack.status, 0, self.source)

    def kill(self, unit: Unit) -> None:
        """A death like any other, which nothing can prevent."""
        harm.kill(unit, self.source)

    def _granted(self, unit: Unit, ready: role.Ready, is_new: bool) -> None:
        self._tell("grant", unit, "gains", ready.name)
        if is_new:
            Moment(hooks.ACT_START, unit).fire(ready.abilities)

    def _not_in_scene_end(self, verb: str) -> None:
        if self._hook is role.SCENE_END:
            raise self._role.misuse(f"cannot {verb} in 'scene_end': it lasts only for the scene")
