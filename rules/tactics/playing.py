"""Playing choices as lines, each on a draft of its own, just as if it had been typed."""

from collections.abc import Iterable, Iterator
from itertools import chain

from msgspec import Struct

from rules.common.playing import perform
from rules.common.turns.owed import acting
from rules.engine.draft import Missing
from rules.game.play import Play
from rules.grammar.calls import Call, keys_of, on_table
from rules.grammar.proposals import Proposal, call_for, propose
from rules.model.state import Combatant, Table
from rules.tactics import answering, choosing
from rules.tactics.answering import Runs
from rules.tactics.choice import Choice
from rules.tactics.sides import is_over
from rules.tactics.worth import Book
from rules.text.refusal import Refusal

_NEXT = propose("next")
_MOST_IN_A_TURN = 60  # Lines. No turn has nearly so many, unless two rules keep setting each other off.


class Made(Struct, frozen=True):
    """A choice that has been played."""

    choice: Choice
    before: Table
    drafts: list[Play]


class Player:
    """`play` has the table so far, and nothing else is kept on it."""

    def __init__(self, play: Play, book: Book, runs: Runs) -> None:
        self.play, self._book, self._runs = play, book, runs
        self._view = Play(play.game, play.table, play.data)  # It has no dice, and is only read.
        self._view.rolls_for_players = play.rolls_for_players

    @property
    def turn_in_hand(self) -> object:
        """It passes by itself when the one who has it leaves."""
        encounter = self.play.table.encounter
        return encounter.round, encounter.turn_position

    def _call(self, play: Play, line: Proposal) -> Call:
        """Its words are read once in a fight."""
        key = line.verb, *[keys_of(one) or one for one in (*line.placed, *line.named.values())], *line.named
        if key not in self._book.calls:
            self._book.calls[key] = call_for(play, line)
        return on_table(play, self._book.calls[key])

    def perform(self, lines: Iterable[Proposal]) -> list[Play]:
        """Play all of them, or if one is refused, none."""
        drafts, table = [], self.play.table
        for line in lines:
            draft = self.play.another()
            draft.table = table
            perform(draft, self._call(draft, line))
            drafts.append(draft)
            table = draft.table
        self.play.table = table
        return drafts

    def _first_that_runs(self, choices: Iterable[Choice]) -> Made | None:
        before = self.play.table
        for choice in choices:
            try:
                return Made(choice, before, self.perform(choice.lines))
            except Missing:
                raise
            except Refusal:
                continue
        return None

    def _choices(self, acts: Runs, done: set[tuple[int, str]]) -> Iterator[Choice]:
        view = self._view
        view.table = self.play.table
        yield from answering.reactions(self._book, view, self._runs)
        if is_over(view.table):
            return
        choices = chain(
            answering.dues(self._book, view, self._runs),
            answering.replacements(self._book, view, self._runs),
            choosing.choices(self._book, view, [*filter(acts, acting(view.table))]),
        )
        for choice in choices:
            if (choice.who.key, choice.action) not in done:
                yield choice

    def turn(self, acts: Runs) -> Iterator[Made]:
        """Play on, a choice at a time, until those who `acts` accepts have done all that they will in this turn."""
        done: set[tuple[int, str]] = set()
        for _ in range(_MOST_IN_A_TURN):
            turn = self.turn_in_hand
            made = self._first_that_runs(self._choices(acts, done))
            if made is None:
                return
            if made.choice.action:
                done.add((made.choice.who.key, made.choice.action))
            yield made
            if self.turn_in_hand != turn:
                return

    def pass_turn(self) -> Play:
        return self.perform([_NEXT])[0]


def everyone(who: Combatant) -> bool:
    return True
