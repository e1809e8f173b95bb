"""The whole party on one page: each trainer with their bag, their team and what they have in the PC."""

from collections.abc import Iterator
from typing import Any

from rules.common.health.statuses import title
from rules.common.party.bag import contents
from rules.common.roster.who import label
from rules.game.play import Play
from rules.model.state import Combatant
from tracker.views.detail import numbered_name
from tracker.views.gm import combatant_json
from tracker.views.text import Line, Span, gap, joined, wrapped

_PLACES = {"benched": "benched", "pc": "in the PC", "fled": "fled"}


def _in_the_pc(play: Play, trainer: Combatant) -> list[Combatant]:
    return [who for who in play.table.pc.values() if who.owner == trainer.key]


def party_json(play: Play) -> dict[str, Any]:
    carried = [who for trainer in play.table.party_trainers for who in (trainer, *play.table.team(trainer))]
    return {
        "combatants": [combatant_json(play, who) for who in carried],
        "pc": [combatant_json(play, who) for who in play.table.pc.values()],
    }


def _heading(play: Play, who: Combatant) -> Line:
    parts = [Span(numbered_name(who), "strong", f"show {label(who)}")]
    if who.nickname and who.species:
        parts.append(Span(who.species))
    if who.level:
        parts.append(Span(f"Lv {who.level}"))
    if who.max_hp:
        parts.append(Span(f"{who.hp}/{who.max_hp} HP"))
    if who.fainted:
        parts.append(Span("fainted", "bad"))
    parts += [Span(title(play, status), "status") for status in who.statuses]
    if who.place in _PLACES:
        parts.append(Span(_PLACES[who.place], "dim"))
    return joined(parts, " · ", "dim")


def _entry(play: Play, who: Combatant, indent: int, width: int) -> Iterator[Line]:
    yield from wrapped([gap(indent), *_heading(play, who)], width, indent + 2)
    if who.place == "pc":
        return
    texts = [text for ruleset in play.game.rulesets for text in ruleset.summary(play, who)]
    if who.bag:
        texts.append(f"Bag: {', '.join(contents(play, who))}")
    for text in texts:
        yield from wrapped([gap(indent + 2), Span(text)], width, indent + 4)


def party_page(play: Play, width: int) -> list[Line]:
    lines: list[Line] = []
    for trainer in play.table.party_trainers:
        if lines:
            lines.append([])
        lines += _entry(play, trainer, 0, width)
        for who in (*play.table.team(trainer), *_in_the_pc(play, trainer)):
            lines += _entry(play, who, 2, width)
    return lines or [[Span("There is no party yet: trainer Ash lv=5 starts one.")]]
