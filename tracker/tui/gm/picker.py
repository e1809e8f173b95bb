"""What there is to pick from: on an empty line the moves and the verbs, and then each of a verb's arguments."""

from collections.abc import Iterator

from rules.grammar.commands import Command
from rules.grammar.kinds import Choice
from rules.text.refusal import Refusal
from tracker.language.help.finding import find_verbs, group_of
from tracker.language.vocabulary import Vocabulary
from tracker.running import Reply
from tracker.tui.gm import offers
from tracker.tui.gm.offers import RUN, Offer
from tracker.tui.gm.snapshot import Snapshot
from tracker.tui.gm.typed_line import TypedLine


def suggested(snapshot: Snapshot, vocabulary: Vocabulary) -> Iterator[Offer]:
    """Yield the lines that fit the selected row now."""
    group = f"For {snapshot.subject.name}" if snapshot.subject else ""
    for line in snapshot.suggestions:
        command = vocabulary.commands.get(line.verb)
        yield Offer(str(line).strip(), command.help if command else "", str(line), group)


def _verbs(vocabulary: Vocabulary) -> list[Command]:
    """Return those that the game offers. The groups of its own shortcuts come first."""
    game = vocabulary.game
    foremost = {group_of(vocabulary.commands[verb]) for _, verb in game.shortcuts}
    offered = (command for command in find_verbs(vocabulary, "") if command.name not in game.unoffered)
    return sorted(offered, key=lambda command: group_of(command) not in foremost)


def _for_an_empty_line(snapshot: Snapshot, vocabulary: Vocabulary) -> Iterator[Offer]:
    yield from offers.reacting(snapshot.play)
    for action in snapshot.actions:
        if snapshot.actor and not action.barred:
            figures = "  ".join(filter(None, (action.odds, action.outcome)))
            about = Choice(action.name, about="MOVE")
            yield Offer(action.name, figures, action.line, f"{snapshot.actor.name}'s moves", about)
    yield from suggested(snapshot, vocabulary)
    if not snapshot.play.encounter.round:
        yield from offers.forms(snapshot.play)
    for command in _verbs(vocabulary):
        yield Offer(command.name, command.help, f"{command.name} ", group_of(command))
    if snapshot.play.encounter.round:
        yield from offers.forms(snapshot.play)


def _found(text: str, vocabulary: Vocabulary, listed: list[Offer]) -> list[Offer]:
    """Return the verbs that do what the words say, besides those that are listed already."""
    left_out = {*vocabulary.game.unoffered, *(item.label for item in listed)}
    found = (one for one in find_verbs(vocabulary, text) if one.name not in left_out)
    return [Offer(command.name, command.help, f"{command.name} ") for command in found]


def items(typed_line: TypedLine, snapshot: Snapshot, vocabulary: Vocabulary) -> list[Offer]:
    """Return the choices. First comes running the line if it is ready, or else whatever would mend it."""
    if not typed_line.text:
        return list(_for_an_empty_line(snapshot, vocabulary))
    completion = typed_line.completion
    choices = [Offer(one.word, one.help, typed_line.taking(one), "", one) for one in completion.choices]
    if typed_line.text.isalpha() or not (choices or completion.usage or isinstance(typed_line.preview, Reply)):
        choices += _found(typed_line.text, vocabulary, choices)
    if not typed_line.word and isinstance(refusal := typed_line.preview, Refusal) and (fix := refusal.fix):
        wanted = [item for item in choices if fix.endswith(f" {item.label}")] or [Offer(fix, "first", fix)]
        choices = wanted + [item for item in choices if item not in wanted]
    if not (completion.of_verb and choices) and typed_line.word_is_whole and isinstance(typed_line.preview, Reply):
        return [Offer("Enter", "run it as it stands", RUN), *choices]
    return choices
