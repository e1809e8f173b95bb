"""Initiative, passing the turn, and the upkeep at each end of one."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.common.roster.fields import INITIATIVE
from rules.common.roster.who import EVERYONE, SEVERAL, Rows, exactly_named, names, subject
from rules.common.turns.again import coming, keep_who_was_owed, need_its_turn
from rules.common.turns.durations import count_down, expire_until, start_counting, tick
from rules.common.turns.order import PAST_EVERYONE, Turn, current_turn, turns
from rules.common.turns.owed import RoundSoFar, acting, begin_turn, round_so_far, upcoming
from rules.common.turns.waiting import refuse_while_waiting
from rules.game.play import Play
from rules.grammar.commands import DICE, ROLL, TOTAL, command, optional
from rules.grammar.kinds import Group
from rules.model.measures import figure
from rules.model.state import Combatant
from rules.text.refusal import Refusal
from rules.text.words import counted, fold


def _initiative_takers(play: Play, text: str) -> Rows:
    rows: Rows = SEVERAL.parse(play, text)
    if fold(text) in EVERYONE and not exactly_named(text, rows):
        lacking = [turn.leader for turn in turns(play.table) if turn.leader.initiative is None]
        if not lacking:
            raise Refusal("Everyone has initiative already: type next to go on, or init WHO to roll one again.", "next")
        return Group.of("everyone", lacking)
    if isinstance(rows, Group) and rows.word == "party":
        return Group.of("party", [who for who in rows if who.is_trainer] or rows)
    return rows


@command(
    "init",
    "Set initiative, or roll it; init all is for those who have none; decimals settle ties",
    "init 1 17",
    subject(replace(SEVERAL, parse=_initiative_takers)),
    optional("value", INITIATIVE),
    ROLL,
    TOTAL,
)
def init(play: Play, who: Rows, value: float | None = None, roll: Sequence[int] = (), total: int | None = None) -> None:
    value = total if value is None else value
    work_out = play.game.mechanics.roll_initiative
    if roll and (value is not None or len(who) not in (1, len(roll))):
        raise Refusal(f"Initiative for {counted(len(who), 'row')} takes one number or one face each: type just that.")
    play.forecast = f"Roll initiative for {names(who)}"
    # Played again, the line has its real dice by name and none in `roll`.
    is_rolled_here = value is None and not any(play.decide("real dice", lambda: (1,) if roll else ()))
    for index, one in enumerate(who):
        if value is not None:
            initiative, working = float(value), ""
        elif work_out:
            initiative, working = work_out(play, one, (roll if len(who) == 1 else roll[index : index + 1]) or None)
        else:
            raise Refusal(f"This game rolls no initiative: type a number, such as init {one.number} 10.")
        play.edit(one, initiative=initiative, initiative_rolled=is_rolled_here)
        play.say(f"{one.name} has initiative {figure(initiative)}{f' ({working})' if working else ''}.")


def end_turn(play: Play, members: Sequence[Combatant]) -> None:
    for who in members:
        for stage in (tick, *play.game.hooks.on_turn_end, count_down):
            if not (now := play.now(who)).fainted:
                stage(play, now)


def _move_marker(play: Play, turn: Turn, round: int) -> None:
    was, trainer = play.encounter, play.table.get(turn.leader.owner) or turn.leader
    last_trainer = trainer.key if trainer.is_trainer and trainer.side == "party" else was.last_trainer
    play.edit_encounter(round=round, turn=turn.leader.key, turn_position=turn.position, last_trainer=last_trainer)
    if not play.terse:
        to_act = f"{names(turn.able or turn.members)} to act."
        play.say(to_act if round == was.round else f"Round {round}: {to_act}", topic="turn")


def start_turn(play: Play, members: Sequence[Combatant]) -> None:
    for who in members:
        for stage in (start_counting, *play.game.hooks.on_turn_start):
            stage(play, play.now(who))


def _pass(play: Play) -> None:
    end_turn(play, acting(play.table))
    so_far, (turn, round, is_out_of_order) = round_so_far(play.table), coming(play)
    new_round = round != play.encounter.round
    if turn is None:
        play.edit_encounter(turn=None, turn_position=None)
        RoundSoFar().put_in_encounter(play)
        play.say("Nobody is left to act.")
        return
    _move_marker(play, turn, round)
    if so_far.reached is None or so_far is not RoundSoFar.of(play.encounter):  # As it was, for `comes_round`.
        replace(so_far, reached=so_far.reached or PAST_EVERYONE).put_in_encounter(play)
    expire_until(play, so_far.reached, turn.position, new_round)
    for on_order_passes in play.game.hooks.on_order_passes:
        on_order_passes(play, so_far.reached, turn.position, new_round)
    begin_turn(play, turn, new_round)
    if is_out_of_order:
        keep_who_was_owed(play)
    start_turn(play, [who for who in acting(play.table) if not who.fainted])


@command("next", "Start round 1, or pass the turn", "next", ROLL, DICE, aliases=("n", "start"))
def next_(play: Play, roll: Sequence[int] = (), dice: Sequence[int] = ()) -> None:
    need_its_turn(play)
    refuse_while_waiting(play)
    if all(who.fainted for who in play.table.out):
        raise Refusal("Nobody is able to act: add or revive someone first.")
    if play.is_preview and (following := upcoming(play.table)[0]):
        play.forecast = f"Pass the turn to {names(following.able)}, with a status roll on the way"
    play.dice.give("roll", roll)
    play.dice.give("dice", dice)
    _pass(play)
    if unused := (*play.dice.left("roll"), *play.dice.left("dice")):
        play.say(f"No roll was needed for {', '.join(map(str, unused))}.")


def pass_if_left(play: Play) -> bool:
    """Pass the turn at once if the one whose turn it is has left, and return whether it did."""
    encounter = play.encounter
    if encounter.turn is None:
        return False
    if turn := current_turn(play.table):
        if (turn.leader.key, turn.position) != (encounter.turn, encounter.turn_position):
            play.edit_encounter(turn=turn.leader.key, turn_position=turn.position)
        return False
    _pass(play)
    return True
