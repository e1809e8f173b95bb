"""Playing the window's lines again. Nothing holds a move up: a reaction or a player's save is put in afterwards."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from random import Random

from msgspec.structs import replace

from rules.common.playing import perform, play_again, run_call
from rules.engine.draft import LostItsCause
from rules.game.play import Play
from rules.grammar.calls import Call
from rules.model.log import Entry
from rules.model.played import Faces, Played
from rules.model.state import Combatant, Table
from rules.poke5e.engine.effects.active import every_lasting
from rules.poke5e.engine.reactions.window import Window, rewound
from rules.poke5e.engine.records.battle import battle_of
from rules.poke5e.engine.records.course import USE, course_of
from rules.poke5e.engine.records.strike import Outcome, Use
from rules.text.refusal import Refusal


def _scratch(play: Play, table: Table, rng: Random | None = None) -> Play:
    return Play(play.game, table, play.data, rng or Random(0))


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


def _make_reaction(play: Play, moment: str, reaction: Played, facing: Sequence[Outcome]) -> Use | None:
    def make(draft: Play, call: Call) -> None:
        course_of(draft).facing = facing
        run_call(draft, call)

    try:
        made = play_again(play, replace(reaction, overruling=True), make)
    except LostItsCause:
        return None
    assert made.record
    course_of(play).waiting += [replace(one, reaction=len(play.reactions)) for one in course_of(made).waiting]
    play.reactions.append((moment, made.record()))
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
            made.append(_make_reaction(play, moment, reaction, known or _what_it_faced(play, played, index)))
    return list(filter(None, made))


def _replay(play: Play, played: Played, is_a_trial: bool, last_faced: Sequence[Outcome] | None = None) -> Play:
    """What has happened at the table stands, so a rule that now forbids it is overruled."""

    def how(draft: Play, call: Call) -> None:
        course = course_of(draft)
        course.react_at, course.is_a_trial = partial(_react_at, draft, last_faced), is_a_trial
        perform(draft, call)

    try:
        return play_again(play, played, how)
    except Refusal as refusal:
        if played.overruling or isinstance(refusal, LostItsCause):
            raise
    return play_again(play, replace(played, overruling=True), how)


def try_line(
    play: Play, table: Table, played: Played, last_faced: Sequence[Outcome] | None = None, rng: Random | None = None
) -> Play:
    """Play a line again on a draft that is thrown away."""
    scratch = _scratch(play, table, rng)
    scratch.terse = True
    return _replay(scratch, played, True, last_faced)


def look_back(play: Play) -> list[Play]:
    """Return the draft of each of the window's lines, as it went."""
    scratch = _scratch(play, rewound(play.table))
    scratch.terse = play.terse
    return [_replay(scratch, line.played, True) for line in Window.of(play.encounter).lines]


def _fainted_in(draft: Play | None, start: Table) -> list[Combatant]:
    rows = draft.changed_rows(start, draft.table.combatants) if draft else ()
    return [now for was, now in rows if now.fainted and not was.fainted]


def _not_yet_said(again: Play, before: Play) -> list[Entry]:
    said, new = Counter(entry.text for entry in before.entries), []
    for entry in again.entries:
        said[entry.text] -= 1
        if said[entry.text] < 0:
            new.append(entry)
    return new


def play_window_again(
    play: Play, went: Sequence[Play], at: int, played: Played, faced: Sequence[Outcome] | None = None
) -> Play:
    """Put another record in place of one of the window's, and tell what comes out otherwise. Return its draft.

    `went` is from `look_back`. With `faced`, the record ends in a new reaction, and a move is told whole again.
    """
    course, lines = course_of(play), Window.of(play.encounter).lines
    play.table = went[at].began
    drafts: list[Play | None] = [_replay(play, played, course.is_a_trial, faced)]
    for line in lines[at + 1 :]:
        try:
            drafts.append(_replay(play, line.played, course.is_a_trial))
        except Refusal:
            drafts.append(None)

    entries = []
    for before, again in zip(went[at:], drafts, strict=True):
        is_whole = again is drafts[0] and faced is not None and played.reactions[-1][0] == USE
        still = [] if is_whole or again is None else [who.key for who in _fainted_in(again, again.began)]
        for who in _fainted_in(before, before.began):
            if who.key not in still:
                play.announce("{}'s faint is taken back.", who, topic="spared")
        if again is None:
            entries.append(Entry(f"{_named(before)} has lost its cause, and is taken back."))
        else:
            entries += again.entries if is_whole else _not_yet_said(again, before)
    play.entries += entries
    play.start, course.is_over = play.table, True
    assert drafts[0]
    return drafts[0]


def _named(draft: Play) -> str:
    assert draft.replayed
    if use := course_of(draft).made:
        return f"{use.user.name}'s {use.move.name}"
    return f"The later {draft.replayed.verb}" + (f" for {draft.subject.name}" if draft.subject else "")
