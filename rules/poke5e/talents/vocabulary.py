"""What talents of several kinds share."""

from bisect import bisect
from collections.abc import Callable

from rules.engine.needs import Needs
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.effects.carried import as_active
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.figures import modifier
from rules.poke5e.engine.effects.rule import Uses
from rules.poke5e.engine.effects.sheets import EffectState
from rules.poke5e.engine.planning.odds import is_critical
from rules.poke5e.engine.planning.pools import Pool, pool_of
from rules.poke5e.engine.records.d20 import Proficiency
from rules.poke5e.engine.records.modifiers import Modifier
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.levels import proficiency
from rules.poke5e.sheet import Stats, score_modifier
from rules.text.words import titled

MOST_POINTS = 20  # In a pool.
TRAINERS_WALK = 30
"""In feet. Ruling: a talent that changes a trainer's speeds starts from this. A typed `overland=` stands over it."""


def own_modifier(who: Combatant, ability: str) -> int:
    """It is 0 for a score that nobody has given. A talent names such a score in its `goes_by`."""
    return score_modifier(Stats.of(who).scores.get(ability, 10))


def users_modifier(use: Use, ability: str) -> int:
    """A score that nobody has given is asked for, where this is called as the use is planned."""
    return modifier(use.battle, use.need, use.user, ability)


def may_add(me: Active, need: Needs, ability: str) -> int:
    """A trainer's modifier that is theirs to add or not, and so is never below 0."""
    return max(modifier(me.battle, need, me.trainer, ability), 0)


def one_more_than(ability: str) -> Uses:
    words = f"1 + {ability.upper()}, and at least 1"
    return Uses(lambda play, who: max(1 + own_modifier(who, ability), 1), "long", in_words=words)


def pb_of(who: Combatant) -> int:
    return proficiency(who.level or 1)


def _level(play: Play, who: Combatant) -> int:
    return who.level or 1


def from_the_pool(path: str, cost: int | Callable[[Use], int]) -> Uses:
    """A path's features share as many points as their trainer has levels."""
    return Uses(_level, "long", path, cost, "point", f"the {titled(path)}'s points, one for each level")


def growing_die(year: str) -> Callable[[Combatant], int]:
    """The sides of a trainer's die. In 2024 it grows at levels 9 and 15."""
    return lambda who: 6 + 2 * bisect((9, 15), who.level or 1) if year == "2024" else 6


def can_be_raised(strike: Strike) -> bool:
    """Whether its damage takes a bonus, as that of Struggle does not."""
    bonus = as_active(strike.battle, strike.user, "bonus", EffectState())
    return strike.modifiers.would_count(Modifier(bonus, "amount", "add", 1))


def pools_of_hits(outcome: Outcome) -> list[tuple[Strike, Pool]]:
    """The dice of each attack that hit, with a critical's; or those of a strike that needs no attack."""
    if outcome.strike.attack is None:
        return [(outcome.strike, pool_of(outcome.strike))]
    pools = []
    for strike, natural in zip(
        (one for one in outcome.made if one.index in outcome.hit_with), outcome.naturals, strict=False
    ):
        critical = is_critical(strike, natural)
        pools.append((strike, pool_of(strike.landing_on(natural, critical), critical)))
    return pools


def proficient_in(*names: str, how: Proficiency = "proficient") -> Effect:
    """Each is a skill, or an ability for its saves."""
    return Effect(on.proficient(lambda me, rolled: how if rolled in names else None))


def is_of_its_team(trainer: Combatant, who: Combatant | None) -> bool:
    return who is not None and who.owner == trainer.key


def one_of_its_team(use: Use) -> str | None:
    """For `needs`."""
    if len(use.targets) == 1 and is_of_its_team(use.user, use.target):
        return None
    return f"{use.move.name} is for one of {use.user.name}'s Pokémon, whose number goes after it"


def itself_or_one_of_its_team(use: Use) -> str | None:
    return None if [who.key for who in use.targets] == [use.user.key] else one_of_its_team(use)


def its_pokemon(use: Use) -> list[Combatant]:
    """For `unless_named`: the one that its user has out."""
    return [use.play.table.battler(use.user)]
