"""A game's form, in the words that a player may read and send back."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from rules.game.forms import Form, Option, Pick
from rules.game.play import Play
from rules.game.rolls import Roll
from rules.grammar.calls import Call, keys_of, word_for
from rules.grammar.proposals import Proposal
from rules.model.state import Combatant
from saves.players.requests import Word
from tracker.views.public.known import seen_word
from tracker.views.public.requests import as_line


class SeenOption(Struct, frozen=True):
    word: str
    label: str
    note: str
    group: str
    is_chosen: bool


class SeenPick(Struct, frozen=True):
    key: str
    label: str
    options: list[SeenOption]
    least: int
    most: int | None
    is_of_rows: bool
    text: str  # Of what is chosen.


class SeenForm(Struct, frozen=True):
    title: str
    line: str
    facts: Sequence[str]
    text: str
    barred: str
    picks: list[SeenPick]
    rolls: Sequence[Roll]


def form_for(play: Play, call: Call) -> Form:
    return play.game.forms[call.command.name](play, **call.arguments)


def word_of(value: Any, name: str = "") -> Word:
    keys = keys_of(value)
    if keys is None:
        return Word(word_for(value), name=name)
    return Word(rows=(keys,) if isinstance(keys, int) else keys, name=name)


def words_of(line: Proposal) -> Iterator[Word]:
    yield Word(line.verb)
    yield from (word_of(value) for value in line.placed if value is not None)
    yield from (word_of(value, name) for name, value in line.named.items())


def seen_line(seen: Play, line: Proposal) -> str:
    return as_line(seen.table, words_of(line), seen_word)


def _option(pick: Pick, one: Option) -> SeenOption:
    word = seen_word(one.value) if isinstance(one.value, Combatant) else one.value
    return SeenOption(word, one.label, one.note, one.group, one in pick.chosen)


def _pick(pick: Pick) -> SeenPick:
    options, text = [_option(pick, one) for one in pick.options], " ".join(one.text for one in pick.chosen).strip()
    is_of_rows = any(isinstance(one.value, Combatant) for one in pick.options)
    return SeenPick(pick.key, pick.label, options, pick.least, pick.most, is_of_rows, text)


def seen_form(seen: Play, form: Form) -> SeenForm:
    picks = [_pick(pick) for pick in form.picks if pick.options]
    return SeenForm(form.title, seen_line(seen, form.line), form.facts, form.text, form.barred, picks, form.rolls)
