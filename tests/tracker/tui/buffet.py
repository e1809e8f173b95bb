"""An invented game with moves. The screen must run its turns with no knowledge of it."""

from rules.common.roster.who import ONE, subject
from rules.common.ruleset import COMMON
from rules.common.turns.spent import spend
from rules.game.display import Action, Article, Banner, Due, Lookup, Note
from rules.game.ruleset import Game, Ruleset
from rules.grammar.commands import command, required
from rules.grammar.kinds import one_of

POWER = {"nibble": 2, "chomp": 5, "gulp": 9, "sniff": 0}
BARRED = "gulp"


@command(
    "use",
    "Use a move",
    "use 1 chomp 2",
    subject(ONE),
    required("move", one_of("MOVE", "a move", POWER)),
    required("at", ONE),
)
def use(play, who, move, at):
    spend(play, who, "bite")
    play.edit(at, hp=at.hp - POWER[move])
    play.announce(f"{{}} uses {move} on {{}}.", who, at)
    play.say(f"Worked out as {POWER[move]} crumbs.", topic="working")


def actions(play, who, target):
    if target is None or who.is_trainer:
        return
    for move, power in POWER.items():
        yield Action(
            name=move.title(),
            line=f"use {who.number} {move} {target.number}",
            type="grass",
            uses="9 PP",
            odds="80%",
            outcome=f"1-{power}",
            faints="100%" if power >= target.hp else "0%",
            barred="too full" if move == BARRED else "",
            text=f"The rule of {move}.",
            worth=power,
            spends="bite",
        )


def dues(play):
    for who in play.table.out:
        if who.has("queasy"):
            yield Due("save", who, f"{who.name} must keep it down", (f"cure {who.number}",), blocks=True)


BUFFET = Ruleset(
    commands=(use,),
    actions=actions,
    known_moves=lambda play, who: () if who.is_trainer else POWER,
    notes=lambda play, who: [Note(f"all of {who.name}'s", section="Crumbs")],
    banners=lambda play: [Banner("Ants", filled=1, size=4)],
    lookups=(Lookup("move", lambda play: POWER, lambda play, id: Article(id.title(), text=f"All about {id}.")),),
    dues=dues,
)
GAME = ("A buffet", lambda: Game("buffet", "Buffet", (*COMMON, BUFFET), ("trainer Ash", "add snorlax hp=9")))
