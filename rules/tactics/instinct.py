"""A wild Pokémon goes for whoever last hurt it, and draws among its moves."""

from collections.abc import Iterator
from random import Random

from rules.common.attacks import Exchanges
from rules.game.play import Play
from rules.model.state import Combatant
from rules.tactics.choice import Choice
from rules.tactics.sides import Side, is_party
from rules.tactics.weighing import Scales, Weighed, with_all_targets
from rules.tactics.worth import LEAST


def draws(play: Play, who: Combatant) -> Random:
    """They are fixed for a row and a turn. What its side has suffered keeps them from being the same in every fight."""
    taken = Exchanges.of(play.encounter).taken[is_party(who)]
    return Random(f"{play.encounter.key} {play.encounter.round} {who.key} {who.initiative} {taken}")


def quarry(play: Play, who: Combatant, other: Side, rng: Random) -> list[tuple[Combatant, str]]:
    """Return its opponents in the order in which it would go for them, each with the reason."""
    exchanges = Exchanges.of(play.encounter)
    aimed = exchanges.aimed if exchanges.round == play.encounter.round else {}
    attacked = [key for by, keys in aimed.items() if by != who.key for key in keys]
    engaged, hurt_by = aimed.get(who.key, ())[:1], exchanges.hurt_by.get(who.key)
    luck = rng.random()

    def order(rival: Combatant) -> tuple[bool, bool, int, float]:
        return rival.key not in engaged, rival.key != hurt_by, attacked.count(rival.key), rival.key * luck * 97 % 1

    def because(rival: Combatant) -> str:
        if rival.key == hurt_by:
            return f"{rival.name} last hurt it"
        if rival.key in engaged:
            return f"it is already at {rival.name}"
        if rival.key in attacked:
            return f"{rival.name} has been attacked least"
        return f"nobody has attacked {rival.name} this round"

    return [(rival, because(rival)) for rival in sorted(other.standing, key=order)]


def _can_do_something(scales: Scales, rival: Combatant) -> list[Weighed]:
    return [one for one in scales.at_rival(rival) if one.worth > LEAST]


def choices(play: Play, scales: Scales, other: Side) -> Iterator[Choice]:
    """Yield them in the order drawn. It passes over an opponent that it cannot hurt, if there is one that it can."""
    who, rng = scales.who, draws(play, scales.who)
    rivals = quarry(play, who, other, rng)
    hurtful = (pair for pair in rivals if any(one.option.mean for one in _can_do_something(scales, pair[0])))
    open_to_it = (pair for pair in rivals if _can_do_something(scales, pair[0]))
    rival, because = next(hurtful, None) or next(open_to_it, rivals[0])
    if rival is not rivals[0][0]:
        because = f"it can do little to {rivals[0][0].name}"

    weighed = [*_can_do_something(scales, rival), *(one for one in scales.for_itself(rival) if one.worth > LEAST)]
    while weighed:
        (drawn,) = rng.choices(weighed, [one.worth for one in weighed])
        weighed.remove(drawn)
        is_an_area = drawn.target is not None and drawn.option.aim.holds > 1
        others = (one for also, _ in rivals if is_an_area and also is not rival for one in scales.at_rival(also))
        same = [drawn, *(one for one in others if one.option.id == drawn.option.id)]
        yield with_all_targets(who, same, len(other.standing), because if drawn.target else "")
