"""What the party can tell of a wild Pokémon or a foe: the effects that show on it, and the moves that it has used."""

from collections.abc import Iterator

from rules.engine.sheet import Sheet
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.data.lookup import move_of
from rules.poke5e.display.roster import is_known_to_players, lasting_effects
from rules.poke5e.engine.effects.sheets import Fighter, Memory
from rules.poke5e.engine.planning.move_rules import rule_for
from rules.poke5e.sheet import Stats


def in_sight(play: Play, who: Combatant) -> Iterator[Sheet]:
    if effects := Fighter.of(who).effects:
        known = {me.id for me in lasting_effects(play, who) if is_known_to_players(me)}
        yield Fighter({id: state for id, state in effects.items() if id in known})
    memory = Memory.of(who)
    moves = filter(None, (move_of(play, id) for id in memory.moves_used))
    seen = tuple(move.id for move in moves if "unseen" not in rule_for(move).traits)
    yield Memory(
        last_move=memory.last_move if memory.last_move in seen else "", moves_used=seen, hurt_at=memory.hurt_at
    )
    yield Stats(pp=dict.fromkeys(seen))
