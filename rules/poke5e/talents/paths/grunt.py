"""The Grunt, who spends points on dirty tricks."""

from msgspec.structs import replace

from rules.common.health.statuses import drop_statuses
from rules.common.turns.spent import spend, spent
from rules.model.state import Combatant
from rules.poke5e.data.lookup import move_of
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import target_gets
from rules.poke5e.engine.changes.giving import THIS_MOVE
from rules.poke5e.engine.changes.statuses import inflict
from rules.poke5e.engine.effects.effect import Effect
from rules.poke5e.engine.effects.registry import lasting
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.effects.talents import Talent, path
from rules.poke5e.engine.planning.move_rules import rule_for
from rules.poke5e.engine.records.strike import Outcome, Use
from rules.poke5e.talents.turning import (
    attack_on_its_team,
    attacks,
    buying_an_edge,
    paying_points,
    points_spent,
    reacting,
    rolled_by,
    saves,
    skill_checks,
    turn,
    waiting_advantage,
)
from rules.poke5e.talents.vocabulary import MOST_POINTS, from_the_pool, is_of_its_team, itself_or_one_of_its_team

_ANY_ROLL = attacks, saves, skill_checks
_ME_FIRST = "me-first"

_SABOTAGE = paying_points(
    attack_on_its_team, MOST_POINTS, lambda use, points: turn(use, adds=-points, leaves_the_die=True)
)
_DARK_ADVANTAGE = buying_an_edge(
    rolled_by(*_ANY_ROLL, holder=True),
    "advantage",
    lasting("dark-advantage", waiting_advantage(*_ANY_ROLL)),
    itself_or_one_of_its_team,
)


def _hurt_by_a_move(who: Combatant, outcome: Outcome) -> Combatant | None:
    strike = outcome.strike
    is_hurt = outcome.dealt and strike.harm and strike.harm.is_a_blow and not strike.harm.exact
    return strike.target if is_hurt and is_of_its_team(who, strike.target) else None


_SINISTER_DODGE = Rule(
    lands="auto",
    time="reaction",
    reaction=replace(reacting(_hurt_by_a_move), to_hits=True),
    on_hit=target_gets(Effect(on.matchup(lambda me, harm: harm.resist(further=True))), THIS_MOVE),
)


def _flinched_by_its_team(who: Combatant, outcome: Outcome) -> Combatant | None:
    has_flinched = outcome.target.has("flinched") and not outcome.strike.target.has("flinched")
    return outcome.target if has_flinched and is_of_its_team(who, outcome.strike.user) else None


def _stagger(outcome: Outcome) -> None:
    flinch = outcome.target.status("flinched")
    if flinch and inflict(outcome.battle, outcome.target, "stunned", outcome.user, flinch.rounds):
        drop_statuses(outcome.use.play, outcome.target, [flinch.id], say=False)


_STAGGER = Rule(
    lands="auto", reaction=replace(reacting(_flinched_by_its_team), before=False, to_rolls=False), on_hit=_stagger
)


def _could_go_first(who: Combatant, outcome: Outcome) -> Combatant | None:
    move, target = move_of(outcome.use.play, _ME_FIRST), outcome.strike.target
    reaction = rule_for(move).reaction if move else None
    return target if reaction and is_of_its_team(who, target) and reaction.answers(target, outcome) else None


def _has_its_reaction(use: Use) -> str | None:
    return f"{use.target.name} has had its reaction" if "reaction" in spent(use.play, use.target) else None


def _hand_over(use: Use) -> str:
    """From here on the use is the Pokémon's."""
    spend(use.play, use.target, "reaction")
    use.user, use.aimed_again = use.play.now(use.target), [use.play.now(use.answering[0].strike.user)]
    return _ME_FIRST


_COPY_MEOWTH = Rule(
    lands="auto",
    reaction=replace(reacting(_could_go_first), to_rolls=False),
    needs=_has_its_reaction,
    becomes=_hand_over,
)

path(
    "grunt",
    Talent("grunt", "As many points as the trainer has levels, which pay for the path's features."),
    Talent(
        "sabotage",
        "Reaction: −1 a point makes a hit on the team miss, unless it is a natural 20. Effects of the die stand.",
        use=replace(_SABOTAGE, time="reaction"),
        uses=from_the_pool("grunt", points_spent),
    ),
    Talent(
        "dark-advantage",
        "3 points: advantage on an attack, a save or a skill check, the trainer's or the team's.",
        level=5,
        use=_DARK_ADVANTAGE,
        uses=from_the_pool("grunt", 3),
    ),
    Talent(
        "sinister-dodge",
        "Reaction, 4 points: against one move, one of the team goes a step from weak to plain, resistant and immune.",
        level=9,
        use=_SINISTER_DODGE,
        uses=from_the_pool("grunt", 4),
    ),
    Talent(
        "nefarious-stagger",
        "2 points: one that the team has just made flinch is stunned instead, for as long.",
        edition="2024",
        level=15,
        use=_STAGGER,
        uses=from_the_pool("grunt", 2),
    ),
    Talent(
        "copy-meowth",
        "5 points: one of the team answers a move with Me First.",
        edition="2018",
        level=15,
        use=_COPY_MEOWTH,
        uses=from_the_pool("grunt", 5),
    ),
)
