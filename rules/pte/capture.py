"""The Capture Rate and the Capture Roll of PTE."""

from collections.abc import Iterator, Sequence

from rules.common.catching.balls import AUTO, BOOK_BALLS, ball_name, house_bonus
from rules.common.health.statuses import title
from rules.dice.checks import RULING, Breakdown, Term
from rules.engine.needs import Needs
from rules.game.capture import Attempt, Bar, Capture, Throw, mod_terms
from rules.game.display import HelpTopic, Note
from rules.game.play import Play
from rules.grammar.commands import keyed
from rules.grammar.kinds import whole
from rules.model.state import Combatant
from rules.pte.injuries import HEAVILY_INJURED, is_bloodied
from rules.pte.sheet import FABLED, RARITIES, Stats
from rules.pte.stats import evasion
from rules.text.refusal import Refusal
from rules.text.words import listed, signed

PER_BOX = -2
_ON_THE_RUN = ("escaping", "marked")


def _tier(need: Needs, who: Combatant) -> int:
    return need(who, "tier", need.play.game.mechanics.tier(who), 1)


def _boxes(need: Needs, who: Combatant) -> Iterator[tuple[str, int]]:
    """The checklist: each line with the number of boxes that it ticks."""
    stats, (hp, maximum) = Stats.of(who), need.hp(who)
    yield f"Bloodied{RULING}", is_bloodied(hp, maximum)
    yield "at 1 HP", hp == 1
    yield "Heavily Injured", stats.injuries >= HEAVILY_INJURED
    yield " and ".join(id.title() for id in _ON_THE_RUN if who.has(id)), who.has(*_ON_THE_RUN)
    if worst := max(who.statuses, key=lambda status: status.tier or 0, default=None):
        yield title(need.play, worst), worst.tier or 0
    yield "can evolve", min(need(who, "evolutions", stats.evolutions, 0), 2)


def _rate(need: Needs, who: Combatant) -> Breakdown:
    rarity, tier = need(who, "rarity", Stats.of(who).rarity, RARITIES[0]), _tier(need, who)
    rank = min(RARITIES.index(rarity) + 1, 5)  # Ruling: Mythical is as rare as Legendary.
    terms = [Term(rarity.title() + RULING * (rarity == "mythical"), 5 * rank), *[Term("shiny", 5)] * who.shiny]
    terms += [Term("Tier", 2 * tier), *(Term(label, PER_BOX * boxes) for label, boxes in _boxes(need, who) if boxes)]
    return Breakdown("Rate", tuple(terms))


def capture_rate(play: Play, who: Combatant) -> Breakdown:
    need = Needs(play)
    rate = _rate(need, who)
    need.met()
    return rate


def _aiming(play: Play, throw: Throw) -> Iterator[str]:
    """What the GM needs in order to judge whether the ball hits."""
    answers = play.game.mechanics
    penalty, reach, dodge = (
        answers.load_penalty(play, throw.by),
        answers.throw_range(throw.by),
        evasion(play, throw.who),
    )
    parts = [f"Accuracy {signed(penalty)}" * bool(penalty), f"range {reach} m" * bool(reach)]
    if aim := ", ".join(filter(None, [*parts, f"Evasion {dodge.total}" if dodge else ""])):
        yield f"To hit: {aim}"


def _attempt(play: Play, throw: Throw) -> Attempt:
    ball = house_bonus(play, throw.ball) or ("0" if throw.ball == "poke" else None)
    if ball is None:
        fix = f"define ball {throw.ball} "
        raise Refusal(f"The {ball_name(throw.ball)}'s bonus is not known in PTE: give it with {fix}N.", fix)
    need = Needs(play)
    rate = _rate(need, throw.who)
    if ball == AUTO:
        return Attempt(None if need.gaps else rate, None, certain=True)
    for_roll = Needs(play) if throw.finished else need
    bonus = [Term("Tier", 2 * _tier(for_roll, throw.by)), *[Term(ball_name(throw.ball), int(ball))] * (ball != "0")]
    bonus += [*mod_terms(throw), *[Term("natural 20 to hit", 2)] * (throw.aim == 20)]
    if throw.dist and not play.overruling:
        _tier(need, throw.by)
    need.met()
    return Attempt(
        rate,
        None if for_roll.gaps else Breakdown("bonus", tuple(bonus)),
        advantage=("adv",) * throw.adv,
        disadvantage=("dis",) * throw.dis,
        twenty_catches=Stats.of(throw.who).rarity not in FABLED,
        remarks=tuple(_aiming(play, throw)),
    )


def _bars(play: Play, throw: Throw) -> Iterator[Bar]:
    reach = play.game.mechanics.throw_range(throw.by) if throw.dist else None
    if throw.dist and reach and throw.dist.metres > reach:
        yield Bar("too far", f"{throw.dist} is past {throw.by.name}'s Throwing Range of {reach} m", "move closer")


def notes(play: Play, who: Combatant) -> Iterator[Note]:
    if who.side == "wild" and not who.fainted:
        worst = max(who.statuses, key=lambda status: status.tier or 0, default=None)
        idle = [one for one in who.statuses if one.id not in _ON_THE_RUN and not (one is worst and one.tier)]
        if idle:
            why = "only the highest tiered status counts"
            yield Note(f"No box for {listed(title(play, one) for one in idle)}: {why}", tone="dim")
        if Stats.of(who).rarity in FABLED:
            yield Note("A natural 20 does not catch it by itself", tone="dim")


def _ball_rows(play: Play) -> Iterator[Sequence[str]]:
    yield "Ball", "Added to the roll"
    yield from ({"poke": "0"} | {id: rule.fields["bonus"] for id, rule in play.table.defined("ball").items()}).items()


BALLS = HelpTopic("balls", "Balls, PTE", _ball_rows, ("Any other needs its bonus first: define ball great 2.",))
CAPTURE = Capture(
    target=capture_rate,
    attempt=_attempt,
    bars=_bars,
    hp_steps=lambda who: dict.fromkeys(((who.max_hp or 0) // 2, 1)),
    balls=BOOK_BALLS,
    distance_unit="m",
    params=(keyed("aim", whole(1, 20)),),
)
