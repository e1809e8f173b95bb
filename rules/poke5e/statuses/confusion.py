"""Confusion. In 2024 it may take a whole turn, and in 2018 it is rolled on each move."""

from collections.abc import Callable
from fractions import Fraction
from typing import Literal

from rules.common.reach import apart
from rules.dice.checks import Check
from rules.game.display import Due
from rules.game.ruleset import StatusKind
from rules.grammar.proposals import propose
from rules.model.state import Combatant
from rules.poke5e.data.lookup import STRUGGLE
from rules.poke5e.editions import Edition
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.concentration import end_concentration
from rules.poke5e.engine.changes.damage import hurt
from rules.poke5e.engine.changes.ending import remember, store
from rules.poke5e.engine.effects.active import giving_trait
from rules.poke5e.engine.effects.census import is_present
from rules.poke5e.engine.effects.effect import Active, Condition, Effect
from rules.poke5e.engine.effects.memos import Memo, as_saved
from rules.poke5e.engine.effects.registry import lasting
from rules.poke5e.engine.effects.sheets import EffectState
from rules.poke5e.engine.planning.move_rules import STRUGGLE_RANGE
from rules.poke5e.engine.records.harm import Harm, Origin
from rules.poke5e.engine.records.strike import Strike, Use
from rules.poke5e.engine.records.upkeep import Result, Upkeep
from rules.poke5e.engine.turns.upkeep import resolve_faces
from rules.poke5e.statuses.ailments import loses_pb, recovers

Doing = Literal["idle", "struggle", "lash out"]


class LostTurn(Memo, frozen=True):
    doing: Doing = "idle"  # What it has still to do.


def _victims(me: Active) -> list[Combatant]:
    """Who is nearest is the GM's to say, so opponents are only listed first. With nobody in range, it is itself."""
    others = [who for who in me.play.table.out if who.species and who.key != me.who.key and is_present(who)]
    others = [who for who in others if apart(me.play, me.who, who) <= STRUGGLE_RANGE.metres]
    others.sort(key=lambda who: (who.hidden, who.side == me.who.side))
    return [*others, me.who] if me.recall(LostTurn).doing == "lash out" else [me.who]


def _whom(me: Active) -> str:
    return "itself" if me.recall(LostTurn).doing == "struggle" else "the nearest Pokémon"


def _forbids(me: Active, use: Use) -> str | None:
    if use.time == "free" and use.kind != "move":
        return None
    if me.recall(LostTurn).doing == "idle":
        return "has lost this turn to confusion"
    if use.move is STRUGGLE and [who.key for who in use.targets] in ([who.key] for who in _victims(me)):
        return None
    return f"is confused, and must Struggle against {_whom(me)}"


def _due(me: Active) -> Due | None:
    if me.recall(LostTurn).doing == "idle" or giving_trait(me.battle, me.who, "helpless"):
        return None
    lines = tuple(propose("use", me.who, "struggle", [who]) for who in _victims(me)[:3])
    return Due("struggle", me.who, f"{me.who.name} must Struggle against {_whom(me)}", lines, compels=True)


def _cannot_miss_itself(me: Active, strike: Strike) -> None:
    if strike.target.key == me.who.key:
        strike.cannot_miss()


_TAKEN = lasting(
    "lost-turn",
    Effect(
        on.forbids_anything(_forbids)
        | on.attacking(_cannot_miss_itself)
        | on.after_move(lambda me, use: remember(me, LostTurn()))
        | on.due(_due)
        | on.expire(lambda me: None),  # To say that it ends would read as a cure.
        about="to confusion",
        remembers=LostTurn,
        ends_when=lambda me: not me.who.has("confused"),
        tags=("stops-struggle",),
    ),
)


def _dice(me: Active) -> int:
    return 2 if giving_trait(me.battle, me.who, "steady") else 1


def _as_its_turn_starts(me: Active) -> Upkeep:
    def loses_it(doing: Doing) -> Callable[[], object]:
        return lambda: store(me.play, me.who, _TAKEN.id, EffectState(rounds=1, memo=as_saved(LostTurn(doing))))

    results = (
        Result(1, "Struggles against itself", loses_it("struggle")),
        Result(2, "Struggles against the nearest Pokémon", loses_it("lash out")),
        Result(3, "does nothing", loses_it("idle")),
        Result(7, "acts as it likes", good=True),
        Result(8, "snaps out of it", recovers(me), good=True),
    )
    return Upkeep("start", results, Check(_dice(me), 8, 4))


def _on_each_move(me: Active) -> Upkeep:
    amount, lacks = loses_pb(me)

    def hurts_itself() -> None:
        end_concentration(me.battle, me.who)
        hurt(me.battle, Harm(Origin.STATUS, me.who, "", cause=me.id), amount, "its confusion")

    results = (
        Result(10, "hurts itself and loses its move", hurts_itself),
        Result(15, "acts as it likes", good=True),
        Result(20, "snaps out of it", recovers(me), good=True),
    )
    return Upkeep("move", results, Check(_dice(me), 20, 11), lacks=lacks)


def _may_lose_its_move(me: Active, use: Use) -> None:
    upkeep = _on_each_move(me)
    if upkeep.lacks:
        raise upkeep.lacks
    if not resolve_faces(me, upkeep, [use.roll("confusion", 1, 20) for _ in range(_dice(me))]):
        use.failed = "it is confused"


def _warns(me: Active, strike: Strike) -> None:
    steadied = giving_trait(me.battle, me.who, "steady")
    edge = f", with advantage ({steadied.name})" if steadied else ""
    strike.use.remark(f"It is confused, so first it must roll 11 or more on a d20{edge}.")


def _no_reactions(me: Active, use: Use) -> str | None:
    return "is confused, and takes no reactions" if use.time == "reaction" else None


def confused(edition: Edition) -> Condition:
    effect = Effect(on.forbids_anything(_no_reactions) | on.upkeep(_as_its_turn_starts))
    reminder = "rolls a d8 at turn's start; no reactions"
    if edition.confusion_on_each_move:
        hooks = on.upkeep(_on_each_move) | on.before_move(_may_lose_its_move) | on.attacking(_warns)
        effect = effect.plus(hooks, speed_times=Fraction(1, 2))
        reminder = "rolls a d20 on each move; no reactions, half speed"
    kind = StatusKind("confused", "CNF", ("confusion", "confuse", "cnf"), volatile=True, rounds=3, reminder=reminder)
    return Condition(kind, effect, ailment=True)
