"""Fitting a request to the true table, where a secret or a change has made it other than its player knew."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from msgspec import Struct

from rules.common.roster.who import label
from rules.game.forms import Form
from rules.game.rolls import Roll, shared_out
from rules.text.refusal import Refusal
from rules.text.words import listed
from saves.players.requests import Request, Word
from tracker import running
from tracker.views.public.forms import form_for, word_of
from tracker.views.public.requests import as_line
from tracker.workspace import Workspace

_Dice = dict[str, list[int]]


class Fitted(Struct, frozen=True):
    line: str
    remarks: list[str] = []  # For the GM: what was changed, and why.
    barred: str = ""  # Why a player may not, even where the GM's own line may.


def _true_form(workspace: Workspace, words: Sequence[Word]) -> Form:
    play, line = workspace.draft(), as_line(workspace.session.table, words, label)
    with running.refusing(workspace.home, line):
        return form_for(play, running.parse(workspace, play, line))


def _under(key: str, rolls: Sequence[Roll]) -> list[Roll]:
    return [roll for roll in rolls if roll.key == key]


def _faces_for(true: Roll, asked: Roll, faces: Sequence[int], rng: Random) -> list[int]:
    """With a die too many, the first counts. With one too few, the tracker rolls the other."""
    if not true.edge:
        return [faces[0]]
    return [faces[0], faces[-1] if asked.edge else rng.randint(true.least, true.most)]


def _fit_edges(request: Request, dice: _Dice, true: list[Roll], remarks: list[str]) -> None:
    asked = _under("roll", request.rolls)
    shares = shared_out(dice["roll"], asked)
    if len(shares) != len(true) or [one.faces for one in asked] == [one.faces for one in true]:
        return
    rng = Random(request.id)  # So that the line which runs is the one that the GM has read.
    rolls = zip(true, asked, shares, strict=True)
    dice["roll"] = [face for one in rolls for face in _faces_for(*one, rng)]
    edge = next((one.edge for one, known in zip(true, asked, strict=True) if one.faces > known.faces), "")
    remarks.append(f"The tracker has rolled a second die, for {edge}" if edge else "Only its first die counts")


def _drop_other_dice(request: Request, dice: _Dice, true: Form, remarks: list[str]) -> None:
    """A sum of the wrong dice would be a wrong number."""
    for key in (key for key in ("dice", "damage") if key in dice):
        asked, now = ([one.dice for one in _under(key, rolls)] for rolls in (request.rolls, true.rolls))
        if asked and asked != now:
            del dice[key]
            remarks.append(f"Its player rolled {listed(asked)}, which no longer fit, so the tracker rolls")


def _open_choices(true: Form, words: Sequence[Word], remarks: list[str]) -> list[Word]:
    """One that went by a secret, as Mimic's does, is the first on offer."""
    given = {word.name for word in words}
    picks = [pick for pick in true.picks if pick.key and pick.key not in given and pick.least and pick.options]
    remarks += (f"Its player could not choose, so it is {pick.options[0].label}" for pick in picks)
    return [word_of(pick.options[0].value, pick.key) for pick in picks]


def _as_the_game_calls_it(true: Form, word: Word) -> Word:
    """A row among an action's choices may go by its name, and not its number."""
    options = (one for pick in true.picks if pick.key == word.name for one in pick.options)
    return next(
        (Word(one.word, name=word.name) for one in options if one.word and word_of(one.value, word.name) == word), word
    )


def fitted(workspace: Workspace, request: Request) -> Fitted:
    table, remarks, barred = workspace.session.table, list[str](), ""
    words = [word for word in request.words if word.name not in ("roll", "dice", "damage")]
    dice = {word.name: [*map(int, word.text.split(","))] for word in request.words if word not in words}

    def with_dice(*keys: str) -> list[Word]:
        return [*words, *(word_of(faces, key) for key, faces in dice.items() if key in keys)]

    with suppress(Refusal):  # Its preview will say why.
        true = _true_form(workspace, words)
        barred = true.barred
        words = [_as_the_game_calls_it(true, word) for word in (*words, *_open_choices(true, words, remarks))]
        if "roll" in dice:
            _fit_edges(request, dice, _under("roll", true.rolls), remarks)
        if dice.keys() - {"roll"}:
            _drop_other_dice(request, dice, _true_form(workspace, with_dice("roll")), remarks)
    return Fitted(as_line(table, with_dice(*dice), label), remarks, barred)
