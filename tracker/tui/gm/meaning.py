"""What a line would act on, so that another terminal cannot change that between its preview and Enter."""

from contextlib import suppress

from msgspec import Struct

from rules.engine.draft import FirstDie
from rules.game.play import Play
from rules.model.state import Combatant
from rules.text.refusal import Refusal
from tracker.language.words import tidy
from tracker.running import parse, perform, refusing
from tracker.workspace import Workspace


class Seen(Struct, frozen=True):
    """The session as the GM had it before them."""

    play: Play
    step: int


class Meaning(Struct, frozen=True):
    """Figures are no part of it: a hit on a row whose HP has just changed is still the same hit."""

    verb: str
    named: frozenset[int]  # The keys of its arguments.
    reached: frozenset[int] = frozenset()  # Those of the rows that its preview names, such as a bare ball's target.
    place: int = 0  # The encounter; or for undo and redo, the step.


def _keys(value: object) -> list[int]:
    if isinstance(value, list | tuple):
        return [key for one in value for key in _keys(one)]
    return [value.key] if isinstance(value, Combatant) else []


def meaning(workspace: Workspace, seen: Seen, line: str) -> Meaning | None:
    """Return None for a line that would be refused."""
    table = seen.play.table
    play = Play(seen.play.game, table, seen.play.data, selected=seen.play.selected)
    with suppress(Refusal), refusing(workspace.home, line):
        call = parse(workspace, play, tidy(line))
        verb, named = call.command.name, frozenset(_keys(list(call.arguments.values())))
        if call.command.reach != "table":
            return Meaning(verb, named, place=seen.step if verb in ("undo", "redo") else 0)
        with suppress(FirstDie):
            perform(workspace, play, call)
        said = " ".join([play.forecast, *(entry.text for entry in play.entries)])
        reached = frozenset(who.key for who in table.combatants.values() if who.name in said)
        return Meaning(verb, named, reached, table.encounter.key)
    return None
