"""A wild Pokémon goes for whoever last hurt it, and draws among its moves."""

from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate, cycle
from random import Random

from rules.common.attacks import Exchanges
from rules.game.play import Play
from rules.model.state import Combatant
from rules.tactics.choice import Choice
from rules.tactics.sides import Side, is_party
from rules.tactics.weighing import Scales, Weighed, choice_of, held
from rules.tactics.worth import LEAST

_FACES = 256  # Each draw is a byte.
_WORTH_A_PAUSE = 0.25  # Of its best attack. It does not see to itself for less.


class Quarry:
    """Whom a row goes for, on this turn."""

    def __init__(self, play: Play, who: Combatant, other: Side) -> None:
        encounter, exchanges = play.encounter, Exchanges.of(play.encounter)
        aimed = exchanges.aimed if exchanges.round == encounter.round else {}
        self._attacked = attacked = [key for by, keys in aimed.items() if by != who.key for key in keys]
        self._engaged = engaged = aimed.get(who.key, ())[:1]
        self._hurt_by = hurt_by = exchanges.hurt_by.get(who.key)

        # Initiative, and what its side has suffered, keep the draws from being the same in every fight.
        rolled = [one.initiative for one in (who, *play.table.party_trainers)]
        turn = f"{encounter.key} {encounter.round} {who.key} {rolled} {exchanges.taken[is_party(who)]}"
        self.draws = draws = cycle(Random(turn).randbytes(64))
        self.rivals = sorted(
            other.standing,
            key=lambda one: (one.key not in engaged, one.key != hurt_by, attacked.count(one.key), next(draws)),
        )

    def because(self, rival: Combatant) -> str:
        if rival is not self.rivals[0]:
            return f"it can do little to {self.rivals[0].name}"
        if rival.key == self._hurt_by:
            return f"{rival.name} last hurt it"
        if len(self.rivals) == 1:
            return f"{rival.name} is the only one out"
        if rival.key in self._engaged:
            return f"it is already at {rival.name}"
        if rival.key in self._attacked:
            return f"{rival.name} has been attacked least"
        return f"nobody has attacked {rival.name} this round"


def _target(scales: Scales, rivals: list[Combatant]) -> tuple[Combatant, list[Weighed]]:
    """It passes over an opponent that it cannot hurt, if there is one that it can."""
    if scales.spends not in scales.repertoire.aims_with:
        return rivals[0], []
    passed_over = []
    for rival in rivals:
        weighed = [one for one in scales.at_rival(rival) if one.worth > LEAST]
        if any(one.option.mean for one in weighed):
            return rival, weighed
        passed_over.append((rival, weighed))
    open_to_it = (pair for pair in passed_over if any(scales.checked(one).worth > LEAST for one in pair[1]))
    return next(open_to_it, (rivals[0], []))


def choices(scales: Scales, quarry: Quarry) -> Iterator[Choice]:
    """Yield them in the order drawn."""
    rival, weighed = _target(scales, quarry.rivals)
    if own := scales.for_itself(rival):
        least = max([LEAST, *[_WORTH_A_PAUSE * one.worth for one in weighed]])
        weighed += [one for one in own if one.worth > least]
    while weighed:
        reached = list(accumulate([one.worth for one in weighed]))
        drawn = scales.checked(weighed.pop(bisect(reached, reached[-1] * (next(quarry.draws) + 0.5) / _FACES)))
        if drawn.worth <= LEAST:
            continue
        same = [drawn]
        if drawn.target and drawn.option.aim.holds > 1:
            others = (one for also in quarry.rivals if also is not rival for one in scales.at_rival(also))
            same += [scales.checked(one) for one in others if one.option.picked == drawn.option.picked]
        yield choice_of(scales.who, held(same, len(quarry.rivals)), quarry.because(rival) if drawn.target else "")
