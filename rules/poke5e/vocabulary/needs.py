"""For `needs`: why a move cannot be used now, or None if it can."""

from rules.poke5e.engine.records.strike import Use
from rules.poke5e.vocabulary.reactions import answered_move


def one_other(use: Use) -> str | None:
    if len(use.targets) != 1 or use.target.key == use.user.key:
        return f"{use.move.name} needs one target other than its user"
    return None


def a_target(use: Use) -> str | None:
    return None if use.targets else f"{use.move.name} needs a target"


def needs_a_move_to_answer(use: Use) -> str | None:
    """Where the GM names a target, its last move will do."""
    return None if answered_move(use) else f"There is no move that {use.user.name}'s {use.move.name} could answer"


def needs_its_moment(use: Use) -> str | None:
    """For a reaction that changes only the move that it answers, so that naming a target is not enough."""
    return None if use.answering else f"There is no move just now that {use.move.name} could answer"
