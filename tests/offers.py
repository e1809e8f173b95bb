"""The lines that the app offers, and whether one runs once its blanks are filled."""

import re
from collections import Counter
from contextlib import suppress
from itertools import islice
from random import Random

from rules.common.dues import dues
from rules.common.suggestions import actions_of, open_reactions, suggestions
from rules.engine.draft import Missing
from rules.game.play import Play
from rules.grammar.proposals import Proposal, call_for
from rules.text.refusal import NeedsKey, Refusal
from rules.text.words import Unknown
from tracker.language.completion import complete
from tracker.language.parser import parse
from tracker.language.vocabulary import Incomplete
from tracker.running import perform

_BLANK = re.compile(r"\b[A-Z]{3,}\b|\bN\b|(?:(?<==)|(?<==d)|(?<=[=,][+-]))(?= |,|$)|(?<= )$")
_VALUES = (
    "3",
    "10",
    "1",
    "8",
    "14,9",
    "small",
    "good",
    "bug",
    "pidgey",
    "+1",
    "Bo",
    "prone",
    "invisible",
    "tackle",
    "ember",
    "bubble",
)
# By a blank's name, or by its verb where that name is too common to say.
_FILLINGS = {
    **dict.fromkeys(("amount", "value", "distance", "height", "dots", "dc"), 2),
    **dict.fromkeys(("event", "slots"), "+1"),
    "species": "pidgey",
    "ball": "great",
    "move": "struggle",
    "roll": [14],
    "size": "small",
    "moves": "+chop",
    "cure": "slowed",
    "status": "slowed",
    "define move": "Big Chop",
    "types": "bug",
    "rarity": 1,
}
_MOST_TRIES = 120
# Where prose goes on after a line.
_AFTER = "or|and|first|to|is|if|for|with|after|puts|gives|makes|says|takes|lists|brings|ends|changes|pays"
_FIGURE = re.compile(r"(level|init|affection|harm|temp) [0-9.]+( →.*)?$")  # A field's value, and no line.


def chosen(line, choices, choose=min):
    return line.plus(**{name: choose(words) for name, words in choices.items() if words})


def on_screen(play):
    """Yield (where, the selected row, the proposal) for all that can be clicked, or taken by a bot."""
    yield from ((f"due {due.kind}", None, line) for due in dues(play) for line in due.lines)
    yield from (("reaction", None, chosen(one.line, one.choices)) for one in open_reactions(play))
    for who in play.table.combatants.values():
        yield from (("suggestion", who.key, line) for line in suggestions(play, who.key))
        target = next((other for other in play.table.out if other.side != who.side and not other.fainted), None)
        for ruleset in play.game.rulesets:
            yield from (("card", who.key, line) for note in ruleset.notes(play, who) for line in note.lines)
        actions = actions_of(play, who, target) if target else ()
        yield from (("action", who.key, chosen(one.line, one.choices)) for one in actions if not one.barred)


def _filled(line, row):
    for name in line.blanks:
        value = [row] if name in ("targets", "who") else _FILLINGS.get(name, _FILLINGS.get(line.verb, 3))
        line = line.plus(**{name: value}) if name in line.named else line.plus(value)
    return line


def _meaning(play, read):
    """A call with all that its verb is given, or None if it is refused."""
    with suppress(Refusal):
        call = read(play)
        fields = [(one.field.name, one.value) for one in call.arguments.get("fields", ())]
        return call.command.name, call.arguments | {"fields": fields}, play.overruling


def is_misworded(workspace, proposal):
    """Whether its words, with its blanks filled, parse to any call but its own."""
    row = next(iter(workspace.session.table.combatants.values()), None)
    line = _filled(proposal, row) if row or "who" not in proposal.blanks else proposal
    typed = _meaning(workspace.draft(), lambda play: parse(workspace.vocabulary, play, str(line)))
    if line.verb == "help":  # The program's own verb, and no game's.
        return typed is None
    return typed != _meaning(workspace.draft(), lambda play: call_for(play, line)) or not (typed or proposal.blanks)


def in_words(workspace, text):
    """Yield the lines that a reply or a refusal tells the GM to type. An example, after "such as", is not one."""
    line = rf"(?:{'|'.join(workspace.vocabulary.commands)}) [0-9][^;()]*?"
    found = re.findall(rf"(?:: |, or | or |[Tt]ype |\()({line})(?=,? (?:{_AFTER})\b|[,.;](?: |$)|[()]|$)", text)
    yield from (one for one in found if not _FIGURE.match(one))


