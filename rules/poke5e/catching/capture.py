"""Catching in 5e: the DC, the Animal Handling check, and what a catch leaves behind."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from rules.common.catching.balls import ball_name
from rules.common.catching.throwing import make_well, need_ball
from rules.common.roster.who import TRAINER, subject
from rules.common.turns.spent import spend
from rules.dice.checks import Breakdown, Term
from rules.engine.needs import Needs
from rules.game.actions import Bar
from rules.game.capture import Attempt, Capture, Settled, Throw, mod_terms
from rules.game.play import Play
from rules.game.rolls import Roll
from rules.grammar.commands import Command, command
from rules.model.measures import Distance
from rules.model.state import Combatant
from rules.poke5e.balls import BallInFlight
from rules.poke5e.catching.handling import as_an_attempt, cast_throw, handling_check, skill_modifier
from rules.poke5e.editions import Edition, ball_of
from rules.poke5e.engine import on
from rules.poke5e.engine.effects.active import heeding
from rules.poke5e.engine.effects.figures import is_
from rules.poke5e.engine.records.battle import battle_of
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.growth.bonding import begin_bond, catch_remarks
from rules.poke5e.growth.rewards.xp import earn_for_catch
from rules.poke5e.levels import minimum_xp
from rules.poke5e.sheet import Fight, Stats
from rules.poke5e.statuses.circumstances import GAPING, is_gaping
from rules.text.refusal import Refusal
from rules.text.words import fold

BASE_CAPTURE_DC = 10
RANGE = Distance(60, "ft")


def _dc_terms(edition: Edition, need: Needs, who: Combatant) -> list[Term]:
    level, sr = need.level(who), need(who, "sr", Stats.of(who).sr, 0.0)
    return [Term("base", BASE_CAPTURE_DC), Term("SR", int(sr)), Term("level", level), *edition.hp_terms(*need.hp(who))]


def capture_dc(edition: Edition, play: Play, who: Combatant) -> Breakdown:
    need = Needs(play)
    terms = _dc_terms(edition, need, who)
    need.met()
    return Breakdown("DC", tuple(terms))


def _check(edition: Edition, need: Needs, throw: Throw) -> Test:
    terms = [*mod_terms(throw)]
    if not edition.ball_lowers_dc:
        terms += _ball_terms(throw, _ball_number(edition, need, throw))
    return handling_check(need, throw, terms)


def _ball_number(edition: Edition, need: Needs, throw: Throw) -> int:
    in_flight = BallInFlight(need.play, throw.who, throw.by, need, partial(skill_modifier, need, throw.by))
    return ball_of(edition, need.play, throw.ball).number(in_flight)


def _attempt(edition: Edition, play: Play, throw: Throw) -> Attempt:
    who, by, need = throw.who, throw.by, Needs(play)
    ball = ball_of(edition, play, throw.ball)
    dc = _dc_terms(edition, need, who)
    if not play.overruling:
        need.level(by)
    if ball.certain:  # It needs no HP, but the level limit and the XP still need theirs.
        has_hp = who.hp is not None
        need.gaps = [gap for gap in need.gaps if gap[1] != "hp"]
        need.met()
        return Attempt(Breakdown("DC", tuple(dc)) if has_hp else None, None, certain=True)

    # With a finished total the roll's own terms are only for show, so one that is missing refuses nothing.
    for_roll = Needs(play) if throw.finished else need
    check = _check(edition, for_roll, throw)
    if edition.ball_lowers_dc:
        dc += _ball_terms(throw, -_ball_number(edition, need, throw))
    need.met()
    return as_an_attempt(play, Breakdown("DC", tuple(dc)), check, is_known=not for_roll.gaps)


def _rolls(edition: Edition, play: Play, throw: Throw) -> list[Roll]:
    """`ball` takes no further dice, so the tracker rolls any. A ball's bonus may go by its target's figures."""
    check = _check(edition, Needs(play), throw)
    return [] if ball_of(edition, play, throw.ball).certain else [check.as_a_roll("Animal Handling", is_known=False)]


def _settle(edition: Edition, play: Play, throw: Throw, rolled: Settled) -> Settled:
    need = Needs(play)
    settled = cast_throw(need, _check(edition, need, throw), rolled.attempt, rolled.total)
    if edition.ball_lowers_dc or not ball_of(edition, play, throw.ball).is_secret:
        return settled
    return replace(settled, secret=_ball_number(edition, need, throw))


def _ball_terms(throw: Throw, number: int) -> list[Term]:
    return [Term(ball_name(throw.ball), number)] if number else []


def _without_action(play: Play, by: Combatant) -> Iterator[Bar]:
    battle = battle_of(play)
    if is_(battle, by, "incapacitated"):
        yield Bar("no action", f"{by.name} is incapacitated and can take no action")
    elif is_gaping(battle.edition, by):
        yield Bar("no action", f"{by.name} {GAPING}")


def _bars(play: Play, throw: Throw) -> Iterator[Bar]:
    who, by = throw.who, throw.by
    if who.level and by.level and who.level > by.level:
        yield Bar("lv too high", f"{who.name}'s level, {who.level}, is above {by.name}'s {by.level}")
    yield from _without_action(play, by)


def _on_throw(play: Play, throw: Throw) -> None:
    """Spend the thrower's action, or the reaction that a ball at a fleeing Pokémon takes, and end any hold."""
    spend(play, throw.by, "reaction" if throw.who.place == "fled" else "action")
    holds = Fight.of(play.encounter).holds
    if throw.by.key in holds:
        Fight.edit_encounter(play, holds={key: since for key, since in holds.items() if key != throw.by.key})
    on.thrown.fire(heeding(battle_of(play), play.now(throw.by), on.thrown), play.now(throw.who))


