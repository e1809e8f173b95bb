"""What a GM asks of `help`: how to do something, what something is, or what a rule says."""

import re

from msgspec import Struct

from rules.common.roster.who import exactly_named
from rules.game.display import Article, HelpTopic
from rules.game.play import Play
from rules.grammar.commands import Command
from rules.grammar.kinds import Choice
from rules.model.state import Combatant
from rules.text.words import Ambiguous, Unknown, fold, matching, slug
from tracker.language.help.cards import card_called, every_topic, find_cards, topics_named
from tracker.language.help.finding import find_verbs
from tracker.language.help.lookups import articles_named, names_to_look_up
from tracker.language.vocabulary import Vocabulary

_ASKING = re.compile(
    r"^(?:(?:what|how|is|are|does|do|can|i|me|with|about|on|to|a|an|the)\s+)+|\s+(?:do|work|mean)$", re.I
)
_MOST_VERBS = 5
_MOST_BESIDE_A_CARD = 3
_PAGES = {"rules": "Every rule card", "fields": "", "keys": ""}


class Found(Struct, frozen=True):
    """All that one name stands for, or that a question may be about."""

    topic: str = ""  # A verb, or one of help's own pages.
    cards: list[HelpTopic] = []
    articles: dict[str, Article] = {}
    verbs: list[Command] = []  # Those that do what the words say.
    see_also: list[str] = []
    articles_first: bool = False  # The name is theirs, and only another word for the card.


def topics(play: Play, borrowed: bool = False) -> list[Choice]:
    """Return the names of help's own pages, and of the cards and tables."""
    every = (topic for topic in every_topic(play.game) if borrowed or not topic.borrowed)
    titles = {topic.name: topic.title for topic in sorted(every, key=lambda topic: not topic.rows)}
    return [Choice(name, title) for name, title in (*_PAGES.items(), *sorted(titles.items()))]


def _row(play: Play, text: str) -> Combatant | None:
    return next(iter(exactly_named(text, play.table.combatants.values())), play.table.numbered(text))


def _by_whole_name(vocabulary: Vocabulary, play: Play, text: str) -> Found | None:
    names = {*vocabulary.verbs, *_PAGES}
    topic = vocabulary.aliases.get(text.lower()) or (fold(text) if fold(text) in names else "")
    called = card_called(play.game, text)
    cards = [card for name in dict.fromkeys((called, slug(text))) for card in topics_named(play.game, name)]
    articles = articles_named(play, text)
    if cards:  # An action's card says all that its article does.
        articles.pop("action", None)
    if not (topic or articles) and (row := _row(play, text)):
        articles = articles_named(play, play.table.battler(row).species or "", ("species",))
    if not (topic or articles) and text.lower() in play.game.fields and (cards or not _begun(vocabulary, play, text)):
        field = play.game.fields[text.lower()].name
        topic = "" if called in (slug(text), field, f"{field}s") else "fields"
    if not (topic or cards or articles):
        return None
    return Found(topic, cards, articles, articles_first=not topic and called != slug(text))


def _begun(vocabulary: Vocabulary, play: Play, text: str) -> list[str]:
    """A verb comes before a card that starts the same way."""
    pages = (choice.word for choice in topics(play, borrowed=True))
    return list(matching(text, dict.fromkeys(vocabulary.verbs)) or matching(text, dict.fromkeys(pages)))


def _by_prefix(vocabulary: Vocabulary, play: Play, text: str) -> Found | None:
    begun = _begun(vocabulary, play, text) or [choice.word for choice in names_to_look_up(play, text)]
    distinct = list({fold(name): name for name in begun}.values())
    if len(distinct) > 1:
        raise Ambiguous(text, distinct)
    return _by_whole_name(vocabulary, play, distinct[0]) if distinct else None


def _by_meaning(vocabulary: Vocabulary, play: Play, question: str, text: str) -> Found | None:
    """Find the card that a question is about, and the verbs that do what it says."""
    game, verbs = play.game, find_verbs(vocabulary, text)
    best, *others = find_cards(game, question, by_text=not verbs) or [""]
    cards, see_also = topics_named(game, best), others[:_MOST_BESIDE_A_CARD] if best else ["rules"]
    first, _, rest = text.lower().partition(" ")
    # A verb that opens the question comes first, unless it only starts a card's phrase, as in `hold my action`.
    if first in vocabulary.verbs and (not best or any(best in find_cards(game, part) for part in (first, rest))):
        return Found(first, cards, see_also=see_also)
    if cards:
        typed = {line.split()[0] for line in cards[0].lines}
        sure = find_verbs(vocabulary, text, surely=True)
        verbs = [verb for verb in verbs if verb in sure or verb.name in typed][:_MOST_BESIDE_A_CARD]
    return Found(cards=cards, verbs=verbs[:_MOST_VERBS], see_also=see_also) if cards or verbs else None


def look_up(vocabulary: Vocabulary, play: Play, question: str) -> Found:
    """Find what has this whole name, else what starts with it, else what it seems to be about."""
    whole = question.strip(" ?!\"'") or question
    bare = _ASKING.sub("", whole).strip() or whole
    text = bare if _ASKING.match(whole) else whole
    found = _by_whole_name(vocabulary, play, whole) or _by_whole_name(vocabulary, play, bare)
    if found := found or _by_prefix(vocabulary, play, text) or _by_meaning(vocabulary, play, whole, text):
        return found
    known = [*vocabulary.verbs, *(choice.word for choice in (*topics(play), *names_to_look_up(play)))]
    lacks_data = play.game.edition and not play.data
    hint = "help rules lists the rules, and " + (
        "fetch downloads the moves, abilities and items" if lacks_data else "help alone the verbs"
    )
    raise Unknown(text, "anything that help knows", known, hint)
