"""D&D's origin feats and fighting styles, as SRD 5.2 has them, and the names of the others that a Pokémon may take."""

from collections.abc import Iterator

from rules.poke5e.engine import on
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.talents import Talent, has_talent, talents
from rules.poke5e.engine.records.strike import Outcome, Strike
from rules.poke5e.talents.feats.vocabulary import has_had_this_round, is_first_attack, note_this_round, trainer_feat

_ONLY_NAMED = {
    "": "charger durable elemental-adept observant resilient sentinel skulker tough",
    "2024": "skill-expert speedy",
    "2018": "alert athlete mobile savage-attacker skilled",
}
_FOR_A_POKEMON = {
    "charger": " A Pokémon has it for melee attacks.",
    "elemental-adept": " A Pokémon chooses a type for it.",
    "skill-expert": " A Pokémon cannot choose Animal Handling.",
    "skilled": " A Pokémon gains one skill by it, and not Animal Handling.",
}


def _only_named() -> Iterator[Talent]:
    for edition, ids in _ONLY_NAMED.items():
        for id in ids.split():
            about = f"A feat of D&D's that is not in its SRD.{_FOR_A_POKEMON.get(id, '')}"
            yield Talent(id, about, edition=edition, manual="All of it is yours to apply, from the Player's Handbook.")


def _alertness(me: Active) -> int:
    """A trainer and their Pokémon share one roll, and PB is never added to a roll twice."""
    pokemon = me.play.table.battler(me.who)
    return 0 if pokemon.key != me.who.key and has_talent(me.play, pokemon, me.id) else me.pb


def _is_savage(me: Active, strike: Strike) -> bool:
    """A reaction comes in another's turn."""
    use = strike.use
    return is_first_attack(strike) and (use.time == "reaction" or not has_had_this_round(use, me.who, me.id))


def _attacks_savagely(me: Active, strike: Strike) -> None:
    if strike.dice[0] and _is_savage(me, strike):
        strike.roll_twice_for_higher()


def _has_struck(me: Active, outcome: Outcome) -> None:
    strike = outcome.strike
    if 0 in outcome.hit_with and strike.damaging and outcome.use.time != "reaction" and is_first_attack(strike):
        note_this_round(outcome.use, me.id)


def _fighting_style(id: str, about: str, manual: str = "The trainer's own attacks are yours to roll.") -> Talent:
    return trainer_feat(id, f"A fighting style: {about}", edition="2024", manual=manual)


talents(
    "feat",
    *_only_named(),
    trainer_feat(
        "ability-score-improvement",
        "The level's 2 points go into scores, up to 20.",
        edition="2024",
        level=4,
        most_times=0,
        cost=0,
        manual="Spend the points as usual, as in dex=+2.",
    ),
    Talent(
        "alert",
        "PB is added to initiative.",
        edition="2024",
        effect=Effect(initiative=_alertness, tags=("for-the-pair",)),
        manual="Straight after that roll it may trade initiative with a willing ally, if neither is incapacitated: "
        "type both with init.",
    ),
    trainer_feat(
        "magic-initiate",
        "Two cantrips, and a level 1 spell to cast once each long rest, from a cleric's, a druid's or a wizard's list.",
        edition="2024",
        most_times=3,
        manual="The spells are yours to apply.",
    ),
    Talent(
        "savage-attacker",
        "Once a turn, a hit's damage dice are rolled twice for the higher. A Pokémon's is its move's first attack.",
        edition="2024",
        effect=Effect(on.attacking(_attacks_savagely) | on.striking(_has_struck)),
    ),
    Talent(
        "skilled",
        f"Three more skills or tools.{_FOR_A_POKEMON['skilled']}",
        edition="2024",
        most_times=0,
        manual="Type the skills with skills=+.",
    ),
    _fighting_style("archery", "+2 to hit with a ranged weapon."),
    _fighting_style("defense", "+1 AC in armour.", "Count it in ac= while the armour is worn."),
    _fighting_style("great-weapon-fighting", "with a melee weapon in both hands, no damage die counts as less than 3."),
    _fighting_style("two-weapon-fighting", "a light weapon's further attack adds its modifier to the damage."),
)
