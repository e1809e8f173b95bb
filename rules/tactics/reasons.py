"""Why a row does what it does, for the GM. Its figures are from the real table, and never from a sketch."""

from rules.common.suggestions import actions_of
from rules.common.turns.spent import spent
from rules.dice.checks import percent
from rules.game.actions import Outlook
from rules.game.play import Play
from rules.model.state import Combatant
from rules.tactics.choice import Choice
from rules.tactics.sides import other_side
from rules.tactics.styles import plays_sharp


def _outlook(play: Play, choice: Choice) -> Outlook | None:
    target = next(iter(choice.targets), None)
    listed = actions_of(play, play.now(choice.who), target and play.now(target))
    action, given = next((one for one in listed if one.id == choice.action), None), choice.lines[-1].named
    return action.outlook(**given) if action else None


def _damage(outlook: Outlook) -> str:
    return "under 1 damage" if outlook.mean < 1 else f"about {outlook.mean:.0f} damage"


def _gain(play: Play, choice: Choice) -> str:
    outlook = _outlook(play, choice)
    if choice.gain == "healing":
        who = play.now(next(iter(choice.targets), choice.who))
        return f"{who.name} has fainted" if who.fainted else f"{who.name} is down to {who.hp} of {who.max_hp} HP"
    if outlook is None:
        return "that is worth more than a move" if choice.who.is_trainer else ""
    is_sharp = plays_sharp(play.table, choice.who)
    if choice.gain == "aftermath":  # A damaging move's chance is that of its damage, and not of its effect.
        effects, odds = outlook.wording().effects, None if outlook.mean else outlook.chance
        chance = f" ({percent(odds)})" if odds is not None and odds < 1 else ""
        lead = f"for {_damage(outlook)} and its effect" if outlook.mean else f"for its effect{chance}"
        return f"{lead}: {effects}" if effects else lead
    first = choice.targets[0].name if len(choice.targets) > 1 else "it"
    damage = _damage(outlook) + (f" to {first}" if len(choice.targets) > 1 else "")
    faints = f"{percent(outlook.faints)} to faint {first}" if outlook.faints else ""
    figures = ", ".join(filter(None, (damage if outlook.mean else "", faints)))
    if not figures:
        return "for its damage"
    return f"its best, at {figures}" if is_sharp and not choice.because else figures


def why(play: Play, choice: Choice) -> str:
    return "; ".join(filter(None, (_gain(play, choice) if choice.gain else "", choice.because)))


def why_idle(play: Play, who: Combatant) -> str:
    """Return why a row has done nothing, unless that is because it had acted already."""
    who, rivals = play.now(who), other_side(play.table, who).standing
    if play.game.mechanics.turn_actions[0] in spent(play, who):
        return ""
    if play.table.is_hidden(who):
        return "it is hidden"
    if who.is_trainer:
        return "they have nothing to do"
    if not rivals:
        return "no opposing Pokémon is out"
    actions = actions_of(play, who, rivals[0])
    barred = [one.barred for one in actions]
    if any(one.falls_short for one in actions):
        return "its attacks cannot reach anyone"
    if barred and all(barred):
        return barred[-1].replace(who.name, "it", 1) if who.name in barred[-1] else "nobody is within its reach"
    return "nothing that it can do would help"
