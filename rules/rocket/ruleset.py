"""Rocket partners as a ruleset."""

from collections.abc import Sequence

from rules.game.play import Play
from rules.game.public import PublicFact
from rules.game.ruleset import Ruleset
from rules.model.state import Table
from rules.rocket import affection, rolls


def rocket(clocks_for_all: bool) -> Ruleset:
    """With `clocks_for_all`, every party Pokémon has an affection clock from the start."""

    def react(play: Play, before: Table, changed: Sequence[int]) -> None:
        affection.start_party_clocks(play, changed if clocks_for_all else ())
        affection.on_faint(play, before, changed)
        rolls.settle_shared_wins(play, before)

    return Ruleset(
        sheets=(affection.Bond,),
        commands=(rolls.battle, rolls.action, affection.affection, affection.score),
        fields=affection.FIELDS,
        react=react,
        columns=(affection.CLOCK,),
        notes=rolls.notes,
        suggests=rolls.suggests,
        shortcuts=(("bat", "battle"),) * clocks_for_all,
        facts=lambda play, who: {"affection": affection.Bond.of(who).affection},
        public_facts=(PublicFact("affection", "party"), PublicFact("harm", "party")),
        dues=rolls.dues,
    )
