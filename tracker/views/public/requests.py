"""A trainer's saved requests against the table as it is now."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Literal
from zlib import crc32

from msgspec import Struct

from rules.game.play import Play
from rules.model.state import Combatant, Table
from rules.text.words import quoted
from saves.format.records import Damaged, number_of
from saves.players.requests import Answer, Request, Requests, Word
from saves.session import Session
from tracker.views.public.hand_view import Asked, Standing
from tracker.views.public.known import playing, seen_word
from tracker.views.public.lapsing import is_in_sight, since, why_lapsed

_ROUNDS_TOLD = 2  # After its own, for which a request that came to nothing is still shown.
_STEPS_READ = 200


class Fate(Struct, frozen=True):
    request: Request
    standing: Standing | Literal["withdrawn"]
    why: str = ""  # It lapsed.
    answer: Answer | None = None


def as_line(table: Table, words: Iterable[Word], label: Callable[[Combatant], str]) -> str:
    """Write out some words whose rows are all here, calling each row by its `label`."""
    texts = []
    for word in words:
        text = ",".join(label(table.combatants[key]) for key in word.rows) or quoted(word.text)
        texts.append(f"{word.name}={text}" if word.name else text)
    return " ".join(texts)


def handle_of(request: Request) -> str:
    """Return what its player may call it. Its id would tell them a die that the tracker may roll for it."""
    return f"{crc32(request.sentence.encode()):08x}"


def fates(session: Session, play: Play, trainer: int) -> list[Fate]:
    """Return what has become of each of a trainer's requests, oldest first."""
    store = Requests(session.folder, trainer)
    requests = store.read() if playing(play.table, trainer) else []
    answers = store.answers() if requests else {}
    accepted = {answer.step for answer in answers.values()}

    def fate(request: Request) -> Fate:
        answer = answers.get(request.id)
        if request.is_withdrawn and not (answer and answer.step):
            return Fate(request, "withdrawn")
        if answer:
            return Fate(request, "accepted" if answer.step else "declined", answer=answer)
        why = why_lapsed(session, play, request, accepted)
        return Fate(request, "lapsed" if why else "waiting", why)

    return list(map(fate, requests))


def _is_undone(session: Session, fate: Fate) -> bool:
    with suppress(Damaged):
        steps = since(session.steps_back(), fate.request.occasion)
        return fate.answer is not None and all(number_of(step.id) != fate.answer.step for step in steps)
    return False


def _is_news(session: Session, fate: Fate) -> bool:
    """One that was done is, for its round. One that lapsed with its encounter is, until there is fighting again."""
    encounter, occasion = session.table.encounter, fate.request.occasion
    if fate.standing == "accepted" and fate.answer:
        return (occasion.encounter, fate.answer.round) == (encounter.key, encounter.seen_round)
    if occasion.encounter == encounter.key:
        return fate.standing == "waiting" or encounter.seen_round <= occasion.round + _ROUNDS_TOLD
    with suppress(Damaged):
        steps = islice(since(session.steps_back(), occasion), _STEPS_READ)
        has_fought = any(step.round and step.encounter not in (occasion.encounter, encounter.key) for step in steps)
        return fate.standing == "lapsed" and not (encounter.seen_round or has_fought)
    return False


def _in_words(table: Table, request: Request) -> str:
    """A row that has since been hidden or disguised is not named."""
    rows = [table.get(key) for word in request.words for key in word.rows]
    if is_in_sight(table, request) and all(not who.shown or who.seen_name in request.sentence for who in rows if who):
        return request.sentence
    actor = table.get(request.occasion.actor)
    return request.title if actor and table.is_seen(actor) and actor.seen_name in request.title else "Your request"


def asked_by(session: Session, play: Play, trainer: int) -> Iterator[Asked]:
    """Yield those that a trainer's page tells of, oldest first."""
    table = play.table
    for fate in fates(session, play, trainer):
        if fate.standing != "withdrawn" and _is_news(session, fate):
            request = fate.request
            standing = "undone" if fate.standing == "accepted" and _is_undone(session, fate) else fate.standing
            line = as_line(table, request.words, seen_word) if is_in_sight(table, request) else ""
            yield Asked(line, standing, _in_words(table, request), fate.why, handle_of(request))
