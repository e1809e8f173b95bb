"""Reactions. None holds a move up: the move is settled, and one that is then used settles it again."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from rules.common.attacks import note_hit
from rules.common.manual import leave_to_gm
from rules.game.play import Play
from rules.model.log import public
from rules.model.state import Combatant, Sheets, Table
from rules.poke5e.battle.planning.usable import Usable, choices, prepare, usable
from rules.poke5e.battle.reactions.last_move import (
    RESTORED,
    LastMove,
    Settled,
    as_settled,
    forget_last_move,
    forget_what_involves,
)
from rules.poke5e.battle.reactions.offers import answered, keep_for_reactions, may_answer_a_hit, who_could_answer
from rules.poke5e.battle.resolving.carrying_out import carry_out, rolled_result
from rules.poke5e.battle.turns.tidying import tidy
from rules.poke5e.effects.active import active_on, affected
from rules.poke5e.effects.battle import Battle
from rules.poke5e.effects.changes.ending import end_effects, store
from rules.poke5e.effects.changes.saves import OwedRolls, owed_rolls
from rules.poke5e.effects.records.asked import Asked, Used
from rules.poke5e.effects.records.strike import Outcome, Use, as_made
from rules.poke5e.effects.sheets import Fighter
from rules.text.refusal import Refusal


class LeftToGm(Struct, frozen=True):
    """The forecast's list, with whatever the dice have added to it."""

    manual: tuple[str, ...]


def rewind(play: Play, settled: Settled) -> Table:
    """Put back what the last move changed, and return the table as it then is."""
    forget_what_involves(play, settled.rows)
    others = [owed for owed in owed_rolls(play) if owed.key not in settled.rows]
    kept = {slot: sheet for slot, sheet in play.encounter.sheets.items() if slot not in RESTORED}
    play.edit_encounter(scene=settled.scene, sheets=Sheets(kept | settled.sheets))
    OwedRolls.edit_encounter(play, queue=(*(owed for owed in owed_rolls(play) if owed.key in settled.rows), *others))
    for who in settled.rows.values():
        play.put(who)
    return play.table


def _is_down(battle: Battle, who: Combatant) -> bool:
    return who.fainted or any(me.id == "incapacitated" for me in active_on(battle, who))


def _hit(battle: Battle, targets: Sequence[Combatant], asked: Asked, with_outcomes: bool = True) -> Use:
    from rules.poke5e.battle.resolving.by_hand import make_hit  # The first frame has no need of it.

    return make_hit(battle, targets, asked, with_outcomes)


def _make_again(play: Play, used: Used, answering: Sequence[Outcome] = (), reactions: Sequence[Use] = ()) -> Use | None:
    """Make a use once more with the dice that it had, after some reactions to it."""
    if used.kind == "hit":
        return _hit(Battle(play, used.dice), list(filter(None, map(play.table.get, used.targets))), used.asked)
    what, user = usable(play, used.kind, used.id), play.table.get(used.user.key)
    if what is None or user is None:
        return None
    unswerving = any("unswerving" in me.effect.tags for me in active_on(Battle(play), user))
    heeded = [one for one in reactions if not (unswerving and one.kind == "move")]
    keys = next((one.redirects for one in reversed(heeded) if one.redirects is not None), used.targets)
    targets = [who for key in keys if (who := play.table.get(key))]
    battle = Battle(play, used.dice)
    use, rule = prepare(battle, user, what, targets, used.asked, answered(what, user, answering))
    if keys != used.targets:
        use.targets = targets
    use.failed = next((one.stops for one in reactions if one.stops), "")
    if reactions and _is_down(battle, user) and not _is_down(battle, used.user):
        use.failed = f"{user.name} can no longer act"
    use = carry_out(use, rule, what, first_time=False)
    if thief := next((one.user for one in reactions if one.steals), None):
        _steal(battle, play.now(thief), what, used)
    return use


def _steal(battle: Battle, thief: Combatant, what: Usable, used: Used) -> None:
    use, rule = prepare(battle, thief, what, asked=used.asked)
    use.pp, use.time = 0, "free"
    carry_out(use, rule, what, first_time=False)


