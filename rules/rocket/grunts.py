"""A grunt's Harm and action ratings."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from rules.common.roster.who import Rows, subject
from rules.engine.sheet import Sheet
from rules.game.display import Cell, Column, Note, for_the_party
from rules.game.play import Play
from rules.grammar.commands import Field, command, required, sheet_field
from rules.grammar.kinds import NAME, STEP, Change, Choice, Kind, change, whole
from rules.grammar.proposals import Blank, Proposal, propose
from rules.model.log import public_if_party
from rules.model.state import Combatant
from rules.rocket.affection import is_ready
from rules.text.refusal import Refusal
from rules.text.words import Unknown, choose, matching, slug

SLOTS = 3
MOST_RATINGS = 30
HARM_MEANS = ("", "reduced effect", "reduced effect and a die fewer", "retirement")
_DOTS = whole(0, 20, "DOTS")


class Grunt(Sheet, frozen=True):
    slot = "grunt"

    harm: Annotated[int, Meta(ge=0, le=SLOTS)] = 0
    ratings: dict[str, int] = {}


def grunt_of(play: Play, who: Combatant) -> Combatant:
    """Whose roll it is: a Pokémon helps its trainer."""
    return play.table.get(who.owner) or who


def _need_grunt(who: Combatant, what: str) -> None:
    if not who.is_trainer:
        raise Refusal(f"{who.name} is a Pokémon, and {what} belongs to a grunt: name a trainer.")


@command(
    "harm",
    "Fill or clear a grunt's slots of Harm",
    "harm 1 +1",
    subject(),
    required("slots", replace(STEP, parse=change(99).parse)),
)
def harm(play: Play, who: Rows, slots: Change) -> None:
    for one in [one for one in who if one.is_trainer] or who:
        _need_grunt(one, "Harm")
        was = Grunt.of(one).harm
        now = max(0, min(slots.of(was), SLOTS))
        Grunt.edit(play, one, harm=now)
        what = f"has Harm {now} of {SLOTS}: {HARM_MEANS[now]}" if now else "has no Harm"
        play.say(f"{one.name} {what}.", public_if_party(one, "{} {}.", what))


def _read_rating(play: Play, text: str) -> tuple[str, int]:
    name, _, dots = text.partition("=")
    if not name[:1].isalpha():
        raise Refusal("A rating's name starts with a letter, or it would be read as dots: choose another.")
    return slug(NAME.parse(play, name)), _DOTS.parse(play, dots)


def _set_rating(play: Play, who: Combatant, rating: tuple[str, int]) -> None:
    _need_grunt(who, "a rating")
    name, dots = rating
    ratings = {**Grunt.of(who).ratings, name: dots}
    if len(ratings) > MOST_RATINGS:
        raise Refusal(f"The limit is {MOST_RATINGS} ratings for a grunt: give this roll's dots as a number.")
    Grunt.edit(play, who, ratings=ratings)


FIELDS = (
    Field(
        "rating",
        "rating.prowl=2",
        Kind("DOTS", _read_rating),
        _set_rating,
        dotted=True,
        individual=True,
        value=lambda who: Grunt.of(who).ratings or None,
    ),
    sheet_field(Grunt, "harm", f"slots of Harm, 0-{SLOTS}", whole(0, SLOTS), individual=True),
)


def _read_dots(play: Play, text: str) -> tuple[str, int]:
    """Return the rating's name, or "dots" for a plain number, and the dice that it gives."""
    if not text[:1].isalpha() or play.subject is None:
        return "dots", _DOTS.parse(play, text)
    grunt = grunt_of(play, play.subject)
    ratings = {name: (name, dots) for name, dots in Grunt.of(grunt).ratings.items()}
    if not matching(text, ratings):
        hint = "type the dots as a number"
        if grunt.is_trainer and "rating" in play.game.fields:
            hint += f", or set {grunt.number} rating.{slug(text)}=N"
        raise Unknown(text, f"one of {grunt.name}'s ratings", ratings, hint)
    return choose(text, ratings, "a rating")


def _rating_choices(play: Play) -> Iterator[Choice]:
    if play.subject:
        yield from (Choice(name, f"{dots}d6") for name, dots in Grunt.of(grunt_of(play, play.subject)).ratings.items())


DOTS = Kind("DOTS", _read_dots, _rating_choices)


def _cells(play: Play, who: Combatant) -> Sequence[Cell]:
    filled = Grunt.of(who).harm
    return [Cell(f"{filled}/{SLOTS}", "warn" if filled == 1 else "bad")] if filled else ()


HARM = Column("Harm", "figure", _cells, for_the_party(_cells))


def notes(play: Play, who: Combatant) -> Iterator[Note]:
    grunt = grunt_of(play, who)
    own = Grunt.of(grunt)
    if own.harm:
        whose = "" if grunt.key == who.key else f"{grunt.name} has "
        yield Note(f"{whose}{own.harm} of {SLOTS}: {HARM_MEANS[own.harm]}", tone="warn", section="Harm")
    labels = tuple(f"{name} {dots}" for name, dots in own.ratings.items())
    if labels and is_ready(who):
        yield Note("", tuple(propose("action", who, name) for name in own.ratings), labels=labels, section="Ratings")
    elif labels:
        yield Note(", ".join(labels), section="Ratings")


def facts(play: Play, who: Combatant) -> Mapping[str, Any]:
    own = Grunt.of(who)
    return {"harm": own.harm, "ratings": own.ratings} if who.is_trainer else {}


def suggests(play: Play, who: Combatant) -> Iterator[Proposal]:
    if who.is_trainer and who.side == "party" and is_ready(who):
        yield from (propose(verb, who, Blank("dots")) for verb in ("action", "resist"))
        yield propose("harm", [who], Blank("slots"))
