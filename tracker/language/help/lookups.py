"""Reading about a move, an item, a species or anything else that the game can look up."""

from rules.game.display import Article, Lookup
from rules.game.play import Play
from rules.grammar.kinds import Choice
from rules.text.refusal import Refusal
from rules.text.words import fold
from tracker.language.glossary import stems

# The kinds of thing that each place in a line may hold, by the place's label.
_KINDS = {"MOVE": ("move", "ability", "item", "feature", "path"), "BALL": ("ball", "item"), "ITEM": ("ball", "item")}


def _named(lookup: Lookup, play: Play, name: str) -> Article | None:
    id = next((id for id in lookup.ids(play) if fold(id) == name), None) if lookup.may_have(name) else None
    return lookup.article(play, id) if id else None


def _by_another_name(play: Play, name: str, lookups: list[Lookup]) -> dict[str, Article]:
    try:
        id = play.game.mechanics.item_called(play, name) if lookups else None
    except Refusal:
        return {}
    return {lookup.kind: article for lookup in lookups if id and (article := lookup.article(play, id))}


def articles_named(play: Play, name: str, kinds: tuple[str, ...] | None = None) -> dict[str, Article]:
    """Return all that has this whole name, by kind. Of two look-ups of one kind, the later game's has the word."""
    lookups = [lookup for lookup in play.game.lookups if kinds is None or lookup.kind in kinds]
    for form in stems(fold(name)):
        if found := {lookup.kind: article for lookup in lookups if (article := _named(lookup, play, form))}:
            return found
    return _by_another_name(play, name, [lookup for lookup in lookups if lookup.kind == "item"])


def names_to_look_up(play: Play, typed: str = "") -> list[Choice]:
    wanted = fold(typed)
    ids = ((id, lookup.kind) for lookup in play.game.lookups for id in lookup.ids(play))
    return [Choice(id, kind, about=kind) for id, kind in ids if fold(id).startswith(wanted)]


def articles_for(play: Play, choice: Choice) -> list[Article]:
    """Return what there is to read about a completion."""
    if not choice.about:
        return []
    kinds = _KINDS.get(choice.about, (choice.about.lower(),))
    return list(articles_named(play, choice.word, kinds).values())
