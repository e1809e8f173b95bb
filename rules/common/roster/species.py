"""Finding a species: among the house rules, then in the installed data, then in the species table."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from rules.dex import Species
from rules.dex import species as dex
from rules.game.play import Play
from rules.grammar.kinds import NAME, Choice, Kind, every_word
from rules.text.words import Ambiguous, Unknown, fold, slug

_LONGEST = 5  # Words in a species' name.


def find_species(play: Play, name: str) -> Species | None:
    id = fold(name)
    known = play.data.get("species", id, Species) or dex.lookup(id)
    rule = play.table.definitions.get(f"species:{id}")
    return known or (Species(rule.name) if rule else None)


def _ids(play: Play, prefix: str) -> list[str]:
    every = (*play.table.defined("species"), *dex.rows(), *play.data.section("species"))
    return [id for id in dict.fromkeys(every) if id.startswith(prefix)]


def _beginning(play: Play, prefix: str) -> list[Species]:
    """The species whose names begin so. A form gives way to its plain species: `pika` is Pikachu."""
    found = {one.name: one for id in _ids(play, prefix) if (one := find_species(play, id))}
    plain = {one.number for one in found.values() if not one.form}
    return [one for one in found.values() if not (one.form and one.number in plain)]


def _names(play: Play) -> Iterator[str]:
    yield from (rule.name for rule in play.table.defined("species").values())
    yield from dex.names()
    yield from (id.title() for id in play.data.section("species") if id not in dex.rows())


def _known(play: Play, text: str) -> Species:
    if exact := find_species(play, text):
        return exact
    found = _beginning(play, fold(text)) if text else []
    if len(found) > 1:
        raise Ambiguous(text, (one.name for one in found))
    if not found:
        raise Unknown(text, "a known species", _names(play), "check the spelling, or add ! to take it as typed")
    return found[0]


def as_typed(play: Play, text: str) -> Species:
    """Return the species of exactly this name, or a new one about which nothing is known."""
    name: str = NAME.parse(play, text)
    return find_species(play, name) or Species(name.title() if name.islower() else name)


def _known_or_overruled(play: Play, text: str) -> Species:
    if not play.overruling or find_species(play, text) or (text and _beginning(play, fold(text))):
        return _known(play, text)
    play.overruled = True
    return as_typed(play, text)


def _span(play: Play, words: Sequence[str]) -> int:
    most = len(words)
    for size in range(min(most, _LONGEST), 1, -1):
        if _ids(play, fold("".join(words[:size]))):
            return size
    # A plain species and then some other word is that species and a flag, unless the GM insists on a new name.
    return 1 if most == 1 or (_ids(play, fold(words[0])) and not play.overruling) else most


def _search(play: Play, typed: str) -> Iterable[Choice]:
    """With nothing typed, the species already met, since there are over a thousand others."""
    met = (*(who.species for who in play.table.combatants.values()), *play.table.defined("species"))
    found = _beginning(play, fold(typed)) if typed else filter(None, (find_species(play, name or "") for name in met))
    return (Choice(slug(one.name), "/".join(one.types)) for one in found)


KNOWN_SPECIES = Kind("SPECIES", _known, span=_span, search=_search)
SPECIES = replace(KNOWN_SPECIES, parse=_known_or_overruled)
NEW_SPECIES = Kind("NAME", as_typed, span=every_word, search=_search)
