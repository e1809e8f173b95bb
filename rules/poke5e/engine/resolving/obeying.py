"""Rolling whether a Pokémon does as it is told. That comes before anything is paid."""

from rules.game.play import Play
from rules.model.log import public, public_if_party
from rules.model.state import Combatant
from rules.poke5e.engine.records.obedience import Obedience
from rules.poke5e.engine.records.strike import Use
from rules.poke5e.engine.resolving.bookkeeping import spend_time


def _refuse(use: Use) -> None:
    assert use.obedience
    play, who, name = use.play, use.user, use.move.name
    use.failed = f"of its {use.obedience.cause}"
    spend_time(use)
    free = ", and no PP is spent" if use.pp else ""
    if use.obedience.otherwise == "fails":
        play.say(f"{name} fails{free}.", public("{} will not use {}.", who, name))
    else:
        play.say(f"{who.name} disobeys the order for {name}{free}.", public("{} disobeys.", who))
        play.say("It does nothing, or acts on its own: type any such move with dice=20.", topic="aside")


def follows(play: Play, who: Combatant, obedience: Obedience, face: int) -> bool:
    """Say its d20, and return whether that is enough."""
    players = public_if_party(who, "{} rolls {} to obey.", str(face))
    play.say(f"{who.name}'s {obedience.cause}: {face} on a d20, needing {obedience.needs}.", players, "working")
    if face < obedience.needs and obedience.otherwise == "hesitates":
        play.announce("{} hesitates.", who)
    return face >= obedience.needs


def obeys(use: Use) -> bool:
    """One that only hesitates still obeys, and its use must then be planned again."""
    obedience = use.obedience
    if obedience is None or follows(use.play, use.user, obedience, use.roll("obedience", 1, 20)):
        return True
    if obedience.otherwise == "hesitates":
        use.hesitates = True
        return True
    _refuse(use)
    return False
