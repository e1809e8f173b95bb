"""The lines that the games offer for a row."""

from rules.game.play import Play


def suggestions(play: Play, key: int | None) -> list[str]:
    """Return the lines that fit a row now."""
    who = play.table.get(key)
    return [line for ruleset in play.game.rulesets for line in ruleset.suggests(play, who)] if who else []
