"""The Pokémon Collector, who is the best at catching."""

from msgspec.structs import replace

from rules.common.catching.throwing import make_well
from rules.common.turns.order import current_turn
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import target_gets
from rules.poke5e.engine.changes.giving import THIS_MOVE
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.figures import are_allies
from rules.poke5e.engine.effects.registry import lasting
from rules.poke5e.engine.effects.rule import Rule, Uses
from rules.poke5e.engine.effects.talents import Talent, path
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.harm import Origin
from rules.poke5e.engine.records.strike import Outcome
from rules.poke5e.talents.turning import buying_an_edge, checks, reacting, rolled_by, waiting_advantage
from rules.poke5e.talents.vocabulary import is_of_its_team, may_add, proficient_in

_TYPED = Origin.HIT, Origin.EXACT


def _animal_handling(test: Test) -> bool:
    return checks(test) and test.skill == "handling"


_WAITING = replace(waiting_advantage(_animal_handling), about="advantage on its next Animal Handling check")
_GOTTA_CATCH = buying_an_edge(
    rolled_by(_animal_handling, team=False, holder=True),
    "advantage",
    lasting("gotta-catch-em-all", _WAITING),
    lambda use: None,
)


def _adds_charisma(me: Active, test: Test) -> None:
    if test.at and test.need:
        test.add(may_add(me, test.need, "cha"))


def _heals_a_catch(me: Active, who: Combatant) -> None:
    if is_of_its_team(me.who, who):
        make_well(me.play, who)


def _is_by_its_team(who: Combatant, outcome: Outcome) -> bool:
    harm = outcome.strike.harm
    return harm is not None and is_of_its_team(who, harm.source)


def _could_have_been_spared(who: Combatant, outcome: Outcome) -> Combatant | None:
    """Where the tracker does not know whose damage it was, the GM is the judge."""
    harm, target = outcome.strike.harm, outcome.strike.target
    if harm is None or target.is_trainer or not (outcome.fainted and outcome.dealt):
        return None
    is_unknown = harm.origin in (*_TYPED, Origin.STATUS)
    return target if is_unknown or _is_by_its_team(who, outcome) else None


def _is_likely_wanted(who: Combatant, outcome: Outcome) -> bool:
    """Damage that the GM has typed is taken for the team's on its own turn."""
    harm, turn = outcome.strike.harm, current_turn(outcome.use.play.table)
    is_its_turn = turn is not None and who.key in (turn.leader.key, turn.leader.owner)
    is_theirs = _is_by_its_team(who, outcome) or (is_its_turn and harm is not None and harm.origin in _TYPED)
    return is_theirs and not are_allies(who, outcome.strike.target)


_SPARED = lasting("disciplined-strikes", Effect(on.defending(lambda me, harm: harm.leave_at_least(1))))
_SPARE = Rule(
    lands="auto",
    reaction=replace(
        reacting(_could_have_been_spared), helps=_is_likely_wanted, to_hits=True, to_rolls=False, repeats=True
    ),
    on_hit=target_gets(_SPARED, THIS_MOVE),
    gist="it is left with 1 HP",
)


def _disciplined_strikes(year: str, level: int) -> Talent:
    about = "A Pokémon that the team's damage has just fainted may be left with 1 HP instead."
    return Talent("disciplined-strikes", about, edition=year, level=level, use=_SPARE)


path(
    "pokemon-collector",
    Talent(
        "pokemon-collector",
        "The trainer has expertise in Animal Handling.",
        name="Pokémon Collector",
        effect=proficient_in("handling", how="expert"),
    ),
    Talent(
        "gotta-catch-em-all",
        "Advantage on one Animal Handling check, such as a throw.",
        name="Gotta Catch 'Em All",
        level=5,
        use=replace(_GOTTA_CATCH, aims="self"),
        uses=Uses(1, "long"),
    ),
    Talent(
        "catching-expert",
        "The trainer adds CHA to a throw, and a catch is fully healed and cured.",
        edition="2018",
        level=9,
        effect=Effect(on.testing(_adds_charisma) | on.thrown(_heals_a_catch)),
        goes_by=("cha",),
    ),
    _disciplined_strikes("2024", 9),
    _disciplined_strikes("2018", 15),
    Talent(
        "expert-tracker",
        "Pokémon Tracker has 2 uses, and a DC 11 Investigation or Nature check finds any one of its species.",
        edition="2024",
        level=15,
    ),
)
