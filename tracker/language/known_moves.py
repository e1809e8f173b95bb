"""The moves that a row knows, each of which is a verb for it."""

from rules.game.play import Play
from rules.model.state import Combatant
from rules.text.words import fold

_LONGEST = 4  # Words in a move's name.


def known_moves(play: Play, who: Combatant | None) -> list[str]:
    if who is None or "use" not in play.game.verbs:
        return []
    battler = play.table.battler(who)
    users = [who] if battler is who else [battler, who]  # In some games a trainer has moves too.
    return [id for user in users for ruleset in play.game.rulesets for id in ruleset.known_moves(play, user)]


def moves_by_name(play: Play, who: Combatant | None) -> list[str]:
    """With those that everyone has, which no prefix may mean: `2 str 8` is no Struggle."""
    common = [id for ruleset in play.game.rulesets for id in ruleset.common_moves] if who else []
    return [*known_moves(play, who), *common]


def features(play: Play, who: Combatant | None) -> list[str]:
    """Those that a row can spend, such as a trainer's. No prefix means one either."""
    return [id for ruleset in play.game.rulesets for id in ruleset.features(play, who)] if who else []


def whole_move(play: Play, who: Combatant | None, text: str) -> tuple[str, int]:
    """Return the known move or feature whose whole name a text starts with, and how many words that is."""
    if not text.lstrip()[:1].isalpha():
        return "", 0
    words = text.rstrip("! ").split()[:_LONGEST]
    own = [] if "=" in words[0] else features(play, who)  # `1 bond=` is a field.
    moves = {fold(id): id for id in (*own, *moves_by_name(play, who))}
    for size in range(len(words), 0, -1):
        if id := moves.get(fold("".join(words[:size]))):
            return id, size
    return "", 0
