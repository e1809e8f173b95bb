"""What a bond does: in 2024 its points, in 2018 its saves and HP, and in both the d20 that a poor one must roll."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from rules.game.play import Play
from rules.game.rolls import Edge
from rules.model.state import Combatant
from rules.poke5e.data.lookup import STRUGGLE
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.ending import bearing
from rules.poke5e.engine.effects.active import has_tag
from rules.poke5e.engine.effects.bond import bond_of, bond_text, is_over_max_sr
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.registry import lasting
from rules.poke5e.engine.effects.rule import Rule, Uses
from rules.poke5e.engine.effects.talents import BOND, Gains, Talent, has_talent, talents
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.obedience import Lapse, Obedience
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.talents.turning import (
    About,
    attacks,
    buying_an_edge,
    checks,
    either,
    reacting,
    saves,
    waiting_advantage,
)
from rules.poke5e.talents.vocabulary import is_of_its_team, one_of_its_team
from rules.poke5e.training import Training

_LAPSES: dict[tuple[str, int], tuple[int, Lapse]] = {
    ("2024", -2): (11, "hesitates"),
    ("2024", -3): (11, "disobeys"),
    ("2018", -2): (11, "fails"),
    ("2018", -3): (16, "fails"),
}
"""By edition and bond: the least that the d20 must show, and what follows if it does not."""


def _is_an_order(use: Use) -> bool:
    """Ruling: a move that only goes on is no new one, and what is readied is ordered when it is used."""
    if use.kind == "action":
        return use.battle.edition.year == "2024" and use.move.id != "ready"
    if use.move is STRUGGLE:
        return not has_tag(use.battle, use.user, "stops-struggle")  # Confusion has chosen it.
    return bool(use.pp)


def _is_beyond_control(me: Active) -> bool:
    return Training.of(me.who).bond_later is not None or is_over_max_sr(
        me.play, me.who, me.play.table.get(me.who.owner)
    )


def _may_not_obey(me: Active, use: Use) -> None:
    bond = bond_of(me.who)
    lapse = _LAPSES.get((use.battle.edition.year, bond))
    if lapse and me.who.owner and _is_an_order(use) and (use.move.id != "frustration" or _is_beyond_control(me)):
        use.obedience = Obedience(bond_text(me.play, bond), *lapse)


def _if_it_was_ordered(me: Active, test: Test) -> None:
    bond = bond_of(me.who)
    if (lapse := _LAPSES.get(("2024", bond))) and me.who.owner and checks(test):
        test.obedience = Obedience(bond_text(me.play, bond), *lapse)


def _is_commanded(play: Play, who: Combatant) -> bool:
    return has_talent(play, play.table.get(who.owner), "commander")


def _points(play: Play, who: Combatant) -> int:
    return bond_of(who) + _is_commanded(play, who) if bond_of(who) > 0 else 0


BOND_POINTS = Uses(_points, "long", BOND, unit="point", in_words="a point for each step above 0", of_target=True)


def _gives_way(me: Active, edge: Edge) -> bool:
    """A point for either edge waits on while one that was bought for this edge serves."""
    return me.id != _WAITING[edge].id and bearing(me.battle, me.who, _WAITING[edge].id) is not None


def _hampers(me: Active, strike: Strike) -> None:
    if strike.attack and me.who.key != strike.user.key and not _gives_way(me, "disadvantage") and me.spend(strike):
        strike.disadvantage()


_HELPS = waiting_advantage(attacks, saves, checks, unless=lambda me: _gives_way(me, "advantage"))
_GUARDS = Effect(on.attacked(_hampers), about="disadvantage for the next attack on it", lasts_past_fight=True)
_WAITING: dict[str, Effect] = {
    "advantage": lasting("bond.advantage", _HELPS),
    "disadvantage": lasting("bond.disadvantage", _GUARDS),
    "": lasting("bond.either", _HELPS.plus(_GUARDS.hooks, about=f"{_HELPS.about}, or {_GUARDS.about}")),
}
"""By the `pick=` that bought it. With none, it serves whichever comes first."""


def bond_point(
    serves: Callable[[Combatant, Combatant], bool],
    needs: Callable[[Use], str | None],
    helps: Callable[[Combatant, Outcome], object] = lambda who, outcome: True,
    **more: Any,
) -> Rule:
    """What a point buys for a Pokémon that its trainer `serves`. `more` are further fields of the rule."""

    def its_roll(who: Combatant, outcome: Outcome) -> Combatant | None:
        test = outcome.cast and outcome.cast.test
        return test.who if test and (attacks(test) or saves(test) or checks(test)) and serves(who, test.who) else None

    def attack_on_it(who: Combatant, outcome: Outcome) -> Combatant | None:
        target = outcome.strike.target
        return target if outcome.cast and attacks(outcome.cast.test) and serves(who, target) else None

    abouts: dict[Edge, About] = {"advantage": its_roll, "disadvantage": attack_on_it}
    edges = {
        edge: replace(buying_an_edge(about, edge, _WAITING[edge], needs), **more) for edge, about in abouts.items()
    }

    def edge_for(outcome: Outcome) -> Edge:
        return "disadvantage" if outcome.cast and outcome.cast.passed else "advantage"

    def chosen(use: Use) -> Rule | None:
        edge = edge_for(use.answering[0]) if use.answering else use.asked.pick
        return next((rule for name, rule in edges.items() if name == edge), None)

    open_to_it = either(*(rule.reaction.about for rule in edges.values() if rule.reaction and rule.reaction.about))
    return replace(
        buying_an_edge(open_to_it, "", _WAITING[""], needs),
        reaction=replace(reacting(open_to_it), anytime=True, helps=helps, pick=edge_for),
        picks=tuple(edges),
        default_pick="",
        instead=chosen,
        **more,
    )


def _loyal_hp(play: Play, who: Combatant) -> int:
    level = who.level or 0
    return {2: (level + 1) // 2, 3: level}.get(bond_of(who), 0) * (2 if _is_commanded(play, who) else 1)


talents(
    "bond",
    Talent(
        BOND,
        "A point for each step above 0, spent by its trainer: advantage on its attack, save or check, or disadvantage "
        "for an attack on it. At −2 and −3 an order takes a d20: on 1-10 it has disadvantage, or at −3 disobeys.",
        edition="2024",
        effect=Effect(on.preparing(_may_not_obey) | on.testing(_if_it_was_ordered)),
        use=bond_point(is_of_its_team, one_of_its_team),
        uses=BOND_POINTS,
    ),
    Talent(
        BOND,
        "+1 to saves above 0, and −1 below. More maximum HP: half its level at +2, and its level at +3. "
        "A move needs 11 on a d20 at −2, and 16 at −3.",
        name="Loyalty",
        edition="2018",
        effect=Effect(on.preparing(_may_not_obey), saves=lambda me: 1 if bond_of(me.who) > 0 else -1),
        gains=Gains(hp=_loyal_hp),
        manual="Type the skill that +2 gives, the expertise that +3 gives, and the step that a lost battle costs.",
    ),
)
