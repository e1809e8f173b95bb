"""What a battle saves about a row and about the field. These are causes: every figure is derived from them."""

from typing import Any, Literal

from msgspec.structs import replace

from rules.engine.sheet import Sheet
from rules.model.state import Position, Record, blank

TurnEnd = Literal["start", "end"]


def origin_of(effect_id: str) -> str:
    """The id of the move, ability or item that gave an effect: "tidy-up" for "tidy-up.watch"."""
    return effect_id.partition(".")[0]


def first_copy(effect_id: str) -> str:
    """The id of the effect of which this may be a further copy: "charm" for "charm.+2"."""
    return effect_id.partition(".+")[0]


def further_copy(effect_id: str, number: int) -> str:
    return f"{effect_id}.+{number}"


class EffectState(Record, frozen=True):
    """One effect on one row."""

    by: int | None = None
    target: int | None = None  # Of the move that gave it.
    order: int = 0  # A row's older effects have the lower.
    stacks: int = 1
    rounds: int | None = None
    counts_at: TurnEnd = "end"
    timed_by: int | None = None  # Whose turns count it down, if not the bearer's.
    fresh: bool = False  # No such turn has begun since, so it does not count down yet.
    concentration: bool = False
    passing: bool = False  # A reaction's: it is gone once what it answers is over.
    charging: bool = False  # It is the first half of a move.
    hesitant: bool = False  # And its bearer hesitated over the order for that.
    inverted: bool = False  # Its figures count the other way.
    spared: tuple[str, ...] = ()  # Those of its figures that do not count.
    figures: dict[str, int] = {}  # Those that are not its rule's: the GM's, or another row's.
    memo: dict[str, Any] = {}  # The record that it `remembers`.

    # The source's figures when it was given, so that it outlasts the source.
    level: int = 1
    power: int = 0
    dc: int = 0
    stab: int = 0  # Still to be added to its first damage over time.

    def untimed(self) -> "EffectState":
        return replace(self, rounds=None, timed_by=None, fresh=False, concentration=False)


class Fighter(Sheet, frozen=True):
    slot = "5e-effects"
    bears_on_odds = True
    effects: dict[str, EffectState] = {}
    statuses: dict[str, EffectState] = {}  # The source, type or modifiers of a status that has any.
    concentrating: str | None = None
    used: dict[str, int] = {}  # Uses spent since the rest that brings them back.
    legendary: int = 0  # Legendary options a day.
    successes: int = 0  # Death saves.
    failures: int = 0

    def sketch(self) -> "Fighter | None":
        effects = {id: state.untimed() for id, state in self.effects.items()}
        kept = Fighter(effects, self.statuses, self.concentrating, self.used)
        return None if kept == blank(Fighter) else kept

    def oldest_first(self) -> list[tuple[str, EffectState]]:
        return sorted(self.effects.items(), key=lambda one: (one[1].order, one[0]))


class Memory(Sheet, frozen=True):
    """What some moves ask about a row's recent past. It is forgotten when the row leaves the fight."""

    slot = "5e-memory"
    bears_on_odds = True
    turns: int = 0  # Begun since it came out, counted up to 3.
    entered: tuple[str, ...] = ()  # The abilities and items that have already acted on its coming out.
    last_move: str = ""
    last_round: int = 0
    last_target: int | None = None
    missed: bool = False  # Its last attack did.
    moves_used: tuple[str, ...] = ()  # The latest comes last. Unlike `last_move`, it counts reactions.
    hurt_at: tuple[int, Position] | None = None  # The round, and the place in the order, of its last damage.
    attacked_last_turn: bool = False
    missed_last_turn: bool = False
    attacked: bool = False  # Since the end of its last turn, as are the next two.
    has_missed: bool = False
    hurt_by: tuple[int, ...] = ()  # 0 for damage with no source.
    hurt_type: str = ""  # Of the last blow with a type since the end of its last turn.
    let_go: bool = False  # A move has sent it away, so nothing traps it.
    consumed: str = ""  # The held item that it last used up, and when.
    consumed_round: int = 0
    tried: dict[str, int] = {}  # Uses in this fight, of the moves that count them.

    def sketch(self) -> "Memory | None":
        return Memory(entered=self.entered) if self.entered else None


class Summoned(Record, frozen=True):
    """Weather or terrain that a row has brought."""

    tag: str
    state: EffectState
    effect: str = ""  # What it does beyond that weather's own rule.
    position: Position | None = None
    cause: str = ""  # The id of the move or ability.
    round: int = 0
    had_stab: tuple[int, ...] = ()  # The keys of those to whom its first damage has been dealt.


class Battlefield(Sheet, frozen=True):
    slot = "5e-weather"
    bears_on_odds = True
    summoned: dict[str, Summoned] = {}  # By group: "weather" or "terrain".
    doubles_prizes: bool = False

    def sketch(self) -> "Battlefield":
        kept = {group: Summoned(one.tag, one.state.untimed(), one.effect) for group, one in self.summoned.items()}
        return Battlefield(kept)
