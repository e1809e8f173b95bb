"""A verb with its arguments, and how that is recorded and read back."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.engine.draft import AnyDraft
from rules.grammar.commands import Command, Given
from rules.grammar.kinds import Group
from rules.model.played import Played
from rules.model.state import Combatant
from rules.text.words import slug


class Call(Struct, frozen=True):
    command: Command
    arguments: dict[str, Any]
    typed: dict[str, str] = {}  # By a parameter's name, the text that gave its argument.
    also: "tuple[Call, ...]" = ()

    def means(self, other: "Call") -> bool:
        """Whether they are the same, however each was typed."""
        return (self.command, self.arguments) == (other.command, other.arguments)


def word_for(value: object) -> str:
    """Return an argument as it would be typed."""
    if isinstance(value, Combatant):
        return str(value.number or slug(value.name))
    return ",".join(map(word_for, value)) if isinstance(value, tuple | list) else str(value)


def keys_of(value: object) -> int | tuple[int, ...] | None:
    if isinstance(value, Combatant):
        return value.key
    if isinstance(value, (tuple, list)) and value and isinstance(value[0], Combatant):
        return tuple([who.key for who in value])
    return None


def _field(one: Given) -> tuple[str, str | int]:
    return one.field.name, one.value.key if isinstance(one.value, Combatant) else one.text


def _recorded(play: AnyDraft, call: Call) -> Played:
    rows: dict[str, int | tuple[int, ...]] = {}
    words: dict[str, str | bool] = {}
    for param in call.command.params:
        name, value = param.name, call.arguments.get(param.keyword)
        if value is None or value == ():
            continue
        if param.kind.is_dice:
            if unused := play.dice.streams.get(name, value)[: len(value)]:
                words[name] = word_for(unused)
        elif isinstance(value, Group):
            words[name] = value.word
        elif (keys := keys_of(value)) is not None:
            rows[name] = keys
        elif isinstance(value, bool):
            words[name] = value
        else:
            words[name] = call.typed[name] if name in call.typed and not param.kind.words_itself else word_for(value)
    fields = tuple(map(_field, call.arguments.get("fields", ())))
    return Played(call.command.name, rows, words, fields, tuple(_recorded(play, one) for one in call.also))


def as_played(play: AnyDraft, call: Call) -> Played:
    """Return the record of a call, as far as a draft has played it."""
    return replace(
        _recorded(play, call),
        overruling=play.overruling,
        selected=play.selected,
        dice=dict(play.dice.kept),
        drawn=dict(play.dice.drawn),
        decided=dict(play.dice.decided),
        answers=play.answers,
        reactions=tuple(play.reactions),
    )


def _given(play: AnyDraft, name: str, text: str | int) -> Given:
    field = play.game.fields[name]
    if isinstance(text, int):
        who = play.row(text, field.kind.reaches_pc)
        return Given(field, who, who.name)
    return Given(field, field.kind.parse(play, text) if text else None, text)


def call_of(play: AnyDraft, played: Played) -> Call:
    """Return a recorded call, with its rows as a draft has them. It is refused if it no longer fits."""
    command: Command = play.game.verbs[played.verb]
    arguments: dict[str, Any] = {}
    for param in command.params:
        keys, word = played.rows.get(param.name), played.words.get(param.name)
        if keys is not None:
            rows = tuple(play.row(key, param.kind.reaches_pc) for key in ((keys,) if isinstance(keys, int) else keys))
            arguments[param.keyword] = rows[0] if isinstance(keys, int) else rows
        elif word is not None:
            arguments[param.keyword] = word if isinstance(word, bool) else param.kind.parse(play, word)
        if param.name == "who" and (who := arguments.get("who")):
            play.subject = who[0] if isinstance(who, Sequence) else who
    if command.takes_fields:
        arguments["fields"] = [_given(play, *one) for one in played.fields]
    typed = {name: word for name, word in played.words.items() if isinstance(word, str)}
    return Call(command, arguments, typed, tuple(call_of(play, one) for one in played.also))


def on_table(play: AnyDraft, call: Call) -> Call:
    """Return a call that has no fields, with its rows as a draft has them."""
    arguments = dict(call.arguments)
    for name, value in arguments.items():
        if (keys := keys_of(value)) is not None:
            arguments[name] = play.row(keys) if isinstance(keys, int) else tuple(map(play.row, keys))
    return Call(call.command, arguments, call.typed)