def _on_join(edition: Edition, play: Play, who: Combatant, by: Combatant, throw: Throw | None) -> None:
    if who.level:
        Stats.edit(play, who, xp=minimum_xp(who.level))
    if throw:
        Stats.edit(play, by, caught=tuple(dict.fromkeys((*Stats.of(by).caught, fold(who.species or "")))))
        if by.side == "party":
            earn_for_catch(edition, play, who)
        ball = ball_of(edition, play, throw.ball)
        if ball.keepsake and not ball.sets_bond:  # begin_bond says the outcome.
            play.say(f"{ball_name(throw.ball)}: {ball.keepsake}.")
        if ball.heals:
            make_well(play, who)
    begin_bond(
        play, play.start.get(who.key) or who, by, ball_of(edition, play, throw.ball).sets_bond if throw else None
    )


def _with_remarks(edition: Edition, play: Play, throw: Throw) -> Attempt:
    attempt = _attempt(edition, play, throw)
    by_ball = ball_of(edition, play, throw.ball).sets_bond
    return replace(attempt, remarks=(*attempt.remarks, *catch_remarks(play, throw.who, throw.by, by_ball)))


def capture(edition: Edition) -> Capture:
    return Capture(
        target=partial(capture_dc, edition),
        attempt=partial(_with_remarks, edition),
        reach=lambda play, by: RANGE,
        bars=_bars,
        hp_steps=lambda who: edition.hp_steps(who.hp or 0, who.max_hp or 0),
        balls=tuple(edition.balls),
        chases_fled=("fast",),
        settle=partial(_settle, edition),
        rolls=partial(_rolls, edition),
        on_throw=_on_throw,
        on_join=partial(_on_join, edition),
    )


def _hold(edition: Edition, play: Play, who: Combatant) -> None:
    holds = Fight.of(play.encounter).holds
    if not edition.holds_timer:
        raise Refusal(f"In the {edition.year} edition a Timer Ball counts the rounds by itself: just throw it.")
    if who.key in holds:
        raise Refusal(f"{who.name} has held a Timer Ball since round {holds[who.key]}: ball WHO timer throws it.")
    if who.fainted:
        play.forbid(f"{who.name} has fainted")
    for bar in _without_action(play, who):
        play.forbid(bar.cause, bar.instead)
    need_ball(play, who, "timer")
    spend(play, who, "action")
    Fight.edit_encounter(play, holds={**holds, who.key: max(play.encounter.round, 1)})
    play.announce("{} holds a Timer Ball and concentrates.", who)


def hold_command(edition: Edition) -> Command:
    return command("hold", "Start concentrating on a Timer Ball", "hold 1", subject(TRAINER))(partial(_hold, edition))
