"""What each ball is worth, in each edition."""

from collections.abc import Callable

from msgspec import Struct

from rules.needs import Needs
from rules.play import Play
from rules.poke5e.sheet import Fight, Stats, modifier, skill
from rules.state import Combatant
from rules.table.fields import size_rank
from rules.words import fold

LONGEST_HOLD = 10


class Cast(Struct, frozen=True):
    """A ball in the air."""

    play: Play
    who: Combatant
    by: Combatant
    need: Needs

    def scene(self, *tags: str) -> bool:
        return any(tag in self.play.encounter.scene for tag in tags)

    @property
    def active(self) -> Combatant | None:
        return self.play.table.active(self.by)


class Ball(Struct, frozen=True):
    help: str
    number: Callable[[Cast], int] = lambda cast: 0
    certain: bool = False
    keepsake: str = ""  # What it means for the Pokémon that lives in it.
    heals: bool = False


def flat(number: int, keepsake: str = "", heals: bool = False) -> Ball:
    help = "; ".join(filter(None, (str(number), keepsake, "the catch is healed and cured" * heals)))
    return Ball(help, lambda cast: number, keepsake=keepsake, heals=heals)


def _when(number: int, condition: str, holds: Callable[[Cast], object]) -> Ball:
    return Ball(f"{number} {condition}", lambda cast: number if holds(cast) else 0)


def _by_skill(name: str) -> Ball:
    return Ball(f"the trainer's {name.title()} modifier", lambda cast: skill(cast.need, cast.by, name))


def _medium_or_larger(cast: Cast) -> bool:
    return size_rank(cast.need(cast.who, "size", cast.who.size, "mini")) >= size_rank("medium")


def _water_or_bug(cast: Cast) -> bool:
    return bool({"water", "bug"} & set(cast.need(cast.who, "types", cast.who.types or None, ())))


def _outlevels(cast: Cast, rival: Combatant | None) -> bool:
    return rival is not None and cast.need.level(rival) > cast.need.level(cast.who)


def _opposite_genders(cast: Cast) -> bool:
    pair = (cast.who, cast.active) if cast.active else ()
    return {cast.need(one, "gender", one.gender, "") for one in pair} == {"male", "female"}


def _rounds_held(cast: Cast) -> int:
    now = cast.play.encounter.round
    return max(0, min(now - Fight.of(cast.play.encounter).holds.get(cast.by.key, now), LONGEST_HOLD))


CERTAIN = Ball("always catches", certain=True)
BALLS_2024 = {
    "poke": flat(0),
    "great": flat(5),
    "ultra": flat(10),
    "master": CERTAIN,
    "safari": _by_skill("nature"),
    "fast": Ball("0; may follow a Pokémon that has fled"),
    "level": _when(5, "if the trainer's level is higher", lambda cast: _outlevels(cast, cast.by)),
    "lure": _when(10, "in scene fishing", lambda cast: cast.scene("fishing")),
    "heavy": _when(10, "if Medium or larger", _medium_or_larger),
    "love": Ball(
        "twice the active Pokémon's CHA modifier",
        lambda cast: 2 * modifier(cast.need, cast.active, "cha") if cast.active else 0,
    ),
    "friend": _by_skill("persuasion"),
    "moon": _when(10, "if a Moon Stone evolves it", lambda cast: Stats.of(cast.who).moon_stone),
    "sport": _by_skill("athletics"),
    "net": _when(10, "for Water or Bug", _water_or_bug),
    "dive": _when(10, "in scene underwater", lambda cast: cast.scene("underwater")),
    "nest": _when(5, "at level 5 or lower", lambda cast: cast.need.level(cast.who) <= 5),
    "repeat": _when(
        10,
        "for a species that this trainer has caught",
        lambda cast: fold(cast.who.species or "") in Stats.of(cast.by).caught,
    ),
    "timer": Ball(f"1 a round since hold, up to {LONGEST_HOLD}", _rounds_held),
    "luxury": flat(0, "it has one more hit die"),
    "premier": flat(0),
    "dusk": _when(10, "in scene night or dark", lambda cast: cast.scene("night", "dark")),
    "heal": flat(0, "on a short rest it rolls each hit die twice and keeps the higher"),
    "quick": _when(15, "in round 1, or before it", lambda cast: cast.play.encounter.round <= 1),
    "dream": _when(5, "if asleep", lambda cast: cast.who.has("asleep")),
}
BALLS_2018 = BALLS_2024 | {
    "hyper": flat(20),
    "level": _when(5, "if the active Pokémon's level is higher", lambda cast: _outlevels(cast, cast.active)),
    "heavy": _when(15, "if Medium or larger", _medium_or_larger),
    "love": _when(15, "if it and the active Pokémon are of opposite genders", _opposite_genders),
    "dive": _when(10, "in scene underwater or fishing", lambda cast: cast.scene("underwater", "fishing")),
    "timer": Ball(
        f"1 for each round already over, up to {LONGEST_HOLD}",
        lambda cast: max(0, min(cast.play.encounter.round - 1, LONGEST_HOLD)),
    ),
    "luxury": flat(5, "its bond is 1 higher"),
    "heal": flat(5, heals=True),
}