def _rewound_draft(play: Play, settled: Settled, dice: Random | None = None) -> Play:
    draft = Play(play.game, play.table, play.data, dice or Random(0))
    draft.overruling = True
    rewind(draft, settled)
    return draft


def _reactions_again(play: Play, settled: Settled, faced: Sequence[Sequence[Outcome]]) -> list[Use]:
    pairs = zip(settled.reactions, faced, strict=False)
    return [use for one, outcomes in pairs if (use := _make_again(play, one, outcomes))]


def earlier_reactions(play: Play, settled: Settled) -> list[Use]:
    """On a rewound table, make again the reactions that the move has already had."""
    faced: list[Sequence[Outcome]] = []  # What the move had done when each was used.
    for _ in settled.reactions:
        draft = _rewound_draft(play, settled)
        so_far = _make_again(draft, settled.used, reactions=_reactions_again(draft, settled, faced))
        faced.append(so_far.outcomes if so_far else [])
    return _reactions_again(play, settled, faced)


def what_it_did(play: Play, settled: Settled) -> Use | None:
    """Return the last move with its outcomes, by playing it again on a draft that is thrown away."""
    draft = _rewound_draft(play, settled)
    return _make_again(draft, settled.used, reactions=earlier_reactions(draft, settled))


def _passing(play: Play) -> set[tuple[int, str]]:
    return {(who.key, one.id) for who, own in affected(play) for one in own if one.borne.passing}


def end_passing(battle: Battle) -> None:
    for who, own in affected(battle.play):
        if any(one.borne.passing for one in own):
            end_effects(battle, who, lambda me: me.borne.passing)


class _Loaded(Random):
    """Dice that all show their lowest face, or all their highest."""

    def __init__(self, face: Callable[[int, int], int]) -> None:
        super().__init__()
        self._face = face

    def randint(self, a: int, b: int) -> int:
        return self._face(a, b)


def _result(draft: Play, settled: Settled, reactions: Sequence[Use]) -> object:
    use = _make_again(draft, settled.used, reactions=reactions)
    end_passing(Battle(draft))
    return draft.table, use and [one.hits for one in use.outcomes]


def _guard_counts(draft: Play, settled: Settled, who: Combatant, what: Usable, outcomes: list[Outcome]) -> bool | None:
    """Whether the move comes out otherwise with a reaction's guard than without it. None where it raises no guard."""
    earlier, unguarded = earlier_reactions(draft, settled), _passing(draft)
    use, rule = prepare(Battle(draft), draft.now(who), what, answering=outcomes)
    if choices(use, rule):
        return None
    tried = carry_out(use, rule, what, first_time=False)
    guards, paid_for = _passing(draft) - unguarded, draft.table
    if not guards:
        return None
    guarded = _result(draft, settled, [*earlier, tried])
    draft.table = paid_for
    for key, id in guards:
        store(draft, paid_for.combatants[key], id, None)
    return guarded != _result(draft, settled, earlier)


def offer_reactions(use: Use, settled: Settled, start: Table) -> None:
    """A guard is tried first, with the best dice and the worst, and is not offered if it would change nothing."""
    play = use.play

    def is_wasted(who: Combatant, what: Usable, outcomes: list[Outcome]) -> bool:
        if not (what.rule.reaction and what.rule.reaction.before) or owed_rolls(play):
            return False
        verdicts = []
        for face in (max, min):
            with suppress(Refusal):  # It lacks a figure, which its own line will ask for.
                verdicts.append(
                    _guard_counts(_rewound_draft(play, settled, _Loaded(face)), settled, who, what, outcomes)
                )
            if any(verdicts):
                return False
        return False in verdicts

    keep_for_reactions(use, settled, start, is_wasted)


def _report(use: Use) -> None:
    use.play.report(rolled_result(use))
    use.play.report(LeftToGm(tuple(use.battle.manual)))


