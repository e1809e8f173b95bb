"""Initiative, passing the turn, and the upkeep at each end of one."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.common.roster.fields import INITIATIVE
from rules.common.roster.who import SEVERAL, Rows, names, subject
from rules.common.turns.durations import count_down, expire_until, start_counting, tick
from rules.common.turns.order import Turn, current_turn, turn_of, turns
from rules.game.play import Play
from rules.grammar.commands import ROLL, TOTAL, command, optional
from rules.model.measures import figure
from rules.model.state import Combatant, Position, Table
from rules.text.refusal import Refusal
from rules.text.words import counted, fold


def _initiative_takers(play: Play, text: str) -> Rows:
    rows: Rows = SEVERAL.parse(play, text)
    whole_party = "party".startswith(fold(text)) and len(rows) > 1
    return [who for who in rows if who.is_trainer] if whole_party else rows


@command(
    "init",
    "Set initiative, or roll it; decimals settle ties",
    "init 1 17",
    subject(replace(SEVERAL, parse=_initiative_takers)),
    optional("value", INITIATIVE),
    ROLL,
    TOTAL,
)
def init(play: Play, who: Rows, value: float | None = None, roll: Sequence[int] = (), total: int | None = None) -> None:
    value = total if value is None else value
    work_out = play.game.mechanics.roll_initiative
    if roll and (value is not None or len(roll) != len(who)):
        raise Refusal(f"Initiative for {counted(len(who), 'row')} takes one number or one face each: type just that.")
    play.forecast = f"Roll initiative for {names(who)}"
    for index, one in enumerate(who):
        if value is not None:
            initiative, working = float(value), ""
        elif work_out:
            initiative, working = work_out(play, one, roll[index : index + 1] or None)
        else:
            raise Refusal(f"This game rolls no initiative: type a number, such as init {one.number} 10.")
        play.edit(one, initiative=initiative)
        play.say(f"{one.name} has initiative {figure(initiative)}{f' ({working})' if working else ''}.")


def _end(play: Play, members: Sequence[Combatant]) -> None:
    for who in members:
        if not play.now(who).fainted:
            tick(play, who)
        for ruleset in play.game.rulesets:
            if not play.now(who).fainted:
                ruleset.on_turn_end(play, play.now(who))
        if not play.now(who).fainted:
            count_down(play, who)


def _following(play: Play, after: Position | None) -> tuple[Turn | None, bool]:
    """Return the next turn that someone can take, and whether it is in a new round."""
    able = [turn for turn in turns(play.table) if turn.able]
    later = next((turn for turn in able if after is not None and turn.position > after), None)
    return later or next(iter(able), None), later is None


def _begin_next(play: Play, after: Position | None) -> None:
    turn, new_round = _following(play, after)
    if turn is None:
        play.edit_encounter(turn=None, turn_position=None)
        play.say("Nobody is left to act.")
        return
    play.edit_encounter(turn=turn.leader.key, turn_position=turn.position, round=play.encounter.round + new_round)
    trainer = play.table.get(turn.leader.owner) or turn.leader
    if trainer.is_trainer and trainer.side == "party":
        play.edit_encounter(last_trainer=trainer.key)
    play.say(f"{f'Round {play.encounter.round}: ' if new_round else ''}{names(turn.able)} to act.", topic="turn")
    expire_until(play, after, turn.position, new_round)
    for who in turn.able:
        start_counting(play, who)
        for ruleset in play.game.rulesets:
            ruleset.on_turn_start(play, play.now(who))


@command("next", "Start round 1, or pass the turn", "next", ROLL, aliases=("n", "start"))
def next_(play: Play, roll: Sequence[int] = ()) -> None:
    turn = current_turn(play.table)
    following, _ = _following(play, turn.position if turn else None)
    if following is None:
        raise Refusal("Nobody is able to act: add or revive someone first.")
    play.forecast = f"Pass the turn to {names(following.able)}, with a status roll on the way"
    play.real_faces = list(roll)
    _end(play, turn.members if turn else ())
    _begin_next(play, turn.position if turn else None)
    if play.real_faces:
        play.say(f"No roll was needed for {', '.join(map(str, play.real_faces))}.")


def pass_if_left(play: Play, before: Table) -> bool:
    """Pass the turn at once if the one whose turn it is has left, and return whether it did."""
    encounter = play.encounter
    if encounter.turn is None:
        return False
    if turn := current_turn(play.table):
        if (turn.leader.key, turn.position) != (encounter.turn, encounter.turn_position):
            play.edit_encounter(turn=turn.leader.key, turn_position=turn.position)
        return False
    left = turn_of(before, encounter.turn)
    _end(play, [who for who in (left.members if left else ()) if turn_of(play.table, who.key)])
    _begin_next(play, encounter.turn_position)
    return True
