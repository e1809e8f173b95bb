"""What is on offer: the lines that fit a row in every game, and all the games' lines, actions and reactions."""

from collections.abc import Iterator

from rules.common.catching import odds
from rules.common.catching.bars import bars, not_free
from rules.common.catching.throwing import acting_trainer
from rules.common.dues import dues
from rules.game.actions import Action, OpenReaction
from rules.game.capture import Throw
from rules.game.play import Play
from rules.grammar.proposals import Blank, Proposal, propose
from rules.model.state import WATCHING, Combatant


def bringing_back(who: Combatant) -> Proposal:
    return propose("revive", [who]) if who.fainted else propose("send", who)


def _catching(play: Play, who: Combatant) -> Iterator[Proposal]:
    """Yield the line that would catch or befriend it, if any trainer may. It names them unless it is their turn."""
    capture, acting = play.game.mechanics.capture, acting_trainer(play)
    trainers = [acting] if acting else [odds.thrower(play), *play.table.trainers_taking_part]
    for by in filter(None, trainers):
        named = None if acting else by
        if capture and not any(bars(play, capture, Throw(who, by))):
            yield propose("ball", who, Blank("ball"), by=named)
            return
        if not capture and not any(not_free(who, by)):
            yield propose("befriend", who, by=named)
            return


def _for_the_moment(play: Play, who: Combatant) -> Iterator[Proposal]:
    others = [one for one in play.table.combatants.values() if one.side != "party"]
    standing = [one for one in play.table.out if one.side != "party" and not one.fainted]
    if not play.game.mechanics.capture:  # A game with no turns to start and nothing to throw.
        return
    if any(due.blocks for due in dues(play)):
        return
    if not standing:
        yield propose("end") if others or play.encounter.round else propose("add", None, Blank("species"))
    elif not play.encounter.round:
        if who.initiative is None and who.owner is None:
            yield propose("init", [who], Blank("value"))
        yield propose("next")
    wild = [one for one in standing if one.side == "wild"]
    if who.side == "party" and not who.fainted and wild:
        yield from _catching(play, next((one for one in wild if one.key == play.encounter.last_hit), wild[0]))


def _for_one_standing(play: Play, who: Combatant) -> Iterator[Proposal]:
    if who.hidden:
        yield propose("reveal", [who])
    if who.max_hp:
        yield propose("hit", [who], Blank("amount"))
    if who.hp != who.max_hp:
        yield propose("heal", [who], Blank("amount"))
    if who.statuses:
        yield propose("cure", [who], Blank("name"))
    elif who.max_hp:
        yield propose("status", [who], Blank("name"))
    if who.is_trainer and not play.table.team(who):
        yield propose("add", None, "pikachu", owner=who)


def suggests(play: Play, who: Combatant) -> Iterator[Proposal]:
    """Yield the lines most likely to be wanted for this row now."""
    if play.table.sits_out(who):
        yield propose("cure", [play.table.get(who.owner) or who], WATCHING)
        return
    if who.place == "out" and who.side == "wild" and not who.fainted:
        yield from _catching(play, who)
    yield from _for_the_moment(play, who)
    if who.place != "out":
        yield bringing_back(who)
    elif who.fainted:
        team = play.table.team(owner) if (owner := play.table.get(who.owner)) else []
        yield from (propose("send", one) for one in team if one.place == "benched" and not one.fainted)
        yield propose("revive", [who])
    else:
        yield from _for_one_standing(play, who)


def suggestions(play: Play, key: int | None) -> list[Proposal]:
    """Return the lines that fit a row now."""
    who = play.table.get(key)
    return [line for ruleset in play.game.rulesets for line in ruleset.suggests(play, who)] if who else []


def actions_of(play: Play, who: Combatant, target: Combatant | None) -> list[Action]:
    """Return what a row could do at a target, with what it is barred from."""
    return [action for ruleset in play.game.rulesets for action in ruleset.actions(play, who, target)]


def open_reactions(play: Play) -> list[OpenReaction]:
    return [reaction for reactions in play.game.hooks.reactions for reaction in reactions(play)]
