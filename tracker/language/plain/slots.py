"""What each capital word of a form stands for. Things go by whole names, so that no stray word is taken for one."""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Mapping

from rules.common.catching.balls import known_balls
from rules.common.health.statuses import status_words
from rules.common.party.bag import items_known, other_name_span
from rules.common.roster.species import KNOWN_SPECIES, find_species
from rules.common.scene import is_scene_word
from rules.dex.types import TYPES
from rules.game.play import Play
from rules.grammar.commands import Field
from rules.grammar.kinds import AMOUNT, DISTANCE, WEIGHT, Choice, Kind
from rules.model.state import Combatant
from rules.tactics.styles import STYLES
from rules.text.refusal import Refusal
from rules.text.words import fold, matching, quoted, slug
from tracker.language.glossary import stems
from tracker.language.known_moves import features, known_moves, moves_by_name
from tracker.language.plain import rows
from tracker.language.plain.speech import Meant, Slot, Speech
from tracker.language.words import is_small

_SPELT = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBERS = {word: str(number) for number, word in enumerate(_SPELT, 1)}
_ROW_VERBS = "hit heal cure status faint kill ko revive recall send hide reveal remove show set level befriend"
_AFFLICTIONS = ("poison", "burn", "freeze", "paralyze", "paralyse", "confuse")
_SET_BY_NAME = ("hp", "maxhp", "ac", "lv", "name", "nickname", "ability", "nature", "item", "gender", "size", "weight")
Names = Callable[[Play, Combatant | None], Mapping[str, str]]  # What may be said, and the exact line's word for it.


def _same(ids: Iterable[str]) -> dict[str, str]:
    return {id: id for id in ids}


def _as_said(name: str) -> list[str]:
    return [name]


def _plural(name: str) -> list[str]:
    return stems(name) if name.endswith("s") else [name]


def _inflected(name: str) -> list[str]:
    return stems(name)[1:]


def _named(what: str, names: Names, forms: Callable[[str], list[str]] = _as_said) -> Slot:
    def read(speech: Speech, index: int, subject: Combatant | None) -> Iterator[Meant]:
        runs = list(speech.names(index))
        known = {fold(name): id for name, id in names(speech.play, subject).items()} if runs else {}
        for size, name in runs:
            yield from [Meant(size, known[form]) for form in forms(name) if form in known][:1]

    return Slot(what, read, lambda play, subject, typed: map(Choice, names(play, subject)))


def _word(what: str, pattern: str, spelt: Mapping[str, str]) -> Slot:
    def read(speech: Speech, index: int, subject: Combatant | None) -> Iterator[Meant]:
        word = speech.at(index)
        if word in spelt or re.fullmatch(pattern, word):
            yield Meant(1, spelt.get(word, word))

    return Slot(what, read)


def _measure(what: str, kind: Kind) -> Slot:
    """A figure with no sign, which may have a unit or dice."""

    def read(speech: Speech, index: int, subject: Combatant | None) -> Iterator[Meant]:
        words = [_NUMBERS.get(word, word) for word in map(speech.at, range(index, len(speech.words)))]
        if not (words and re.match(r"d?[0-9]", words[0])):
            return
        size = kind.span(speech.play, words)
        try:
            kind.parse(speech.play, " ".join(words[:size]))
        except Refusal:
            return
        yield Meant(size, "".join(words[:size]))

    return Slot(what, read)


def _looked_up(play: Play, kinds: Container[str]) -> dict[str, str]:
    return _same(id for lookup in play.game.lookups if lookup.kind in kinds for id in lookup.ids(play))


def _balls(play: Play, subject: Combatant | None) -> dict[str, str]:
    """Only with their noun: `a friend` and `a level` are no balls."""
    return {f"{ball}-ball": ball for ball in known_balls(play)}


def _goods(play: Play, subject: Combatant | None) -> dict[str, str]:
    return {**items_known(play), **_balls(play, subject)}


def _own_moves(play: Play, subject: Combatant | None) -> dict[str, str]:
    return _same(moves_by_name(play, subject))


_ANY_MOVE = _named("a move", lambda play, who: _own_moves(play, who) | _looked_up(play, ("move", "ability", "action")))


def _move(speech: Speech, index: int, subject: Combatant | None) -> Iterator[Meant]:
    """Any by its whole name, else one of the row's own by the start of it."""
    whole, word = list(_ANY_MOVE.read(speech, index, subject)), speech.at(index)
    yield from whole
    begun = {} if whole or is_small(word) else matching(word, _own_moves(speech.play, subject))
    if len(begun) == 1:
        yield Meant(1, next(iter(begun)))


