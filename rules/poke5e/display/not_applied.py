"""What some rows have that the tracker would leave to the GM."""

from collections.abc import Iterator, Sequence

from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.data.lookup import move_of
from rules.poke5e.data.wording import with_dice
from rules.poke5e.engine.effects.active import abilities_in_doubt, ability_now
from rules.poke5e.engine.effects.effect import tier
from rules.poke5e.engine.planning.move_rules import rule_for
from rules.poke5e.engine.planning.options import known_moves
from rules.poke5e.engine.planning.remarks import left_by, not_wholly_applied
from rules.poke5e.engine.records.battle import battle_of
from rules.text.words import listed, titled


def _moves(play: Play, who: Combatant) -> Iterator[str]:
    for id in known_moves(battle_of(play), who):
        move = move_of(play, id)
        if move is None:
            yield f"{titled(id)} is neither in the data nor defined."
        elif manual := rule_for(move).manual:
            yield f"{move.name}: {' '.join(with_dice(move, one, tier(who.level or 1)) for one in manual)}"


def not_applied(play: Play, rows: Sequence[Combatant]) -> Iterator[str]:
    if unknown := [who.name for who in rows if ability_now(who) is None and abilities_in_doubt(play, who)]:
        yield f"No ability is chosen for {listed(unknown, most=len(unknown))}."
    for who in rows:
        yield from (left_by(who, known) for known in not_wholly_applied(play, who))
        yield from _moves(play, who)
