"""`define move`: homebrew, by fields or by a text that is read as the data's are."""

from msgspec.structs import replace

from rules.common.definitions import keep_definition
from rules.common.health.statuses import status_words
from rules.common.roster.fields import TYPE
from rules.game.play import Play
from rules.grammar.commands import command, keyed, required
from rules.grammar.kinds import LONG_NAME, TEXT, Kind, one_of, several, whole
from rules.model.state import Definition
from rules.poke5e.data.lookup import STRUGGLE, move_of
from rules.poke5e.data.wording import plain_dice, with_dice
from rules.poke5e.engine.planning.move_rules import rule_for
from rules.poke5e.sheet import ABILITIES
from rules.text.refusal import Refusal
from rules.text.words import brief, choose, fold

_MOST_DICE, _MOST_SIDES = 20, 20  # So that the exact odds stay instant.


def _read_dice(play: Play, text: str) -> str:
    tiers = text.lower().replace(" ", "").split(",")
    for tier in tiers:
        dice = plain_dice(tier)
        if dice is None or dice[0] > _MOST_DICE or dice[1] > _MOST_SIDES or len(tiers) > 4:
            raise Refusal(
                f"{brief(text)} is not a move's dice: type up to {_MOST_DICE}d{_MOST_SIDES}, such as 2d6,"
                " or four such with commas for levels 1, 5, 10 and 17."
            )
    return ",".join(tiers)


def _read_status(play: Play, text: str) -> str:
    words = {word: called.id for word, called in status_words(play).items() if called.id in play.game.statuses}
    return choose(text, words, "one of the game's statuses", "help statuses lists them")


_DICE = Kind("DICE", _read_dice)
_ABILITIES = several(one_of("ABILITY", "an ability", ABILITIES), separators=",/")


@command(
    "define move",
    "Make a move from its fields, or from a text that is read as the data's are",
    "define move Zap type=electric damage=1d8 attack=ranged status=paralyzed on=19",
    required("name", LONG_NAME),
    keyed("type", TYPE),
    keyed("damage", _DICE),
    keyed("healing", _DICE),
    keyed("attack", one_of("melee|ranged|none", "a kind of attack", ("melee", "ranged", "none"))),
    keyed("save", _ABILITIES),
    keyed("saved", one_of("half|none|all", "the damage on a save", ("half", "none", "all"))),
    keyed("power", _ABILITIES),
    keyed("pp", whole(1, 999)),
    keyed("status", Kind("STATUS", _read_status)),
    keyed("on", whole(2, 20)),
    keyed("critical", whole(2, 20)),
    keyed("attacks", whole(1, 6)),
    keyed("time", one_of("action|bonus|reaction", "a move's time", ("action", "bonus", "reaction"))),
    keyed("text", replace(TEXT, span=lambda play, words: 1)),
)
def define_move(play: Play, name: str, **given: object) -> None:
    if not name[0].isalpha() or fold(name) == STRUGGLE.id:
        raise Refusal("A move's name starts with a letter, and is not Struggle: choose another.")
    if "damage" in given and "healing" in given:
        raise Refusal("A move deals damage or heals: leave out one of damage= and healing=.")
    if "on" in given and "status" not in given:
        raise Refusal("on= is the natural roll that gives a status: add status=, or leave out on=.")
    fields = {key: ",".join(value) if isinstance(value, tuple) else str(value) for key, value in given.items()}
    keep_definition(play, f"move:{fold(name)}", Definition(name.title() if name.islower() else name, fields))
    move = move_of(play, name)
    assert move
    if move.dice:
        _read_dice(play, ",".join(move.dice))
    if "on" in given and not move.attack:
        raise Refusal("on= needs an attack roll: add attack=melee or attack=ranged.")
    left = " ".join(with_dice(move, sentence, 0) for sentence in rule_for(move).manual)
    play.say(f"Defined the move {move.name}." + (f" Each time, this will be left to you: {left}" if left else ""))
