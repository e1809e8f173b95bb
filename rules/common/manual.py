"""What a rule leaves to the GM. It is said, and stays due until the turn passes."""

from collections.abc import Iterator, Sequence

from rules.common.dues import mark, marked, unmark
from rules.game.display import Due
from rules.game.play import Play
from rules.game.ruleset import Ruleset
from rules.grammar.proposals import propose
from rules.model.state import Combatant, Mark, Position


def leave_to_gm(play: Play, who: Combatant, texts: Sequence[str]) -> None:
    """Name the parts of a row's move, ability or item that were not applied. Each text is a sentence."""
    if texts:
        play.say(f"Left to you: {' '.join(texts)}")
        earlier = [text for one, bearer in marked(play, "manual") if bearer.key == who.key for text in one.about]
        mark(play, Mark("manual", who.key, tuple(dict.fromkeys((*earlier, *texts)))))


def _lapse(play: Play, after: Position | None, reached: Position, new_round: bool) -> None:
    for _, who in marked(play, "manual"):
        unmark(play, "manual", who)


def _dues(play: Play) -> Iterator[Due]:
    for one, who in marked(play, "manual"):
        text = f"Left to you for {who.name}: {' '.join(one.about).rstrip('.')}"
        yield Due("manual", who, text, (propose("dismiss", [who]),), str(len(one.about)))


MANUAL = Ruleset(on_order_passes=_lapse, dues=_dues)