def dead_ends(workspace, line, answer, wanted=lambda offer: True):
    """Yield each line that cannot run, of those offered now that a line has had this reply or refusal."""
    if isinstance(answer, Unknown | Incomplete) or line.startswith(("undo", "redo")):  # Only a word, or a quotation.
        return
    if isinstance(answer, NeedsKey):  # The rules that could bar it are not asked until it has its key.
        answer.follow(f"{line.rstrip('! ')} !")
    if isinstance(answer, Refusal):
        fixes = [re.sub(" (pick|type)=$", "", answer.fix)] if re.search("[0-9]", answer.fix or "") else []
        offered = [(f"the refusal of {line}", None, one) for one in (*fixes, *in_words(workspace, str(answer)))]
    else:
        replied = [(f"the reply to {line}", None, one) for one in in_words(workspace, answer.text)]
        offered = [*replied, *on_screen(workspace.draft())]
    for where, selected, offer in offered:
        words = str(offer)
        if not wanted(words):
            continue
        refusal = why_it_never_runs(workspace, words, selected)
        if refusal and not (isinstance(answer, NeedsKey) and refusal.fix):  # That is a second fault, with its own mend.
            yield f"{where} offers {words!r}: {refusal}"
        if isinstance(offer, Proposal) and is_misworded(workspace, offer):
            yield f"{where} offers {words!r}, which is not read as its own call"


def seldom_twice(rng):
    """For `wanted`: the commoner a line, the more seldom it is tried again."""
    tried = Counter()

    def wanted(offer):
        shape = re.sub("[0-9]+", "", offer)
        tried[shape] += 1
        return rng.randrange(tried[shape]) <= 2

    return wanted


def _draft(workspace, selected):
    return Play(workspace.game, workspace.session.table, workspace.data, Random(0), selected)


def refusal_of(workspace, line, selected=None):
    """Play a line on a draft that is thrown away."""
    play = _draft(workspace, selected)
    try:
        call = parse(workspace.vocabulary, play, line.strip())
        if call.command.reach in ("table", "view"):
            perform(workspace, play, call)
    except Refusal as refusal:
        return refusal
    return None


def _filled_once(workspace, line, selected):
    """Yield a line with its first blank filled, by what completion offers and by some usual values."""
    if blank := _BLANK.search(line):
        start, end = line[: blank.start()], line[blank.end() :]
        choices = complete(workspace.vocabulary, _draft(workspace, selected), start).choices
        words = [choice.word for choice in choices if not choice.word.endswith(("=", "."))]
        goes_on = " " if start.endswith(" ") and not end else ""
        yield from (start + word + end + goes_on for word in (*words[:8], *_VALUES))


def _fillings(workspace, line, selected):
    """Yield the fillings of a line, those with the fewest words added first."""
    yield line
    yield from (one.example for one in workspace.vocabulary.every if f"{one.name} " == line)
    yield from (re.sub(r"=(?= |$)", f"={value}", line) for value in _VALUES[:3])
    level = [line]
    while level:
        level, last = [], level
        for shorter in last:
            for filled in _filled_once(workspace, shorter, selected):
                level.append(filled)
                yield filled


def choice_asked(refusal):
    """Return the first of the words, such as `pick=ac`, for which a refusal asks."""
    choice = re.search(r"needs (pick|type)=: type ([\w'-]+)", str(refusal))
    return choice and f"{choice[1]}={choice[2]}"


def why_it_never_runs(workspace, line, selected=None):
    """Return None if some way of filling a line's blanks runs, else the first refusal met.

    A move may ask for its choice. A line that is left open may go on as its refusal says, as `ball 3 ` does with
    `by=`. One that asks for a number that nobody gave has run as far as any line could.
    """
    first = refusal_of(workspace, line, selected)
    if choice := choice_asked(first):
        return why_it_never_runs(workspace, f"{line} {choice}", selected)
    goes_on = first and first.fix and line.endswith(" ") and first.fix.startswith(line) and first.fix != line
    fillings = _fillings(workspace, first.fix if goes_on else line, selected)
    for filled in islice(fillings, _MOST_TRIES):
        refusal = refusal_of(workspace, filled, selected)
        if refusal is None or isinstance(refusal, Missing):
            return None
    return first