def _things(names: Names, forms: Callable[[str], list[str]] = _as_said, by_move: bool = False) -> Slot:
    """Items, by their ids or the game's other names for them. Only `by_move` may such a name be a move's too."""
    by_id = _named("a known item", names, forms)

    def read(speech: Speech, index: int, subject: Combatant | None) -> Iterator[Meant]:
        words = list(map(speech.at, range(index, len(speech.words))))
        for meant in by_id.read(speech, index, subject):
            if not re.search("[0-9] [0-9]", " ".join(words[: meant.size])):  # `tm-2 4` is not `tm-24`.
                yield meant
        size = other_name_span(speech.play, words)
        if size and (by_move or all(move.size != size for move in _ANY_MOVE.read(speech, index, subject))):
            yield Meant(size, quoted(" ".join(words[:size])))

    return Slot(by_id.what, read, by_id.choices)


def _species(speech: Speech, index: int, subject: Combatant | None) -> Iterator[Meant]:
    for size, name in speech.names(index):
        found = filter(None, (find_species(speech.play, form) for form in _plural(name)))
        yield from [Meant(size, quoted(slug(species.name))) for species in found][:1]


def _one_species(speech: Speech, index: int, subject: Combatant | None) -> Iterator[Meant]:
    sizes = [size for size, name in speech.names(index) if find_species(speech.play, name)]
    return (meant for meant in _species(speech, index, subject) if meant.size in sizes)


def _species_choices(play: Play, subject: Combatant | None, typed: str) -> Iterable[Choice]:
    assert KNOWN_SPECIES.search
    return KNOWN_SPECIES.search(play, typed)


def _skills(play: Play, subject: Combatant | None = None) -> dict[str, str]:
    """The skills and the abilities, with the abilities' long names."""
    checked = [param for one in play.game.commands if one.name == "check" for param in one.params[1:2]]
    ids = _same(choice.word for param in checked for choice in param.kind.choices(play))
    long = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
    aliases = {name: one.name for name, one in play.game.fields.items()} | {name: name[:3] for name in long}
    return ids | {name: id for name, id in aliases.items() if id in ids}


def _fields(keep: Callable[[Play, str, Field], bool]) -> Slot:
    def names(play: Play, subject: Combatant | None) -> dict[str, str]:
        every = {name: one for name, one in play.game.fields.items() if not one.dotted and keep(play, name, one)}
        return _same(every) | ({"hit-points": "hp"} if "hp" in every else {})

    return _named("a field", names)


def _value_of(what: str, field: str) -> Slot:
    """One that a field offers. They are not listed, and never sought for a figure: `onix takes 5` loads no feat."""

    def names(play: Play, subject: Combatant | None) -> dict[str, str]:
        known = play.game.fields.get(field)
        return _same(choice.word for choice in known.kind.choices(play)) if known else {}

    by_name = _named(what, names).read
    return Slot(what, lambda speech, at, subject: by_name(speech, at, subject) if speech.at(at)[:1].isalpha() else ())


def _features(play: Play, subject: Combatant | None) -> dict[str, str]:
    return _same(features(play, subject))


def _is_stated(play: Play, name: str, field: Field) -> bool:
    """`its stealth is 14` may as well be a roll."""
    return not field.is_flag and not (field.kind.label == "N" and len(name) > 3 and name in _skills(play))


def _any_word(speech: Speech, index: int, subject: Combatant | None) -> Iterator[Meant]:
    for word in speech.words[index : index + 1]:
        if word.quoted or (word.text[:1].isalnum() and not is_small(word.text)):
            yield Meant(1, quoted(word.text))


def _cash(speech: Speech, index: int, subject: Combatant | None) -> Iterator[Meant]:
    if cash := re.fullmatch("[$₽¥]([0-9]+)", speech.at(index)):
        yield Meant(1, cash[1])
    elif speech.at(index + 1) in ("money", "pokedollars", "pokédollars", "dollars"):
        yield from (Meant(2, meant.text) for meant in _NUMBER.read(speech, index, subject))


def _rating(speech: Speech, index: int, subject: Combatant | None) -> Iterator[Meant]:
    """One that somebody has, since `action` would take any word at all, as 0 dots."""
    field = speech.play.game.fields.get("rating")
    had = (field.value(who) for who in speech.play.table.combatants.values()) if field else ()
    names = {name: name for ratings in had if isinstance(ratings, dict) for name in ratings}
    if speech.at(index).isalpha() and matching(speech.at(index), names):
        yield from _any_word(speech, index, subject)


def _rest(speech: Speech, index: int, subject: Combatant | None) -> Iterator[Meant]:
    if words := speech.words[index:]:
        yield Meant(len(words), " ".join(word.text for word in words))


