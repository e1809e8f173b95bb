"""What an effect is: the figures that it changes, and its handlers. on.py lists what those can handle."""

from bisect import bisect
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rules.game.play import Play
from rules.game.rolls import Edge
from rules.game.ruleset import StatusKind
from rules.model.state import Combatant
from rules.poke5e.engine.effects.memos import Memo, OfAbility
from rules.poke5e.engine.effects.sheets import EffectState, TurnEnd, origin_of
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.engine.records.modifiers import Rank
from rules.poke5e.engine.records.strike import Strike
from rules.poke5e.levels import DICE_LEVELS, proficiency
from rules.poke5e.training import Training

M = TypeVar("M", bound=Memo)

EffectKind = Literal["status", "move", "ability", "item", "talent", "field"]
Tag = Literal[
    "binding",  # A hold that Rapid Spin ends.
    "breaks-guards",  # Its bearer's moves ignore protecting abilities.
    "dash",  # Each stack gives its bearer its speed again.
    "doubling",  # A "raising" that has no opposite.
    "escapes",  # Its bearer can flee whatever traps it.
    "for-allies",  # Its `to_be_hit` counts only for its source's side.
    "for-the-pair",  # It counts in the initiative that a trainer and their Pokémon share.
    "form",  # A change of form: no stat change, and nothing nullifies it.
    "guard",  # A lasting effect by which an ability protects its bearer.
    "innate",  # An ability that cannot be copied, swapped or replaced.
    "levitates",  # Gravity suppresses it.
    "lowering",  # A stat change for the worse, though in none of its figures.
    "outranks-own-types",  # Its types take the place of any that an ability or an item gives.
    "picked",  # A talent's, whose id `pick=` may give beside a move's own choice.
    "protection",  # Protect and its kind.
    "raising",  # A stat change for the better, though in none of its figures.
    "redirects",  # It draws its bearer's moves to another target.
    "screen",  # Reflect and its kind.
    "sight",  # It hampers by hiding the target, which Keen Eye ignores.
    "stops-own-switching",  # Only another's move can switch its bearer out.
    "stops-struggle",  # What it forbids counts for Struggle too, which no other effect can bar.
    "stops-switching",  # Not even a move can switch its bearer out.
    "suspends-statuses",  # Its bearer's ailments do nothing for now.
    "unbreakable",  # An ability, or an aura, that is no guard of the row that it is on.
    "unswerving",  # No other move redirects its bearer's.
    "weather-ability",  # Air Lock suppresses it.
    "zone",  # An area, which Defog ends.
]
"""What other effects know one by."""
Trait = Literal[
    "anchored",  # Another's move cannot make it leave.
    "disengaged",  # It provokes no opportunity attack.
    "downed",  # It falls, if it is in the air. The effect ends when it next moves.
    "fixes-terrain",  # Nobody else can change that.
    "fixes-weather",
    "flightless",  # It has no flying or hovering speed.
    "freed",  # It may leave whatever traps it.
    "heals-twice",  # Its moves roll twice for the higher where they heal later, or by dice that are no strike's.
    "grabs",  # A grapple can be its opportunity attack.
    "helpless",  # It holds no concentration, and loses a move that it was making.
    "immovable",  # No move pushes it or pulls it.
    "keeps-item",  # Its item cannot be taken or knocked away.
    "rooted",  # It may not move, though its speed stands.
    "switches-quickly",  # A trainer's next switch takes no action.
    "steady",  # It rolls for confusion twice, and keeps the higher.
    "trapped",  # It cannot flee or be switched out.
    "unhealable",
]
"""What an effect makes true of its bearer."""

Hooks = dict[object, Callable[..., Any]]
Number = int | Callable[["Active"], int]
"""A figure for each stack, or a function that gives it."""
Handler = Callable[["Active"], object]
Verdict = Literal["block", "invert"] | tuple[str, ...] | None
"""On a new effect. A tuple names those of its `changes` that do not count."""
Changes = Sequence[tuple[Combatant, Combatant]]
"""The rows that a line has changed, each as it was and as it is."""


