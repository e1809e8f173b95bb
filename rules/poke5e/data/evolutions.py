"""Evolution records, and each species' place in its line."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct, field

from rules.dex import Species
from rules.poke5e.data.records import Condition, Evolution, Stage
from rules.text.words import clean, fold

_Links = Mapping[str, set[str]]
_MOST_STAGES = 3  # The rules know no longer line. It also ends the walk round a line that loops.


class _Term(Struct):
    type: str
    value: Annotated[int, Meta(ge=-999, le=999)] | str = ""


class RawEvolution(Struct, rename="camel"):
    source: str = field(name="from")
    to: str
    conditions: list[_Term] = []
    effects: list[_Term] = []
    non_canon: bool = False


def _value(term: _Term) -> int | str:
    text = clean(str(term.value))
    return int(text) if re.fullmatch("-?[0-9]{1,3}", text) else text


def _evolution(raw: RawEvolution, to: Species) -> Evolution:
    conditions = tuple(Condition(clean(term.type), _value(term)) for term in raw.conditions)
    points = (_value(term) for term in raw.effects if term.type == "asi")
    return Evolution(to.name, conditions, sum(one for one in points if isinstance(one, int)), not raw.non_canon)


def _steps(name: str, links: _Links) -> int:
    """How many times the links can be followed from a species."""
    reached = {name}
    for steps in range(_MOST_STAGES - 1):
        reached = {further for one in reached for further in links.get(one, ())}
        if not reached:
            return steps
    return _MOST_STAGES - 1


def _stages(evolutions: Mapping[str, list[Evolution]], names: set[str]) -> dict[str, Stage]:
    """A fan's evolution does not lengthen the line of the official species that it starts from."""
    later: dict[str, set[str]] = defaultdict(set)
    earlier: dict[str, set[str]] = defaultdict(set)
    for name, choices in evolutions.items():
        for evolution in choices:
            earlier[fold(evolution.to)].add(name)
            if evolution.official:
                later[name].add(fold(evolution.to))
    numbers = {name: 1 + _steps(name, earlier) for name in sorted(names)}
    return {name: Stage(number, min(number + _steps(name, later), _MOST_STAGES)) for name, number in numbers.items()}


def evolution_sections(
    records: list[RawEvolution], species: Mapping[str, Species], forms: Mapping[str, str]
) -> dict[str, dict[str, Any]]:
    """`forms` gives the listed form that each folded name means. An evolution that names no species is dropped."""
    evolutions: dict[str, list[Evolution]] = defaultdict(list)
    for raw in records:
        source, to = species.get(fold(raw.source)), species.get(fold(raw.to))
        if source and to:
            evolutions[forms[fold(source.name)]].append(_evolution(raw, species[forms[fold(to.name)]]))
    stages = _stages(evolutions, set(forms.values()))
    return {
        "evolutions": {name: evolutions[form] for name, form in forms.items() if form in evolutions},
        "stages": {name: stages[form] for name, form in forms.items()},
        "evolution-index": {"count": sum(map(len, evolutions.values()))},
    }
