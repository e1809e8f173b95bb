"""The moves in the table's own book, and which of them a row knows."""

import re
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from rules.common.health.stages import stat_name
from rules.common.health.statuses import title
from rules.dex.types import TYPES
from rules.dice.checks import RULING
from rules.dice.notation import parse_dice
from rules.game.display import Article, Lookup
from rules.game.play import Play
from rules.model.measures import Distance, in_feet
from rules.model.state import Combatant, Definition, Status
from rules.pte.sheet import STAGED, Stats
from rules.text.words import listed, signed

NEVER_MISSES = "none"
MELEE = "melee"
MELEE_REACH = Distance(1.0)  # Ruling.
StageChange = tuple[str, int]
_CHANGES = rf"(({'|'.join(STAGED)})[+-][1-6](,|$))+"
_KEPT = {
    name: re.compile(pattern)
    for name, pattern in {
        "ac": rf"[0-9]{{1,2}}|{NEVER_MISSES}",
        "damage": r"[0-9]{1,5}|[1-9][0-9]?d[1-9][0-9]?([+-][0-9]{1,5})?",
        "type": "|".join(TYPES),
        "special": "yes",
        "range": rf"{MELEE}|[0-9]{{1,4}}(\.[0-9]{{1,2}})?(ft)?",
        "status": ".+",
        "tier": "[1-4]",
        "stage": _CHANGES,
        "self-stage": _CHANGES,
        "on": "[0-9]{1,2}",
        "text": ".+",
    }.items()
}


class DamageBase(Struct, frozen=True):
    count: int
    sides: int
    constant: int

    @property
    def dice(self) -> str | None:
        return f"{self.count}d{self.sides}" if self.count else None

    def __str__(self) -> str:
        if not self.dice:
            return str(self.constant)
        return f"{self.dice}{self.constant:+}" if self.constant else self.dice


class Move(Struct, frozen=True):
    id: str
    name: str
    ac: int | None  # None for a move that needs no Accuracy Check.
    damage: DamageBase | None
    type: str | None
    special: bool
    melee: bool
    reach: Distance | None  # None until the table gives it a range.
    status: Status | None
    stages: tuple[StageChange, ...]
    own_stages: tuple[StageChange, ...]
    on: int | None  # The least natural roll at which its status and stages take effect.
    text: str

    @property
    def stats(self) -> tuple[str, ...]:
        """The user's stat and the target's that its damage counts, if it deals any."""
        if self.damage is None:
            return ()
        return ("special-attack", "special-defense") if self.special else ("attack", "defense")

    @property
    def range_text(self) -> str:
        return MELEE if self.melee else str(self.reach or "")

    @property
    def manual(self) -> tuple[str, ...]:
        """What is left to the GM, as sentences."""
        return (self.text if self.text.endswith((".", "!", "?")) else f"{self.text}.",) if self.text else ()

    @property
    def needs_target(self) -> bool:
        return bool(self.damage or self.status or self.stages or not self.own_stages)


def damage_base(text: str) -> DamageBase:
    dice = parse_dice(text)
    if not dice.pools:
        return DamageBase(0, 1, dice.constant)
    return DamageBase(dice.pools[0].count, dice.pools[0].sides, dice.constant)


def _stage_changes(text: str) -> tuple[StageChange, ...]:
    """Read "attack-1,speed+2", as `define move` keeps it: each change is a sign and one digit."""
    return tuple((part[:-2], int(part[-2:])) for part in text.split(",") if part)


def _number(fields: Mapping[str, str], name: str) -> int | None:
    text = fields.get(name, "")
    return int(text) if text.isdigit() else None


def _reach(text: str) -> Distance:
    if text == MELEE:
        return MELEE_REACH
    return in_feet(float(text.removesuffix("ft"))) if text.endswith("ft") else Distance(float(text))


def read_move(id: str, rule: Definition) -> Move:
    fields = rule.fields
    return Move(
        id,
        rule.name,
        ac=_number(fields, "ac"),
        damage=damage_base(fields["damage"]) if "damage" in fields else None,
        type=fields.get("type"),
        special="special" in fields,
        melee=fields.get("range") == MELEE,
        reach=_reach(fields["range"]) if "range" in fields else None,
        status=Status(fields["status"], tier=_number(fields, "tier")) if "status" in fields else None,
        stages=_stage_changes(fields.get("stage", "")),
        own_stages=_stage_changes(fields.get("self-stage", "")),
        on=_number(fields, "on"),
        text=fields.get("text", ""),
    )


def _is_sound(rule: Definition) -> bool:
    """Whether it is as `define move` keeps one. A save that was edited by hand may hold anything."""
    as_kept = (name in _KEPT and _KEPT[name].fullmatch(text) for name, text in rule.fields.items())
    return "ac" in rule.fields and all(as_kept)


def move_of(play: Play, id: str) -> Move | None:
    rule = play.table.definitions.get(f"move:{id}")
    return read_move(id, rule) if rule and _is_sound(rule) else None


def known_moves(play: Play, who: Combatant) -> Sequence[str]:
    """Return the moves that it was given or, for a Pokémon that was given none, the whole book."""
    listed_moves = Stats.of(who).moves
    return listed_moves if listed_moves or who.is_trainer else list(play.table.defined("move"))


def effects(play: Play, move: Move) -> str:
    """Return what a move does besides damage: "singed and Defense −1 on 18+"."""
    parts = [title(play, move.status)] if move.status else []
    parts += [f"{stat_name(stat)} {signed(steps)}" for stat, steps in move.stages]
    parts += [f"own {stat_name(stat)} {signed(steps)}" for stat, steps in move.own_stages]
    return f"{listed(parts)} on {move.on}+" if move.on else listed(parts)


def _facts(play: Play, move: Move) -> Iterator[tuple[str, str]]:
    yield "Type", move.type.title() if move.type else "typeless"
    yield "Accuracy", "cannot miss" if move.ac is None else f"AC {move.ac}"
    yield "Damage", f"{move.damage} {'special' if move.special else 'physical'}" if move.damage else "no damage"
    yield "Range", f"{MELEE} ({MELEE_REACH}{RULING})" if move.melee else move.range_text
    yield "Effect", effects(play, move)


def summary(play: Play, move: Move) -> str:
    return ", ".join(value for _, value in _facts(play, move) if value)


def _article(play: Play, id: str) -> Article | None:
    move = move_of(play, id)
    if move is None:
        return None
    return Article(move.name, tuple((label, value) for label, value in _facts(play, move) if value), move.text)


def move_rows(play: Play) -> Iterator[Sequence[str]]:
    yield "Move", "Type", "Accuracy", "Damage", "Range", "Effect"
    for id in sorted(play.table.defined("move")):
        if move := move_of(play, id):
            yield move.name, *(value for _, value in _facts(play, move))


LOOKUP = Lookup("move", lambda play: play.table.defined("move"), _article)
