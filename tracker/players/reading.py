"""Reading a player's line, as far as they have filled it in. Every refusal here may be shown to any player."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.common.roster.who import exactly_named
from rules.game.forms import Form
from rules.game.play import Play
from rules.grammar.calls import Call, keys_of, on_table
from rules.grammar.commands import Command
from rules.model.state import Combatant
from rules.text.refusal import Refusal
from rules.text.words import clean, listed
from tracker.language.arguments import Arguments
from tracker.language.words import split
from tracker.players.known import as_known_to
from tracker.views.public.forms import form_for
from tracker.views.public.known import as_the_party_knows, is_theirs, playing

LONGEST_LINE = 300
_THEIR_OWN = ("roll", "aim", "damage", "dice", "hits", "type", "pick", "by", "for", "opportunity")  # By name.
_EXAMPLES = {
    "use": "use sparky ember pidgey-a roll=14",
    "ball": "ball pidgey-a great 14",
    "check": "check sparky athletics",
    "send": "send sparky for=eevee",
    "recall": "recall sparky",
    "level": "level sparky roll=4",
    "evolve": "evolve sparky",
    "set": "set sparky dex=+1",
    "rest": "rest short sparky 1",
    "buy": "buy ash potion 2",
    "sell": "sell ash potion",
}


class Reading(Struct, frozen=True):
    seen: Play  # The table as the party knows it.
    call: Call
    form: Form


def _tidied(line: str) -> str:
    if len(line) > LONGEST_LINE:
        raise Refusal(f"The limit for a request is {LONGEST_LINE} characters: send a shorter one.")
    line = clean(line).strip()
    if line.endswith("!"):
        raise Refusal("Only the GM can overrule: leave out the !.")
    return line


def _verb(known: Play, word: str) -> Command:
    if word.lower() not in known.game.forms:
        raise Refusal(f"A request starts with {listed(known.game.forms, 'or', most=20)}: tell the GM anything else.")
    return known.game.verbs[word.lower()]


def _parsed(known: Play, command: Command, rest: str) -> dict[str, Any]:
    """Parse with the verb's own grammar, less what only the GM may say."""
    allowed = tuple(param for param in command.params if param.positional or param.name in _THEIR_OWN)
    words, gms_alone = split(rest), {param.name for param in command.params if param not in allowed}
    for word in words:
        name = (word.key or word.text).lower()
        if name in gms_alone and (word.key or not exactly_named(name, known.table.combatants.values())):
            raise Refusal(f"Only the GM can give {name}: leave it out.")
    arguments = Arguments(known, replace(command, params=allowed, example=_EXAMPLES[command.name]), selected=None)
    arguments.take(words)
    return arguments.finish()


def _need_their_own(known: Play, trainer: Combatant, verb: str, arguments: dict[str, Any]) -> None:
    for name in ("by",) if verb == "ball" else ("who", "for_", "spender"):
        keys = keys_of(arguments.get(name)) or ()
        for who in map(known.row, (keys,) if isinstance(keys, int) else keys):
            if not is_theirs(trainer, who):
                raise Refusal(f"{who.name} is not of {trainer.seen_name}'s team: name one that is.")


def read(play: Play, viewer: int, line: str) -> Reading:
    trainer = playing(play.table, viewer)
    if trainer is None:
        raise Refusal("This page can only watch: ask the GM for your trainer's link.")
    seen = as_the_party_knows(play)
    known = as_known_to(seen, seen.now(trainer))
    verb, _, rest = _tidied(line).partition(" ")
    command = _verb(known, verb)
    arguments = _parsed(known, command, rest)
    _need_their_own(known, trainer, command.name, arguments)
    call = on_table(seen, Call(command, arguments | {"by": trainer} if command.name == "ball" else arguments))
    return Reading(seen, call, form_for(seen, call))
