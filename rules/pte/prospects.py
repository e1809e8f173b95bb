"""What a move can be expected to bring."""

from functools import partial

from rules.dice.checks import d20
from rules.engine.needs import Needs
from rules.game.play import Play
from rules.game.prospects import Change, Prospect, Steady
from rules.model.state import Combatant
from rules.pte.resolving import affect
from rules.pte.strikes import Strike


def _changes(then: Play, user: Combatant, strike: Strike) -> list[Change]:
    play = then.another(Steady())
    affect(play, user, strike.move, [strike])
    return [Change(float(d20(max(strike.needs, strike.move.on or 1)).odds), play.table)]


def prospect_of(need: Needs, user: Combatant, strike: Strike) -> Prospect:
    """What a status does, besides any damage that the table has given it, is the GM's, and so cannot be foreseen."""
    need.met()
    move = strike.move
    has_effects = strike.multiplier and (move.status or move.stages or move.own_stages)
    return Prospect(
        damage=strike.dealt() if strike.bonus and strike.target else None,
        changes=partial(_changes, need.play, user, strike) if has_effects else None,
        changes_chance=float(d20(move.on or 1).odds),
        is_unforeseen=bool(move.text or (move.status and not (strike.target and strike.target.has(move.status.id)))),
    )
