"""A grunt's three slots of Harm, and what each is called."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.common.roster.who import Rows, exactly_named, subject
from rules.game.display import Cell, Column, Note, for_the_party
from rules.game.play import Play
from rules.grammar.commands import Field, command, optional, required
from rules.grammar.kinds import LONG_NAME, NAME, STEP, Change, Choice, Kind, change, whole
from rules.model.log import public_if_party
from rules.model.state import Combatant
from rules.rocket.grunts import SLOTS, Grunt, grunt_of, need_grunt
from rules.text.refusal import Refusal
from rules.text.words import choose, fold

MEANS = ("", "reduced effect", "reduced effect and a die fewer", "retirement")
_FILLED = whole(0, SLOTS)


def _read_name(play: Play, text: str) -> str:
    name: str = NAME.parse(play, text)
    if exactly_named(name, play.table.combatants.values()) or re.search(r"(^| )[+-][0-9]", name):
        raise Refusal("Harm takes who, then one change, then its name: type a line such as harm 1,2 +1 broken arm.")
    if ";" in name or not any(map(str.isalpha, name)):
        raise Refusal("A Harm's name needs a letter, and has no semicolon: type one such as broken arm.")
    return name


def _names_borne(play: Play) -> Iterator[Choice]:
    if play.subject:
        yield from map(Choice, Grunt.of(play.subject).harm_names)


def _names_after(who: Combatant, slots: Change, filled: int, name: str) -> tuple[str, ...]:
    """With no name given, the nameless slots clear first, and then the newest."""
    was = Grunt.of(who)
    names = was.harm_names
    if name and slots.of(was.harm) < was.harm:
        if not names:
            raise Refusal(f"{who.name} has no Harm with a name: leave the name out.")
        healed = choose(name, {one: one for one in names}, f"a Harm of {who.name}'s")
        names = tuple(one for one in names if one != healed)
    elif name and fold(name) not in map(fold, names):
        if len(names) >= filled:
            instead = f"harm {who.number} -1 clears one" if filled == SLOTS else f"type harm {who.number} +1 {name}"
            raise Refusal(f"{who.name} has no slot of Harm for that name: {instead}.")
        names = (*names, name)
    return names[:filled]


def _described(grunt: Grunt) -> str:
    names = f" ({'; '.join(grunt.harm_names)})" if grunt.harm_names else ""
    return f"{grunt.harm} of {SLOTS}{names}: {MEANS[grunt.harm]}"


@command(
    "harm",
    "Fill or clear a grunt's slots of Harm, by name if you like",
    "harm 1 +1 broken arm",
    subject(),
    required("slots", replace(STEP, parse=change(99).parse)),
    optional("name", replace(LONG_NAME, label="WORDS", parse=_read_name, choices=_names_borne)),
)
def harm(play: Play, who: Rows, slots: Change, name: str = "") -> None:
    for one in [one for one in who if one.is_trainer] or who:
        need_grunt(one, "Harm")
        filled = max(0, min(slots.of(Grunt.of(one).harm), SLOTS))
        Grunt.edit(play, one, harm=filled, harm_names=_names_after(one, slots, filled, name))
        what = f"has Harm {_described(Grunt.of(play.now(one)))}" if filled else "has no Harm"
        play.say(f"{one.name} {what}.", public_if_party(one, "{} {}.", what))


def _read_field(play: Play, text: str) -> tuple[int, tuple[str, ...]]:
    figure, _, rest = text.partition(":")
    filled = _FILLED.parse(play, figure.strip())
    names = tuple(dict.fromkeys(NAME.parse(play, name) for name in rest.split(";") if name.strip()))
    if len(names) > filled:
        raise Refusal("That Harm has more names than slots: give each name a slot, as in 2: broken arm; burns.")
    return filled, names


def _set_field(play: Play, who: Combatant, value: tuple[int, tuple[str, ...]] | None) -> None:
    filled, names = value or (0, ())
    Grunt.edit(play, who, harm=filled, harm_names=names or Grunt.of(play.now(who)).harm_names[:filled])


def _field_value(who: Combatant) -> int | str | None:
    own = Grunt.of(who)
    return f"{own.harm}: {'; '.join(own.harm_names)}" if own.harm_names else own.harm or None


FIELD = Field(
    "harm",
    f'slots of Harm, 0-{SLOTS}, and any names: "2: broken arm; burns"',
    Kind("N", _read_field),
    _set_field,
    individual=True,
    value=_field_value,
)


def _cells(play: Play, who: Combatant) -> Sequence[Cell]:
    filled = Grunt.of(who).harm
    return [Cell(f"{filled}/{SLOTS}", "warn" if filled == 1 else "bad", "Harm")] if filled else ()


COLUMN = Column("Harm", "figure", _cells, for_the_party(_cells))


def notes(play: Play, who: Combatant) -> Iterator[Note]:
    grunt = grunt_of(play, who)
    if (own := Grunt.of(grunt)).harm:
        whose = "" if grunt.key == who.key else f"{grunt.name} has "
        yield Note(f"{whose}{_described(own)}", tone="warn", section="Harm")
