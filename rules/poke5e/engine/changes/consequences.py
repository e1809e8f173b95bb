"""What can follow from a move, as values that a preview can read. Each is called with the outcome on one target."""

from collections.abc import Callable, Mapping
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.model.state import Combatant
from rules.poke5e.engine.changes.giving import Lasts, place, timed
from rules.poke5e.engine.changes.hit_points import make_faint
from rules.poke5e.engine.changes.statuses import inflict
from rules.poke5e.engine.changes.summoning import summon
from rules.poke5e.engine.effects.active import active_on
from rules.poke5e.engine.effects.effect import Effect
from rules.poke5e.engine.effects.memos import as_saved
from rules.poke5e.engine.effects.rule import Consequence, Consequences, each
from rules.poke5e.engine.effects.sheets import EffectState
from rules.poke5e.engine.records.strike import Outcome

Side = Literal["target", "user"]
Amount = int | Callable[[Outcome], int]


def row_on(outcome: Outcome, side: Side) -> Combatant:
    return outcome.target if side == "target" else outcome.user


def amount_for(amount: Amount, outcome: Outcome) -> int:
    return amount if isinstance(amount, int) else amount(outcome)


def from_move(outcome: Outcome) -> EffectState:
    """Return what an effect keeps of the use that gave it."""
    use, strike = outcome.use, outcome.strike
    return EffectState(
        by=use.user.key,
        concentration=use.concentration,
        level=use.user.level or 1,
        power=strike.power,
        dc=strike.total_dc,
        stab=0 if strike.damaging else sum(term.value for term in strike.stab_terms),
        target=strike.target.key or None,
    )


class Gives(Struct, frozen=True):
    side: Side
    effect: Effect
    lasts: Lasts | Callable[[Outcome], Lasts] | None
    changes: Mapping[str, Any]

    def state(self, outcome: Outcome) -> EffectState:
        values = {name: value(outcome) if callable(value) else value for name, value in self.changes.items()}
        shape = self.effect.remembers
        memo = values.pop("memo", shape.of_use(outcome.use) if shape else None)
        return replace(from_move(outcome), memo=as_saved(memo) if memo else {}, **values)

    def __call__(self, outcome: Outcome) -> bool:
        lasts = self.lasts(outcome) if callable(self.lasts) else self.lasts or Lasts(outcome.use.rounds)
        state, who = timed(self.state(outcome), lasts), row_on(outcome, self.side)
        shields = [me for me in active_on(outcome.battle, who) if me.id not in outcome.strike.pierced]
        took = place(outcome.battle, who, self.effect.id_from(outcome.move.id), state, shields)
        if took and self.effect.holds_status and self.side == "target":
            outcome.statuses.append(self.effect.holds_status)
        return took


def target_gets(effect: Effect, lasts: Lasts | Callable[[Outcome], Lasts] | None = None, **changes: Any) -> Gives:
    """It lasts for the move's duration, or for the fight if the move has none.

    `changes` are to its `EffectState`, such as `stacks` or `memo`: values, or functions of the outcome.
    """
    return Gives("target", effect, lasts, changes)


def user_gets(effect: Effect, lasts: Lasts | Callable[[Outcome], Lasts] | None = None, **changes: Any) -> Gives:
    return Gives("user", effect, lasts, changes)


class Inflicts(Struct, frozen=True):
    side: Side
    statuses: tuple[str, ...]
    rounds: Amount | None

    def __call__(self, outcome: Outcome) -> None:
        for id in self.statuses:
            rounds = None if self.rounds is None else amount_for(self.rounds, outcome)
            pierced = outcome.strike.pierced if self.side == "target" else ()
            took = inflict(outcome.battle, row_on(outcome, self.side), id, outcome.user, rounds, pierced)
            if took and self.side == "target":
                outcome.statuses.append(id)


def target_is(*statuses: str, rounds: Amount | None = None) -> Inflicts:
    """Without `rounds`, each lasts as long as that status does by itself."""
    return Inflicts("target", statuses, rounds)


def user_is(*statuses: str, rounds: Amount | None = None) -> Inflicts:
    return Inflicts("user", statuses, rounds)


class OnlyIf(Struct, frozen=True):
    holds: Callable[[Outcome], object]
    then: Consequences
    otherwise: Consequences = ()

    def __call__(self, outcome: Outcome) -> None:
        for consequence in each(self.then if self.holds(outcome) else self.otherwise):
            consequence(outcome)


def only_if(holds: Callable[[Outcome], object], then: Consequences, otherwise: Consequences = ()) -> OnlyIf:
    return OnlyIf(holds, then, otherwise)


class Summons(Struct, frozen=True):
    tag: str
    effect: Effect | None
    rounds: int | None

    def __call__(self, outcome: Outcome) -> None:
        state = replace(from_move(outcome), rounds=self.rounds or outcome.use.rounds)
        summon(outcome.battle, outcome.user, self.tag, outcome.move.id, state, self.effect.id if self.effect else "")


def summons(tag: str, effect: Effect | None = None, rounds: int | None = None) -> Summons:
    """Bring a weather or terrain. `effect` stands on everyone, besides that weather's own."""
    return Summons(tag, effect, rounds)


class Faints(Struct, frozen=True):
    side: Side

    def __call__(self, outcome: Outcome) -> None:
        make_faint(outcome.battle, row_on(outcome, self.side))


def faints(side: Side) -> Consequence:
    return Faints(side)
