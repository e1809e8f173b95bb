"""A strike in words, before it is rolled: for the preview, and for the card."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from rules.common.health.hit_points import times
from rules.common.health.statuses import title
from rules.dice.checks import percent
from rules.engine.needs import Needs
from rules.game.actions import UNAIMED, Action, Aim, Amount, Outlook, Wording
from rules.game.display import Note
from rules.game.play import Play
from rules.game.rolls import Roll, a_die, a_sum
from rules.grammar.proposals import Blank, propose, supplying
from rules.model.state import Combatant
from rules.pte.moves import Move, effects, move_of, summary
from rules.pte.prospects import prospect_of
from rules.pte.reach import reach_bar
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


def _wording(play: Play, strike: Strike) -> Wording:
    move = strike.move
    return Wording(
        uses="" if move.ac is None else f"AC {move.ac}",
        reach=move.range_text,
        roll=signed(strike.accuracy.total) if strike.to_reach else "sure",
        effects="" if strike.bonus else effects(play, move),
        text=f"{summary(play, move)}. {move.text}".strip(),
    )


def _rolls(strike: Strike, faces: Sequence[int]) -> list[Roll]:
    """Whatever the faces are, `damage=` is the sum of the move's own dice."""
    move, base = strike.move, strike.move.damage
    check = [a_die("Accuracy Check", bonus=signed(strike.accuracy.total))] if move.ac is not None or move.on else []
    return [*check, a_sum("Damage", [(base.count, base.sides)])] if base and base.dice else check


def _outlook(play: Play, strike: Strike, lacks: tuple[str, ...]) -> Outlook:
    move = strike.move
    outlook = Outlook(
        partial(_wording, play, strike),
        move.type or "",
        partial(_rolls, strike),
        lacks,
        "attack" if strike.to_reach else "auto",
    )
    if lacks:
        return outlook
    outlook = replace(outlook, chance=strike.chance if strike.target else None)
    if not strike.bonus:
        return outlook
    on_a_hit, mean = strike.on_a_hit(critical=False), strike.dealt().mean
    amount = Amount(on_a_hit.least, on_a_hit.most)
    return replace(outlook, amount=amount, mean=mean, faints=strike.faint_chance)


def _why_short(play: Play, user: Combatant, move: Move, target: Combatant | None) -> str:
    """Return why a move cannot reach its target, or nothing."""
    bar = reach_bar(play, user, move, target) if target else None
    return bar.short if bar else ""


def action_for(play: Play, user: Combatant, move: Move, target: Combatant | None) -> Action:
    """The table's book gives a move no area, so it may have any number of targets."""
    need, target = Needs(play), target if move.needs_target else None
    strike = plan(need, user, move, target)
    lacks = tuple(dict.fromkeys(field for _, field in need.gaps))
    wants = f"needs {listed(lacks)}" if lacks else ""
    barred, short = why_barred(play, user), _why_short(play, user, move, target)
    return Action(
        move.id,
        move.name,
        propose("use", user, move.id),
        Aim("opponent" if move.damage or move.status else "any", most=None) if move.needs_target else UNAIMED,
        partial(_outlook, play, strike, lacks),
        target,
        spends="Standard",
        barred=barred or short or wants,
        prospect=partial(prospect_of, need, user, strike),
        falls_short=move.reach if short and not barred else None,
    )


def actions(play: Play, who: Combatant, target: Combatant | None) -> Iterator[Action]:
    for id in Stats.of(who).moves:
        if move := move_of(play, id):
            yield action_for(play, who, move, target)


def not_applied(play: Play, rows: Sequence[Combatant]) -> Iterator[str]:
    for move in filter(None, (move_of(play, id) for who in rows for id in Stats.of(who).moves)):
        yield from (f"{move.name}: {text}" for text in move.manual)
        if move.status:
            yield f"{move.name}: what being {title(play, move.status)} does, besides any damage that it was given."


def notes(play: Play, who: Combatant) -> Iterator[Note]:
    stats = Stats.of(who)
    can_attack = stats.attack is not None or stats.special_attack is not None
    if can_attack and not stats.moves and not who.is_trainer:
        line = supplying(who, ["moves"]) if play.table.defined("move") else propose("define move", Blank("name"))
        yield Note("None listed", (line,), "dim", section="Moves")
