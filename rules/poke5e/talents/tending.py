"""Talents by which a trainer heals. Pokéchef is the Nurse's in 2024, and the Poké Mentor's in 2018."""

from msgspec.structs import replace

from rules.model.state import Combatant
from rules.poke5e.engine.changes.dying import is_dead
from rules.poke5e.engine.changes.items_and_uses import uses_left
from rules.poke5e.engine.effects.rule import Rule, Uses
from rules.poke5e.engine.effects.talents import Talent, has_talent
from rules.poke5e.engine.planning.reach import MELEE
from rules.poke5e.engine.records.strike import Use
from rules.poke5e.talents.vocabulary import its_pokemon, one_more_than, pb_of

_POKECHEF = "pokechef"
_TREATS = ("2d4+2", "3d10+6", "4d12+10")


def one_to_heal(use: Use) -> str | None:
    """For `needs`. A trainer at 0 HP can be healed, but a Pokémon cannot."""
    who = use.target
    if len(use.targets) > 1:
        return f"{use.move.name} is for one at a time"
    if is_dead(who):
        return f"{who.name} is dead"
    return f"{who.name} has fainted, and needs a Revive" if who.fainted and not who.is_trainer else None


def healing(dice: str, time: str) -> Rule:
    """By touch. With nobody named, it is for the trainer's own Pokémon."""
    return Rule(
        aims="one",
        unless_named=its_pokemon,
        range=MELEE,
        does="healing",
        dice=dice,
        time=time,
        needs=one_to_heal,
        traits=("revives",),
    )


def _chef(use: Use) -> Combatant:
    """Its user, or else the first of their allies with a treat left."""
    play, user = use.play, use.user
    if has_talent(play, user, _POKECHEF):
        return user
    chefs = [
        one for one in play.table.combatants.values() if one.side == user.side and has_talent(play, one, _POKECHEF)
    ]
    return max(chefs, key=lambda one: uses_left(play, one, _POKECHEF, _SHARED) > 0, default=user)


_SHARED = Uses(lambda play, who: pb_of(who), "long", in_words="the trainer's PB", holder=_chef)


def _treat(use: Use, *improvers: str) -> str:
    """Its dice grow with two later features of its path."""
    return _TREATS[sum(has_talent(use.play, _chef(use), id) for id in improvers)]


def _treat_2024(use: Use) -> Rule:
    time = "bonus action" if _chef(use).key == use.user.key else "action"
    return healing(_treat(use, "field-medic", "tip-top-shape"), time)


def _a_pokemon_to_heal(use: Use) -> str | None:
    return (
        f"{use.move.name} is for a Pokémon, whose number goes after it" if use.target.is_trainer else one_to_heal(use)
    )


def _treat_2018(use: Use) -> Rule:
    return replace(healing(_treat(use, "cheerleader", "master-teacher"), "action"), needs=_a_pokemon_to_heal)


POKECHEF_2024 = Talent(
    _POKECHEF,
    "Bonus action: a treat heals 2d4+2; 3d10+6 from level 9, and 4d12+10 from 15. An ally can give it as an action.",
    name="Pokéchef",
    edition="2024",
    level=5,
    use=replace(healing(_TREATS[0], "bonus action"), instead=_treat_2024),
    uses=_SHARED,
)
POKECHEF_2018 = Talent(
    _POKECHEF,
    "Action: a treat heals a Pokémon 2d4+2; a Poké Mentor's 3d10+6 from level 9, and 4d12+10 from 15.",
    name="Pokéchef",
    edition="2018",
    level=5,
    use=replace(healing(_TREATS[0], "action"), instead=_treat_2018),
    uses=one_more_than("wis"),
    goes_by=("wis",),
)
