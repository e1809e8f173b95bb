"""The steps that lead from an empty session to a fight, and from one fight to the next."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from rules import catalog
from rules.common.suggestions import open_reactions
from rules.common.turns.order import turns
from rules.game.display import Due
from rules.game.play import Play
from rules.grammar.kinds import Choice
from rules.text.words import slug
from tracker.running import Reply

KEY, FORM = "key:", "form:"  # An action that starts with one presses a key, or opens a form. Any other is a line.
ROW = "row:"  # And this one chooses a row of the list being browsed, by its place.
RUN = f"{KEY}enter"
AUTO_KEY = "."


class Offer(Struct, frozen=True):
    label: str
    help: str
    action: str
    group: str = ""
    about: Choice | None = None  # What to look up beside it.


def forms(play: Play) -> Iterator[Offer]:
    yield Offer("Add a trainer", "a player's character, by a form", f"{FORM}trainer", "Set up")
    if play.table.party_trainers:
        yield Offer("Add to the party", "a trainer's Pokémon, by a form", f"{FORM}partner", "Set up")
    purpose = "fight and catch" if play.game.mechanics.capture else "battle or befriend"
    yield Offer("Add wild Pokémon", f"something to {purpose}, by a form", f"{FORM}wild", "Set up")


def _fetch(play: Play) -> Iterator[Offer]:
    if play.game.edition and not play.data:
        yield Offer(f"Get the {catalog.DATA.title}", "then a name brings its stats and moves", "fetch", "Set up")


def _from_the_data(play: Play) -> Iterator[Offer]:
    if play.data and "generate" in play.game.verbs:
        yield Offer("Generate a fight", "by its biome and danger", "generate ", "Set up")
        yield Offer("Find a species", "by biome, type or SR", "find ", "Set up")


def welcome(play: Play) -> list[Offer]:
    """What a session with nobody in it offers."""
    games = [(title, f"new Johto {id}") for id, (title, _) in catalog.GAMES.items() if id != play.game.id]
    return [
        *_fetch(play),
        *forms(play),
        Offer("Load a roster", "a spreadsheet; or paste a Showdown team", "load ", "Set up"),
        Offer("Play the demo", "a fight under way, in a session of its own", "demo", "Look around"),
        Offer("Read the help", "how do I…", "help", "Look around"),
        *(Offer(title, line, line, "Play another game") for title, line in games),
    ]


def between_fights(play: Play, dues: Sequence[Due]) -> list[Offer]:
    """What to do while the party has nobody to fight, or there is no party. The likeliest comes first."""
    table = play.table
    has_both_sides = len({who.side == "party" for who in (*table.out, *table.onlookers)}) > 1
    needs_no_fight = not play.game.has_turns and any(map(table.team, table.party_trainers))
    if play.encounter.round or has_both_sides or needs_no_fight:
        return []
    steps = list(forms(play))
    if table.party_trainers:
        steps = [*reversed(steps), *_from_the_data(play)]
    if alone := next((who for who in table.party_trainers if not table.team(who)), None):
        steps.insert(0, Offer(f"Give {alone.name} a Pokémon", "their partner", f"{FORM}partner {slug(alone.name)}"))
    owed = [settling(due) for due in dues if due.lines]
    return [*owed[:1], *steps, *_fetch(play)]


def settling(due: Due) -> Offer:
    line = str(due.lines[0])
    return Offer(line, due.text, line)


def reacting(play: Play) -> Iterator[Offer]:
    """The reactions that could answer what has just happened."""
    for one in open_reactions(play):
        yield Offer(
            one.name, f"{one.who.name}'s: {one.line}", str(one.line), "Reactions", Choice(one.name, about="MOVE")
        )


def intended(reply: Reply) -> list[Offer]:
    """What a preview of several lines lists. The last line of its text says where they stop."""
    stop = reply.text.rpartition("\n")[2]
    lines = [Offer(one.does, one.why, one.line or f"{KEY}escape") for one in reply.intents]
    return [
        *lines,
        Offer("Play it all", stop, KEY + AUTO_KEY),
    ]


def first_round(play: Play) -> Offer:
    """What starts a fight for which both sides are here."""
    if any(turn.leader.initiative is None for turn in turns(play.table)):
        return Offer("Roll initiative", "for those who have none", "init all")
    return Offer("Start round 1", "", "next")
