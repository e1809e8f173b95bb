"""Every verb with every kind of WHO, in each place that takes one. Chance alone leaves most of those pairs untried."""

from collections import Counter
from contextlib import suppress
from random import Random

from rules.game.play import Play
from rules.text.refusal import Refusal
from tests import lines
from tracker import running

STATES = {
    "empty": lambda game: f"new Fuzz {game}",
    "one row": lambda game: f"new Fuzz {game}; add pidgey init=3",
    "full": lines.full_table,
    "fighting": lambda game: f"{lines.full_table(game)}; init ash,gary,wild 5; next",
}
_ROWS = ("WHO", "TRAINER")


def lines_of(rng, play, command):
    """Yield it with each WHO in each place: once with only what it needs, and once with all that it may take."""
    places = [one.name for one in command.params if one.kind.label in _ROWS]
    fields = [one.name for one in play.game.fields.values() if command.takes_fields and one.kind.label in _ROWS]
    for place in (*places, *fields) or ("",):
        for who in lines.WHOS if place else ("",):
            for forms in (("required",), ("required", "optional")):
                words = [command.name]
                for param in command.params:
                    if param.name == place:
                        words.append(who if param.positional else f"{place}={who}")
                    elif param.form in forms:
                        words.append(lines.word(rng, play, param.kind))
                yield " ".join([*words, f"{place}={who}"] if place in fields else words)


def _play(workspace, line):
    """On a draft that is thrown away, so that each line meets the same table. A fault is let out."""
    play = Play(workspace.game, workspace.session.table, workspace.data, Random(0))
    call = running.parse(workspace, play, line)
    if call.command.reach in ("table", "view"):
        running.perform(workspace, play, call)
    elif call.command.reach == "screen" and (page := call.command.run(workspace, **call.arguments).page):
        page(80)


def sweep(gm, seed=0):
    """Return how many lines of each verb ran."""
    rng, workspace, ran = Random(seed), gm.workspace, Counter()
    for command in workspace.vocabulary.commands.values():
        for line in () if command.name in lines.LEFT_OUT else set(lines_of(rng, workspace.draft(), command)):
            for ending in ("", " !"):
                try:
                    with suppress(Refusal):
                        _play(workspace, line + ending)
                        ran[command.name] += 1
                        break
                except Exception as fault:
                    raise AssertionError(f"{line}{ending} met a fault") from fault
    return ran
