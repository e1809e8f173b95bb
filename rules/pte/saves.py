"""Saves against statuses: the reminder of one, and what is offered once it has been passed."""

from collections.abc import Iterator

from rules.common.dues import mark, marked, unmark
from rules.common.health.statuses import title
from rules.game.display import Due, Note
from rules.game.play import Play
from rules.grammar.proposals import Blank, Proposal, propose
from rules.model.state import Combatant, Mark, Position, Status
from rules.text.words import listed

_SAVED = "saved"


def saveable(who: Combatant) -> list[Status]:
    return [] if who.fainted else [status for status in who.statuses if status.tier or status.dc]


def _with_dc(play: Play, status: Status) -> str:
    return title(play, status) + (f" (DC {status.dc})" if status.dc else "")


def _relief(who: Combatant, status: Status) -> tuple[Proposal, ...]:
    """Which of the two a save does is in the game's status table, which was not available."""
    cure = propose("cure", [who], status.id)
    return (propose("ease", who, status.id), cure) if status.tier else (cure,)


def relief_text(who: Combatant, status: Status) -> str:
    return ", or ".join(map(str, _relief(who, status)))


def remind(play: Play, who: Combatant) -> None:
    if statuses := saveable(who):
        against = listed(_with_dc(play, status) for status in statuses)
        play.say(f"Start Phase: {who.name} may save against {against}, with check {who.number} SKILL.")


def notes(play: Play, who: Combatant) -> Iterator[Note]:
    for status in saveable(who):
        lines = (propose("check", who, Blank("skill")), *_relief(who, status))
        yield Note(f"Against {_with_dc(play, status)}, in the Start Phase", lines, "dim", section="Save")


def _as_it_stands(status: Status) -> str:
    """Once its tier has changed, the save has been spent."""
    return f"{status.id} {status.tier or 0}"


def offer_relief(play: Play, who: Combatant, status: Status) -> None:
    earlier = [about for one, bearer in marked(play, _SAVED) if bearer.key == who.key for about in one.about]
    standing = [_as_it_stands(one) for one in who.statuses if one.id == status.id or _as_it_stands(one) in earlier]
    mark(play, Mark(_SAVED, who.key, tuple(standing)))
    play.say(f"Now {relief_text(who, status)}.")


def dues(play: Play) -> Iterator[Due]:
    for one, who in marked(play, _SAVED):
        for status in saveable(who):
            if _as_it_stands(status) in one.about:
                text = f"{who.name} has saved against {title(play, status)}"
                yield Due(_SAVED, who, text, _relief(who, status), status.id, compels=True)


def lapse(play: Play, after: Position | None, reached: Position, new_round: bool) -> None:
    for _, who in marked(play, _SAVED):
        unmark(play, _SAVED, who)
