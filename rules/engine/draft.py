"""One line being played."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import Any, Generic, Protocol, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.dice.checks import Check
from rules.engine.rolls import Fresh, Rolls
from rules.model.game_data import NO_DATA, GameData
from rules.model.log import Entry, Named, Public, Topic, public
from rules.model.played import Played, PlayedFile
from rules.model.state import Combatant, Encounter, Sheets, Table
from rules.text.refusal import Refusal
from rules.text.words import counted, listed, slug


class KnowsItsData(Protocol):
    data_fields: set[str]  # The fields that installed data would fill.


G = TypeVar("G", bound=KnowsItsData)
Numbers = tuple[int, ...]


class FirstDie(Exception):
    """A preview has reached a roll, and stops."""


class LostItsCause(Refusal):
    """A line that is played again finds nothing of what it answered."""


class Missing(Refusal):
    """Its gaps are (combatant, field) pairs. It is worded only when read, since the screens catch one for each row."""

    def __init__(self, gaps: Sequence[tuple[Combatant, str]], advice: str = "") -> None:
        self.gaps, self._advice = gaps, advice
        super().__init__("", self._line(gaps[0][0]))

    def _fields(self, who: Combatant) -> list[str]:
        return list({field: None for other, field in self.gaps if other.key == who.key})

    def _line(self, who: Combatant) -> str:
        return f"set {who.number or slug(who.name)} {'= '.join(self._fields(who))}="

    def __str__(self) -> str:
        rows = {who.key: who for who, _ in self.gaps}.values()
        lacks = listed(f"{who.name} has no {listed(self._fields(who), 'or')}" for who in rows)
        return f"{lacks}: {listed(map(self._line, rows), 'and then')}{self._advice}."


class Cyclic:
    """Something in a draft's `scratch` whose parts refer to each other."""

    def close(self) -> None:
        raise NotImplementedError


class Intent(Struct, frozen=True):
    """One of several lines that a preview foresees."""

    does: str
    why: str
    line: str = ""


