"""`use` in PTE: what its line may say, and what it reports."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.common.attacks import USER, UseForecast, UseRolled
from rules.common.manual import leave_to_gm
from rules.common.roster.who import ONE, Rows, names, subject
from rules.common.targets import TARGETS, need_standing
from rules.engine.needs import Needs
from rules.game.play import Play
from rules.grammar.commands import MOD, ROLL, TOTAL, command, flag, keyed, optional, required
from rules.grammar.kinds import DISTANCE, whole
from rules.model.measures import Distance
from rules.model.state import Combatant
from rules.pte.actions import take_action
from rules.pte.moves import Move, effects
from rules.pte.naming import USED_MOVE
from rules.pte.previews import figures, why_barred
from rules.pte.reach import NO_RANGE, giving_a_range, reach_bar
from rules.pte.resolving import Aimed, aim, resolve
from rules.pte.sheet import Stats
from rules.pte.strikes import Strike, plan
from rules.text import limits
from rules.text.refusal import Refusal
from rules.text.words import counted

_PREVIEWED = 3  # Targets.


def _user(play: Play, who: Combatant, move: Move) -> Combatant:
    """A trainer means their active Pokémon, unless the move is one of their own."""
    user = who if move.id in Stats.of(who).moves else play.table.battler(who)
    known = Stats.of(user).moves
    if barred := why_barred(play, user):
        play.forbid(f"{user.name} {barred}")
    if known and move.id not in known:
        play.forbid(f"{user.name} does not know {move.name}", f"set {user.number} moves=+{move.id}")
    return user


def _need_in_reach(play: Play, user: Combatant, move: Move, target: Combatant, dist: Distance | None) -> None:
    if bar := reach_bar(play, user, move, target, dist):
        play.forbid(bar.cause, bar.instead, giving_a_range(play, move) if bar.short == NO_RANGE else None)


def _need_sound_dice(move: Move, targets: Rows, roll: Sequence[int], total: int | None, damage: int | None) -> None:
    if total is not None and (roll or move.on or move.ac is None):
        raise Refusal(f"{move.name} takes no total= here: give the natural d20 with roll=, if it has one to roll.")
    if roll and move.ac is None and not move.on:
        raise Refusal(f"{move.name} cannot miss, so it has no Accuracy Check: leave out roll=.")
    if len(roll) > 1 and len(roll) != len(targets):
        raise Refusal(f"roll= has {counted(len(roll), 'face')}: type one d20 for all the targets, or one for each.")
    base = move.damage
    if damage is not None and (base is None or base.dice is None):
        raise Refusal(f"{move.name} has no damage dice: leave out damage=.")
    if damage is not None and base and not base.count <= damage <= base.count * base.sides:
        raise Refusal(f"{base.dice} cannot make {damage}: damage= is the sum of the dice alone.")


def _opening(user: Combatant, move: Move, targets: Rows) -> str:
    on, reach = f" on {names(targets)}" if targets else "", f" ({move.range_text})" if move.reach else ""
    return f"{user.name} uses {move.name}{on}{reach}"


def _forecast(play: Play, opening: str, strikes: Sequence[Strike]) -> None:
    first, move = strikes[0], strikes[0].move
    decided = first.target is not None or first.to_reach is None
    play.report(
        UseForecast(
            chance=float(first.chance) if decided else None,
            faint_chance=None if first.faint_chance is None else float(first.faint_chance),
            to_hit=first.accuracy.total if first.to_reach else None,
            damage_dice=move.damage.dice if move.damage else None,
            damage_bonus=first.bonus.total if first.bonus else None,
            range=move.reach.metres if move.reach else None,
            manual=move.manual,
        )
    )
    parts = [figures(strike) for strike in strikes[:_PREVIEWED]]
    if len(strikes) > _PREVIEWED:
        parts.append("…")
    play.forecast = f"{opening}: {'; '.join(filter(None, (*parts, effects(play, move))))}"


def _rolled(checks: Sequence[Aimed], faces: int, dealt: int) -> UseRolled:
    first = checks[0]
    hit = any(aimed.hits for aimed in checks)
    undecided = hit and first.strike.target is None and first.strike.to_reach and first.natural != 20
    return UseRolled(
        success=None if undecided else hit,
        dice=tuple(aimed.natural for aimed in checks[:faces] if aimed.natural),
        critical=any(aimed.critical for aimed in checks),
        hits=len([aimed for aimed in checks if aimed.hits and aimed.strike.target]),
        dealt=dealt,
    )


@command(
    "use",
    "Use a move from the table's book: rolls to hit, deals damage and applies its effects",
    "use 3 chop 2",
    subject(replace(USER, parse=ONE.parse)),
    required("move", USED_MOVE),
    optional("targets", TARGETS),
    MOD,
    flag("crit"),
    keyed("dist", DISTANCE),
    keyed("damage", whole(0, limits.HP)),
    ROLL,
    TOTAL,
    aliases=("attack",),
)
def use(
    play: Play,
    who: Combatant,
    move: Move,
    targets: Rows = (),
    mod: int = 0,
    crit: bool = False,
    dist: Distance | None = None,
    damage: int | None = None,
    roll: Sequence[int] = (),
    total: int | None = None,
) -> None:
    user = _user(play, who, move)
    for target in targets:
        need_standing(play, target)
        _need_in_reach(play, user, move, target, dist)
    _need_sound_dice(move, targets, roll, total, damage)
    need = Needs(play)
    aimed_at: Sequence[Combatant | None] = targets or [None]
    strikes = [plan(need, user, move, target, mod, crit) for target in aimed_at]
    need.met()
    _forecast(play, _opening(user, move, targets), strikes)

    checks = aim(play, user, strikes, roll, total)
    dealt = resolve(play, user, move, checks, damage)
    play.report(_rolled(checks, max(len(roll), 1), dealt))
    take_action(play, user, "Standard")
    if any(aimed.hits for aimed in checks):
        leave_to_gm(play, user, move.manual)
