"""A battle as the plain data that the board's components draw. It reads only what the side sees."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, Final

import attrs

from ruina_sim.advice.results import Loss
from ruina_sim.engine.battle import Battle
from ruina_sim.engine.deciding.choices import Assign, Choice, Option, Pick
from ruina_sim.engine.deciding.observation import AbnormalityView, PageView, UnitView
from ruina_sim.engine.events import UnitReady
from ruina_sim.engine.flags import FLAGS
from ruina_sim.playing.counsel import Advice, Chances, Pairing
from ruina_sim.playing.match import Match, Sight
from ruina_sim.playing.moves import moves
from ruina_sim.views.frames import ARRIVING, Frame
from ruina_sim.views.narration import narrate
from ruina_sim.views.numbers import counted, percent
from ruina_sim.web.wording import is_blank

Data = dict[str, Any]

OUTCOMES: Final = {
    "win": ("Won", "good"),
    "loss": ("Lost", "bad"),
    "draw": ("Drawn", "warn"),
    "timeout": ("Undecided", "warn"),
}
_PROMPTS: Final = {
    "abnormality": "The floor's emotion level has risen. Pick an abnormality page.",
    "ego": "Pick an E.G.O. page for the floor.",
}
_HOW: Final = {"clash": "Clash", "mass attack": "Mass attack", "unknown": "May clash"}
_NOTES: Final = {
    "mass attack": "It strikes the whole side. These odds are for the unit that it aims at.",
    "counter dice": "The target has counter dice, which these odds leave out.",
    "unknown": "The guest hides its targets. These are the odds if the pages clash.",
}


class Pages:
    """The faces of the pages that are drawn, each under a key that lasts from state to state."""

    def __init__(self, battle: Battle) -> None:
        self.faces: dict[str, Data] = {}
        self._keys: dict[PageView, str] = {}
        self._rarities = {card.name: card.page.rarity.value for card in battle.reception.cards}

    def key(self, page: PageView) -> str:
        if (key := self._keys.get(page)) is None:
            key = self._keys[page] = f"p{hash(page):x}"
            self.faces[key] = {
                "name": page.name,
                "cost": page.cost,
                "range": page.range,
                "rarity": self._rarities.get(page.name, "paperback"),
                "text": page.text,
                "dice": [
                    {"kind": d.kind, "min": d.min, "max": d.max, "counter": d.counter}
                    | {"text": "???" if d.text is None else d.text}
                    for d in page.dice
                ],
            }
        return key


def table(match: Match) -> Data:
    """The board and the decision, for static/table.js."""
    sight, battle, pages = match.sight(), match.battle, Pages(match.battle)
    view, reception = sight.view, battle.reception

    def side(units: Sequence[UnitView]) -> list[Data]:
        """Between scenes, the speed dice are those of the last, and mean nothing."""
        return [_unit(u) | {"slots": _slots(u, sight, pages) * battle.is_planning} for u in units]

    where = [f"Act {view.act}"] * (len(reception.acts) > 1)
    where += [f"Floor {view.floor}"] * (len(reception.floors) > 1)
    data: Data = {
        "scene": view.scene,
        "where": " · ".join(filter(None, [*where, view.phase])),
        "own": side(view.own.units),
        "guests": side(view.other.units),
        "passives": _passives(battle, [u.name for u in (*view.own.units, *view.other.units)]),
        "picks": view.own.picks,
        "fallen": view.own.fallen + view.other.fallen,
        "undoable": match.undoable_scene,
        "withdrawable": (),
        "pages": pages.faces,
    }
    if view.outcome:
        words, tone = OUTCOMES[view.outcome]
        data["outcome"] = {"words": f"{words} after {counted(view.scene, 'scene')}", "tone": tone}
    elif view.decision and view.decision.kind == "plan":
        data |= _planning(battle, view.own.units, pages)
    else:
        data["decision"] = _decision(battle, sight, pages)
    return data


def news(match: Match) -> list[str]:
    """What has happened in this scene before its combat, other than what the board shows."""
    if match.battle.scene in match.combats:
        return []
    replay = match.replay(match.battle.scene)
    told = tuple(event for event in replay.events if not isinstance(event, UnitReady))
    return [line.text for each in narrate(attrs.evolve(replay, events=told)) for line in each.lines]


def row(pairing: Pairing, odds: Chances | str | None) -> Data:
    """A pairing in words. `odds` is None while they are counted, or what went wrong with that."""
    own, other = (pairing.slot, pairing.page), (pairing.guest_slot, pairing.guest_page)
    (slot, page), (target, answer) = (other, own) if pairing.unanswered else (own, other)
    is_clash = pairing.meets == "clash"
    return {
        "slot": slot,
        "page": page,
        "target": target,
        "slots": [slot, target] if is_clash else [slot],
        "kind": "unanswered" if pairing.unanswered else "clash" if is_clash else "attack",
        "how": _HOW.get(pairing.meets, "Unanswered" if pairing.unanswered else "One-sided"),
        "who": f"{slot} {'↔' if is_clash else '→'} {target}",
        "what": f"{page} against {answer}" if answer else page,
        "note": _NOTES.get(pairing.meets, ""),
        "odds": {"error": odds} if isinstance(odds, str) else odds and _odds(odds),
    }


def advice(given: Advice, options: Sequence[str], playouts: int) -> Data:
    summary = "" if given.choices else "It would assign nothing more."
    if scene := given.forecast:
        summary += (
            f" Over {playouts} play-outs, the scene deals {scene.hp_dealt:.1f} HP and "
            f"{scene.stagger_dealt:.1f} stagger, and costs you {scene.hp_taken:.1f} HP and "
            f"{scene.stagger_taken:.1f} stagger."
        )
    return {
        "choices": [choice.to_dict() for choice in given.choices],
        "steps": [_step(choice, options) for choice in given.choices],
        "summary": summary,
    }


def reel(frames: Sequence[Frame], battle: Battle) -> str:
    """For static/reel.js. Most units are as in the frame before, so `parts` holds each once."""
    pages, parts = Pages(battle), dict[str, int]()

    def side(units: Sequence[UnitView], sight: Sight) -> list[list[int]]:
        halves = ((_unit(unit), _slots(unit, sight, pages)) for unit in units)
        return [[parts.setdefault(json.dumps(h), len(parts)) for h in pair] for pair in halves]

    drawn = [
        {
            "scene": frame.scene,
            "kind": frame.kind,
            "heading": frame.heading.text,
            "tone": frame.heading.tone,
            "lines": [(line.text, line.tone, line.depth) for line in frame.lines],
            "own": side(frame.sight.view.own.units, frame.sight),
            "guests": side(frame.sight.view.other.units, frame.sight),
            "slots": frame.slots,
            "spent": sorted(frame.spent),
            "units": sorted(frame.units),
            "choices": frame.sight.choices,
        }
        for frame in frames
    ]
    named = frozenset[str]().union(*(frame.units for frame in frames))
    names = [unit.name for unit in battle.units if unit.name in named]
    parsed = [json.loads(part) for part in parts]
    known = {"pages": pages.faces, "names": names, "passives": _passives(battle, names)}
    return json.dumps({"frames": drawn, "parts": parsed, **known})


def _passives(battle: Battle, names: Sequence[str]) -> dict[str, list[tuple[str, str]]]:
    everyone = zip(battle.units, battle.reception.scenario.characters, strict=True)
    return {
        unit.name: [
            (passive.name, passive.text) for passive in character.passives if not is_blank(passive)
        ]
        for unit, character in everyone
        if unit.name in names
    }


def _unit(unit: UnitView) -> Data:
    is_known = ARRIVING not in unit.flags
    return {
        "name": unit.name,
        "hp": unit.hp,
        "maxHp": unit.max_hp,
        "stagger": unit.stagger,
        "maxStagger": unit.max_stagger,
        "staggered": unit.staggered,
        "light": unit.light,
        "maxLight": unit.max_light,
        "spare": min(unit.spare_light, unit.light),
        "emotion": unit.emotion,
        "statuses": _statuses(unit.statuses),
        "next": _statuses(unit.next_statuses),
        "hpResist": unit.hp_resist if is_known else (),
        "staggerResist": unit.stagger_resist if is_known else (),
        "abilities": unit.abilities,
        "flags": [(flag, FLAGS[flag][1] if flag in FLAGS else flag) for flag in unit.flags],
        "handSize": unit.hand_size,
        "deckSize": unit.deck_size,
    }


def _statuses(stacks: Mapping[str, int]) -> list[tuple[str, int]]:
    return [(key.replace("_", " ").title(), count) for key, count in stacks.items()]


def _slots(unit: UnitView, sight: Sight, pages: Pages) -> list[Data]:
    return [
        {
            "name": slot.name,
            "speed": slot.speed,
            "usable": slot.usable,
            "page": slot.page and pages.key(slot.page),
            "target": slot.target,
            "first": sight.redirected.get(slot.name),
            "clashing": slot.clashing,
        }
        for slot in unit.slots
    ]


def _planning(battle: Battle, units: Sequence[UnitView], pages: Pages) -> Data:
    allowed = moves(battle)
    hands = {
        unit.name: [
            {
                "page": pages.key(page),
                "copy": held.copy,
                "targets": held.targets,
                "refusal": held.refusal and f"{page.name} {held.refusal}.",
                "note": "Unplayable" if held.refusal else "E.G.O." if page.is_ego else "",
            }
            for page, held in zip(unit.hand or (), allowed.hands[unit.name], strict=True)
        ]
        for unit in units
    }
    return {
        "decision": {"kind": "plan"},
        "hands": hands,
        "clashes": allowed.clashes,
        "withdrawable": allowed.withdrawable,
    }


def _decision(battle: Battle, sight: Sight, pages: Pages) -> Data:
    decision, view = sight.view.decision, sight.view
    assert decision is not None
    held = {p.name: p for u in view.own.units if u.name == decision.unit for p in u.hand or ()}
    choices, options = battle.choices(), []
    for place, name in enumerate(decision.options):
        offered = view.offer[place] if decision.kind in _PROMPTS else held.get(name)
        copy = decision.options[: place + 1].count(name)
        own = [c for c in choices if c == Option(place) or _picks(c, name, copy)]
        option: Data = {"name": name, "answers": [_answer(c, decision.kind) for c in own]}
        if isinstance(offered, AbnormalityView):
            mood = "Awakening" if offered.emotion_rate > 0 else "Breakdown"
            option |= {"text": offered.text, "note": f"Tier {offered.tier} · {mood}"}
        elif offered:
            option["page"] = pages.key(offered)
        options.append(option)
    prompt = _PROMPTS.get(decision.kind, decision.prompt)
    return {"kind": decision.kind, "prompt": prompt, "options": options}


def _picks(choice: Choice, page: str, copy: int) -> bool:
    return isinstance(choice, Pick) and (choice.page, choice.copy) == (page, copy)


def _answer(choice: Choice, kind: str) -> Data:
    words = "Discard" if kind == "discard" else "Choose"
    if isinstance(choice, Pick):
        words = f"To {choice.unit}" if choice.unit else "Take it"
    return {"words": words, "choice": choice.to_dict()}


def _step(choice: Choice, options: Sequence[str]) -> str:
    if isinstance(choice, Assign):
        return f"{choice.slot}: {choice.page} at {choice.target}"
    if isinstance(choice, Pick):
        return f"{choice.page}, for {choice.unit}" if choice.unit else choice.page
    if isinstance(choice, Option):
        return options[choice.number] if options else "Answer what that page asks"
    return f"Take back the page on {getattr(choice, 'slot', '')}"


def _odds(odds: Chances) -> Data:
    losses = (("Deals", odds.dealt), ("Takes", odds.taken))
    shown = [_loss(verb, loss) for verb, loss in losses if loss.hp or loss.stagger]
    return {"losses": shown, "exact": odds.exact}


def _bar(name: str, lost: float) -> Data:
    heals = round(lost, 1) < 0
    return {
        "amount": f"{abs(lost):.1f}",
        "name": f"{name} healed" if heals else name,
        "heals": heals,
    }


def _loss(verb: str, loss: Loss) -> Data:
    chances = (("staggers", loss.stagger_chance), ("kills", loss.kill_chance))
    return {
        "verb": verb,
        "bars": [_bar("HP", loss.hp), _bar("stagger", loss.stagger)],
        "chances": [f"{percent(chance, 0)} {what}" for what, chance in chances if chance],
    }