class Effect(Struct, frozen=True, eq=False, dict=True):
    """Every field is optional. Give all but the first by name."""

    hooks: Hooks = {}
    id: str = ""  # A move's is filled in where the move is declared.
    about: str = ""  # For the card, in a few words of our own: whatever the figures below do not say.
    when: Handler | None = None  # It counts only while this holds.
    most_stacks: int = 1
    apart: Handler | None = None  # Copies that differ in this are borne side by side.
    remembers: type[Memo] | None = None
    tags: tuple[Tag, ...] = ()

    # Figures.
    ac: Number = 0
    attack: Number = 0
    damage: Number = 0  # On each hit.
    damage_once: Number = 0  # Once a move.
    saves: Number = 0
    dc: Number = 0
    critical_range: Number = 0
    initiative: Number = 0
    to_be_hit: Number = 0  # Added to the attack rolls made against the bearer.
    attack_die: Number = 0  # The sides of a die that is added.
    save_die: Number = 0
    scores: Mapping[str, Number] = {}
    speed: Number = 0  # In feet.
    melee_reach: int = 0  # In feet.
    speed_times: Fraction | int | Callable[["Active"], Fraction] = 1
    attack_edge: Edge = ""
    to_be_hit_edge: Edge = ""
    save_edge: Edge = ""
    check_edge: Edge = ""
    targets_save_edge: Edge = ""  # For the saves against the bearer's moves.

    # Against damage of these types.
    immune_to: tuple[str, ...] = ()
    absorbs: tuple[str, ...] = ()  # It regains half instead.
    resists: tuple[str, ...] = ()
    resists_further: tuple[str, ...] = ()  # As `resists`, and what it already resists it is immune to.
    vulnerable_to: tuple[str, ...] = ()
    halves: tuple[str, ...] = ()

    # What the bearer is, and what it cannot be.
    traits: tuple[Trait, ...] = ()
    conditions: tuple[str, ...] = ()  # D&D conditions that it counts as having, such as "restrained".
    holds_status: str = ""  # A status that is given with it. When either ends, so does the other.
    never: tuple[str, ...] = ()  # Statuses that the bearer cannot be given.
    raised: bool | None = None  # True lifts it off the ground, and False grounds it unless it is in the air.
    out_of_reach: str = ""  # Where no move strikes it, unless that move `reaches` there: "sky", "underground"…
    lends: str = ""  # The id of something that its bearer may `use`, from `registry.lent`.

    # An aura: `spreads` counts on every row that is out and that `reaches` accepts.
    spreads: "Effect | None" = None
    reaches: Callable[["Active", Combatant], object] = lambda me, who: True
    radius: int = 0  # In feet, to be said as it acts. A move's is its area.

    # It ends early. One stack is spent by each of the bearer's attacks, say, or by each attack on it.
    spent_by: Literal["", "attack", "roll", "move", "damage", "attacked"] = ""  # "roll" is an attack or a save.
    repeat_save: tuple[str, TurnEnd] | None = None  # The ability, and the end of its turn at which a save ends it.
    ends_when: Handler | None = None  # Asked after every line.
    ends_with_source: bool = False  # When its source faints or leaves.
    lasts_past_fight: bool = False

    def plus(self, hooks: Hooks, **changes: object) -> "Effect":
        """Return it with these handlers too, in place of any that it has for the same events."""
        return replace(self, hooks=self.hooks | hooks, **changes)

    def handles(self, *events: object) -> bool:
        return not self.hooks.keys().isdisjoint(events)

    @cached_property
    def has_figures(self) -> bool:
        """Whether any of its `FIGURES`, or an edge to its bearer's moves, is given. Most have only handlers."""
        return any(getattr(self, name) for name in (*FIGURES, "attack_edge", "targets_save_edge"))

    @property
    def copies_add_up(self) -> bool:
        """Whether each copy on a row counts, and not only the last."""
        return self.apart is not None or self.most_stacks > 1

    @property
    def replaces_ability(self) -> bool:
        return self.remembers is not None and issubclass(self.remembers, OfAbility)

    def id_from(self, origin: str) -> str:
        """The id under which it is saved, where any move, ability or item can give it."""
        return self.id.replace("*", origin)


class Condition(Struct, frozen=True):
    """A status: what it does, and how it comes and goes."""

    kind: StatusKind
    effect: Effect = Effect()
    ailment: bool = False  # One of the game's own, which its texts call status conditions. Recovery brings a grace.
    replaces: str = ""  # A status that gives way to it.
    dc: Callable[[Combatant], int | None] | None = None  # Of the save that ends it, by whoever gave it.
    minds_source: bool = False
    at_no_hp: bool = False  # Whoever is at 0 HP counts as having it.
    ends_on: tuple[Literal["faint", "recall"], ...] = ()
    on_lost: Callable[[Battle, Combatant], object] | None = None


FIGURES = ("ac", "attack", "damage", "damage_once", "saves", "dc", "critical_range", "attack_die", "save_die", "speed")


