"""Taking a line back: from the table before it, each later line is played again with the dice that it had."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from time import monotonic

from msgspec import Struct
from msgspec.structs import replace

from rules.common.files.running import FileRun
from rules.common.narration import narrated_again
from rules.common.playing import play_again
from rules.engine.draft import LostItsCause
from rules.engine.rolls import Fresh
from rules.game.play import Play
from rules.model.log import Entry
from rules.model.played import Played
from rules.model.state import Table
from rules.text.refusal import Refusal
from rules.text.words import counted
from saves.format.records import Step
from saves.format.steps import with_outcome
from saves.progress import Progress
from saves.session import Session
from saves.take_back import telling
from saves.take_back.later import Passage, later_steps, quote, stays, turned_back
from saves.take_back.overwriting import refuse_if_overwritten
from saves.take_back.parts import part_meant

_REPORTED_EVERY = 0.1  # Seconds.


class TakenBack(Struct, frozen=True):
    target: int
    gone_with_it: list[int] = []
    retold: list[Step] = []
    part: str = ""  # What was told of the one line that went, if the rest of its step stays.

    def as_step(self, step: Step) -> Step:
        return replace(step, takes_back=self.target, gone_with_it=tuple(self.gone_with_it), retold=tuple(self.retold))


class _NeedsDice(Exception):
    """A preview has reached a die that was never rolled."""


class _Replay:
    """The later lines, played on `play`, which says what comes out otherwise."""

    def __init__(self, play: Play, target: Step, rng: Random | None, progress: Progress, lines: int) -> None:
        self.play, self.taken, self.passed = play, TakenBack(target.id), list[tuple[Passage, Table]]()
        self._target, self._may_roll, self._rng = target, rng is not None, rng or Random(0)
        self._spare_key = play.table.next_key
        self._progress, self._lines, self._done, self._shown_at = progress, lines, 0, monotonic()
        self._fresh: list[Fresh] = []

    def _line(self, play: Play, line: Played) -> Play | None:
        if monotonic() > self._shown_at + _REPORTED_EVERY:
            self._progress(f"Playing the later lines again: {100 * self._done // self._lines}%")
            self._shown_at = monotonic()
        try:
            again = play_again(play, line)
        except LostItsCause:
            return None
        self._fresh += again.dice.fresh
        return again

    def _step(self, then: Passage, table: Table, lines: Sequence[Played]) -> Play:
        """Return a draft that has played a step's lines from a table, but for any that have lost their cause."""
        play = Play(self.play.game, table, self.play.data, self._rng)
        play.first_left, play.spare_key, self._fresh = then.after, self._spare_key, []
        if then.step.file:
            FileRun(play, play.another()).repeat(lines, then.step.file, self._line)
            return play
        for line in lines:
            if again := self._line(play.another(), line):
                play.table = again.table
                play.entries += again.entries
                play.lines += again.records()
                play.overruled |= again.overruled
        play.entries = narrated_again(then.step.entries, play.entries, table, play.table)
        return play

    def _need_same_rules(self, then: Passage) -> None:
        """A line may come out otherwise only for want of the one that goes, so with that it must do what it did."""
        upgraded = self.play.game.upgraded
        try:
            same = self._step(then, upgraded(then.before), then.lines).table == upgraded(then.after) and not self._fresh
        except Refusal:
            same = False
        if not same:
            raise stays(self._target, then.step, "would not do the same with today's rules and data")

    def _need_dice(self, step: Step, fresh: Sequence[Fresh]) -> None:
        for die in fresh:
            if die.by and die.by.side == "party":
                raise stays(self._target, step, f"would need a d{die.sides} that {die.by.name} never rolled")
        if fresh and not self._may_roll:
            self.play.say(f"{quote(step)} then needs a new roll, and the rest depends on that.")
            raise _NeedsDice

    def _attempt(self, then: Passage, table: Table, lines: Sequence[Played]) -> Play:
        try:
            play = self._step(then, table, lines)
        except Refusal as refusal:
            self._need_same_rules(then)
            cause = str(refusal).partition(": ")[0].rstrip(".")
            raise stays(self._target, then.step, f"could not have run without it ({cause})") from refusal
        if play.encounter.key != then.after.encounter.key:
            raise stays(self._target, then.step, "would have opened another encounter without it")
        return play

    def go_over(self, then: Passage, lines: Sequence[Played]) -> None:
        stored = self.play.table  # Only before the first line that is played can it have the sheets of an older format.
        is_first = len(self.passed) == len(self.taken.gone_with_it)
        play = self._attempt(then, self.play.game.upgraded(stored) if is_first else stored, lines)
        fresh, step = self._fresh, with_outcome(then.step, stored, play)
        if step != then.step:
            self._need_same_rules(then)
            self._need_dice(step, fresh)
            telling.say_rolled(self.play, step, fresh)
            telling.say_outcomes(self.play, then, stored, play.table)
            if lines and not play.lines:
                self.taken.gone_with_it.append(step.id)
                self.play.say(f"{quote(step)} goes with it.")
                play.table = stored
            else:
                self.taken.retold.append(step)
                if lost := len(lines) - len(play.lines):
                    self.play.say(f"{quote(step)} loses {counted(lost, 'line')} that only answered it.")
        self.play.table = play.table
        self.passed.append((then, play.table))
        self._done += len(lines)


def _take_back(play: Play, session: Session, passages: list[Passage], rng: Random | None, words: str) -> TakenBack:
    present, (own, *later) = play.table, passages
    if own.before.encounter.key != own.after.encounter.key:
        cause = f"{quote(own.step)} changed the encounter, so it cannot go alone"
        raise Refusal(f"{cause}: plain undo steps back to it.")
    replay = _Replay(play, own.step, rng, session.progress, sum(len(one.lines) for one in passages))
    play.table = own.before
    if part := part_meant(play, own, words):
        replay.go_over(own, part.others)
    for then in later:
        replay.go_over(then, then.lines)
    refuse_if_overwritten(play, own, replay.passed)
    telling.say_table(play, present)
    return replace(replay.taken, part=part.told) if part else replay.taken


def take_back(play: Play, session: Session, target: Step, words: str = "") -> TakenBack:
    """Leave on a draft the table as it would be without a step, or without that one of its turns which has `words`.

    The log does not repeat the line, which it drops.
    """
    play.say(f"Took back a line of round {target.round}." if target.round else "Took back an earlier line.")
    passages = turned_back(session.head.table, [*later_steps(session, target), target])
    return _take_back(play, session, passages, play.chance(), words)


def foresee(play: Play, session: Session, target: Step, most: int | None, words: str) -> tuple[str, list[Entry]]:
    """Return any part that would go, and what is said up to a new roll, if that plays at `most` so many lines."""
    steps = later_steps(session, target)
    if most is None or len(steps) <= most:
        passages = turned_back(session.head.table, [*steps, target])
        if most is None or sum(len(one.lines) for one in passages[1:]) <= most:
            with suppress(_NeedsDice):
                _take_back(play, session, passages, None, words)
            part = part_meant(play, passages[0], words)
            return part.told if part else "", play.entries
    return "", [Entry("To see what that does to all the later lines, put preview in front.")]
