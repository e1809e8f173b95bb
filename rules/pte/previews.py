"""A strike in words, before it is rolled: for the preview, and for the card."""

from collections.abc import Iterator

from rules.common.health.hit_points import times
from rules.dice.checks import percent
from rules.engine.needs import Needs
from rules.game.display import Action, Note
from rules.game.play import Play
from rules.model.state import Combatant
from rules.pte.moves import Move, effects, move_of, summary
from rules.pte.sheet import Stats
from rules.pte.strikes import Strike, plan
from rules.text.words import listed, signed


def _damage_range(strike: Strike) -> str:
    dealt = strike.on_a_hit(strike.called_critical)
    return str(dealt.least) if dealt.least == dealt.most else f"{dealt.least}-{dealt.most}"


def figures(strike: Strike) -> str:
    """Return "+0 against 4, 85%, 24-39 damage (×1.5), faints 5%"."""
    aim = signed(strike.accuracy.total)
    if strike.to_reach is None:
        parts = ["cannot miss"]
    elif strike.target is None:
        parts = [f"{aim} against AC {strike.to_reach.total} and Evasion"]
    else:
        parts = [f"{aim} against {strike.to_reach.total}", percent(strike.chance)]
    if strike.bonus and strike.target is None:
        parts.append(f"{_damage_range(strike)} damage before Defense")
    elif strike.bonus:
        typed = "" if strike.multiplier == 1 else f" ({times(strike.multiplier)})"
        parts.append(f"{_damage_range(strike)} damage{typed}")
    if strike.bonus and strike.faint_chance is not None:
        parts.append(f"faints {percent(strike.faint_chance)}")
    return ", ".join(parts)


def why_barred(play: Play, user: Combatant) -> str:
    """Return why it can use no move now, as the end of a sentence about it; or nothing."""
    if user.fainted:
        return "has fainted"
    if user.place != "out":
        return "is not out"
    reason = play.game.mechanics.cannot_act(play, user)
    return f"has no Standard Action {reason}" if reason else ""


def _action(play: Play, user: Combatant, move: Move, target: Combatant | None) -> Action:
    need, target = Needs(play), target if move.needs_target else None
    strike = plan(need, user, move, target)
    odds, outcome, faints, worth = "", effects(play, move), "", 0.0
    barred = why_barred(play, user)
    if need.gaps:
        barred = barred or f"needs {listed(dict.fromkeys(field for _, field in need.gaps))}"
    else:
        odds = signed(strike.accuracy.total) if strike.to_reach else "sure"
        if target and strike.to_reach:
            odds += f", {percent(strike.chance)}"
        if strike.bonus:
            outcome, dealt = _damage_range(strike), strike.dealt()
            worth = sum(value * ways for value, ways in dealt.ways.items()) / dealt.total
            faints = "" if strike.faint_chance is None else percent(strike.faint_chance)
    return Action(
        move.name,
        f"use {user.number} {move.id} {target.number}" if target else f"use {user.number} {move.id}",
        type=move.type or "",
        uses="" if move.ac is None else f"AC {move.ac}",
        odds=odds,
        outcome=outcome,
        faints=faints,
        barred=barred,
        text=f"{summary(play, move)}. {move.text}".strip(),
        needs_target=move.needs_target,
        worth=worth,
        spends="Standard",
        own_roll=move.ac is not None or move.on is not None,
        dice=(move.damage.dice or "") if move.damage else "",
    )


def actions(play: Play, who: Combatant, target: Combatant | None) -> Iterator[Action]:
    for id in Stats.of(who).moves:
        if move := move_of(play, id):
            yield _action(play, who, move, target)


def notes(play: Play, who: Combatant) -> Iterator[Note]:
    stats = Stats.of(who)
    can_attack = stats.attack is not None or stats.special_attack is not None
    if can_attack and not stats.moves and not who.is_trainer:
        line = f"set {who.number} moves=" if play.table.defined("move") else "define move "
        yield Note("None listed", (line,), "dim", section="Moves")
