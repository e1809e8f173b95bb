"""Moves that use another move."""

from collections.abc import Sequence

from rules.game.display import Due
from rules.game.rolls import a_further_die
from rules.grammar.proposals import Blank, propose
from rules.poke5e.data.lookup import every_tm, move_of
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import target_gets, user_gets
from rules.poke5e.engine.changes.ending import end
from rules.poke5e.engine.changes.giving import Lasts
from rules.poke5e.engine.changes.items_and_uses import pp_counter
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.figures import are_allies, is_
from rules.poke5e.engine.effects.memos import OfMove
from rules.poke5e.engine.effects.registry import declare
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.effects.sheets import Fighter, Memory
from rules.poke5e.engine.planning.options import a_move, choices, pp_left, prepare
from rules.poke5e.engine.planning.shape import aims
from rules.poke5e.engine.records.strike import Outcome, Use
from rules.poke5e.growth.fields.moves import move_name
from rules.poke5e.sheet import Stats
from rules.poke5e.vocabulary.effects import move_kept
from rules.poke5e.vocabulary.needs import a_target, one_other
from rules.poke5e.vocabulary.questions import latest_move
from rules.text.words import slug

_FOR_FRIEND_AND_FOE = ("haze", "fairy-lock", "perish-song", "corrosive-gas")
_FOR_ANOTHER = ("helping-hand", "coaching", "dragon-cheer", "purify", "bestow")


def _has_a_move_to_copy(use: Use) -> str | None:
    return a_target(use) or (None if latest_move(use.target) else f"{use.target.name} has used no move yet")


def _is_a_favor(use: Use, id: str) -> bool:
    """Whether a move is one that nobody would use on a foe."""
    move = move_of(use.play, id)
    if move is None or id in _FOR_FRIEND_AND_FOE:
        return False
    return id in _FOR_ANOTHER or aims(*prepare(use.battle, use.user, a_move(move))) in ("allies", "one")


def _copy_it(use: Use) -> str:
    """The first row named is the model, and any others are the targets. With none, a hostile move goes at the model."""
    id = latest_move(use.target)
    if not id:
        use.failed = "there is no move to copy"
    use.aimed_again = use.targets[1:] or ([] if _is_a_favor(use, id) else use.targets)
    return id


def _its_choices(use: Use, name: str) -> Sequence[str]:
    move = move_of(use.play, latest_move(use.target)) if latest_move(use.target) else None
    if move is None or move.id in ("copycat", "mirror-move"):
        return ()
    return choices(*prepare(use.battle, use.user, a_move(move), use.targets[1:] or use.targets)).get(name, ())


declare(
    "copycat mirror-move",
    Rule(
        recalls="its last move",
        needs=_has_a_move_to_copy,
        becomes=_copy_it,
        picks=lambda use: _its_choices(use, "pick"),
        default_pick="",
        types=lambda use: _its_choices(use, "type"),
        traits=("foreseen",),
    ),
)


def _talk_in_sleep(use: Use) -> str | None:
    moves = (move_of(use.play, id) for id in Stats.of(use.user).pp if id != "sleep-talk")
    ids = [move.id for move in moves if move and move.time == "action"]
    if not ids:
        use.failed = "it has no other move that takes an action"
        return None
    id = ids[use.roll("sleep talk", 1, len(ids)) - 1] if len(ids) > 1 else ids[0]
    if _is_a_favor(use, id):
        use.aimed_again = [who for who in use.targets if are_allies(who, use.user)]
    return id


def _only_asleep(use: Use) -> str | None:
    return None if is_(use.battle, use.user, "asleep") else f"{use.move.name} can be used only while asleep"


declare(
    "sleep-talk",
    Rule(despite=("asleep",), needs=_only_asleep, becomes=_talk_in_sleep, gist="another of its moves, at random"),
)
declare(
    "nature-power",
    Rule(
        picks=lambda use: [slug(row[-1]) for row in use.move.table[1:]],
        becomes=lambda use: use.asked.pick,
        traits=("foreseen",),
    ),
)


def _roll_a_tm(outcome: Outcome) -> None:
    play, face = outcome.use.play, outcome.roll("metronome", 1, 100)
    tm = every_tm(play.data).get(face)
    play.say(f"A d100 shows {face}{f', the TM of {move_name(play, tm.move)}' if tm else ''}.")


declare(
    "metronome",
    Rule(
        rolls=lambda use: [a_further_die("Which TM", 100)],
        then=_roll_a_tm,
        manual=("Look up the TM with the d100's number, and use its move with ! after the line.",),
    ),
)

# Mimic. The copy has a count of PP of its own, which starts as Mimic's and goes back to it.


def _counter(me: Active) -> str:
    return pp_counter(move_kept(me))


def _lend_pp(me: Active) -> None:
    copy, mimic = move_of(me.play, move_kept(me)), move_of(me.play, "mimic")
    if copy and mimic:
        used = {**Fighter.of(me.now).used, _counter(me): copy.pp - pp_left(me.now, mimic)}
        Fighter.edit(me.play, me.who, used=used)


def _take_pp_back(me: Active) -> None:
    copy, pp = move_of(me.play, move_kept(me)), Stats.of(me.now).pp
    if copy and "mimic" in pp:
        Stats.edit(me.play, me.who, pp={**pp, "mimic": max(pp_left(me.now, copy), 0)})
    used = Fighter.of(me.now).used
    Fighter.edit(me.play, me.who, used={name: count for name, count in used.items() if name != _counter(me)})


def _moves_to_mimic(use: Use) -> list[str]:
    return [id for id in Stats.of(use.target).pp if id not in Stats.of(use.user).pp]


def _has_a_move_to_mimic(use: Use) -> str | None:
    return one_other(use) or (None if _moves_to_mimic(use) else f"{use.target.name} has no move that its user lacks")


_MIMICKING = Effect(
    on.knows(lambda me: (move_kept(me),))
    | on.forbids(lambda me, use: "has another move in place of Mimic" if use.move.id == "mimic" else None)
    | on.gain(_lend_pp)
    | on.end(_take_pp_back),
    remembers=OfMove,
    about="knows {name}",
)
declare(
    "mimic",
    Rule(needs=_has_a_move_to_mimic, picks=_moves_to_mimic, on_hit=user_gets(_MIMICKING), traits=("goes-by-secrets",)),
)

# Instruct. The repeat is a line of its own, since it has its own targets and dice.


def _has_an_action_to_repeat(use: Use) -> str | None:
    idle = None if Memory.of(use.target).last_move else f"{use.target.name} has used no move yet"
    return one_other(use) or idle


def _for_nothing(me: Active, use: Use) -> None:
    if use.move.id == move_kept(me):
        use.pp = 0


def _repeated(me: Active, use: Use) -> None:
    if use.move.id == move_kept(me):
        end(me, say=False)


def _must_repeat(me: Active) -> Due:
    line = propose("use", me.who, move_kept(me), Blank("targets"))
    return Due("repeat", me.who, f"{me.name} has {me.who.name} repeat its last move", (line,))


_INSTRUCTED = Effect(
    on.preparing(_for_nothing) | on.after_move(_repeated) | on.due(_must_repeat),
    remembers=OfMove,
    about="repeats {name} now, free",
)
_INSTRUCTS = target_gets(
    _INSTRUCTED,
    Lasts(1, by_source=True, counts_this_turn=True),
    memo=lambda outcome: OfMove(Memory.of(outcome.target).last_move),
)
declare(
    "instruct",
    Rule(needs=_has_an_action_to_repeat, on_hit=_INSTRUCTS, gist="repeats its last move"),
)