class Draft(Generic[G]):
    """The draft on which a command works: the table so far, what has been said, and the dice.

    Tables are immutable and a draft is thrown away on a refusal, so a line is all or nothing.
    Without `rng` this is a preview, which is also how the screens ask the rules for their figures.
    """

    shelf: dict[type, Any] | None = None  # What may be kept from one line to the next, by its class.
    in_full = False  # A preview that was asked for, and so may take its time.
    intents: Sequence[Intent] = ()

    def __init__(
        self,
        game: G,
        table: Table,
        data: GameData = NO_DATA,
        rng: Random | None = None,
        selected: int | None = None,
    ) -> None:
        self.game, self.table, self.data, self.selected = game, table, data, selected
        self._rng = rng
        self.subject: Combatant | None = None  # The line's WHO, once the parser has read it.
        self.overruling = False
        self.overruled = False
        self.dice = Rolls()
        self.entries: list[Entry] = []
        self.terse = False  # Deep in a long file, only what a recap counts is logged, so a rule may skip its remarks.
        self.rolls_for_players = False  # In a rehearsal or a trial, where nobody could be asked for a die.
        self.offstage = False  # A file is playing this in an encounter that the players are not watching.
        self.forecast = ""  # What a preview says, should the next thing be a roll.
        self.results: list[Struct] = []
        self.began = table  # As it was before this line.
        self.start = table  # What the line's changes are judged against. One that plays others again moves it on.
        self.replayed: Played | None = None  # The record of the line, if it is being played again.
        self.answers = ""  # These two go into its record.
        self.reactions: list[tuple[str, Played]] = []
        self.record: Callable[[], Played] | None = None  # Gives that record, as far as the line has got.
        self.lines: list[Played] = []  # For a step of several lines, the record of each.
        self.file: PlayedFile | None = None
        # While an older line is being taken out: the table that this one left then, and the first key that none has.
        self.first_left: Table | None = None
        self.spare_key = 0
        # Makes a `Search` of rules/tactics/sizing/, by rehearsing. A file that is only being checked has none.
        self.searcher: Callable[[Any], Any] | None = None
        self.scratch: dict[type, Any] = {}  # What a game keeps for the length of a line, by its class.
        # For `undo`: the recent lines that have a phrase, each with what it logged.
        self.recent_lines: Callable[[str], Iterable[tuple[str, str]]] = lambda phrase: ()

    @property
    def encounter(self) -> Encounter:
        return self.table.encounter

    @property
    def is_preview(self) -> bool:
        return self._rng is None

    def another(self, dice: Random | None = None) -> Self:
        """Return a draft for a further line, from the table so far; or with other `dice`, one for a trial."""
        play = type(self)(self.game, self.table, self.data, dice or self.chance())
        play.terse, play.offstage, play.rolls_for_players = self.terse, self.offstage, self.rolls_for_players
        play.first_left, play.spare_key = self.first_left, self.spare_key
        return play

    def close(self) -> None:
        """Drop what refers back to it, so that it is freed at once. The collector would take a tenth of a rehearsal."""
        for kept in self.scratch.values():
            if isinstance(kept, Cyclic):
                kept.close()
        self.scratch, self.record = {}, None

    def waits_for(self, who: Combatant) -> bool:
        """Whether a roll that is forced on a row is its player's to make."""
        return who.side == "party" and not self.rolls_for_players

    def records(self) -> list[Played]:
        """Return what a step keeps of the line, or the lines, that it has played."""
        return self.lines or ([self.record()] if self.record else [])

    def now(self, who: Combatant) -> Combatant:
        """Return a combatant as this line has left it so far."""
        return self.table.combatants.get(who.key) or self.table.pc[who.key]

    def changed_rows(self, before: Table, keys: Iterable[int]) -> Iterator[tuple[Combatant, Combatant]]:
        """Yield each of these rows as it was and as it is, but for those that have come or gone."""
        for key in keys:
            old, new = before.get(key), self.table.get(key)
            if old and new:
                yield old, new

    def put(self, who: Combatant) -> Combatant:
        """Store a combatant where its `place` says that it belongs."""
        table = self.table
        if who.place != "pc" and who.key in table.combatants:
            self.table = replace(table, combatants=table.combatants | {who.key: who})
            return who
        if who.key in table.combatants or (who.key in table.pc and who.place != "pc"):
            self.discard(who)
        if who.place == "pc":
            self.edit_table(pc=self._with(self.table.pc, who))
        else:
            self.edit_table(combatants=self._with(self.table.combatants, who))
        return who

    def _with(self, held: dict[int, Combatant], who: Combatant) -> dict[int, Combatant]:
        """Return rows with one more, in order of key."""
        rows = held | {who.key: who}
        return rows if who.key in held or who.key >= self.table.next_key - 1 else dict(sorted(rows.items()))

    def discard(self, who: Combatant) -> None:
        home = "pc" if who.key in self.table.pc else "combatants"
        held = dict(getattr(self.table, home))
        del held[who.key]
        self.edit_table(**{home: held})

    def edit(self, who: Combatant, /, **changes: object) -> Combatant:
        return self.put(replace(self.now(who), **changes))

    def tally(self, who: Combatant, /, **changes: object) -> Combatant:
        """The same as `edit`, for HP, which change nothing of how the rows stand."""
        table = self.table
        now = self.edit(who, **changes)
        self.table.standing_as(table)
        return now

    def put_sheets(self, who: Combatant, sheets: Sheets) -> Combatant:
        """Give other sheets to a row, which must be as it is now."""
        table = self.table
        now = self.put(replace(who, sheets=sheets))
        if sheets.derived is who.sheets.derived:
            self.table.standing_as(table)
        else:
            self.table.lined_up_as(table)
        return now

    def edit_table(self, **changes: object) -> None:
        self.table = replace(self.table, **changes)

    def edit_encounter(self, **changes: object) -> None:
        table = self.table
        self.table = replace(table, encounter=replace(table.encounter, **changes)).standing_as(table)

    def new_key(self) -> int:
        (key,) = self.decide("key", lambda: (max(self.table.next_key, self.spare_key),))
        self.edit_table(next_key=max(self.table.next_key, key + 1))
        return key

    def row(self, key: int, reaches_pc: bool = False) -> Combatant:
        """Return a row that a record names."""
        who = self.table.get_here_or_in_pc(key) if reaches_pc else self.table.get(key)
        if who is None:
            raise Refusal("One of its rows is not there: show lists those that are.")
        return who

    def say(self, text: str, players: Public = (), topic: Topic = "", tally: dict[str, int] | None = None) -> None:
        """Log a line for the GM. Players get `players`, unless it names someone whom they cannot see."""
        if self.terse and topic in ("", "turn", "use", "aside", "working"):
            return
        self.entries.append(Entry(text, topic, self._as_seen(players), tally or {}))

    def _as_seen(self, line: Public) -> tuple[str | Named, ...]:
        parts: list[str | Named] = []
        for part in line:
            if isinstance(part, str):
                parts.append(part)
            elif self.table.is_seen(part):
                parts.append(Named(part.key, part.seen_name))
            else:
                return ()
        return tuple(parts)

    def announce(self, template: str, *parts: str | Combatant, topic: Topic = "") -> None:
        """Log a line that holds no secret, in the same words for everyone."""
        line = public(template, *parts)
        self.say("".join(part if isinstance(part, str) else part.name for part in line), line, topic)

    def report(self, result: Struct) -> None:
        """Hand a typed result to whoever ran the line. Its fields become the reply's JSON; a later one's win."""
        self.results.append(result)

    def forbid(self, cause: str, instead: str = "", fix: str | None = None) -> None:
        """Refuse a line that breaks a game rule, unless the GM ended it with `!`."""
        if not self.overruling:
            raise Refusal(f"{cause}: {instead + ', or ' if instead else ''}add ! to overrule.", fix)
        self.overruled = True

    def missing(self, gaps: Iterable[tuple[Combatant, str]]) -> Missing:
        """Return the one refusal that names every number a rule lacks, as (combatant, field) pairs."""
        gaps = list(gaps)
        in_data = any(not who.is_trainer and name in self.game.data_fields for who, name in gaps)
        return Missing(gaps, " (or fetch the data, which has such figures)" if in_data and not self.data else "")

    def chance(self) -> Random:
        """Return the source of luck. A preview stops here, whoever's dice are about to decide."""
        if self._rng is None:
            raise FirstDie
        return self._rng

    def reseed(self, seed: int | str) -> Random:
        """Give the rest of this line a luck that another draft can have too."""
        self.chance()
        self._rng = Random(seed)
        return self._rng

    def faces(self, name: str, count: int, sides: int, by: Combatant | None, stream: str = "roll") -> list[int]:
        """Return a named roll: the faces that it already has, then any that the GM typed, then the tracker's own."""
        key, kept = f"{name} d{sides}", self.dice.kept
        faces = kept.get(key, ())
        if len(faces) < count:
            real = self.dice.take(stream, count - len(faces))
            for face in real:
                if not 1 <= face <= sides:
                    raise Refusal(f"A d{sides} cannot show {face}: type a face from 1 to {sides}.")
            rng = self.chance()
            own = tuple([rng.randint(1, sides) for _ in range(count - len(faces) - len(real))])
            if own:
                self.dice.fresh.append(Fresh(name, by, sides, own))
            faces = kept[key] = (*faces, *real, *own)
        return list(faces[:count])

    def roll(self, label: str, count: int, sides: int, by: Combatant | None, stream: str = "roll") -> list[int]:
        """Return the faces of a new roll."""
        return self.faces(self.dice.new_name(f"{label} {by.key}" if by else label), count, sides, by, stream)

    def take_faces(self, name: str, real: Sequence[int], count: int, sides: int = 20) -> None:
        """Keep the real faces of a roll of `count` dice, of which one counts. One face alone stands for that one."""
        self.dice.kept.pop(f"{name} d{sides}", None)
        self.dice.give("roll", real)
        self.faces(name, len(real), sides, None)
        if len(real) < count:
            self.dice.kept[f"{name} of"] = (count,)

    def make(
        self, name: str, check: Check, by: Combatant | None, real: Sequence[int] | None = None, stream: str = "roll"
    ) -> list[int]:
        """Roll a check, or take its real dice. Played again with fewer dice, it keeps its first."""
        if real:
            if len(real) not in (1, check.count):
                wanted = "one face" if check.count == 1 else f"{check.count} faces, or only the one that counts"
                roll = f"{check.count}d{check.sides}"
                raise Refusal(f"This roll is {roll}, not {counted(len(real), 'face')}: type {wanted}.")
            self.take_faces(name, real, check.count, check.sides)
        (stands_for,) = self.dice.kept.get(f"{name} of", (1,))
        return self.faces(name, 1 if check.count <= stands_for else check.count, check.sides, by, stream)

    def draw(self, label: str, choose: Callable[[Random], Iterable[str]]) -> tuple[str, ...]:
        """Choose at random. A line that is played again never chooses again."""
        name = self.dice.new_name(label)
        if name not in self.dice.drawn:
            self.dice.drawn[name] = tuple(choose(self.chance()))
        return self.dice.drawn[name]

    def decide(
        self, label: str, choose: Callable[[], Numbers], stands: Callable[[Numbers], bool] = lambda then: True
    ) -> Numbers:
        """Take something from the table that later lines may rest on. Played again, it is the same if it `stands`."""
        name = self.dice.new_name(label)
        then = self.dice.standing.get(name)
        now = self.dice.decided[name] = then if then is not None and stands(then) else choose()
        return now

    def implied_row(self, label: str, choose: Callable[[], Combatant]) -> Combatant:
        """Return a row that the line leaves unsaid. Played again, it means the same one."""
        (key,) = self.decide(label, lambda: (choose().key,))
        return self.row(key)


AnyDraft = Draft[Any]
"""For the shapes that a game is made of, which cannot name it. Everything else takes a `Play`."""
