"""The Tactician, who spends points on healing, damage, defence and DCs."""

from msgspec.structs import replace

from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import target_gets
from rules.poke5e.engine.changes.giving import THE_FIGHT, THIS_MOVE
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.figures import are_allies
from rules.poke5e.engine.effects.memos import Memo
from rules.poke5e.engine.effects.registry import lasting
from rules.poke5e.engine.effects.rule import Reaction, Rule
from rules.poke5e.engine.effects.talents import Talent, path
from rules.poke5e.engine.planning.pools import Pool, span
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.talents.turning import (
    About,
    attacks,
    cast_of,
    is_bought_already,
    paying_points,
    points_picked,
    points_spent,
    reacting,
    saves,
    turn,
)
from rules.poke5e.talents.vocabulary import (
    MOST_POINTS,
    can_be_raised,
    from_the_pool,
    is_of_its_team,
    one_of_its_team,
    pools_of_hits,
)
from rules.poke5e.vocabulary.consequences import regains
from rules.poke5e.vocabulary.reactions import first_hit


def _just_healed(who: Combatant, outcome: Outcome) -> Combatant | None:
    """A move that drains heals its user."""
    strike = outcome.strike
    counts = outcome.healed and outcome.use.kind in ("move", "item", "bag")
    pairs = ((strike.target, outcome.target), (strike.user, outcome.user)) if counts else ()
    return next((now for was, now in pairs if (now.hp or 0) > (was.hp or 0) and not now.is_trainer), None)


def _is_still_hurt(who: Combatant, outcome: Outcome) -> bool:
    healed = _just_healed(who, outcome)
    return healed is not None and are_allies(who, healed) and healed.hp != healed.max_hp


def _healing_points(use: Use) -> int:
    return points_picked(use) or 1


def _a_pokemon(use: Use) -> str | None:
    who = use.target
    if len(use.targets) != 1 or who.is_trainer:
        return f"{use.move.name} is for one Pokémon that an item or a move has just healed"
    if who.hp == who.max_hp:
        return f"{who.name} has no HP to regain"
    return None if use.answering else f"No item or move has just healed {who.name}"


_MORE_HEALING = Rule(
    lands="auto",
    reaction=Reaction(_just_healed, anytime=True, helps=_is_still_hurt, about=_just_healed),
    needs=_a_pokemon,
    picks=[str(points) for points in range(1, MOST_POINTS + 1)],
    default_pick="",
    on_hit=regains("target", lambda outcome: outcome.roll("tactician", _healing_points(outcome.use), 4)),
    gist=lambda strike: f"{_healing_points(strike.use)}d4 more healing",
)


class _SecondRoll(Memo, frozen=True):
    total: int = 0
    attack: int = 0


def _rolls_twice(me: Active, strike: Strike) -> None:
    second = me.recall(_SecondRoll)
    if strike.attack and strike.damaging and strike.index == second.attack and me.spend(strike):
        strike.roll_twice_for_higher(second.total)


_DIRECTED = lasting(
    "directed-strike", Effect(on.attacking(_rolls_twice), remembers=_SecondRoll, about="rolls an attack's damage twice")
)


def _first_pool(outcome: Outcome) -> Pool:
    return pools_of_hits(outcome)[0][1]


def _hit_by_its_team(who: Combatant, outcome: Outcome) -> Combatant | None:
    strike = outcome.strike
    if not (outcome.hit and strike.damaging and is_of_its_team(who, strike.user) and can_be_raised(strike)):
        return None
    pool = _first_pool(outcome)
    return strike.user if pool.dice and pool.keep != "higher" else None


def _could_finish_it(outcome: Outcome) -> bool:
    strike, sums = outcome.strike, span([_first_pool(outcome)])
    best = sums[-1] + strike.total_bonus
    gain = best - outcome.rolled if outcome.hits == 1 else len(sums) - 1
    return strike.harm is not None and 0 < (outcome.target.hp or 0) <= gain * strike.harm.multiplier


def _direct(outcome: Outcome) -> None:
    answered = outcome.use.first_answered
    if answered is None:
        target_gets(_DIRECTED, THE_FIGHT)(outcome)
        return
    total = sum(outcome.roll("directed-strike", count, sides) for count, sides in _first_pool(answered).dice)
    target_gets(_DIRECTED, THIS_MOVE, memo=_SecondRoll(total, first_hit(answered)))(outcome)


_DIRECTED_STRIKE = Rule(
    lands="auto",
    reaction=replace(reacting(_hit_by_its_team, _could_finish_it), anytime=True, to_rolls=False),
    needs=lambda use: one_of_its_team(use) or is_bought_already(use, _DIRECTED),
    on_hit=_direct,
)


def _defender(saves_too: bool) -> About:
    """It may be any Pokémon of its side."""

    def about(who: Combatant, outcome: Outcome) -> Combatant | None:
        test = outcome.cast.test if outcome.cast else None
        if test is None or not (attacks(test) or (saves_too and saves(test))):
            return None
        row = outcome.strike.target
        return row if are_allies(who, row) and not row.is_trainer else None

    return about


def _defend(use: Use, points: int) -> None:
    if attacks(cast_of(use).test):
        turn(use, raises=points)
    else:
        turn(use, adds=points)


def _raise_your_defenses(year: str, about: str, most: int) -> Talent:
    rule = replace(paying_points(_defender(saves_too=year == "2024"), most, _defend), time="reaction")
    uses = from_the_pool("tactician", points_spent)
    return Talent("raise-your-defenses", about, edition=year, level=9, use=rule, uses=uses)


def _save_against_its_team(who: Combatant, outcome: Outcome) -> Combatant | None:
    cast = outcome.cast
    is_a_save = cast and saves(cast.test) and not are_allies(who, cast.test.who)
    return cast.source if cast and is_a_save and is_of_its_team(who, cast.source) else None


path(
    "tactician",
    Talent(
        "tactician",
        "As many points as the trainer has levels. Each adds 1d4 to what an item or a move has just healed.",
        use=_MORE_HEALING,
        uses=from_the_pool("tactician", _healing_points),
    ),
    Talent(
        "directed-strike",
        "2 points: a team attack rolls its damage twice, and keeps the higher.",
        level=5,
        use=_DIRECTED_STRIKE,
        uses=from_the_pool("tactician", 2),
    ),
    _raise_your_defenses("2024", "Reaction: +1 a point, up to 5, to a Pokémon's AC or save, to turn the roll.", 5),
    _raise_your_defenses("2018", "Reaction: +1 a point, up to 3, to a Pokémon's AC, so that an attack misses.", 3),
    Talent(
        "not-this-time",
        "+1 a point, up to 5, to the DC of a team move once the save is seen, so that it fails.",
        name="Not This Time",
        level=15,
        use=paying_points(_save_against_its_team, 5, lambda use, points: turn(use, raises=points)),
        uses=from_the_pool("tactician", points_spent),
    ),
)
