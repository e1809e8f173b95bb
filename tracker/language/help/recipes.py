"""Everyday tasks, each with the lines that do it, for the first page of `help`."""

from rules.game.play import Play

Recipes = dict[str, tuple[str, ...]]


def _fight_recipes(play: Play, name: str) -> Recipes:
    game = play.game
    get_moves = "fetch" if game.edition else next(one.example for one in game.commands if one.name == "define move")
    return {
        "start, and pass the turn?": (f"init {name} 15", "next"),
        "use a move?": ("use pikachu MOVE 3",) if play.data else (get_moves, "use pikachu MOVE 3"),
        "play the wild side?": ("help auto",),
        "deal damage, or heal?": ("hit 3 7", "heal 3 2d4"),
        "give or end a status?": ("status 3 poisoned", "cure 3"),
        "take a line back?": ("undo",),
        "catch a Pokémon?": ("ball 3 poke roll=20",),
        "hand out items?": (f"bag {name} poke +3",),
        "finish the fight?": ("end", "award", "rest") if "award" in game.verbs else ("end", "rest"),
    }


def _score_recipes(name: str) -> Recipes:
    return {
        "roll for a grunt?": (f"action {name} 2", f"resist {name} 2"),
        "battle?": ("battle pikachu vs=3",),
        "mark Harm, or Debt?": (f"harm {name} +1", "debt +2"),
        "keep a clock?": ("clock alarm 0/4", "clock alarm +1"),
        "take a line back?": ("undo",),
        "catch a Pokémon?": ("befriend 3",),
        "finish the score?": ("score",),
    }


def recipes(play: Play) -> Recipes:
    """Return everyday tasks, each with its lines. They can be played in this order, in an empty session."""
    starters = play.game.starters or ("trainer Ash",)
    trainer, wild = starters[0], starters[-1]
    name = trainer.split()[1].lower()
    figures = " lv=5 hp=30" if "hp=" in wild else ""
    return {
        "add the party?": (trainer, f"add pikachu owner={name}{figures}"),
        "add Pokémon?": (wild if figures else "add 2 zubat",),
        **(_fight_recipes(play, name) if play.game.mechanics.capture else {}),
        **(_score_recipes(name) if "resist" in play.game.verbs else {}),
        "check a rule?": ("help rules", "help can I sit out"),
        "look something up?": ("help pikachu", "help fire", "help fields"),
        "show the players?": ("help players",),
    }
