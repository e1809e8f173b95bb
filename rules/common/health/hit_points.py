"""Damage, healing, temporary HP and fainting."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct

from rules.common.attacks import note_hit
from rules.common.roster.who import Rows, names, subject
from rules.dex.types import TYPES, effectiveness
from rules.dice.notation import Dice
from rules.game.play import Play
from rules.game.ruleset import Band, Damage
from rules.grammar.commands import ROLL, command, flag, optional, required
from rules.grammar.kinds import AMOUNT, one_of
from rules.model.log import Public, public, public_if_party
from rules.model.measures import figure
from rules.model.state import Combatant
from rules.text import limits
from rules.text.refusal import Refusal
from rules.text.words import counted

_WHOLE = Fraction(1)


def band(play: Play, who: Combatant) -> Band | None:
    if who.hp is None or who.max_hp is None:
        return None
    return play.game.mechanics.band(who.hp, who.max_hp)


def need_hp(play: Play, rows: Rows, type: str | None = None) -> None:
    """Refuse unless every row has what it takes to be hurt or healed."""
    gaps = [(who, "hp") for who in rows if who.hp is None]
    gaps += [(who, "types") for who in rows if type and not who.types and not who.is_trainer]
    if gaps:
        raise play.missing(gaps)


def type_multiplier(play: Play, who: Combatant, type: str | None) -> Fraction:
    if type and (matchup := play.game.mechanics.matchup):
        return matchup(play, who, type)
    steps = effectiveness(type, who.types) if type else 0
    return Fraction(0) if steps is None else play.game.mechanics.type_multiplier(steps)


def times(multiplier: Fraction) -> str:
    return "immune" if not multiplier else f"×{figure(float(multiplier))}"


def resize(play: Play, who: Combatant, maximum: int) -> None:
    """Change the maximum HP and keep the damage taken. That alone neither fells it nor wakes it."""
    hp = maximum
    if who.hp is not None and who.max_hp is not None:
        hp = who.hp if who.hp <= 0 else max(1, maximum - (who.max_hp - who.hp))
    play.edit(who, hp=hp, max_hp=maximum)


def report_fainting(play: Play, before: Combatant) -> None:
    who = play.now(before)
    if who.fainted and not before.fainted:
        play.announce("{} faints.", who, topic="faint")
    elif before.fainted and not who.fainted:
        play.announce("{} is back up.", who)


def _for_players(who: Combatant, in_full: str, in_brief: str, ending: str = ".") -> Public:
    return public("{} {}", who, (in_full if who.side == "party" else in_brief) + ending)


class Heard(Struct, frozen=True):
    """What the table hears of some damage, whoever takes it."""

    matchup: Fraction = _WHOLE
    rolled: str = ""  # The party's own figure for it, such as "9 fire". It must not rest on a secret of its target's.


def is_disguised(who: Combatant) -> bool:
    return bool(who.shown) and who.side != "party"


def no_effect_on(who: Combatant) -> Public:
    return public("It has no effect on {}.", who)


def _hurt_for_players(who: Combatant, in_full: str, by: str, heard: Heard) -> Public:
    if not heard.matchup:
        return no_effect_on(who)
    in_brief = (f"is hurt by {by}" if by else "is hit") + (f" for {heard.rolled}" if heard.rolled else "")
    if heard.matchup == 1 or is_disguised(who):
        return _for_players(who, in_full, in_brief)
    return _for_players(who, in_full, in_brief, ": super effective!" if heard.matchup > 1 else ": not very effective.")


def lose_hp(
    play: Play, who: Combatant, amount: int, type: str | None, by: str, working: str, heard: Heard | None = None
) -> int:
    """Take off damage that is already worked out, temporary HP first, and return the real HP that it cost."""
    before = play.now(who)
    assert before.hp is not None
    absorbed = min(before.temp_hp, amount)
    floor = play.game.mechanics.hp_floor
    hp = max(before.hp - (amount - absorbed), -limits.HP * 10 if floor is None else floor)
    who = play.tally(before, hp=hp, temp_hp=before.temp_hp - absorbed)
    if hp <= 0:
        who = play.edit(who, fainted=True)

    if play.terse:
        return amount - absorbed

    details = [working] if working else []
    if absorbed:
        details.append(f"{absorbed} to temporary HP")
    details.append(f"{before.hp} → {hp}")
    what = f"takes {amount} {type}" if type else f"takes {amount}"
    if by:
        what += f" from {by}"
    what += f" ({', '.join(details)})"
    play.say(f"{who.name} {what}.", _hurt_for_players(who, what, by, heard or Heard()))
    if not who.fainted and band(play, who) != band(play, before):
        play.say(f"Now in the {band(play, who)}.")
    return amount - absorbed


def damage(
    play: Play,
    who: Combatant,
    amount: int,
    type: str | None = None,
    direct: bool = False,
    by: str = "",
    rolled: str = "",
) -> int:
    """Deal damage and return how much, after the type chart. `by` names a cause that is not a hit.

    `rolled` is for `Heard`.
    """
    before = play.now(who)
    need_hp(play, [before], type)
    if own_way := play.game.mechanics.deal:
        return own_way(play, before, amount, type or "", by)
    multiplier = type_multiplier(play, before, type) if type else _WHOLE
    dealt, working = int(amount * multiplier), "" if multiplier == 1 else f"{amount} {times(multiplier)}"
    lost = lose_hp(play, before, dealt, type, by, working, Heard(multiplier, rolled))
    landed = Damage(before, lost, type if dealt else None, direct)
    for ruleset in play.game.rulesets:
        ruleset.on_damage(play, play.now(who), landed)
    report_fainting(play, before)
    return dealt


def restore(play: Play, who: Combatant, amount: int | None, by: str = "") -> None:
    """Heal by an amount, or fully. `by` names the cause."""
    before = play.now(who)
    cap = play.game.mechanics.hp_cap(before)
    if before.hp is None or cap is None:
        play.edit(before, fainted=False)
    else:
        hp = cap if amount is None else min(before.hp + amount, cap)
        who = play.tally(before, hp=hp) if min(before.hp, hp) > 0 else play.edit(before, hp=hp)
        if who.fainted != (hp <= 0):
            who = play.edit(who, fainted=hp <= 0)
        what = f"regains {hp - before.hp}{f' from {by}' if by else ''} ({before.hp} → {hp})"
        if hp == before.hp == cap:
            what = f"has no HP to regain{f' from {by}' if by else ''}"
            play.say(f"{who.name} {what}.", public_if_party(who, "{} {}.", what))
        else:
            play.say(f"{who.name} {what}.", _for_players(who, what, "is healed"))
    report_fainting(play, before)


def roll_dice(play: Play, dice: Dice, real: Sequence[int]) -> tuple[int, str]:
    """Return the total and its working, from the real faces if the GM typed them."""
    count = sum(pool.count for pool in dice.pools)
    if real and len(real) != count:
        raise Refusal(f"{dice.text} needs {counted(count, 'face')}, not {len(real)}: type them all, or just the total.")
    play.dice.give("roll", real)
    return dice.roll(lambda count, sides: play.roll("amount", count, sides, None))


def rolled(play: Play, amount: Dice, real: Sequence[int], forecast: str) -> int:
    """Roll an amount once, for all of a line's targets."""
    play.forecast = forecast
    total, working = roll_dice(play, amount, real)
    if amount.pools:
        play.say(f"{working} = {total}.")
    return min(max(total, 0), limits.HP)


