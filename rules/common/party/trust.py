"""Which trainers' players may act without waiting for the GM."""

from rules.common.roster.who import TRAINER
from rules.engine.sheet import Sheet
from rules.game.play import Play
from rules.grammar.commands import command, flag, required
from rules.model.state import Combatant
from rules.text.refusal import Refusal


class Trust(Sheet, frozen=True):
    slot = "trust"

    is_given: bool = False


def is_trusted(who: Combatant) -> bool:
    return Trust.slot in who.sheets and who.side == "party"


@command(
    "players",
    "Let a trainer's routine requests run at once, or have each wait for yes",
    "players 1 trusted",
    required("trainer", TRAINER),
    flag("trusted"),
    flag("asking"),
)
def trust(play: Play, trainer: Combatant, trusted: bool = False, asking: bool = False) -> None:
    if trusted == asking:
        raise Refusal(f"A player is either trusted or asking: type one, as in players {trainer.number} trusted.")
    if trainer.side != "party":
        raise Refusal(f"{trainer.name} is a foe, and has no page: name one of the party's trainers.")
    Trust.edit(play, trainer, is_given=trusted)
    if trusted:
        what = "rolls that they owe, reactions, their turn's actions, and between fights what is due and purchases"
        play.say(f"{trainer.name} is trusted. These run at once: {what}.")
    else:
        play.say(f"{trainer.name} is asking: each request waits for yes.")
