"""The actions that a row has spent since its turn last began. They are shown, and nothing is refused for them."""

from collections.abc import Iterator

from rules.engine.sheet import Sheet
from rules.game.display import Note
from rules.game.play import Play
from rules.game.ruleset import Ruleset
from rules.model.state import Combatant


class Spent(Sheet, frozen=True):
    slot = "spent"

    names: tuple[str, ...] = ()
    encounter: int = 0  # The party moves between encounters, and what it spent in one does not count in another.
    before_round_1: bool = False  # Nor does setting the scene count once the fight has begun.
    round: int = 0  # Of the latest.


def spent(play: Play, who: Combatant) -> tuple[str, ...]:
    """Return the names of the actions spent, in order, each once."""
    record, encounter = Spent.of(play.now(who)), play.table.encounter
    current = record.encounter == encounter.key and record.before_round_1 == (encounter.round == 0)
    return record.names if current else ()


def spend(play: Play, who: Combatant, name: str) -> None:
    """Note an action by its game's name for it, such as "bonus action" or "Shift"."""
    already = spent(play, who)
    if name not in already:
        encounter = play.encounter
        names, round = (*already, name), encounter.round
        Spent.tally(play, who, names=names, encounter=encounter.key, before_round_1=round == 0, round=round)


def spent_this_round(play: Play, who: Combatant) -> tuple[str, ...]:
    return spent(play, who) if Spent.of(play.now(who)).round == play.encounter.round else ()


def _start_afresh(play: Play, who: Combatant) -> None:
    if Spent.slot in who.sheets:
        Spent.tally(play, who, names=(), encounter=0, before_round_1=False, round=0)


def _notes(play: Play, who: Combatant) -> Iterator[Note]:
    if Spent.slot in who.sheets and (names := spent(play, who)):
        yield Note(", ".join(names), section="Spent")


SPENT = Ruleset(
    sheets=(Spent,),
    on_turn_start=_start_afresh,
    notes=_notes,
    facts=lambda play, who: {"spent": spent(play, who)},
)
