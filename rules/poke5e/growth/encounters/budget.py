"""The XP that an encounter may be worth for this party, and what the open one is worth."""

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from rules.engine.needs import Needs
from rules.game.display import Banner
from rules.game.play import Play
from rules.grammar.proposals import propose
from rules.model.memo import per_roster
from rules.model.state import WATCHING, Table
from rules.poke5e.editions import Edition
from rules.poke5e.sheet import Stats
from rules.text.refusal import Refusal

DIFFICULTY = {"low": Fraction(1), "moderate": Fraction(3, 2), "high": Fraction(2)}
_DEADLY = 3  # The rules give it no budget.


def _budgets(table: Table) -> dict[str, int]:
    """Empty unless there are trainers, each with a level."""
    trainers = table.trainers_taking_part
    levels = [trainer.level for trainer in trainers if trainer.level]
    if not trainers or len(levels) < len(trainers):
        return {}
    reserves = sum(max(len(table.team(trainer)) - 1, 0) for trainer in trainers)
    base = 50 * sum(levels) * (1 + Fraction(reserves, 10))
    return {difficulty: int(base * factor) for difficulty, factor in DIFFICULTY.items()}


def budget(play: Play, difficulty: str) -> tuple[int, int]:
    """Return the XP to spend, and the top trainer's level."""
    trainers, need = play.table.trainers_taking_part, Needs(play)
    if not trainers and play.table.party_trainers:
        line = str(propose("cure", play.table.party_trainers[:1], WATCHING))
        raise Refusal(f"An encounter is sized for those who fight, and the whole party is watching: type {line}.", line)
    if not trainers:
        raise Refusal("An encounter is sized for the party: add a trainer first, such as trainer Ash lv=5.")
    top = max(need.level(trainer) for trainer in trainers)
    need.met()
    budgets = _budgets(play.table)
    return budgets.get(difficulty, _DEADLY * budgets["low"]), top


@per_roster
def _opponents(table: Table) -> Counter[tuple[int | None, float | None]]:
    """How many wild and foe Pokémon there are of each level and SR."""
    rows = (who for who in table.combatants.values() if who.side != "party" and not who.is_trainer)
    return Counter((who.level, Stats.of(who).sr) for who in rows if not table.sits_out(who))


def worth(edition: Edition, table: Table) -> tuple[int, int]:
    """Return their XP, and how many of them lack a level or an SR."""
    xp = unknown = 0
    for (level, sr), count in _opponents(table).items():
        if level and sr:
            xp += count * edition.defeat_xp(level, sr)
        else:
            unknown += count
    return xp, unknown


def banners(edition: Edition, play: Play) -> Iterator[Banner]:
    """While an encounter is being built, what it is worth."""
    xp, unknown = (0, 0) if play.encounter.round or not play.table.party_trainers else worth(edition, play.table)
    if xp:
        yield Banner(f"{xp:,}{'+' if unknown else ''} XP", public=False)


def table_facts(edition: Edition, play: Play) -> Mapping[str, Any]:
    return {"encounter_xp": worth(edition, play.table)[0], "budget": _budgets(play.table) or None}
