"""A line that could be played. It words itself as a script would type it, and becomes a call without being read."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from rules.engine.draft import AnyDraft, Missing
from rules.grammar.calls import Call, call_of, keys_of, word_for
from rules.grammar.commands import Command
from rules.model.played import Played
from rules.model.state import Combatant
from rules.text.refusal import Refusal
from rules.text.words import listed, quoted


class Blank(Struct, frozen=True):
    """What is still to be filled in, such as a die or a target."""

    name: str = ""  # Of the parameter whose place it has. With none, a line merely may go on.
    begun: str = ""  # The start of a `key=`'s value.


Value = Combatant | Sequence[Combatant] | Sequence[int] | str | int | Blank | None
"""Rows are given as the verb's function takes them: one, or a list. None passes over an optional place."""


def _word(value: Value) -> str:
    if isinstance(value, Blank):
        return value.begun
    word = word_for(value)
    return quoted(word) if " " in word or '"' in word else word


def _kept(value: Value) -> Value:
    return (tuple(value) or None) if isinstance(value, list | tuple) else value


class Proposal(Struct, frozen=True):
    """Make one with `propose`."""

    verb: str
    placed: tuple[Value, ...] = ()  # In the order of the verb's places. Only the last can be a blank.
    named: dict[str, Value] = {}  # Each `key=`, whether a parameter or a field. A flag is True.
    overrules: bool = False

    @property
    def blanks(self) -> list[str]:
        placed = [one.name for one in self.placed if isinstance(one, Blank) and one.name]
        return placed + [name for name, one in self.named.items() if isinstance(one, Blank)]

    def plus(self, *placed: Value, **named: Value) -> "Proposal":
        """Return it with further arguments, which take the place of its blanks. `for_` is `for=`."""
        given = (*(one for one in self.placed if not isinstance(one, Blank)), *map(_kept, placed))
        keyed = {name.removesuffix("_"): _kept(one) for name, one in named.items() if one is not None}
        return Proposal(self.verb, given, self.named | keyed, self.overrules)

    def overruling(self) -> "Proposal":
        return replace(self, overrules=True)

    def __str__(self) -> str:
        """With a place left blank, it ends in a space."""
        words = [self.verb, *(_word(one) for one in self.placed if not (one is None or isinstance(one, Blank)))]
        words += [name if one is True else f"{name}={_word(one)}" for name, one in self.named.items()]
        if self.overrules:
            words.append("!")
        elif self.placed and isinstance(self.placed[-1], Blank):
            words.append("")
        return " ".join(words)


def propose(verb: str, /, *placed: Value, **named: Value) -> Proposal:
    """`propose("send", new, for_=old)` is `send 3 for=2`."""
    return Proposal(verb).plus(*placed, **named)


def supplying(who: Combatant, fields: Iterable[str]) -> Proposal:
    """Return the line that gives a row the figures that it lacks."""
    return propose("set", [who], **dict.fromkeys(fields, Blank()))


def mending(missing: Missing) -> Proposal:
    """Return the line that a refusal for want of figures asks for first."""
    who = missing.gaps[0][0]
    return supplying(who, (field for other, field in missing.gaps if other.key == who.key))


def call_for(play: AnyDraft, proposal: Proposal) -> Call:
    """Return the call of one of the game's own verbs. A blank is left out, or refused if the verb cannot do without."""
    command: Command = play.game.verbs[proposal.verb]
    params = {param.name: param for param in command.params}
    places = [param.name for param in command.params if param.positional]
    if lacking := [name for name in proposal.blanks if name in proposal.named or params[name].form == "required"]:
        raise Refusal(f"{command.name} needs {listed(lacking)}: type a line such as {command.example}.")
    played, fields = Played(command.name, {}, {}), list[tuple[str, str | int]]()
    placed = proposal.plus().placed
    for name, value in (*zip(places[: len(placed)], placed, strict=True), *proposal.named.items()):
        if value is None:
            continue
        if "." in name:
            field, _, part = name.partition(".")
            fields.append((field, f"{part}={word_for(value)}"))
        elif name not in params:
            fields.append((name, value.key if isinstance(value, Combatant) else word_for(value)))
        elif (keys := keys_of(value)) is not None:
            played.rows[name] = keys
        else:
            played.words[name] = value is True or word_for(value)
    play.overruling = proposal.overrules
    return call_of(play, replace(played, fields=tuple(fields)))
