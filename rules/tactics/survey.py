"""What can be told of a fight with no dice: the moves that could faint one of the party, and what is not applied."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import chain, product

from msgspec import Struct

from rules.common.suggestions import actions_of
from rules.engine.draft import Missing
from rules.game.actions import Action
from rules.game.play import Play
from rules.model.state import Combatant
from rules.tactics.sides import sides
from rules.text.words import listed


class Threat(Struct, frozen=True):
    """Rows go by their keys."""

    who: int
    move: str
    move_name: str
    target: int
    faint_chance: Fraction  # In a single use, from the HP that the target has.


class Survey(Struct, frozen=True):
    threats: list[Threat]  # The likeliest first.
    left_out: list[str]  # Sentences.


def _facing(play: Play, who: Combatant, target: Combatant) -> list[Action]:
    """Return what a row could do at another, once both are out and it is free to act, as when it wakes."""
    draft = Play(play.game, play.table, play.data)
    who, target = (one if one.place == "out" else draft.edit(one, place="out") for one in (who, target))
    actions = actions_of(draft, who, target)
    if who.statuses and all(one.barred for one in actions):
        draft = Play(play.game, draft.table, play.data)
        actions = actions_of(draft, draft.edit(who, statuses=()), target)
    return [one for one in actions if one.target and one.spends in play.game.mechanics.turn_actions]


def _gaps(action: Action) -> Sequence[tuple[Combatant, str]]:
    try:
        action.prospect()
    except Missing as missing:
        return missing.gaps
    return ()


def _threats(play: Play) -> list[Threat]:
    """It names, in one refusal, every figure that is missing from either side's attacks."""
    others, party = (side.able for side in sides(play.table))
    gaps = [(who, "hp") for who in (*party, *others) if who.hp is None]
    threats = []
    answers = ((party[at % len(party)], others[at % len(others)]) for at in range(max(len(party), len(others))))
    for who, target in chain(answers, product(others, party)):
        for action in _facing(play, who, target):
            outlook = action.outlook()
            if outlook.lacks:
                gaps += _gaps(action)
            elif outlook.faints and target.side == "party" and (action.falls_short or not action.barred):
                threats.append(Threat(who.key, action.id, action.name, target.key, outlook.faints))
    if gaps:
        raise play.missing(gaps)
    return sorted(threats, key=lambda one: -one.faint_chance)


def _left_out(play: Play) -> Iterator[str]:
    others, party = sides(play.table)
    rows, rulesets = [*party.able, *others.able], play.game.rulesets
    if idle := [who.name for who in rows if not any(any(one.known_moves(play, who)) for one in rulesets)]:
        yield f"No moves are set for {listed(idle, most=len(idle))}."
    for ruleset in rulesets:
        yield from ruleset.not_applied(play, rows)


def survey(play: Play) -> Survey:
    return Survey(_threats(play), list(dict.fromkeys(_left_out(play))))
