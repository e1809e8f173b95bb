"""Playing a file's lines one after another, for the first time or again."""

from collections.abc import Callable, Sequence
from typing import cast

from msgspec.structs import replace

from rules.common.clocks import hold_prepared
from rules.common.files.log import FileLog
from rules.game.play import Play
from rules.model.log import Entry
from rules.model.played import Played, PlayedFile
from rules.model.state import Combatant, Encounter, Table

_MOST_LOGGED = 5_000  # Entries of one file. Past that, only those that a recap counts are kept.
SETS_BALL = "ball="  # The verb in the record of a roster's Ball cell, which no line can set.


def everyone(table: Table) -> set[int]:
    return {*table.combatants, *table.pc, *(key for one in table.parked.values() for key in one.combatants)}


class FileRun:
    """`whole` is the table so far. Each line has a draft of its own, and `play` is left alone until `finish`."""

    def __init__(self, play: Play, whole: Play) -> None:
        self._play, self.whole = play, whole
        self.in_roster = False  # A row that comes fainted has not just fainted, so none of that is news.
        self._lines: list[Played] = []
        self._roster: list[int] = []
        self._log, self._logged = FileLog(play.table), 0

    def draft(self) -> Play:
        """Return one for the next line."""
        play = self.whole.another()
        play.terse = self._logged >= _MOST_LOGGED
        play.searcher = self.whole.searcher
        play.offstage = self._play.encounter.key in play.table.parked
        return play

    def keep(self, play: Play) -> None:
        """Take the outcome of a line that has run."""
        hold_prepared(play, self._play.table)
        self._logged += len(play.entries)
        entries = [Entry(entry.text, "prep") for entry in play.entries] if self.in_roster else play.entries
        self._log.add(self.whole.table, play.table, entries)
        self.whole.table = play.table
        self.whole.overruled |= play.overruled
        if self.in_roster:
            self._roster.append(len(self._lines))
        self._lines += play.records()

    def set_ball(self, who: Combatant, ball: str) -> None:
        self.whole.edit(who, ball=ball)
        self._lines.append(Played(SETS_BALL, {"who": who.key}, {"ball": ball}))

    def repeat(self, lines: Sequence[Played], file: PlayedFile, again: Callable[[Play, Played], Play | None]) -> None:
        """Play a file from its record. `again` returns a line's draft, or None for one that has lost its cause."""
        roster = set(file.roster)
        for index, line in enumerate(lines):
            self.in_roster = index in roster
            if line.verb == SETS_BALL:
                self.set_ball(self.whole.row(cast(int, line.rows["who"]), reaches_pc=True), str(line.words["ball"]))
            elif played := again(self.draft(), line):
                self.keep(played)
        self.finish(file.marks, file.summary)

    def _added_to(self) -> list[int]:
        old = everyone(self._play.table)
        return [key for key, one in self.whole.table.parked.items() if one.combatants.keys() - old]

    def encounters(self) -> list[Encounter]:
        """Return those that it has added to, and the one that it leaves open."""
        return [*(self.whole.table.parked[key].encounter for key in self._added_to()), self.whole.encounter]

    def _mark(self, marks: tuple[str, ...]) -> None:
        def marked(encounter: Encounter) -> Encounter:
            return replace(encounter, loaded=tuple(dict.fromkeys((*encounter.loaded, *marks))))

        parked = self.whole.table.parked
        added_to = {key: replace(parked[key], encounter=marked(parked[key].encounter)) for key in self._added_to()}
        self.whole.edit_table(encounter=marked(self.whole.encounter), parked=parked | added_to)

    def finish(self, marks: tuple[str, ...], summary: str) -> None:
        """Note the file in its encounters, and hand all that it did to the draft of the `load`."""
        self._mark(marks)
        play = self._play
        play.say(f"Loaded {summary}.")
        play.table = self.whole.table
        play.entries += self._log.entries(play.table)
        if self._logged >= _MOST_LOGGED:
            play.entries.append(Entry("The rest of that file was played, but is too long to log.", "prep"))
        play.overruled |= self.whole.overruled
        play.lines, play.file = self._lines, PlayedFile(marks, summary, tuple(self._roster))
