"""The Guru, who is at one with the team in mind, body and spirit."""

from msgspec.structs import replace

from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.data.lineage import block_of
from rules.poke5e.engine.changes.ending import bearing
from rules.poke5e.engine.effects.talents import Talent, path
from rules.poke5e.engine.records.strike import Use
from rules.poke5e.talents.rallying import boosting
from rules.poke5e.talents.vocabulary import is_of_its_team, one_more_than, proficient_in, users_modifier
from rules.poke5e.traits import ability_of, ordinary_abilities

_TIRELESS = "Tireless costs 1 of a level's points, and one that already has it gets 1 back."


def _two_abilities(play: Play, who: Combatant) -> list[str]:
    """Ruling: the hidden one comes last. One that was given no ability gains none."""
    own, block = ability_of(who), block_of(play, who.species)
    every = (own, *ordinary_abilities(who), block.hidden_ability if block else None)
    return [] if own == "" else [id for id in dict.fromkeys(every) if id][:2]


def _both_ordinary_abilities(play: Play, who: Combatant) -> list[str]:
    ordinary = ordinary_abilities(who)
    return ordinary[:2] if len(ordinary) > 1 and ability_of(who) != "" else []


def _is_not_yet_on(use: Use) -> str | None:
    is_on = use.play.encounter.round and bearing(use.battle, use.user, f"{use.move.id}.use")
    return f"{use.move.name} stays as it was picked until {use.user.name}'s next turn" if is_on else None


_SPIRIT = boosting(
    "the team",
    lambda me, who: is_of_its_team(me.owner, who),
    lambda use: users_modifier(use, "wis"),
    "attack",
    "damage",
)

path(
    "guru",
    Talent("guru", "The trainer's Max SR is 1 higher.", edition="2024"),
    Talent(
        "guru",
        "Proficient in Persuasion. A Pokémon over Max SR is at loyalty −2, in place of −3.",
        edition="2018",
        effect=proficient_in("persuasion"),
    ),
    Talent(
        "mind",
        "The team is proficient in WIS saves, and rolls for confusion with advantage.",
        level=5,
        team=replace(proficient_in("wis"), traits=("steady",)),
    ),
    Talent(
        "body",
        f"Each of the team has two of its species' abilities. {_TIRELESS}",
        edition="2024",
        level=9,
        abilities=_two_abilities,
        manual="The second is an ordinary one, if there is another. To have the hidden one, give that as ability=.",
    ),
    Talent(
        "body",
        f"Each of the team has both of its species' ordinary abilities. {_TIRELESS}",
        edition="2018",
        level=9,
        abilities=_both_ordinary_abilities,
    ),
    Talent(
        "spirit",
        "As a turn of the trainer's starts: until the next, the team adds the trainer's WIS to attacks, or to damage.",
        level=15,
        use=replace(_SPIRIT, needs=_is_not_yet_on),
        uses=one_more_than("wis"),
        goes_by=("wis",),
    ),
)
