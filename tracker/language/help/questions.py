"""What a GM asks of `help`: how to do something, or what something is."""

import re

from msgspec import Struct

from rules.game.display import Article
from rules.game.play import Play
from rules.grammar.commands import Command
from rules.grammar.kinds import Choice
from rules.text.words import Ambiguous, Unknown, fold, matching
from tracker.language.help.finding import find_verbs
from tracker.language.help.lookups import articles_named, names_to_look_up
from tracker.language.plain.subjects import subject_of
from tracker.language.vocabulary import Vocabulary

_ASKING = re.compile(
    r"(?:(?:what|how|is|are|does|do|can|i|me|with|about|on|to|a|an|the)\s+)+|\s+(?:do|work|mean)$", re.I
)
_MOST_VERBS = 5
Recipes = dict[str, tuple[str, ...]]


class Found(Struct, frozen=True):
    """All that one name stands for."""

    topic: str = ""  # A verb or a rule table.
    articles: dict[str, Article] = {}
    verbs: list[Command] = []  # Those that do what the words say.


def _fight_recipes(play: Play, name: str) -> Recipes:
    game = play.game
    get_moves = "fetch" if game.edition else next(one.example for one in game.commands if one.name == "define move")
    return {
        "start, and pass the turn?": (f"init {name} 15", "next"),
        "use a move?": ("use pikachu MOVE 3",) if play.data else (get_moves, "use pikachu MOVE 3"),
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
        "look something up?": ("help pikachu", "help fire"),
        "show the players?": ("help players",),
    }


def topics(play: Play) -> list[Choice]:
    return [*(Choice(topic.name, topic.title) for topic in play.game.topics), Choice("fields"), Choice("keys")]


def _by_whole_name(vocabulary: Vocabulary, play: Play, text: str) -> Found | None:
    names = {*vocabulary.verbs, *(topic.word for topic in topics(play))}
    topic = vocabulary.aliases.get(text.lower()) or (fold(text) if fold(text) in names else "")
    articles = articles_named(play, text)
    if not (topic or articles) and (subject := subject_of(play, text)) and subject.row and not subject.rest:
        articles = articles_named(play, play.table.battler(subject.row).species or "", ("species",))
    if not (topic or articles) and text.lower() in play.game.fields and not matching(text, dict.fromkeys(names)):
        topic = "fields"
    return Found(topic, articles) if topic or articles else None


def _by_prefix(vocabulary: Vocabulary, play: Play, text: str) -> Found | None:
    """A verb or a rule table comes before all the other names that start the same way."""
    names = dict.fromkeys((*vocabulary.verbs, *(topic.word for topic in topics(play))))
    begun = list(matching(text, names)) or [choice.word for choice in names_to_look_up(play, text)]
    distinct = list({fold(name): name for name in begun}.values())
    if len(distinct) > 1:
        raise Ambiguous(text, distinct)
    return _by_whole_name(vocabulary, play, distinct[0]) if distinct else None


def look_up(vocabulary: Vocabulary, play: Play, question: str) -> Found:
    """Find what has this whole name, else what starts with it, else the verbs that do what it says."""
    whole = question.strip(" ?!\"'") or question
    text = _ASKING.sub("", whole) if _ASKING.match(whole) else whole
    first = text.split()[0] if text.split() else whole
    found = _by_whole_name(vocabulary, play, whole) or _by_whole_name(vocabulary, play, text)
    if found := found or _by_prefix(vocabulary, play, text):
        return found
    if first in vocabulary.verbs:
        return Found(first)
    if verbs := find_verbs(vocabulary, text):
        return Found(verbs=verbs[:_MOST_VERBS])
    known = [*vocabulary.verbs, *(choice.word for choice in (*topics(play), *names_to_look_up(play)))]
    lacks_data = play.game.edition and not play.data
    hint = "fetch downloads the moves, abilities and items" if lacks_data else "help alone lists the verbs"
    raise Unknown(text, "anything that help knows", known, hint)
