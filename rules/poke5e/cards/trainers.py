"""Cards about a trainer's levels, and tables of the paths, specializations, origins and feats."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rules.dex.types import TYPES
from rules.game.display import HelpTopic
from rules.game.play import Play
from rules.poke5e.editions import Edition
from rules.poke5e.engine.effects.bond import MOST_BOND
from rules.poke5e.engine.effects.talents import BOND, CLASS_FEATURES, every_talent, features_of, talent_called
from rules.poke5e.growth.fields.talent_names import rule_text
from rules.poke5e.growth.tables import PATH_LEVEL, SPECIALIZATION_LEVELS, TRAINER_POINT_LEVELS, TRAINER_POINTS
from rules.text.words import listed


def _path_rows(play: Play) -> Iterator[Sequence[str]]:
    yield "Path", "Its further features"
    for path in every_talent(play.game.edition, "path"):
        yield path.id, ", ".join(one.name for one in features_of(play.game.edition, path.id) if one is not path)


def _specialization_rows(play: Play) -> Iterator[Sequence[str]]:
    """In two columns, to fit a small screen."""
    ids = {one.type: one.id for one in every_talent(play.game.edition, "specialization")}
    pairs = [(type.title(), ids[type]) for type in sorted(TYPES) if type in ids]
    half = (len(pairs) + 1) // 2
    yield ("Type", "Specialization") * 2
    yield from (left + right for left, right in zip_longest(pairs[:half], pairs[half:], fillvalue=("", "")))


def _origin_rows(play: Play) -> Iterator[Sequence[str]]:
    yield "Origin", "Gives"
    yield from ((one.id, one.about) for one in every_talent(play.game.edition, "origin"))


def _feat_rows(play: Play) -> Iterator[Sequence[str]]:
    feats = every_talent(play.game.edition, "feat")
    yield "For", "Feats"
    yield "Pokémon", ", ".join(one.id for one in feats if one.for_pokemon)
    yield "Anyone", ", ".join(one.id for one in feats if not (one.for_pokemon or one.for_trainers))
    if own := [one.id for one in feats if one.for_trainers]:
        yield "Trainers", ", ".join(own)


def _levels(levels: Sequence[int]) -> str:
    return listed(map(str, levels))


def trainers(edition: Edition) -> Iterator[HelpTopic]:
    yield HelpTopic(
        "trainers",
        "A trainer's levels",
        "trainer-class trainer-level class-feature features limited-uses lasting-choice",
        (
            f"A trainer takes a specialization at levels {_levels(SPECIALIZATION_LEVELS)}, and a path at {PATH_LEVEL}. "
            "The path's features follow from the level.",
            f"Levels {_levels(TRAINER_POINT_LEVELS)} give {TRAINER_POINTS} points, for scores or a feat. They are due "
            "only for a trainer with a path.",
            f"All gain {listed(f'{id} at {level}' for id, level in CLASS_FEATURES.items())}.",
            "use spends a feature. One that could turn a roll is offered straight after it.",
            "choice.FEATURE= makes a lasting choice, and uses.FEATURE= says how many uses are left.",
            "Level 1's gains, and any skill or save of the player's choosing, are typed.",
        ),
        ("help paths", "set 1 path=grunt", "level 1"),
    )
    yield HelpTopic("paths", "The paths", "trainer-path subclass", (), ("help grunt", "set 1 path=grunt"), _path_rows)
    yield HelpTopic(
        "specializations",
        "The specializations",
        "specialisations specs",
        (
            "Each gives the team's Pokémon of its type +1 on skill checks, and the trainer a score or a skill. One may "
            "be taken again. Its type's name will do for its own.",
        ),
        ("help camper", "set 1 specializations=+fire"),
        _specialization_rows,
    )
    yield HelpTopic("origins", "The origins", "background", (), ("set 1 origin=sinnoan",), _origin_rows)
    yield HelpTopic(
        "feats",
        "The feats",
        "",
        (
            "While a level's points are due, a new feat spends its cost from them.",
            "Any other feat is kept by its name, and is yours to apply.",
            "An AC, maximum HP or PP that comes with a row already counts its feats. A later feat moves it.",
        ),
        ("help ac-up", "set 2 feats=+ac-up"),
        _feat_rows,
    )
    bond = talent_called(edition.year, BOND)
    assert bond
    yield HelpTopic(
        BOND,
        "Bond and loyalty",
        "loyalty friendship bond-point happiness",
        (
            f"It runs from −{MOST_BOND} to +{MOST_BOND}, starts at 0, and is yours to move. A signed bond= moves it, "
            "and loyalty= is the same field.",
            rule_text(bond),
            "Return adds each step above 0 to hit and to damage, and Frustration each step below.",
            "The d20 comes first in dice=. help obedience says what bond a catch over Max SR has.",
        ),
        ("set 2 bond=+1", *(("use 1 bond 2",) if bond.use else ())),
    )
