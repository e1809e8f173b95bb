"""The Hobbyist, who is fairly good at everything."""

from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.figures import SCORE
from rules.poke5e.engine.effects.talents import Choosing, Talent, every_talent, path
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.modifiers import PB
from rules.poke5e.levels import proficiency
from rules.poke5e.talents.turning import adding, rolled_by, saves, skill_checks
from rules.poke5e.talents.vocabulary import growing_die, one_more_than

_MANY_FACES = 9


def _versatile(year: str, about: str) -> Talent:
    use = adding(rolled_by(skill_checks, saves), growing_die(year), is_a_die=True)
    return Talent("versatile", about, edition=year, level=5, use=use, uses=one_more_than("wis"), goes_by=("wis",))


def _hobbyist(year: str, which: str) -> Talent:
    about = f"The trainer has {which} specialization, and two more skills."
    return Talent("hobbyist", about, edition=year, manual="Type them with specializations=+ and skills=+.")


def _half_proficient(me: Active, test: Test) -> None:
    """A skill's whole modifier, where that was typed, already counts it."""
    counted = {one.source.id for one in test.modifiers.of("test", "add") if one.source.kind == "base"}
    if skill_checks(test) and SCORE in counted and PB.id not in counted:
        test.add(proficiency(me.trainer.level or 1) // 2)


_GENERALIST = Effect(on.testing(_half_proficient))


def _other_paths_features(play: Play, who: Combatant) -> list[str]:
    features = every_talent(play.game.edition, "path", "feature")
    return [one.id for one in features if one.path != "hobbyist" and one.level <= _MANY_FACES]


def _pokemon_feats(play: Play, who: Combatant) -> list[str]:
    return [one.id for one in every_talent(play.game.edition, "feat") if one.for_pokemon]


path(
    "hobbyist",
    _hobbyist("2024", "a new"),
    _hobbyist("2018", "one more"),
    _versatile("2024", "A d6 to add to a team save or skill check once it is seen; a d8 from level 9, a d10 from 15."),
    _versatile("2018", "A d6 to add to a team save or skill check once it is seen."),
    Talent(
        "generalist",
        "The trainer and the team add half the trainer's PB to skills that they are not proficient in.",
        edition="2024",
        level=9,
        effect=_GENERALIST,
        team=_GENERALIST,
    ),
    Talent(
        "many-faces",
        "The trainer has another path's feature of level 2, 5 or 9.",
        edition="2018",
        level=_MANY_FACES,
        choice=Choosing("another path's feature", _other_paths_features, grants="holder"),
    ),
    Talent(
        "multitalented",
        "Each of the team is proficient in one more skill.",
        edition="2024",
        level=15,
        manual="Type each one's with skills=+.",
    ),
    Talent(
        "skill-switch",
        "The whole team has one Pokémon feat, chosen after each long rest.",
        edition="2018",
        level=15,
        choice=Choosing("a Pokémon feat", _pokemon_feats, each_rest=True, grants="team"),
    ),
)
