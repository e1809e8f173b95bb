"""The specializations: one for each type, in each edition."""

from msgspec.structs import replace

from rules.poke5e.engine import on
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.figures import types_of
from rules.poke5e.engine.effects.rule import Rule, Uses
from rules.poke5e.engine.effects.talents import Rise, Talent, talents
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.sheet import Stats, skill_name
from rules.poke5e.talents.turning import skill_checks
from rules.poke5e.talents.vocabulary import TRAINERS_WALK, one_of_its_team, proficient_in
from rules.poke5e.vocabulary.consequences import says
from rules.text.words import listed


def _swims(me: Active, speeds: dict[str, int]) -> dict[str, int]:
    walking = speeds.get("walking", TRAINERS_WALK)
    return speeds | {"walking": walking, "swimming": walking}


def _for_its_type(type: str) -> Effect:
    """A skill's typed modifier already counts it."""

    def testing(me: Active, test: Test) -> None:
        if skill_checks(test) and test.skill not in Stats.of(me.who).modifiers and type in types_of(me.battle, me.who):
            test.add(me.state.stacks)

    return Effect(on.testing(testing))


def _specialization(type: str, id: str, gain: str) -> Talent:
    about = f"The team's {type.title()} types have +1 on skill checks. The trainer {gain}."
    return Talent(id, about, type=type, team=_for_its_type(type))


def _score(type: str, id: str, score: str) -> Talent:
    return replace(_specialization(type, id, f"has +1 {score.upper()}, up to 20"), raises=(Rise(score),))


def _chosen_score(type: str, id: str, *scores: str) -> Talent:
    which = listed(map(str.upper, scores), "or") if scores else "any score"
    manual = f"Type the score that the player chooses, such as {scores[0] if scores else 'wis'}=+1."
    return replace(_specialization(type, id, f"has +1 to {which}, up to 20"), manual=manual)


def _skill(type: str, id: str, skill: str) -> Talent:
    return replace(
        _specialization(type, id, f"is proficient in {skill_name(skill)}, or else an expert"),
        effect=proficient_in(skill, how="or expert"),
        manual=f"If the player had already chosen that skill, type its doubled modifier as {skill}=.",
    )


def _chosen_skill(type: str, id: str, *skills: str) -> Talent:
    gain = f"is proficient in {listed(map(skill_name, skills), 'or')}, or else an expert"
    manual = f"Type the skill that the player chooses, such as skills=+{skills[0]}, or an expert's whole modifier."
    return replace(_specialization(type, id, gain), manual=manual)


_BY_EDITION = {
    "": (
        _skill("flying", "bird-keeper", "perception"),
        _skill("ground", "camper", "survival"),
        _skill("bug", "bug-maniac", "nature"),
        _score("electric", "engineer", "int"),
        _score("dragon", "dragon-tamer", "wis"),
    ),
    "2024": (
        replace(_score("normal", "poke-fan", "cha"), name="Poké Fan"),
        _skill("fighting", "black-belt", "athletics"),
        _skill("poison", "punk", "sleight-of-hand"),
        _score("rock", "hiker", "con"),
        _skill("ghost", "mystic", "religion"),
        _score("steel", "worker", "str"),
        _skill("fire", "kindler", "intimidation"),
        _score("water", "swimmer", "dex"),
        _skill("grass", "gardener", "medicine"),
        _skill("psychic", "psychic", "arcana"),
        _skill("ice", "skier", "acrobatics"),
        _skill("dark", "delinquent", "stealth"),
        _skill("fairy", "actor", "performance"),
    ),
    "2018": (
        _chosen_score("normal", "team-player"),
        _chosen_score("fighting", "martial-artist", "str", "dex", "con"),
        _chosen_skill("poison", "alchemist", "medicine", "deception"),
        _chosen_score("rock", "mountaineer", "str", "dex", "con"),
        _skill("ghost", "mystic", "arcana"),
        _chosen_score("steel", "steel-worker", "str", "con"),
        _score("fire", "pyromaniac", "con"),
        replace(_specialization("water", "swimmer", "swims at their walking speed"), effect=Effect(on.speeds(_swims))),
        _skill("grass", "gardener", "nature"),
        replace(
            _specialization("psychic", "psychic", "can link minds with one of the team once a day"),
            use=Rule(lands="auto", needs=one_of_its_team, on_hit=says("{user} links minds with {target}.")),
            uses=Uses(1, "long"),
        ),
        _chosen_skill("ice", "ice-skater", "performance", "persuasion"),
        _chosen_skill("dark", "shadow", "deception", "stealth"),
        _score("fairy", "charmer", "cha"),
    ),
}

talents("specialization", *(replace(one, edition=year) for year, some in _BY_EDITION.items() for one in some))
