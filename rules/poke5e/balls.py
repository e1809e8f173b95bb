"""What each ball is worth, in each edition."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from rules.common.roster.fields import size_rank
from rules.engine.needs import Needs
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.sheet import Fight, Stats, modifier
from rules.text.words import fold

LONGEST_HOLD = 10


class BallInFlight(Struct, frozen=True):
    """A ball in the air."""

    play: Play
    who: Combatant
    by: Combatant
    need: Needs
    skill: Callable[[str], int]  # The thrower's modifier in one.

    def scene(self, *tags: str) -> bool:
        return any(tag in self.play.encounter.scene for tag in tags)

    @property
    def active(self) -> Combatant | None:
        return self.play.table.active(self.by)


class Ball(Struct, frozen=True):
    help: str
    number: Callable[[BallInFlight], int] = lambda throw: 0
    certain: bool = False
    keepsake: str = ""  # What it means for the Pokémon that lives in it.
    sets_bond: int | None = None
    heals: bool = False
    is_secret: bool = False  # Its number goes by what the players may not know of its target.


def flat(number: int, keepsake: str = "", heals: bool = False) -> Ball:
    extra = "the catch is healed and cured" if heals else keepsake
    help = f"{number}; {extra}" if extra else str(number)
    return Ball(help, lambda throw: number, keepsake=keepsake, heals=heals)


def _when(number: int, condition: str, holds: Callable[[BallInFlight], object]) -> Ball:
    return Ball(f"{number} {condition}", lambda throw: number if holds(throw) else 0)


def _when_target(number: int, condition: str, holds: Callable[[BallInFlight], object]) -> Ball:
    return replace(_when(number, condition, holds), is_secret=True)


def _by_skill(name: str) -> Ball:
    return Ball(f"the trainer's {name.title()} modifier", lambda throw: throw.skill(name))


def _medium_or_larger(throw: BallInFlight) -> bool:
    return size_rank(throw.need(throw.who, "size", throw.who.size, "mini")) >= size_rank("medium")


def _water_or_bug(throw: BallInFlight) -> bool:
    return bool({"water", "bug"} & set(throw.need(throw.who, "types", throw.who.types or None, ())))


def _outlevels(throw: BallInFlight, rival: Combatant | None) -> bool:
    return rival is not None and throw.need.level(rival) > throw.need.level(throw.who)


def _opposite_genders(throw: BallInFlight) -> bool:
    pair = (throw.who, throw.active) if throw.active else ()
    return {throw.need(one, "gender", one.gender, "") for one in pair} == {"male", "female"}


def _rounds_held(throw: BallInFlight) -> int:
    now = throw.play.encounter.round
    return max(0, min(now - Fight.of(throw.play.encounter).holds.get(throw.by.key, now), LONGEST_HOLD))


CERTAIN = Ball("always catches", certain=True)
BALLS_2024 = {
    "poke": flat(0),
    "great": flat(5),
    "ultra": flat(10),
    "master": CERTAIN,
    "safari": _by_skill("nature"),
    "fast": Ball("0; may follow a Pokémon that has fled"),
    "level": _when_target(5, "if the trainer's level is higher", lambda throw: _outlevels(throw, throw.by)),
    "lure": _when(10, "in scene fishing", lambda throw: throw.scene("fishing")),
    "heavy": _when_target(10, "if Medium or larger", _medium_or_larger),
    "love": Ball(
        "twice the active Pokémon's CHA modifier",
        lambda throw: 2 * modifier(throw.need, throw.active, "cha") if throw.active else 0,
    ),
    "friend": _by_skill("persuasion"),
    "moon": _when_target(10, "if a Moon Stone evolves it", lambda throw: Stats.of(throw.who).moon_stone),
    "sport": _by_skill("athletics"),
    "net": _when_target(10, "for Water or Bug", _water_or_bug),
    "dive": _when(10, "in scene underwater", lambda throw: throw.scene("underwater")),
    "nest": _when_target(5, "at level 5 or lower", lambda throw: throw.need.level(throw.who) <= 5),
    "repeat": _when_target(
        10,
        "for a species that this trainer has caught",
        lambda throw: fold(throw.who.species or "") in Stats.of(throw.by).caught,
    ),
    "timer": Ball(f"1 a round since hold, up to {LONGEST_HOLD}", _rounds_held),
    "luxury": flat(0, "it has one more hit die"),
    "premier": flat(0),
    "dusk": _when(10, "in scene night or dark", lambda throw: throw.scene("night", "dark")),
    "heal": flat(0, "on a short rest it rolls each hit die twice and keeps the higher"),
    "quick": _when(15, "in round 1, or before it", lambda throw: throw.play.encounter.round <= 1),
    "dream": _when(5, "if asleep", lambda throw: throw.who.has("asleep")),
}
BALLS_2018 = BALLS_2024 | {
    "hyper": flat(20),
    "level": _when_target(5, "if the active Pokémon's level is higher", lambda throw: _outlevels(throw, throw.active)),
    "heavy": _when_target(15, "if Medium or larger", _medium_or_larger),
    "love": _when_target(15, "if it and the active Pokémon are of opposite genders", _opposite_genders),
    "dive": _when(10, "in scene underwater or fishing", lambda throw: throw.scene("underwater", "fishing")),
    "timer": Ball(
        f"1 for each round already over, up to {LONGEST_HOLD}",
        lambda throw: max(0, min(throw.play.encounter.round - 1, LONGEST_HOLD)),
    ),
    "luxury": replace(flat(5, "its loyalty starts at +1"), sets_bond=1),
    "heal": flat(5, heals=True),
}
