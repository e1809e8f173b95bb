"""The Capture Rate and the Capture Roll of PTE."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.common.catching.balls import AUTO, BOOK_BALLS, ball_name, house_bonus
from rules.common.health.statuses import title
from rules.common.reach import buried, rise
from rules.dice.checks import RULING, Breakdown, Term
from rules.engine.needs import Needs
from rules.game.actions import Bar
from rules.game.capture import Attempt, Capture, Throw, mod_terms
from rules.game.display import Note
from rules.game.play import Play
from rules.game.rolls import Roll, a_die
from rules.grammar.commands import keyed
from rules.grammar.kinds import whole
from rules.model.state import Combatant, Status
from rules.pte.actions import take_action
from rules.pte.injuries import HEAVILY_INJURED, is_bloodied
from rules.pte.sheet import FABLED, RARITIES, Rarity, Stats
from rules.pte.stats import tier
from rules.pte.statuses import FAMILIES_BY_RULING
from rules.pte.throw import ON_A_20, for_judging, throw_ac, throwing_range, to_hit
from rules.text.refusal import Refusal
from rules.text.words import listed

PER_BOX = -2
PER_RARITY = 5
PER_TIER = 2
_ON_THE_RUN = ("escaping", "marked")


def _worst(who: Combatant) -> Status | None:
    """The status of the highest tier, if any has a tier."""
    return max((status for status in who.statuses if status.tier), key=lambda status: status.tier or 0, default=None)


def _boxes(need: Needs, who: Combatant) -> Iterator[tuple[str, int]]:
    """The lines of the checklist that apply, each with the number of boxes that it ticks."""
    stats, (hp, maximum) = Stats.of(who), need.hp(who)
    if is_bloodied(hp, maximum):
        yield f"Bloodied{RULING}", 1
    if hp == 1:
        yield "at 1 HP", 1
    if stats.injuries >= HEAVILY_INJURED:
        yield "Heavily Injured", 1
    if who.has(*_ON_THE_RUN):
        yield " and ".join(id.title() for id in _ON_THE_RUN if who.has(id)), 1
    if (worst := _worst(who)) and worst.tier:
        ruled = RULING if worst.id in FAMILIES_BY_RULING else ""
        yield title(need.play, worst) + ruled, worst.tier
    if evolutions := need(who, "evolutions", stats.evolutions, 0):
        yield "can evolve", min(evolutions, 2)


def _rarity(rarity: Rarity) -> Term:
    if rarity == "mythical":  # Ruling: as rare as Legendary.
        return Term(f"Mythical{RULING}", 5 * PER_RARITY)
    return Term(rarity.title(), (RARITIES.index(rarity) + 1) * PER_RARITY)


def _rate(need: Needs, who: Combatant) -> Breakdown:
    terms = [_rarity(need(who, "rarity", Stats.of(who).rarity, RARITIES[0]))]
    if who.shiny:
        terms.append(Term("shiny", PER_RARITY))
    terms.append(Term("Tier", PER_TIER * tier(need, who)))
    terms += [Term(label, PER_BOX * boxes) for label, boxes in _boxes(need, who)]
    return Breakdown("Rate", tuple(terms))


def capture_rate(play: Play, who: Combatant) -> Breakdown:
    need = Needs(play)
    rate = _rate(need, who)
    need.met()
    return rate


def _ball_bonus(play: Play, ball: str) -> str:
    bonus = house_bonus(play, ball)
    if bonus is None and ball != "poke":
        fix = f"define ball {ball} "
        raise Refusal(f"The {ball_name(ball)}'s bonus is not known in PTE: give it with {fix}N.", fix)
    return bonus or "0"


def _roll_bonus(need: Needs, throw: Throw, ball: int) -> Breakdown:
    terms = [Term("Tier", PER_TIER * tier(need, throw.by))]
    if ball:
        terms.append(Term(ball_name(throw.ball), ball))
    terms += mod_terms(throw)
    if throw.aim == 20 and throw_ac(need.play) is None:  # With an AC, the roll to hit adds it.
        terms.append(ON_A_20)
    return Breakdown("bonus", tuple(terms))


def _on_contact(need: Needs, throw: Throw) -> Attempt:
    """The Capture Roll of a ball that has hit."""
    ball, spare = _ball_bonus(need.play, throw.ball), Needs(need.play)
    if ball == AUTO:
        rate = _rate(spare, throw.who)
        return Attempt(None if spare.gaps else rate, None, certain=True)
    rate = _rate(need, throw.who)
    bonus = _roll_bonus(spare if throw.finished else need, throw, int(ball))
    return Attempt(
        rate,
        None if spare.gaps else bonus,
        advantage=throw.called_advantage,
        disadvantage=throw.called_disadvantage,
        twenty_catches=Stats.of(throw.who).rarity not in FABLED,
    )


def _attempt(play: Play, throw: Throw) -> Attempt:
    need = Needs(play)
    if (throw.dist or rise(play, throw.by, throw.who)) and not play.overruling:
        tier(need, throw.by)  # Throwing Range depends on it.
    attempt, check = _on_contact(need, throw), to_hit(need, throw)
    need.met()
    if check is None:
        return replace(attempt, remarks=tuple(for_judging(play, throw)))
    attempt = replace(attempt, to_hit=check)
    return attempt.aimed(throw.aim) if throw.aim else attempt


def _bars(play: Play, throw: Throw) -> Iterator[Bar]:
    if bar := buried(play, throw.by, throw.who):
        yield bar


def _rolls(play: Play, throw: Throw) -> list[Roll]:
    aim = [replace(a_die("To hit"), key="aim")] if CAPTURE.hit(play) == "rolled" else []
    return aim if _ball_bonus(play, throw.ball) == AUTO else [*aim, a_die("To catch")]


def _on_throw(play: Play, throw: Throw) -> None:
    take_action(play, throw.by, "Standard")


def notes(play: Play, who: Combatant) -> Iterator[Note]:
    if who.side != "wild" or who.fainted:
        return
    worst = _worst(who)
    if idle := [title(play, one) for one in who.statuses if one.id not in _ON_THE_RUN and one is not worst]:
        yield Note(f"No box for {listed(idle)}: only the highest tiered status counts", tone="dim", section="Catch")
    if Stats.of(who).rarity in FABLED:
        yield Note("A natural 20 does not catch it by itself", tone="dim", section="Catch")


def ball_rows(play: Play) -> Iterator[Sequence[str]]:
    yield "Ball", "Added to the roll"
    yield from ({"poke": "0"} | {id: rule.fields["bonus"] for id, rule in play.table.defined("ball").items()}).items()


CAPTURE = Capture(
    target=capture_rate,
    attempt=_attempt,
    reach=throwing_range,
    hp_steps=lambda who: dict.fromkeys(((who.max_hp or 0) // 2, 1)),
    balls=BOOK_BALLS,
    params=(keyed("aim", whole(1, 20)),),
    bars=_bars,
    hit=lambda play: "assumed" if throw_ac(play) is None else "rolled",
    rolls=_rolls,
    on_throw=_on_throw,
)
