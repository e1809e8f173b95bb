"""The affection clock, and what moves it."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta

from rules.common.roster.who import Rows, subject
from rules.dice.checks import RULING, Term
from rules.engine.sheet import Sheet
from rules.game.display import Cell, Column, for_the_party
from rules.game.play import Play
from rules.grammar.commands import command, required, sheet_field
from rules.grammar.kinds import STEP, Choice, Kind, whole
from rules.model.log import public_if_party
from rules.model.state import Combatant, Table
from rules.text.refusal import Refusal
from rules.text.words import choose

FULL = 6
FIRST = 2  # Ruling: where a new clock starts.
EVENTS = {"protect": (1, "was protected"), "bitter": (-1, "ate something bitter"), "harm": (-1, "was harmed")}


class Bond(Sheet, frozen=True):
    slot = "rocket"

    affection: Annotated[int, Meta(ge=0, le=FULL)] | None = None
    fainted_this_score: bool = False
    took_part: bool = False  # It has rolled, or been out and gone back, since the last score.


FIELDS = (sheet_field(Bond, "affection", "0-6", whole(0, FULL), kept=True),)


def partner(play: Play, who: Combatant) -> Combatant:
    """Return the Pokémon that a name means, refusing a trainer who has none out."""
    pokemon = play.table.battler(who)
    if pokemon.is_trainer:
        raise Refusal(f"{who.name} has no Pokémon out: send one, or name a Pokémon.")
    return pokemon


def clock(play: Play, who: Combatant) -> int:
    """Return its affection, starting the clock if it has none."""
    affection = Bond.of(play.now(who)).affection
    if affection is None:
        Bond.edit(play, who, affection=FIRST)
        play.say(f"{who.name}'s affection starts at {FIRST}{RULING}.")
    return FIRST if affection is None else affection


def bond_terms(affection: int) -> list[Term]:
    """What a Pokémon's feelings do to a pool."""
    if affection == FULL:
        return [Term("loves you", 1)]
    return [Term("hates you", -1)] if affection == 0 else []


def is_ready(who: Combatant) -> bool:
    return not who.fainted and who.place in ("out", "benched")


def need_ready(play: Play, rollers: Rows) -> None:
    keys = [one.key for one in rollers]
    for one in rollers:
        if keys.count(one.key) > 1:
            raise Refusal(f"{one.name} is named twice: name each Pokémon once.")
        if one.fainted or one.place == "fled":
            play.forbid(f"{one.name} has {'fainted' if one.fainted else 'fled'}", "name another")


def take_part(play: Play, who: Combatant) -> None:
    """Count a party Pokémon in this score. One that is out counts anyway."""
    if who.side == "party" and who.place != "out" and not who.is_trainer:
        Bond.edit(play, who, took_part=True)


def move_clock(play: Play, who: Combatant, steps: int, why: str = "") -> None:
    was = clock(play, who)
    now = max(0, min(was + steps, FULL))
    Bond.edit(play, who, affection=now)
    moved = f"stays at {now}" if now == was else f"{was} → {now}"
    what = f" {why}: affection {moved}." if why else f": affection {moved}."
    play.say(who.name + what, public_if_party(who, "{}{}", what), "affection")


def on_faint(play: Play, before: Table, changed: Sequence[int]) -> None:
    for old, new in play.changed_rows(before, changed):
        if new.fainted and not old.fainted and not new.is_trainer:
            has_clock = Bond.of(new).affection is not None
            if has_clock or new.owner:
                Bond.edit(play, new, fainted_this_score=True)
            if has_clock:
                move_clock(play, new, -1, "fainted")


def start_party_clocks(play: Play, changed: Sequence[int]) -> None:
    for who in filter(None, map(play.table.get, changed)):
        if who.side == "party" and not who.is_trainer and Bond.of(who).affection is None:
            Bond.edit(play, who, affection=FIRST)


def _event(play: Play, text: str) -> tuple[int, str]:
    if text[:1] in "+-":
        return STEP.parse(play, text), ""
    return choose(text, EVENTS | {"sacrifice": EVENTS["protect"]}, "an event", "type +1, -1, protect, bitter or harm")


def _event_choices(play: Play) -> Iterator[Choice]:
    yield from (Choice(name, f"{steps:+}") for name, (steps, _) in EVENTS.items())
    yield from STEP.choices(play)


@command(
    "affection",
    "Move the affection clock",
    "affection 3 protect",
    subject(),
    required("event", Kind("+N|-N|protect|bitter|harm", _event, _event_choices)),
)
def affection(play: Play, who: Rows, event: tuple[int, str]) -> None:
    for one in partners(play, who):
        move_clock(play, one, *event)


def partners(play: Play, rows: Rows) -> list[Combatant]:
    """The Pokémon that some rows mean. A trainer means their active one, unless one of theirs is among the rows."""
    owners = {who.owner for who in rows}
    meant = [play.table.battler(who) for who in rows if who.key not in owners]
    return [who for who in meant if not who.is_trainer] or [partner(play, who) for who in rows]


def facts(play: Play, who: Combatant) -> dict[str, int | None]:
    return {"affection": Bond.of(who).affection}


def _cells(play: Play, who: Combatant) -> Sequence[Cell]:
    segments = Bond.of(who).affection
    if segments is None:
        return ()
    return [Cell("●" * segments + "○" * (FULL - segments), {0: "bad", FULL: "good"}.get(segments, "bond"), "Affection")]


CLOCK = Column("Bond", "extra", _cells, for_the_party(_cells))
