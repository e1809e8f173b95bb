"""A request belongs to the roll or the turn that it was made for. This says which that is, and when it has gone."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import takewhile

from rules.common.turns.order import Turn, turn_of
from rules.game.forms import Form
from rules.game.play import Play
from rules.model.played import Played
from rules.model.state import Combatant, Table
from saves.format.changes import MISFITS
from saves.format.reading import read_played
from saves.format.records import Damaged, Step, number_of
from saves.format.steps import across
from saves.players.requests import Occasion, Request
from saves.session import Session
from tracker.views.public.known import is_theirs


def _awaited(play: Play, actor: int, what: str) -> tuple[str, ...]:
    who = play.table.get(actor)
    return tuple(name for one in play.game.for_players for name in one.awaited(play, who, what)) if who else ()


def _seen_turn(table: Table) -> Turn | None:
    return turn_of(table, table.encounter.seen_turn)


def _its_turn(table: Table, who: Combatant) -> tuple[int, int] | None:
    """This turn if it has a part in it, as a trainer has in their Pokémon's; and otherwise its next."""
    now, round = _seen_turn(table), table.encounter.seen_round
    if now and any(is_theirs(who, member) for member in now.members):
        return round, now.leader.key
    own = turn_of(table, who.key) or turn_of(table, who.owner)
    if own is None:
        return None
    return round if now and own.position > now.position else round + 1, own.leader.key


def occasion_of(session: Session, play: Play, form: Form) -> Occasion:
    table, encounter, turn = play.table, play.encounter, None
    if form.timing == "its turn" and play.game.has_turns:
        turn = _its_turn(table, play.now(form.who))
    elif form.timing == "this turn" and encounter.seen_turn:
        turn = encounter.seen_round, encounter.seen_turn
    awaited = _awaited(play, form.who.key, form.awaits) if form.awaits else ()
    steps = session.head.steps_made
    return Occasion(form.who.key, encounter.key, encounter.seen_round, steps, turn, form.awaits, awaited)


def _has_passed(table: Table, round: int, key: int) -> bool:
    if table.encounter.seen_round != round:
        return table.encounter.seen_round > round
    now, its = _seen_turn(table), turn_of(table, key)
    return now is not None and its is not None and now.position > its.position


def since(steps: Iterator[Step], occasion: Occasion) -> Iterator[Step]:
    return takewhile(lambda step: number_of(step.id) > occasion.steps_made, steps)


def _leads(earlier: tuple[str, ...], later: tuple[str, ...]) -> bool:
    """Whether the same one is first. More may have joined the queue behind it."""
    return bool(earlier) and later[: len(earlier)] == earlier


def _is_still_awaited(session: Session, play: Play, occasion: Occasion) -> bool:
    """It must have been all along, since the next may well look the same."""
    table, later = play.table, _awaited(play, occasion.actor, occasion.awaits)
    for step in since(session.chain(), occasion) if later else ():
        table = across(table, step, back=True)
        earlier = _awaited(Play(play.game, table, play.data), occasion.actor, occasion.awaits)
        if not _leads(earlier, later):
            return False
        later = earlier
    return _leads(later, occasion.awaited)


def _does_the_same(played: Played, request: Request, actor: Combatant) -> bool:
    """A trainer's number may have stood for their Pokémon's, or the other way round."""
    if played.verb != request.verb or played.answers:
        return False
    rows = [played.rows.get(name, ()) for name in ("who", "by", "spender")] + [played.decided.get("catcher", ())]
    keys = {key for some in rows for key in ((some,) if isinstance(some, int) else some)}
    is_the_move = any(word.text == played.words.get("move") for word in request.words)
    moved = request.words[1].rows if request.verb in ("send", "recall") else ()
    return not keys.isdisjoint((actor.key, *moved)) or (is_the_move and actor.owner in keys)


def _was_typed(session: Session, request: Request, actor: Combatant, accepted: Collection[int | None]) -> bool:
    steps = (step for step in since(session.steps_back(), request.occasion) if number_of(step.id) not in accepted)
    return any(_does_the_same(played, request, actor) for step in steps for played in read_played(step))


def is_in_sight(table: Table, request: Request) -> bool:
    keys = (request.occasion.actor, *(key for word in request.words for key in word.rows))
    return all(who and table.is_seen(who) for who in map(table.get, keys))


def why_lapsed(session: Session, play: Play, request: Request, accepted: Collection[int | None]) -> str:
    """Return nothing if it stands. `accepted` are the numbers of the steps that ran its trainer's other requests."""
    table, occasion = play.table, request.occasion
    if occasion.encounter != table.encounter.key:
        return "that encounter is over"
    if not is_in_sight(table, request):
        return "someone that it names has gone"
    with suppress(Damaged, *MISFITS):
        if occasion.awaits:
            return "" if _is_still_awaited(session, play, occasion) else "what it was for is no longer due"
        if _was_typed(session, request, table.combatants[occasion.actor], accepted):
            return "the GM has played it another way"
        return "its turn has passed" if occasion.turn and _has_passed(table, *occasion.turn) else ""
    return "the session cannot be read"
