"""What a side does out of turn: it settles its dues, and takes the reactions that help."""

from collections.abc import Callable, Iterator

from rules.common.dues import fight_dues
from rules.common.playing import perform
from rules.common.suggestions import open_reactions
from rules.game.actions import OpenReaction
from rules.game.play import Play
from rules.game.prospects import Steady
from rules.grammar.proposals import Proposal, call_for
from rules.model.state import Combatant
from rules.tactics import trainers
from rules.tactics.choice import Choice
from rules.tactics.sides import is_party, other_side, short_handed
from rules.tactics.worth import Book
from rules.text.refusal import Refusal

Runs = Callable[[Combatant], bool]
"""Whether a row is being played."""

# In parts of a row's HP.
_A_STATUS, _A_FAINT = 0.15, 0.5
_WORTH_A_GUARD = 0.01
_WORTH_A_SCARCE_ONE = 0.1  # Of the HP that it has left, so that it does not faint with them all unspent.


def _standing(play: Play, party: bool) -> float:
    """Return how well a side stands against the other. Being knocked down is soon mended, and does not count."""
    total = 0.0
    for who in play.table.out:
        statuses = len(who.statuses) - bool(play.game.mechanics.rises(play, who))
        health = -_A_FAINT if who.fainted else (who.hp or 0) / (who.max_hp or 1) - _A_STATUS * statuses
        total += health if is_party(who) == party else -health
    return total


def _is_worth_it(play: Play, reaction: OpenReaction, line: Proposal) -> bool:
    """Try a reaction that changes what it answers. Any die of its own falls in the middle."""
    trial = play.another(Steady())
    trial.terse = True
    try:
        perform(trial, call_for(trial, line))
    except Refusal:
        return False
    who, party = reaction.who, is_party(reaction.who)
    least = max(_WORTH_A_GUARD, _WORTH_A_SCARCE_ONE * (who.hp or 0) / (who.max_hp or 1) if reaction.is_scarce else 0)
    return _standing(trial, party) >= _standing(play, party) + least


def reactions(play: Play, runs: Runs) -> Iterator[Choice]:
    """Those that come before what they answer are first. One that comes after it costs nothing, and is always taken."""
    for one in sorted(open_reactions(play), key=lambda one: not one.first):
        if not runs(one.who) or play.table.is_hidden(one.who):
            continue
        line = one.line.plus(**{name: words[0] for name, words in one.choices.items() if words})
        if not one.first or _is_worth_it(play, one, line):
            yield Choice(one.who, (line,), f"it answers with {one.name}")


def dues(book: Book, play: Play, runs: Runs) -> Iterator[Choice]:
    for due in fight_dues(play):
        who = due.who
        if who is None or not runs(who):
            continue
        if due.lines and due.lines[0].verb == "send" and (trainer := play.table.get(who.owner)):
            yield from trainers.sending(book, play, trainer, who)
        for line in due.lines:
            rivals = other_side(play.table, who).standing if "targets" in line.blanks else ()
            filled = [line.plus([rival]) for rival in rivals] or [line]
            yield from (Choice(who, (one,), due.text) for one in filled)


def replacements(book: Book, play: Play, runs: Runs) -> Iterator[Choice]:
    for trainer in short_handed(play.table):
        if runs(trainer) and not play.table.is_hidden(trainer):
            yield from trainers.replacing(book, play, trainer)
