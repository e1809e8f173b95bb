"""An edition of Pokémon 5e as rulesets."""

from functools import partial

from rules.game.display import Topics
from rules.game.ruleset import Ruleset
from rules.poke5e.battle import battle
from rules.poke5e.catching.ruleset import catching
from rules.poke5e.display import talents
from rules.poke5e.editions import Edition
from rules.poke5e.growth.ruleset import growth
from rules.poke5e.shopping.ruleset import SHOPPING


def _cards(edition: Edition) -> Topics:
    from rules.poke5e.cards.every import cards

    return cards(edition)


def poke5e(edition: Edition) -> tuple[Ruleset, ...]:
    shown = Ruleset(
        notes=talents.notes,
        summary=talents.summary,
        facts=talents.facts,
        public_facts=talents.PUBLIC_FACTS,
        topics=partial(_cards, edition),
        for_players="rules.poke5e.forms.every",
    )
    return catching(edition), battle(edition), growth(edition), SHOPPING, shown