def _clear_up(use: Use) -> None:
    end_passing(use.battle)
    tidy(use.battle)
    leave_to_gm(use.play, use.target if use.kind == "hit" else use.user, use.battle.manual)


def _as_first_named(use: Use) -> Used:
    return replace(as_made(use), id=use.stands_for or use.move.id)


def wrap_up(use: Use, used: Used, start: Table, provoked_by: Settled | None = None) -> None:
    """End a line that has settled a use: what is over goes, and what could answer it is offered."""
    _report(use)
    _clear_up(use)
    forget_last_move(use.play)
    settled = as_settled(use, replace(used, dice=dict(use.battle.kept)), start)
    offer_reactions(use, replace(settled, provoked_by=provoked_by), start)


def _only_lost_hp(outcome: Outcome, start: Table) -> bool:
    was, now = start.combatants.get(outcome.target.key), outcome.target
    if was is None or now.fainted or Fighter.slot in was.sheets | now.sheets:
        return False
    return now.hp == (was.hp or 0) - outcome.dealt


def _hit_as_settled(use: Use, start: Table, answering: set[int]) -> Settled:
    """Rows that no answer could change are left out, or a hit on many would be saved with a copy of each."""
    apart = {one.target.key for one in use.outcomes if _only_lost_hp(one, start)} - answering
    used = as_made(use)
    settled = as_settled(use, replace(used, targets=tuple(key for key in used.targets if key not in apart)), start)
    return replace(settled, rows={key: who for key, who in settled.rows.items() if key not in apart})


def settle_hit(play: Play, targets: Sequence[Combatant], amount: int, type: str) -> None:
    """Deal damage by hand, and keep it if something could answer it."""
    start, is_watched = play.table, any(may_answer_a_hit(play, who) for who in targets)
    use = _hit(Battle(play), targets, Asked(total=amount, type=type), is_watched)
    if wild := [who for who in targets if who.side == "wild"]:
        note_hit(play, wild[-1])
    if is_watched and (answering := who_could_answer(use, start)):
        _clear_up(use)
        offer_reactions(use, _hit_as_settled(use, start, answering), start)
    else:
        leave_to_gm(play, use.target, use.battle.manual)


def _retort_again(move: Use, used: Used) -> Used | None:
    """Make a retort once more, if the move still gives cause for it."""
    play = move.play
    what, user = usable(play, used.kind, used.id), play.table.get(used.user.key)
    if what is None or user is None:
        return None
    if user.fainted or not answered(what, user, move.outcomes):
        play.say(f"{user.name}'s {what.move.name} has lost its cause, and is taken back.")
        return None
    use = _make_again(play, replace(used, asked=replace(used.asked, answered=None)), move.outcomes)
    assert use
    _clear_up(use)
    return _as_first_named(use)


def settle_again(play: Play, settled: Settled, reactions: Sequence[Use], start: Table, was: Table) -> None:
    """On a rewound table on which the reactions have been made, make the move that they answer."""
    mover = settled.used.user
    LastMove.edit_encounter(play, rewound=settled.rows)
    if settled.used.kind == "hit":
        is_seen = any(start.is_seen(start.combatants[key]) for key in settled.used.targets if key in start.combatants)
        play.say("The hit is settled again.", ("The hit is settled again.",) if is_seen else ())
    else:
        play.say(f"{mover.name}'s move is settled again.", public("{}'s move is settled again.", mover))
    for key in settled.rows:
        if (who := was.get(key)) and who.fainted and not start.combatants[key].fainted:
            play.announce("{}'s faint is taken back.", who, topic="spared")
    use = _make_again(play, settled.used, reactions=reactions)
    if use is None:
        return
    use.battle.manual += [text for one in reactions for text in one.battle.manual]
    _report(use)
    _clear_up(use)
    retorts = tuple(kept for one in settled.retorts if (kept := _retort_again(use, one)))
    again = as_settled(use, replace(settled.used, dice=dict(use.battle.kept)), start)
    offer_reactions(use, replace(again, reactions=tuple(map(_as_first_named, reactions)), retorts=retorts), start)
