"""The actions that a row has spent since its turn last began. They are shown, and nothing is refused for them."""

from collections.abc import Iterator

from rules.common.turns.order import current_turn
from rules.common.turns.owed import round_so_far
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


class Ahead(Sheet, frozen=True):
    """The GM's rows that have acted before their own turns, with no party's turn since. `auto` passes them by."""

    slot = "ahead"

    keys: tuple[int, ...] = ()


def has_acted_ahead(play: Play, who: Combatant) -> bool:
    return who.key in Ahead.of(play.encounter).keys


def _note_if_ahead(play: Play, who: Combatant) -> None:
    if who.key not in round_so_far(play.table).acting and not has_acted_ahead(play, who):
        turn = current_turn(play.table)
        if turn and turn.leader.side != "party":
            Ahead.edit_encounter(play, keys=(*Ahead.of(play.encounter).keys, who.key))


def _catch_up(play: Play, who: Combatant) -> None:
    if Ahead.slot in play.encounter.sheets:
        Ahead.edit_encounter(play, keys=tuple(key for key in Ahead.of(play.encounter).keys if key != who.key))


def spent(play: Play, who: Combatant) -> tuple[str, ...]:
    """Return the names of the actions spent, in order, each once."""
    record, encounter = Spent.of(play.now(who)), play.table.encounter
    current = record.encounter == encounter.key and record.before_round_1 == (encounter.round == 0)
    return record.names if current else ()


def spend(play: Play, who: Combatant, name: str) -> None:
    """Note an action by its game's name for it, such as "bonus action" or "Shift"."""
    if who.side != "party" and name in play.game.mechanics.turn_actions[:1]:
        _note_if_ahead(play, who)
    already = spent(play, who)
    if name not in already:
        encounter = play.encounter
        names, round = (*already, name), encounter.round
        Spent.tally(play, who, names=names, encounter=encounter.key, before_round_1=round == 0, round=round)


def spent_this_round(play: Play, who: Combatant) -> tuple[str, ...]:
    return spent(play, who) if Spent.of(play.now(who)).round == play.encounter.round else ()


def forget_spent(play: Play, who: Combatant) -> None:
    if Spent.slot in who.sheets:
        Spent.tally(play, who, names=(), encounter=0, before_round_1=False, round=0)


def _start_afresh(play: Play, who: Combatant) -> None:
    if who.side == "party" and Ahead.slot in play.encounter.sheets:
        Ahead.edit_encounter(play, keys=())
    forget_spent(play, who)


def _notes(play: Play, who: Combatant) -> Iterator[Note]:
    if Spent.slot in who.sheets and (names := spent(play, who)):
        yield Note(", ".join(names), section="Spent")


SPENT = Ruleset(
    sheets=(Spent, Ahead),
    on_turn_start=_start_afresh,
    on_turn_end=_catch_up,
    notes=_notes,
    facts=lambda play, who: {"spent": spent(play, who)},
)
