"""The affection clock, and what moves it."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta

from rules.common.health.hit_points import report_fainting
from rules.common.roster.who import SEVERAL, Rows, subject
from rules.dice.checks import RULING
from rules.engine.sheet import Sheet
from rules.game.display import Cell, Column, for_the_party
from rules.game.play import Play
from rules.grammar.commands import command, optional, required, sheet_field
from rules.grammar.kinds import STEP, Choice, Kind, whole
from rules.model.log import public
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


def move_clock(play: Play, who: Combatant, steps: int, why: str = "") -> None:
    was = clock(play, who)
    now = max(0, min(was + steps, FULL))
    Bond.edit(play, who, affection=now)
    what = f"{f' {why}' if why else ''}: affection {f'stays at {now}' if now == was else f'{was} → {now}'}."
    play.say(who.name + what, public("{}{}", who, what) if who.side == "party" else (), "affection")


def on_faint(play: Play, before: Table, changed: Sequence[int]) -> None:
    for key in changed:
        old, new = before.get(key), play.table.get(key)
        if old and new and new.fainted and not old.fainted and not new.is_trainer:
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
    """The Pokémon among some rows; or, where all are trainers, their active ones."""
    return [who for who in rows if not who.is_trainer] or [partner(play, who) for who in rows]


@command("score", "Close a score: +1 affection for each that did not faint", "score", optional("who", SEVERAL))
def score(play: Play, who: Rows = ()) -> None:
    with_clocks = [one for one in play.table.combatants.values() if Bond.of(one).affection is not None]
    crew = partners(play, who) or [one for one in with_clocks if one.side == "party"]
    if not crew:
        raise Refusal("No party Pokémon has an affection clock: name one, or set it with affection=.")
    play.announce("The score is over.")
    for one in crew:
        if not (one.fainted or Bond.of(one).fainted_this_score):
            move_clock(play, one, 1, "came through")
    for one in (*play.table.combatants.values(), *play.table.pc.values()):
        bond = Bond.of(one)
        if bond.fainted_this_score:
            Bond.edit(play, one, fainted_this_score=False)
        if one.fainted and bond.affection is not None and (one.hp is None or one.hp > 0):  # Ruling: they get up.
            play.edit(one, fainted=False)
            report_fainting(play, one)


def _cells(play: Play, who: Combatant) -> Sequence[Cell]:
    segments = Bond.of(who).affection
    if segments is None:
        return ()
    return [Cell("●" * segments + "○" * (FULL - segments), {0: "bad", FULL: "good"}.get(segments, "bond"))]


CLOCK = Column("Bond", "extra", _cells, for_the_party(_cells))
