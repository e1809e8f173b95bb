"""Playing the window's lines again. Nothing holds a move up: a reaction or a player's save is put in afterwards."""

from bisect import bisect
from collections.abc import Sequence
from functools import partial
from random import Random

from msgspec.structs import replace

from rules.common.playing import perform, play_again, run_call
from rules.engine.draft import LostItsCause
from rules.game.play import Play
from rules.grammar.calls import Call
from rules.model.played import Faces, Played
from rules.model.state import Table
from rules.poke5e.engine.effects.census import every_lasting
from rules.poke5e.engine.reactions.retelling import retell, retell_later
from rules.poke5e.engine.reactions.window import Window, offers_open, rewound, say_offers
from rules.poke5e.engine.records.battle import battle_of
from rules.poke5e.engine.records.course import USE, course_of
from rules.poke5e.engine.records.strike import Outcome, Use
from rules.text.refusal import Refusal


def _scratch(play: Play, table: Table, rng: Random | None = None) -> Play:
    scratch = Play(play.game, table, play.data, rng or Random(0))
    scratch.rolls_for_players = play.rolls_for_players
    return scratch


def came_after(save: str, played: Played) -> dict[str, Faces]:
    """Return a note, for a line's dice, that a save was made only once its reactions so far had been."""
    return {f"{save} after": (len(played.reactions),)} if played.reactions else {}


def _what_it_faced(play: Play, played: Played, index: int) -> list[Outcome]:
    """What a line had done at the moment of one of its reactions, when that was used."""
    later = tuple(
        name.removesuffix("after")
        for name, count in played.dice.items()
        if name.endswith(" after") and count[0] > index
    )
    dice = {name: faces for name, faces in played.dice.items() if not name.startswith(later)}
    trial = try_line(play, play.began, replace(played, dice=dice, reactions=played.reactions[:index]))
    moments = (one for one in course_of(trial).moments if one.name == played.reactions[index][0])
    return next((one.outcomes() for one in moments), [])


def _keep_reaction(play: Play, index: int, moment: str, made: Play) -> None:
    """Reactions are recorded as they were typed, and not by their moments: each faced what the earlier had left."""
    assert made.record
    course = course_of(play)
    at = bisect(course.reacted, index)
    course.reacted.insert(at, index)
    play.reactions.insert(at, (moment, made.record()))
    for one in course.waiting:
        if one.reaction is not None and one.reaction >= at:
            one.reaction += 1
    course.waiting += [replace(one, reaction=at) for one in course_of(made).waiting]


def _make_reaction(play: Play, index: int, moment: str, reaction: Played, facing: Sequence[Outcome]) -> Use | None:
    def make(draft: Play, call: Call) -> None:
        course_of(draft).facing = facing
        run_call(draft, call)

    try:
        made = play_again(play, replace(reaction, overruling=True), make)
    except LostItsCause:
        return None
    _keep_reaction(play, index, moment, made)
    play.entries += made.entries
    course_of(play).guards += sum(me.state.passing for me in every_lasting(battle_of(play)))
    battle_of(play).manual += battle_of(made).manual
    return course_of(made).made


def _react_at(play: Play, last_faced: Sequence[Outcome] | None, moment: str) -> list[Use]:
    played = play.replayed
    assert played
    made = []
    for index, (its_moment, reaction) in enumerate(played.reactions):
        if its_moment == moment:
            known = last_faced if index == len(played.reactions) - 1 else None
            made.append(_make_reaction(play, index, moment, reaction, known or _what_it_faced(play, played, index)))
    return list(filter(None, made))


def _replay(
    play: Play, played: Played, is_a_trial: bool, last_faced: Sequence[Outcome] | None = None, insists: bool = True
) -> Play:
    """If it `insists`, a rule that now forbids the line is overruled."""

    def how(draft: Play, call: Call) -> None:
        course = course_of(draft)
        course.react_at, course.is_a_trial = partial(_react_at, draft, last_faced), is_a_trial
        course.is_replayed = True
        perform(draft, call)

    try:
        return play_again(play, played, how)
    except Refusal as refusal:
        if played.overruling or not insists or isinstance(refusal, LostItsCause):
            raise
    return play_again(play, replace(played, overruling=True), how)


def try_line(
    play: Play, table: Table, played: Played, last_faced: Sequence[Outcome] | None = None, rng: Random | None = None
) -> Play:
    """Play a line again on a draft that is thrown away."""
    scratch = _scratch(play, table, rng)
    scratch.terse = True
    return _replay(scratch, played, True, last_faced)


def keep_at_hand(play: Play) -> None:
    """Spare `look_back` playing a window's only line again. That is for a rehearsal, in which nothing is retold."""
    if play.terse and play.rolls_for_players:
        play.table.derived[look_back] = Window.of(play.encounter), play


def look_back(play: Play) -> list[Play]:
    """Return the draft of each of the window's lines, as it went."""
    window, went = play.table.derived.get(look_back, (None, None))
    if window is Window.of(play.encounter):
        return [went]
    scratch = _scratch(play, rewound(play.table))
    scratch.terse = play.terse
    return [_replay(scratch, line.played, True) for line in Window.of(play.encounter).lines]


def play_window_again(
    play: Play,
    went: Sequence[Play],
    at: int,
    played: Played,
    faced: Sequence[Outcome] | None = None,
    start: Table | None = None,
) -> Play:
    """Put another record in place of one of the window's, and tell what comes out otherwise. Return its draft.

    `went` is from `look_back`. With `faced`, the record ends in a new reaction, and a move is told whole again.
    `start` takes the place of the table before that line.
    """
    course, lines, said = course_of(play), Window.of(play.encounter).lines, len(play.entries)
    play.table = start or went[at].began
    first = _replay(play, played, course.is_a_trial, faced)
    later: list[Play | None] = []
    for line in lines[at + 1 :]:
        try:
            later.append(_replay(play, line.played, course.is_a_trial, insists=False))
        except Refusal:
            later.append(None)

    is_whole = faced is not None and played.reactions[-1][0] == USE
    retell(play, went[at], first, is_whole)
    retell_later(play, went[at + 1 :], later)
    if len(play.entries) > said:
        say_offers(play, offers_open(play))
    play.start, course.is_over = play.table, True
    return first
