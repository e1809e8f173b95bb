"""How far a use reaches, and what distance does to it."""

from collections.abc import Iterator
from math import ceil

from msgspec.structs import replace

from rules.common.reach import apart, out_of_reach
from rules.common.roster.fields import size_rank
from rules.game.actions import Bar
from rules.model.measures import Distance, in_feet
from rules.model.state import Combatant
from rules.poke5e.data.move_record import Area, Range
from rules.poke5e.engine.effects.active import active_on
from rules.poke5e.engine.effects.clause import Clause
from rules.poke5e.engine.effects.figures import is_in_flight, top_speed
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.planning.shape import aims, attack_count
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.engine.records.strike import NOBODY, Strike, Use

MELEE = Range("melee")
MELEE_FEET, LONG_MELEE_FEET = 5, 10
FEET_FOR_EACH_HELD = {"emanation": 5, "sphere": 5, "cylinder": 5, "cube": 10, "square": 10, "cone": 10, "line": 30}
LARGEST_WITH_SHORT_REACH = "large"
FULL_SPEED = "full speed"


def melee_reach(battle: Battle, who: Combatant, own: float = 0) -> Distance:
    """`own` is the move's own reach, in feet."""
    is_vast = who.size and size_rank(who.size) > size_rank(LARGEST_WITH_SHORT_REACH)
    longer = sum(me.effect.melee_reach for me in active_on(battle, who))
    return in_feet(max(LONG_MELEE_FEET if is_vast else MELEE_FEET, own) + longer)


def area_of(use: Use, rule: Rule) -> Area | None:
    return rule.area or use.move.area


def most_targets(use: Use, rule: Rule) -> int | None:
    """None is for any number. A move that the GM defined has no range, so one with a save may have an area."""
    if (count := attack_count(use, rule)) > 1:
        return count
    may_be_an_area = area_of(use, rule) or (use.move.range is None and use.move.save)
    return None if may_be_an_area or rule.others != "alike" or aims(use, rule) == "allies" else 1


def range_of(use: Use, rule: Rule) -> Range | None:
    """A move that the GM defined has none, unless it is a melee attack."""
    return rule.range or use.move.range or (MELEE if use.move.scope == "melee" else None)


def is_melee(use: Use, rule: Rule) -> bool:
    its = range_of(use, rule)
    return its is not None and its.kind == "melee"


def reach_of(use: Use, rule: Rule) -> Distance | None:
    """To its first target. None where it is not checked."""
    its, area = range_of(use, rule), area_of(use, rule)
    if its is None or its.kind == "varies":
        return None
    own = its.distance.feet if its.distance else 0
    if its.kind == "melee":
        return melee_reach(use.battle, use.user, own)
    feet = own + (area.feet_past_range if area and area.at == "point" else 0)
    return in_feet(feet) if feet else None


def reach_text(use: Use, rule: Rule) -> str:
    """Return "melee", "60 ft" or "30 ft cone", for a list of moves."""
    reach, area, its = reach_of(use, rule), area_of(use, rule), range_of(use, rule)
    if reach is None or its is None:
        return ""
    if its.kind == "melee":
        if area and area.at == "within":
            return replace(area, size=reach).brief
        return "melee" if reach.feet == MELEE_FEET else f"melee {reach}"
    if area and area.at == "within" and area.size == its.distance:
        return area.brief
    return ", ".join(filter(None, (str(its.distance or ""), area.brief if area else "")))


def area_holds(use: Use, rule: Rule) -> int:
    """Return how many opponents `auto` takes a move's area to hold, since it has no map."""
    area = area_of(use, rule) if rule.others == "alike" else None
    return ceil(area.size.feet / FEET_FOR_EACH_HELD[area.shape]) if area and area.shape and area.size else 1


def is_past_melee(use: Use) -> bool:
    """Whether any of its targets is too far off for a melee attack."""
    most = melee_reach(use.battle, use.user).metres
    return any(apart(use.play, use.user, who, use.asked.dist) > most for who in use.targets)


def _feet_of(clause: Clause, use: Use, who: Combatant) -> int:
    """0 for a speed that is not known."""
    if clause.feet == "speed":
        return top_speed(use.battle, who)
    return clause.feet if isinstance(clause.feet, int) else clause.feet(use)


def how_far(clause: Clause, use: Use, who: Combatant) -> str:
    """`who` is the row that moves."""
    feet = _feet_of(clause, use, who)
    return f"{feet} ft" if feet else FULL_SPEED


def _closes_the_gap(use: Use, rule: Rule, gap: float) -> bool:
    """Whether its free movement makes up these feet. Ruling: it is level, and so gains no height."""
    who = use.user
    strides = (_feet_of(clause, use, who) for clause in rule.place if clause.closes and clause.can_move(use, who))
    return any(not feet or gap <= feet for feet in strides)


def reach_bars(use: Use, rule: Rule) -> Iterator[Bar]:
    others = [who for who in use.targets if who.key != use.user.key and who.place == "out"]
    reach = reach_of(use, rule) if any(apart(use.play, use.user, who, use.asked.dist) for who in others) else None
    if reach is None:
        return
    area, dist = area_of(use, rule), use.asked.dist
    if dist and _closes_the_gap(use, rule, dist.feet - reach.feet):
        dist = None
    further = in_feet(reach.feet + area.feet_past_range) if area and area.at == "target" else reach
    for who in others:
        if bar := out_of_reach(use.play, use.user, who, reach if who is use.target else further, dist, use.move.name):
            yield bar


def hamper_from_the_air(strike: Strike, rule: Rule) -> None:
    """From flight, and past half its range, a ranged attack has disadvantage and a save advantage."""
    use = strike.use
    if strike.target is NOBODY or not is_in_flight(use.battle, use.user) or strike.melee or is_melee(use, rule):
        return
    reach = reach_of(use, rule)
    if reach and apart(use.play, use.user, strike.target, use.asked.dist) * 2 > reach.metres:
        strike.because("far off, from flight")
        if strike.attack:
            strike.disadvantage()
        else:
            strike.save_advantage()
