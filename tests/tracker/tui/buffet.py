"""An invented game with moves. The screen must run its turns with no knowledge of it."""

from fractions import Fraction
from functools import partial

from rules.common.roster.who import ONE, SEVERAL, subject
from rules.common.ruleset import COMMON
from rules.common.turns.spent import spend
from rules.dice.distribution import Distribution
from rules.game.actions import Action, Aim, Amount, Outlook, Wording
from rules.game.display import Article, Banner, Due, Lookup, Note
from rules.game.prospects import Prospect
from rules.game.ruleset import Game, Mechanics, Ruleset
from rules.grammar.commands import command, required
from rules.grammar.kinds import one_of
from rules.grammar.proposals import propose
from rules.tactics.ruleset import TACTICS

POWER = {"nibble": 2, "chomp": 5, "gulp": 9, "sniff": 0}
BARRED = "gulp"


@command(
    "use",
    "Use a move",
    "use 1 chomp 2",
    subject(ONE),
    required("move", one_of("MOVE", "a move", POWER)),
    required("at", SEVERAL),
)
def use(play, who, move, at):
    (at,) = at
    spend(play, who, "bite")
    play.edit(at, hp=at.hp - POWER[move])
    play.announce(f"{{}} uses {move} on {{}}.", who, at)
    play.say(f"Worked out as {POWER[move]} crumbs.", topic="working")


def outlook(move, target):
    power = POWER[move]
    return Outlook(
        lambda: Wording(uses="9 PP", roll="80%", text=f"The rule of {move}."),
        type="grass",
        amount=Amount(1, power),
        faints=Fraction(power >= target.hp),
    )


def actions(play, who, target):
    if target is None or who.is_trainer:
        return
    for move in POWER:
        line, barred = propose("use", who, move), "too full" if move == BARRED else ""
        seen, expected = partial(outlook, move, target), partial(Prospect, Distribution({POWER[move]: 1}))
        yield Action(move, move.title(), line, Aim("opponent"), seen, target, "bite", barred, prospect=expected)


def dues(play):
    for who in play.table.out:
        if who.has("queasy"):
            yield Due("save", who, f"{who.name} must keep it down", (propose("cure", [who]),), blocks=True)


BUFFET = Ruleset(
    commands=(use,),
    actions=actions,
    known_moves=lambda play, who: () if who.is_trainer else POWER,
    notes=lambda play, who: [Note(f"all of {who.name}'s", section="Crumbs")],
    banners=lambda play: [Banner("Ants", filled=1, size=4)],
    lookups=(Lookup("move", lambda play: POWER, lambda play, id: Article(id.title(), text=f"All about {id}.")),),
    dues=dues,
    mechanics=Mechanics(turn_actions=("bite",)),
)
GAME = ("A buffet", lambda: Game("buffet", "Buffet", (*COMMON, TACTICS, BUFFET), ("trainer Ash", "add snorlax hp=9")))
