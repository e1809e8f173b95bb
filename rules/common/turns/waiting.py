"""Holding play up while a roll is awaited."""

from rules.game.play import Play


def refuse_while_waiting(play: Play) -> None:
    """Refuse to move on past a due that blocks. When the GM overrules, the games drop all such dues."""
    waiting = next((due for raised in play.game.hooks.fight_dues for due in raised(play) if due.blocks), None)
    if waiting is None:
        return
    line = str(waiting.lines[0]) if waiting.lines else None
    play.forbid(waiting.text, f"type {line.strip()}" if line else "", fix=line)
    for ruleset in play.game.rulesets:
        ruleset.on_drop_blocking(play)
