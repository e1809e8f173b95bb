"""What a level brings a trainer, and saying which talents a row has gained."""

from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.engine.effects.talents import BOND, Talent, talent_called, talents_of
from rules.poke5e.growth.fields.points import Grant, give_points
from rules.poke5e.growth.fields.talent_names import feats_by_name_only, rule_text
from rules.poke5e.growth.tables import PATH_LEVEL, SPECIALIZATION_LEVELS, TRAINER_POINT_LEVELS, TRAINER_POINTS
from rules.poke5e.training import Training
from rules.text.words import listed


def _gained(play: Play, before: Combatant) -> list[Talent]:
    old, new = talents_of(play, before).own, talents_of(play, play.now(before)).own
    return [one for one, times in new.items() if times > old.get(one, 0) and one.id != BOND]


def level_trainer(play: Play, before: Combatant) -> None:
    """With no path, the sheet is taken to be on paper, and nothing becomes due."""
    who = play.now(before)
    sheet = Training.of(who)
    for talent in _gained(play, before):
        play.say(f"{who.name} gains {talent.name}. {rule_text(talent)}")
    if who.level == PATH_LEVEL and not sheet.path:
        play.say(f"{who.name} may now take a path: set {who.number} path=NAME, from help paths.")
    if who.level in SPECIALIZATION_LEVELS and (sheet.path or sheet.specializations):
        play.say(f"{who.name} gains a specialization: set {who.number} specializations=+TYPE.")
    if who.level in TRAINER_POINT_LEVELS and sheet.path:
        give_points(play, who, Grant(TRAINER_POINTS))


def say_feats_by_name(play: Play, who: Combatant, but: Combatant | None = None) -> None:
    """`but` is the row as it was, whose own have been said."""
    old = feats_by_name_only(play, but) if but else ()
    if names := [name for name in feats_by_name_only(play, who) if name not in old]:
        kept = "it is kept by name, and is" if len(names) == 1 else "they are kept by name, and are"
        play.say(f"The tracker has no rule for {listed(names)}: {kept} yours to apply.")


def say_gains(play: Play, before: Combatant) -> None:
    """After a `set`: the names, and whatever is left to the GM."""
    who = play.now(before)
    if gained := _gained(play, before):
        play.say(f"{who.name} gains {listed((one.name for one in gained), most=len(gained))}.")
    for talent in (one for one in gained if one.manual):
        play.say(f"{talent.name}: {rule_text(talent)}")
    say_feats_by_name(play, who, but=before)
    id = Training.of(who).path
    path = talent_called(play.game.edition, id) if id != Training.of(before).path else None
    if path and path not in talents_of(play, who).own:
        play.say(f"{path.name} counts from level {path.level}.")
