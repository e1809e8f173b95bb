"""The allow-list for one trainer's player: their own team, bag, rolls and requests."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from rules.common.catching.balls import known_balls
from rules.common.dues import dues
from rules.common.forms.using import facts_of
from rules.common.party.bag import item_name
from rules.common.party.trust import is_trusted
from rules.common.suggestions import actions_of
from rules.game.actions import Action
from rules.game.play import Play
from rules.grammar.proposals import call_for, propose
from rules.model.state import Combatant
from saves.session import Session
from tracker.views.public.forms import form_for, seen_line
from tracker.views.public.hand_view import Asked, Card, Hand, Item, Owed, SeenButton, SeenMove
from tracker.views.public.known import as_the_party_knows, is_theirs, playing, seen_word
from tracker.views.public.log import public_log
from tracker.views.public.requests import asked_by
from tracker.views.public.rows_view import SeenRow
from tracker.views.public.table import has_the_turn, seen_rows
from tracker.views.public.view import PlayerView

_EVERYDAY_BALLS = ("poke", "great", "ultra")


def _barred(seen: Play, who: Combatant, action: Action) -> str:
    """Listed with no target, many an action is barred for want of one. Its form knows better."""
    if action.barred and action.aim.most != 0 and who.place == "out":
        return form_for(seen, call_for(seen, action.unaimed)).barred
    return action.barred


def _move(seen: Play, who: Combatant, action: Action) -> SeenMove:
    outlook = action.outlook()
    wording, rolls = outlook.wording(), outlook.rolls(())
    return SeenMove(
        name=action.name,
        word=action.id,
        type=outlook.type,
        uses=wording.uses,
        reach=wording.reach,
        text=wording.text,
        barred=_barred(seen, who, action),
        needs_target=action.aim.least > 0,
        own_roll=any(roll.key == "roll" for roll in rolls),
        dice=next((roll.dice for roll in rolls if roll.key == "damage"), ""),
        choices=action.choices,
        line=seen_line(seen, propose("use", who, action.id)),
        facts=tuple(facts_of(action, outlook)),
        uses_in_full=wording.uses_in_full or wording.uses,
    )


def moves_of(seen: Play, who: Combatant) -> list[Action]:
    """Return a Pokémon's moves, or a trainer's features. `seen` is the table as the party knows it."""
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


def _facts(seen: Play, row: SeenRow) -> dict[str, str]:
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
    return facts


def _card(seen: Play, who: Combatant, row: SeenRow) -> Card:
    games = seen.game.for_players
    buttons = (button for one in games for button in one.buttons(seen, who) if button.line.verb in seen.game.forms)
    return Card(
        row,
        _facts(seen, row),
        tuple(_move(seen, who, action) for action in moves_of(seen, who)),
        tuple(fact for one in games for fact in one.sheet(seen, who)),
        tuple(SeenButton(one.place, one.label, seen_line(seen, one.line), one.text) for one in buttons),
    )


def _bag(seen: Play, trainer: Combatant) -> Iterator[Item]:
    balls, capture = known_balls(seen), seen.game.mechanics.capture
    aimed = capture is not None and capture.hit(seen) == "rolled"
    counts: dict[str, int | None] = {id: trainer.bag[id] for id in sorted(trainer.bag, key=lambda id: id not in balls)}
    if capture and not any(id in balls for id in trainer.bag):
        counts = {id: None for id in _EVERYDAY_BALLS if id in balls} | counts
    for id, count in counts.items():
        line = propose("ball", None, f"{id}-ball") if id in balls else propose("use", trainer, id)
        can_ask = count != 0 and line.verb in seen.game.forms and (id in balls or seen.game.mechanics.item_ids(seen))
        words = seen_line(seen, line) if can_ask else ""
        yield Item(item_name(seen, id), id, count, id in balls, aimed and id in balls, words)


def _owed(play: Play, trainer: Combatant, requests: tuple[Asked, ...]) -> Iterator[Owed]:
    """Dues come from the true table: a roll is owed even where its cause is hidden."""
    offered = {one.line.partition(" roll=")[0].partition(" dice=")[0] for one in requests if one.answer == "waiting"}
    for due in sorted(dues(play), key=lambda due: not due.blocks):
        if due.public and due.who and is_theirs(trainer, due.who) and play.table.is_seen(due.who):
            is_roll, line = any("roll" in one.blanks for one in due.lines), f"check {seen_word(due.who)}"
            yield Owed(due.who.seen_name, due.public, is_roll, line if is_roll and line not in offered else "")
            offered.add(line)


def hand_of(session: Session, play: Play, view: PlayerView, key: int) -> Hand | None:
    """Return what a trainer's player has, given the table's `view` of the same moment."""
    trainer = playing(play.table, key)
    if trainer is None:
        return None
    seen, requests = as_the_party_knows(play), tuple(asked_by(session, play, key))
    team = [(who, row) for who, row in zip(seen_rows(play.table), view.rows, strict=True) if is_theirs(trainer, who)]
    team.sort(key=lambda pair: (pair[0].is_trainer, pair[0].place != "out"))
    return Hand(
        trainer=trainer.seen_name,
        my_turn=any(is_theirs(trainer, who) for who in has_the_turn(play.table)),
        cards=tuple(_card(seen, seen.now(who), row) for who, row in team),
        bag=tuple(_bag(seen, seen.now(trainer))),
        owed=tuple(_owed(play, trainer, requests)),
        requests=requests,
        is_trusted=is_trusted(trainer),
        log=public_log(session, {who.key for who, _ in team}),
    )