class Active(Struct, frozen=True, eq=False):
    """An effect as it stands on a row."""

    battle: Battle
    who: Combatant
    owner: Combatant  # Whose effect it is: `who`, unless it has spread from another row.
    effect: Effect
    kind: EffectKind
    id: str
    name: str
    state: EffectState
    # Who goes first: statuses, moves' effects from the oldest, the ability, the item, talents, the field, and auras.
    rank: Rank = (1, 0, 0, "")
    brought_by: str = ""  # For a condition that another effect brings, that one's id.

    @property
    def play(self) -> Play:
        return self.battle.play

    @property
    def origin(self) -> str:
        """The id of the move, ability or item that gave it."""
        return origin_of(self.id)

    @property
    def is_feature(self) -> bool:
        """Whether it is an ability's, an item's or a talent's own."""
        return self.kind in ("ability", "item", "talent")

    @property
    def now(self) -> Combatant:
        """The bearer as this line has left it so far."""
        return self.play.table.get(self.who.key) or self.who

    @property
    def source(self) -> Combatant | None:
        return self.play.table.get(self.state.by)

    @property
    def trainer(self) -> Combatant:
        """Its bearer's trainer, or else its bearer."""
        return self.play.table.get(self.who.owner) or self.who

    @property
    def chosen(self) -> tuple[str, ...]:
        """For a talent, what its holder has chosen."""
        return Training.of(self.who).choices.get(self.id) or Training.of(self.trainer).choices.get(self.id, ())

    @property
    def level(self) -> int:
        """Its source's level for a move's effect, and its owner's for any other."""
        return self.state.level if self.kind in ("move", "field") else self.owner.level or 1

    @property
    def pb(self) -> int:
        """The bearer's proficiency bonus."""
        return proficiency(self.who.level or 1)

    def recall(self, shape: type[M]) -> M:
        return msgspec.convert(self.state.memo, shape)

    def figure(self, number: Number) -> int:
        value = (number if isinstance(number, int) else number(self)) * self.state.stacks
        return -value if self.state.inverted else value

    @property
    def speed_times(self) -> Fraction:
        given = self.effect.speed_times
        times = given(self) if callable(given) else Fraction(given)
        return 1 / times if times and self.state.inverted else times

    def changes(self) -> dict[str, int]:
        """Each figure of its bearer's that it changes. A gain for the bearer is positive."""
        effect = self.effect
        figures = {name: self.figure(getattr(effect, name)) for name in FIGURES}
        figures |= {name: self.figure(number) for name, number in effect.scores.items()}
        figures["to_be_hit"] = -self.figure(effect.to_be_hit)
        if effect.speed_times != 1 and self.speed_times != 1:
            figures["speed_times"] = 1 if self.speed_times > 1 else -1
        return {name: value for name, value in figures.items() if value}

    def raised(self) -> tuple[str, ...]:
        """Those of its `changes` that are gains."""
        return tuple(name for name, change in self.changes().items() if change > 0)

    def lowered(self) -> tuple[str, ...]:
        return tuple(name for name, change in self.changes().items() if change < 0)

    def roll(self, count: int, sides: int) -> int:
        by = self.owner if self.is_feature else self.source
        return self.battle.roll(f"{self.id} {self.who.key}", count, sides, by)

    def rolls(self, face: int, sides: int) -> bool:
        """Roll one die, log it, and return whether it shows `face` or more."""
        rolled = self.roll(1, sides)
        self.play.say(f"{self.who.name}'s {self.name}: {rolled} on a d{sides}, needing {face}.", topic="working")
        return rolled >= face

    def spend(self, strike: Strike) -> bool:
        """Use up a stack on this strike, and return whether there is one left for it."""
        if strike.index >= self.state.stacks:
            return False
        strike.spends.add((self.who.key, self.id))
        return True


def by_source(me: Active) -> int | None:
    """For `apart`: each source's copy is its own."""
    return me.state.by


def by_level(*figures: int) -> Callable[[Active], int]:
    """A figure for levels 1, 5, 10 and 17."""
    return lambda me: figures[tier(me.level)]


def tier(level: int) -> int:
    return bisect(DICE_LEVELS, level)


def saved_figure(name: str) -> Callable[[Active], int]:
    return lambda me: me.state.figures.get(name, 0)


MODIFIERS = Effect(
    attack=saved_figure("attack"),
    ac=saved_figure("ac"),
    damage=saved_figure("damage"),
    saves=saved_figure("saves"),
    speed=saved_figure("speed"),
    scores={name: saved_figure(name) for name in ("str", "dex", "con", "int", "wis", "cha")},
)
"""Whatever figures are saved in its state: the GM's own, or those copied from another row."""
