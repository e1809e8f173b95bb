"""The course of a line: the moments at which it could be answered, and the saves that it waits for."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from rules.engine.draft import Cyclic
from rules.game.play import Play
from rules.model.state import Record, Table
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.strike import Outcome, Use

USE = "use"
"""The name of the moment just before a line's own move."""


class Moment(Struct, eq=False):
    """A move, a d20, or some damage that is no move's strike. A reaction that comes first is made just before it."""

    name: str
    table: Table  # As it stood then.
    outcomes: Callable[[], list[Outcome]]  # Only a reaction has need of them.
    hurt: int | None = None  # For damage, the key of whoever took it.
    is_a_roll: bool = False  # It is one d20, and its outcome has that as its `cast`.


class Waiting(Struct, eq=False):
    """A strike that stops for its target's save."""

    owed: Record
    test: Test
    roll: str  # The name of its dice.
    reaction: int | None = None  # Which of the line's reactions made the strike, if one did.


class Course(Cyclic):
    def __init__(self) -> None:
        self.moments: list[Moment] = []
        self.waiting: list[Waiting] = []
        self.made: Use | None = None  # The line's own use.
        self.guards = 0  # Grows with each reaction that has left an effect for this line alone.
        self.is_an_answer = False  # A reaction, or an owed save.
        self.turn_has_passed = False
        self.is_over = False  # It has played older lines again, and they have left nothing for it to keep.
        # These five are set where a line is being played again.
        self.react_at: Callable[[str], list[Use]] = lambda moment: []  # Makes the reactions recorded for a moment.
        self.reacted: list[int] = []  # The places in its record of those that have been made, in order.
        self.facing: Sequence[Outcome] | None = None  # It is such a reaction, to this.
        self.is_replayed = False
        self.is_a_trial = False  # It will be thrown away, and so makes no offers.

    def close(self) -> None:
        if self.made:
            self.made.outcomes.clear()


def course_of(play: Play) -> Course:
    course: Course | None = play.scratch.get(Course)
    if course is None:
        course = play.scratch[Course] = Course()
    return course
