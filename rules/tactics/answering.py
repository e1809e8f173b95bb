"""What a side does out of turn: it settles its dues, and takes the reactions that help."""

from collections.abc import Callable, Iterator
from itertools import islice, product

from rules.common.dues import fight_dues
from rules.common.suggestions import open_reactions
from rules.game.actions import OpenReaction
from rules.game.play import Play
from rules.grammar.proposals import Proposal
from rules.model.state import Combatant
from rules.tactics import trainers
from rules.tactics.choice import Choice
from rules.tactics.options import MOST_PICKS
from rules.tactics.sides import is_party, other_side, short_handed
from rules.tactics.trying import tried
from rules.tactics.worth import Book, price_of_uses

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
    trial, who, party = tried(play, line), reaction.who, is_party(reaction.who)
    least = max(_WORTH_A_GUARD, _WORTH_A_SCARCE_ONE * (who.hp or 0) / (who.max_hp or 1) if reaction.is_scarce else 0)
    return trial is not None and _standing(trial, party) >= _standing(play, party) + least


def _hampering(book: Book, play: Play, trial: Play, party: bool) -> float:
    """Return what a side gains in the next round's damage where one status has given way to another."""
    total = 0.0
    for who in trial.table.out:
        was, rivals = play.table.get(who.key), other_side(trial.table, who).standing
        if was and rivals and was.statuses != who.statuses and len(was.statuses) == len(who.statuses):
            rival = book.see(rivals[0]).bare
            before, after = (book.rate(book.plain, book.see(one).attacker, rival) for one in (was, who))
            total += (after - before) / (rival.row.max_hp or 1) * (1 if is_party(who) == party else -1)
    return total


def _profit(book: Book, play: Play, reaction: OpenReaction, line: Proposal) -> float:
    """Return what a team's reaction gains over what it spends."""
    trial, party = tried(play, line), is_party(reaction.who)
    if trial is None or reaction.cost is None:
        return 0
    gain = _standing(trial, party) - _standing(play, party) + _hampering(book, play, trial, party)
    return gain - max(reaction.cost(trial.table) * price_of_uses(play.table, reaction.who), _WORTH_A_GUARD)


def _best_way(book: Book, play: Play, reaction: OpenReaction) -> Proposal | None:
    """It takes the best of its choices, and spends more for as long as that pays."""
    best, most = None, 0.0
    for words in islice(product(*filter(None, reaction.choices.values())), MOST_PICKS):
        line = reaction.line.plus(**dict(zip(filter(reaction.choices.get, reaction.choices), words, strict=True)))
        for way in [line.plus(pick=amount) for amount in reaction.amounts] or [line]:
            if (profit := _profit(book, play, reaction, way)) <= most:
                break
            best, most = way, profit
    return best


def _as_made(book: Book, play: Play, reaction: OpenReaction) -> Proposal | None:
    """A row's own that comes after what it answers takes nothing from it, and is always made."""
    if reaction.cost:
        return _best_way(book, play, reaction)
    line = reaction.line.plus(**{name: words[0] for name, words in reaction.choices.items() if words})
    return line if not reaction.first or _is_worth_it(play, reaction, line) else None


def reactions(book: Book, play: Play, runs: Runs) -> Iterator[Choice]:
    """Those that come before what they answer are first, and a row's own come before its team's."""
    for one in sorted(open_reactions(play), key=lambda one: (not one.first, one.cost is not None)):
        if runs(one.who) and not play.table.is_hidden(one.who) and (line := _as_made(book, play, one)):
            yield Choice(one.who, (line,), f"{'they answer' if one.who.is_trainer else 'it answers'} with {one.name}")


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
