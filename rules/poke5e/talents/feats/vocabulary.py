"""What several feats share."""

from collections.abc import Sequence
from functools import partial

from rules.model.state import Combatant
from rules.poke5e.engine.effects.sheets import Memory
from rules.poke5e.engine.effects.talents import Choosing, Talent
from rules.poke5e.engine.records.strike import Strike, Use
from rules.poke5e.sheet import ABILITIES
from rules.poke5e.talents.vocabulary import users_modifier

pokemon_feat = partial(Talent, for_pokemon=True)
trainer_feat = partial(Talent, for_trainers=True)


def a_score(among: Sequence[str] = ABILITIES) -> Choosing:
    return Choosing("a score", lambda play, who: among)


def is_first_attack(strike: Strike) -> bool:
    """Of its move, at its first target."""
    return strike.attack is not None and strike.index == 0 and strike.target.key == strike.use.target.key


def is_powered_by(use: Use, score: str) -> bool:
    """Whether its MOVE can come from a score, and no other is higher."""
    modifiers = {one: users_modifier(use, one) for one in use.move.power or ()}
    return score in modifiers and modifiers[score] == max(modifiers.values())


def has_had_this_round(use: Use, who: Combatant, id: str) -> bool:
    """Whether a feat has served in this round. Before the first there are no turns to count."""
    return Memory.of(who).tried.get(id) == use.play.encounter.round != 0


def note_this_round(use: Use, id: str) -> None:
    tried = Memory.of(use.play.now(use.user)).tried
    Memory.tally(use.play, use.user, tried={**tried, id: use.play.encounter.round})