def _exact_words(speech: Speech, index: int, subject: Combatant | None) -> Iterator[Meant]:
    """The rest of a line, for its verb to read or refuse."""
    words = speech.words[index:]
    if words and not any(word.quoted or is_small(word.text) or word.text in (",", "?", "'s") for word in words):
        yield from _rest(speech, index, subject)


def _statuses(play: Play, subject: Combatant | None) -> dict[str, str]:
    return _same(status_words(play))


def _afflictions(play: Play, subject: Combatant | None) -> dict[str, str]:
    return _same(word for word in _AFFLICTIONS if word in status_words(play))


def _scene(speech: Speech, index: int, subject: Combatant | None) -> Iterator[Meant]:
    for size, _ in speech.names(index):
        said = "-".join(map(speech.at, range(index, index + size)))
        for tag in dict.fromkeys((said, said.removesuffix("ing"), said.removesuffix("s"))):
            if is_scene_word(speech.play, tag):
                yield Meant(size, speech.play.game.scene_aliases.get(tag, tag))


_NUMBER = _word("a number", "[0-9]+", _NUMBERS)
_DIE = _word("a number", "[0-9]+(,[0-9]+)*", {})
_FLAG = _fields(lambda play, name, field: field.is_flag)
_WORD = Slot("a name", _any_word)

SLOTS = {
    "WHO": rows.WHO,
    "TARGETS": rows.TARGETS,
    "ROW": rows.ROW,
    "OTHER": rows.ROW,
    "CAUSE": rows.ROW,
    "NAMED": rows.NAMED,
    "SELF": rows.SELF,
    "TRAINER": rows.TRAINER,
    "GIVER": rows.TRAINER,
    "OWNER": rows.TRAINER,
    "POKEMON": rows.POKEMON,
    "PARTNER": rows.POKEMON,
    "THEIRS": rows.THEIRS,
    "OLD": rows.THEIRS,
    "N": _NUMBER,
    "LEVEL": _NUMBER,
    "DC": _NUMBER,
    "TOTAL": _NUMBER,
    "DIE": _DIE,
    "COUNT": _word("how many", "[0-9]+", _NUMBERS | {"a": "1", "an": "1", "another": "1"}),
    "HP": _word("a number", "[0-9]+(/[0-9]+)?", _NUMBERS),
    "CASH": Slot("a sum such as $100", _cash),
    "AMOUNT": _measure("an amount", AMOUNT),
    "DISTANCE": _measure("a distance", DISTANCE),
    "WEIGHT": _measure("a weight", WEIGHT),
    "TYPE": _named("a type", lambda play, subject: _same(TYPES)),
    "STATUS": _named("a status", _statuses),
    "AFFLICTS": Slot("a status", _named("", _afflictions, _inflected).read),
    "MOVE": Slot("a move", _move, lambda play, subject, typed: map(Choice, known_moves(play, subject))),
    "KNOWN": Slot("a move", _named("", _own_moves).read),
    "MOVES": Slot("a move", _named("", _own_moves, _inflected).read),
    "ITEM": _things(lambda play, subject: items_known(play)),
    "GOODS": _things(_goods, _plural),
    "WARES": _things(_goods, _plural, by_move=True),
    "FEATURE": _named("a feature", _features),
    "PATH": _value_of("a path", "path"),
    "SPECIALTY": _value_of("a specialization", "specializations"),
    "FEAT": _value_of("a feat", "feats"),
    "BALL": _named("a ball", _balls),
    "SPECIES": Slot("a species", _one_species, _species_choices),
    "KIN": Slot("a species", _species, _species_choices),
    "SKILL": _named("a skill", _skills),
    "RATING": Slot("a rating", _rating),
    "SCENE": Slot("a scene", _scene),
    "FIELD": _fields(_is_stated),
    "FIGURE": _fields(lambda play, name, field: field.kind.label == "N" and _is_stated(play, name, field)),
    "SETS": _fields(lambda play, name, field: name in _SET_BY_NAME),
    "FLAG": _FLAG,
    "MARK": _FLAG,
    "TACTICS": _named("tactics", lambda play, subject: _same(STYLES if "tactics" in play.game.fields else ())),
    "EDGE": _named("advantage", lambda play, subject: {"advantage": "adv", "disadvantage": "dis"}),
    "VERB": Slot("a verb", _named("", lambda play, subject: _same(_ROW_VERBS.split())).read),
    "NAME": _WORD,
    "VALUE": _WORD,
    "ARGUMENTS": Slot("its arguments", _exact_words),
    "QUESTION": Slot("a question", _rest),
}
