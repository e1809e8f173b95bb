"""Rolling planned strikes, and applying them: the damage, and a move's status and stages."""

from collections.abc import Sequence

from msgspec import Struct

from rules.common.attacks import note_attack, note_hit
from rules.common.health import hit_points
from rules.common.health.stages import move_stage
from rules.common.health.statuses import give_status, status_kinds, title
from rules.dice.checks import RULING, Breakdown, Term, as_called_out, natural_and_total
from rules.game.play import Play
from rules.model.log import public, public_if_party
from rules.model.state import Combatant, Status
from rules.pte.moves import Move
from rules.pte.strikes import Strike
from rules.text.refusal import Refusal


class Aimed(Struct, frozen=True):
    """A strike whose Accuracy Check has been made."""

    strike: Strike
    natural: int | None  # None where no die was rolled, or the GM gave only a total.
    total: int | None

    @property
    def hits(self) -> bool:
        if self.strike.to_reach is None:
            return True
        if self.natural is not None:
            return self.natural >= self.strike.needs
        return (self.total or 0) >= self.strike.to_reach.total

    @property
    def critical(self) -> bool:
        return self.hits and self.strike.is_critical(self.natural)

    @property
    def has_effect(self) -> bool:
        """Ruling: immunity to a move's damage stops its effects too."""
        on = self.strike.move.on
        return self.hits and self.strike.multiplier != 0 and (on is None or (self.natural or 0) >= on)


def aim(play: Play, user: Combatant, strikes: Sequence[Strike], roll: Sequence[int], total: int | None) -> list[Aimed]:
    """Ruling: one Accuracy Check serves every target, unless the GM gives a face for each."""
    move = strikes[0].move
    if total is not None or (move.ac is None and not move.on):
        play.chance()
        return [Aimed(strike, None, total) for strike in strikes]
    play.dice.give("roll", roll)
    if len(roll) > 1 or any(name.startswith("accuracy at") for name in play.dice.kept):
        names = [f"accuracy at {strike.target and strike.target.key}" for strike in strikes]
    else:
        names = ["accuracy"] * len(strikes)
    faces = [play.faces(name, 1, 20, user)[0] for name in names]
    return [Aimed(strike, face, face + strike.accuracy.total) for strike, face in zip(strikes, faces, strict=True)]


def _check_text(aimed: Aimed) -> str:
    strike = aimed.strike
    rolled = f"{aimed.total} in all"
    if aimed.natural is not None:
        rolled = natural_and_total(aimed.natural, strike.accuracy.total)
    if strike.to_reach is None:
        return "" if aimed.natural is None else f" (natural {aimed.natural})"
    if strike.target is None:
        return f" ({rolled} against AC {strike.to_reach.total}, before Evasion)"
    return f" ({rolled} against {strike.to_reach.total})"


def _own_roll(user: Combatant, aimed: Aimed) -> str:
    if user.side != "party" or aimed.total is None:
        return ""
    natural = aimed.natural
    if natural is None or aimed.strike.to_reach is None:
        return f": {natural or aimed.total}"
    return f": {as_called_out(str(natural), natural, aimed.total)}"


def _say_aim(play: Play, user: Combatant, aimed: Aimed) -> None:
    if play.terse:
        return
    target, name, roll = aimed.strike.target, aimed.strike.move.name, _own_roll(user, aimed)
    critical = ", a critical hit" if aimed.critical else ""
    if target:
        verb = "hits" if aimed.hits else "misses"
        told = public("{}'s {} {} {}{}.", user, name, verb, target, critical + roll)
        play.say(f"{user.name}'s {name} {verb} {target.name}{critical}{_check_text(aimed)}.", told, topic="use")
    else:
        verdict = critical if aimed.hits else " and misses"
        told = public("{} uses {}.", user, name + roll)
        play.say(f"{user.name} uses {name}{verdict}{_check_text(aimed)}.", told, topic="use")


def _say_aim_working(play: Play, strike: Strike) -> None:
    if strike.to_reach and strike.target:
        roll = f"d20 + {strike.accuracy.working}".replace("+ −", "−") if strike.accuracy.terms else "d20"
        play.say(f"To hit: {roll} against {strike.to_reach.working}.", topic="working")


def _deal(play: Play, user: Combatant, aimed: Aimed, dice: int) -> int:
    strike, base = aimed.strike, aimed.strike.move.damage
    if base is None or strike.bonus is None:
        return 0
    terms = (Term(f"on {base.dice}", dice), *strike.bonus.terms) if base.dice else strike.bonus.terms
    amount = strike.before_types(dice, aimed.critical)
    working = str(Breakdown("Damage", terms)).removesuffix(" = ")
    if aimed.critical:
        working += f", doubled{RULING} to {amount}"
    rolled = f"{max(dice + strike.own_bonus, 0)} {strike.move.type or 'damage'}, before defenses"
    if strike.target is None:
        play.say(f"{working}, before any Defense.", public_if_party(user, "{} rolls {}.", rolled))
        return 0
    dealt = hit_points.damage(
        play, strike.target, amount, strike.move.type, rolled=rolled if user.side == "party" else ""
    )
    play.say(f"{working}.", topic="working")
    return dealt


def _afflict(play: Play, target: Combatant, given: Status) -> None:
    kind = status_kinds(play).get(given.id)
    if kind is None:
        raise Refusal(f"That move gives {given.id}, which is no longer in the book: define status {given.id} again.")
    if immune := [type for type in target.types if type in kind.immune]:
        play.say(f"{target.name} is {immune[0].title()} type, which is immune to {title(play, given)}.")
    else:
        tier = None if kind.tier_names is None else given.tier or 1
        give_status(play, target, Status(given.id, tier=tier), kind)


def affect(play: Play, user: Combatant, move: Move, affected: Sequence[Strike]) -> None:
    """Ruling: a move gives no status or stage to a target that it has knocked out."""
    targets = [play.now(strike.target) for strike in affected if strike.target]
    for target in targets:
        if target.fainted:
            continue
        if move.status:
            _afflict(play, target, move.status)
        for stat, steps in move.stages:
            move_stage(play, target, stat, steps)
    if affected:
        for stat, steps in move.own_stages:
            move_stage(play, user, stat, steps)


def resolve(play: Play, user: Combatant, move: Move, checks: Sequence[Aimed], dice: int | None) -> int:
    """Apply every hit, with one damage roll for all, and return the damage dealt."""
    if dice is None and move.damage and any(aimed.hits for aimed in checks):
        dice = sum(play.roll("damage", move.damage.count, move.damage.sides, user))
    dealt: dict[int, int] = {}
    for aimed in checks:
        _say_aim(play, user, aimed)
        amount = _deal(play, user, aimed, dice or 0) if aimed.hits else 0
        if target := aimed.strike.target:
            dealt[target.key] = dealt.get(target.key, 0) + amount
            if aimed.hits:
                note_hit(play, target)
        _say_aim_working(play, aimed.strike)
    affect(play, user, move, [aimed.strike for aimed in checks if aimed.has_effect])
    note_attack(play, user, dealt)
    return sum(dealt.values())
