"""The initiative roll."""

from collections.abc import Sequence

from rules.dice.checks import Breakdown, Term
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.engine.effects.active import active_on
from rules.poke5e.engine.effects.figures import plain_test
from rules.poke5e.engine.records.battle import battle_of
from rules.poke5e.sheet import Stats, score_modifier


def roll_initiative(play: Play, who: Combatant, real: Sequence[int] | None) -> tuple[float, str]:
    """In 2024 a trainer acts with their active Pokémon, and rolls with its DEX. In 2018 its ability and item count."""
    battle = battle_of(play)
    pokemon = play.table.battler(who)
    roller = pokemon if battle.edition.year == "2024" else who
    dexterity = Term("DEX", score_modifier(Stats.of(roller).scores.get("dex") or Stats.of(who).scores.get("dex", 10)))
    features = [me for me in active_on(battle, pokemon) if me.is_feature and pokemon is not roller]
    test = plain_test(battle, roller, "initiative", dexterity, features)
    faces = play.make(f"initiative {who.key}", test.check, who, real)
    roll = Breakdown("", (Term("on the die", test.check.kept(faces)), *test.terms))
    return float(roll.total), roll.working
