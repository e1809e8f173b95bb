"""The allow-list for one trainer's player: their own team, bag, rolls and request."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from rules.common.catching.balls import known_balls
from rules.common.dues import dues
from rules.common.party.bag import item_name
from rules.common.suggestions import actions_of
from rules.game.actions import Action
from rules.game.play import Play
from rules.model.state import WATCHING, Combatant
from rules.text.words import quoted, slug
from saves.players.requests import Requests
from saves.session import Session
from tracker.views.public.hand_view import Asked, Card, Hand, Item, Owed, SeenMove
from tracker.views.public.log import public_log
from tracker.views.public.requests import as_line, playing, stands
from tracker.views.public.rows_view import SeenRow
from tracker.views.public.table import has_the_turn, in_sight, seen_rows
from tracker.views.public.view import PlayerView

ASKABLE = ("use", "ball", "check", "send", "recall")
_EVERYDAY_BALLS = ("poke", "great", "ultra")


def from_outside(who: Combatant) -> Combatant:
    """Return a row as a name and a side, and nothing else. It has no number, so none can be asked for."""
    return Combatant(
        who.key,
        who.arrival,
        who.side,
        species=None if who.is_trainer else "Pokémon",
        nickname=who.seen_name,
        place=who.place,
        owner=who.owner,
        fainted=who.fainted,
        statuses=tuple(status for status in who.statuses if status.id == WATCHING),
    )


def as_the_party_knows(play: Play) -> Play:
    """Return the table on which moves are described, so that no foe's ability or true name can show in one."""
    seen = in_sight(play)
    rows = {
        key: replace(who, nickname=who.seen_name) if who.side == "party" else from_outside(who)
        for key, who in seen.table.combatants.items()
    }
    return Play(play.game, replace(seen.table, combatants=rows), play.data)


def is_theirs(trainer: Combatant, who: Combatant) -> bool:
    return trainer.key in (who.key, who.owner)


def seen_word(name: str) -> str:
    """Return a name as one word of a request."""
    word = slug(name)
    return quoted(name) if word[0].isdigit() or not word[0].isalnum() else word


def _asked(session: Session, trainer: Combatant) -> Asked | None:
    requests = Requests(session.folder)
    request = requests.of(trainer.key)
    if request is None or not stands(session.table, request):
        return None
    line, answer = as_line(session.table, request, lambda who: seen_word(who.seen_name)), requests.answer_to(request)
    if answer is None:
        return Asked(line, "waiting")
    return Asked(line, "accepted" if answer.accepted else "declined")


def _move(action: Action) -> SeenMove:
    outlook = action.outlook()
    wording = outlook.wording()
    return SeenMove(
        name=action.name,
        word=action.id,
        type=outlook.type,
        uses=wording.uses,
        reach=wording.reach,
        text=wording.text,
        barred=action.barred,
        needs_target=action.aim.least > 0,
        own_roll=outlook.dice.d20s > 0,
        dice=outlook.dice.amount,
        choices=action.choices,
    )


def moves_of(seen: Play, who: Combatant) -> list[Action]:
    """`seen` is the table as the party knows it."""
    if who.is_trainer:
        return []
    return [action for action in actions_of(seen, seen.now(who), None) if action.line.verb == "use"]


def _in_words(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(_in_words, value))
    return f"{value:,}" if isinstance(value, int | float) else str(value).replace("-", " ").title()


def _by_name(name_of: Callable[[str], str], value: Any) -> str:
    """Word an id, a list of them, or a figure for each."""
    if isinstance(value, dict):
        return ", ".join(f"{name_of(id)} {figure}" for id, figure in value.items())
    return ", ".join(map(name_of, [value] if isinstance(value, str) else value))


def _card(seen: Play, who: Combatant, row: SeenRow) -> Card:
    facts: dict[str, str] = {}
    for fact in seen.game.public_facts:
        value = row.facts.get(fact.key)
        if not (fact.label and value):
            continue
        if fact.name_of:
            facts[fact.label] = _by_name(partial(fact.name_of, seen), value)
        elif isinstance(value, dict):  # Such as the six scores, each under its own name.
            facts |= {name.upper(): _in_words(part) for name, part in value.items()}
        else:
            facts[fact.label] = _in_words(value)
    return Card(row, facts, tuple(map(_move, moves_of(seen, who))))


def _bag(play: Play, trainer: Combatant) -> Iterator[Item]:
    balls, capture = known_balls(play), play.game.mechanics.capture
    aimed = capture is not None and capture.hit(play) == "rolled"
    if capture and not any(id in balls for id in trainer.bag):
        yield from (Item(item_name(play, id), id, None, True, aimed) for id in _EVERYDAY_BALLS if id in balls)
    for id in sorted(trainer.bag, key=lambda id: id not in balls):
        yield Item(item_name(play, id), id, trainer.bag[id], id in balls, aimed and id in balls)


def _owed(play: Play, trainer: Combatant) -> Iterator[Owed]:
    """Dues come from the true table: a roll is owed even where its cause is hidden."""
    for due in dues(play):
        if due.public and due.who and is_theirs(trainer, due.who) and play.table.is_seen(due.who):
            yield Owed(due.who.seen_name, due.public, any("roll" in line.blanks for line in due.lines))


def hand_of(session: Session, play: Play, view: PlayerView, key: int) -> Hand | None:
    """Return what a trainer's player has, given the table's `view` of the same moment."""
    trainer = playing(play.table, key)
    if trainer is None:
        return None
    seen = as_the_party_knows(play)
    team = [(who, row) for who, row in zip(seen_rows(play.table), view.rows, strict=True) if is_theirs(trainer, who)]
    team.sort(key=lambda pair: (pair[0].is_trainer, pair[0].place != "out"))
    return Hand(
        trainer=trainer.seen_name,
        my_turn=any(is_theirs(trainer, who) for who in has_the_turn(play.table)),
        cards=tuple(_card(seen, who, row) for who, row in team),
        bag=tuple(_bag(seen, trainer)),
        owed=tuple(_owed(play, trainer)),
        verbs=tuple(command.name for command in play.game.commands if command.name in ASKABLE),
        asked=_asked(session, trainer),
        log=public_log(session, {who.key for who, _ in team}),
    )