def rolled_damage(play: Play, who: Rows, amount: Dice, type: str | None, real: Sequence[int]) -> int:
    """Roll a `hit`, if its targets can all take it."""
    need_hp(play, who, type)
    return rolled(play, amount, real, f"{amount.text} {type or ''}".strip() + f" damage to {names(who)}")


@command(
    "hit",
    "Deal damage, to temporary HP first; a type applies the type chart",
    "hit 2 2d6+3 fire",
    subject(),
    required("amount", AMOUNT),
    optional("type", one_of("TYPE", "a type", TYPES)),
    flag("direct"),
    ROLL,
    aliases=("-", "damage", "dmg", "hurt"),
)
def hit(
    play: Play, who: Rows, amount: Dice, type: str | None = None, direct: bool = False, roll: Sequence[int] = ()
) -> None:
    total = rolled_damage(play, who, amount, type, roll)
    for target in who:
        damage(play, target, total, type, direct)
        note_hit(play, target)


@command(
    "heal", "Heal by an amount, or fully", "heal 2 1d6", subject(), optional("amount", AMOUNT), ROLL, aliases=("+",)
)
def heal(play: Play, who: Rows, amount: Dice | None = None, roll: Sequence[int] = ()) -> None:
    if amount or not any(target.hp is not None or target.fainted for target in who):
        need_hp(play, who)
    total = rolled(play, amount, roll, f"{amount.text} healing to {names(who)}") if amount else None
    for target in who:
        restore(play, target, total)


@command("temp", "Give temporary HP; the larger amount stands", "temp 2 5", subject(), required("amount", AMOUNT), ROLL)
def temp(play: Play, who: Rows, amount: Dice, roll: Sequence[int] = ()) -> None:
    need_hp(play, who)
    total = rolled(play, amount, roll, f"{amount.text} temporary HP to {names(who)}")
    for target in who:
        target = play.edit(target, temp_hp=max(target.temp_hp, total))
        what = f"has {target.temp_hp} temporary HP"
        play.say(f"{target.name} {what}.", public_if_party(target, "{} {}.", what))


def knock_out(play: Play, who: Combatant) -> None:
    before = play.now(who)
    play.edit(before, fainted=True)
    report_fainting(play, before)


@command("faint", "Knock out, whatever the HP", "faint 2", subject(), aliases=("kill", "ko"), answers_dues=True)
def faint(play: Play, who: Rows) -> None:
    if all(target.fainted for target in who):
        raise Refusal(f"{names(who)} already fainted: revive brings one back.")
    for target in who:
        knock_out(play, target)


@command("revive", "Bring back up, with 1 HP if it had none", "revive 2", subject())
def revive(play: Play, who: Rows) -> None:
    if not any(target.fainted for target in who):
        raise Refusal(f"There is nothing to revive {names(who)} from: heal restores HP.")
    for target in who:
        play.edit(target, fainted=False, hp=None if target.hp is None else max(target.hp, 1))
        report_fainting(play, target)
