"""A row's whole sheet, for its own player."""

from collections.abc import Iterator

from rules.engine.needs import Needs
from rules.game.forms import Fact, facts_in
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.display import card, talents
from rules.poke5e.engine.effects.census import further_abilities
from rules.poke5e.engine.effects.features import known_ability, known_item
from rules.poke5e.engine.effects.figures import saving_throw, score
from rules.poke5e.engine.records.battle import battle_of
from rules.poke5e.growth import detail
from rules.poke5e.growth.summary import xp_text
from rules.poke5e.sheet import ABILITIES, Stats, score_modifier
from rules.poke5e.traits import ability_of
from rules.text.words import signed

_TALENTS = ("Uses", "Path", "Class", "Special", "Origin", "Feats", "Bond", "Loyalty", "Trainer")


def _scores_and_saves(play: Play, who: Combatant) -> Iterator[Fact]:
    battle, known = battle_of(play), [name for name in ABILITIES if name in Stats.of(who).scores]
    for name in known:
        now = score(battle, Needs(play), who, name)
        yield Fact("Scores", name.upper(), f"{now} {signed(score_modifier(now))}")
    for name in known:
        need = Needs(play)
        test = saving_throw(battle, need, who, name)
        if not need.gaps:
            yield Fact("Saves", name.upper(), test.figure)


def _features(play: Play, who: Combatant) -> Iterator[Fact]:
    """The ability is its own, since one that it has copied would give a foe's away."""
    for id in dict.fromkeys(filter(None, (ability_of(who), *further_abilities(play, who)))):
        known = known_ability(play, id)
        yield Fact("Ability", known.name, text=known.text)
    for id in Stats.of(who).items:
        known = known_item(play, id)
        yield Fact("Holds", known.name, text=known.text)


def sheet(play: Play, who: Combatant) -> Iterator[Fact]:
    growth = list(detail.notes(battle_of(play).edition, play, who))
    if who.level and not who.is_trainer:
        yield Fact("XP", text=xp_text(who))
    yield from facts_in(growth, "Money", "Team")
    yield from _scores_and_saves(play, who)
    yield from facts_in(growth, "Skills")
    yield from facts_in(card.speed_notes(play, who), "Speed")
    yield from _features(play, who)
    yield from facts_in(growth, "Nature", "Hit dice", "Ball")
    yield from facts_in(talents.notes(play, who), *_TALENTS)
