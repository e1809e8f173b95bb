"""Reactions that redirect, copy, steal or spoil another's move."""

from rules.common.roster.who import label
from rules.model.state import Combatant
from rules.poke5e.data.lookup import STRUGGLE, move_of
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.ending import store
from rules.poke5e.engine.changes.giving import THIS_MOVE, timed
from rules.poke5e.engine.effects.carried import lasting_on
from rules.poke5e.engine.effects.effect import Active, Effect, Verdict
from rules.poke5e.engine.effects.registry import declare, lasting
from rules.poke5e.engine.effects.rule import Reaction, Rule
from rules.poke5e.engine.effects.sheets import EffectState, Fighter
from rules.poke5e.engine.records.strike import NOBODY, Outcome, Strike, Use
from rules.poke5e.sheet import Stats
from rules.poke5e.vocabulary.needs import needs_a_move_to_answer
from rules.poke5e.vocabulary.place import makes_them_move
from rules.poke5e.vocabulary.reactions import answered_move, give_to, when, when_another_moves
from rules.poke5e.vocabulary.stat_changes import has_unfigured_gain


def _is_move(outcome: Outcome) -> bool:
    return outcome.use.kind == "move"


def _is_aimed_elsewhere(who: Combatant, outcome: Outcome) -> bool:
    strike = outcome.strike
    direct = _is_move(outcome) and not outcome.move.area and strike.target is not NOBODY
    at_another = strike.target.key != strike.user.key
    return direct and at_another and who.key not in (strike.user.key, strike.target.key)


def _draw_it(outcome: Outcome) -> None:
    outcome.use.redirects = (outcome.user.key,)


def _has_harmless_targets(outcome: Outcome) -> bool:
    return _is_move(outcome) and bool(outcome.use.targets) and not outcome.use.damaging


def _rows_out(use: Use) -> list[str]:
    return [label(who) for who in use.play.table.out if not who.fainted]


def _choose_its_target(outcome: Outcome) -> None:
    use = outcome.use
    use.redirects = tuple(who.key for who in use.play.table.out if label(who) == use.asked.pick)


def _choose_among_several(outcome: Outcome) -> None:
    if any(len(one.use.targets) > 1 for one in outcome.use.answering):
        outcome.battle.leave("The move now has one target. Apply it to any others that are chosen.")


declare(
    "follow-me",
    Rule(
        reaction=Reaction(
            _is_aimed_elsewhere, before=True, helps=lambda who, outcome: who.side == outcome.strike.target.side
        ),
        on_failed_save=_draw_it,
        place=makes_them_move(
            "If out of range, {targets} must move straight at {user}, provoking no attack.", "draws it in"
        ),
    ),
)
declare(
    "court-change",
    Rule(
        reaction=when_another_moves(_has_harmless_targets),
        picks=_rows_out,
        on_failed_save=(_choose_its_target, _choose_among_several),
        traits=("partial",),
    ),
)


def _hasty(me: Active, strike: Strike) -> None:
    strike.disadvantage()
    strike.save_advantage()
    if strike.damaging:
        strike.multiply_dice()


_HASTY = lasting("me-first", Effect(on.attacking(_hasty)))


def _go_first(use: Use) -> str:
    store(use.play, use.user, _HASTY.id, timed(EffectState(by=use.user.key), THIS_MOVE))
    use.user = use.play.now(use.user)
    return answered_move(use)


def _has_one_target(outcome: Outcome) -> bool:
    return _is_move(outcome) and len(outcome.use.targets) == 1 and not outcome.move.area


def _is_for_itself(outcome: Outcome) -> bool:
    return _is_move(outcome) and outcome.landed and outcome.strike.target.key == outcome.strike.user.key


def _snatch(outcome: Outcome) -> None:
    outcome.use.stops = f"{outcome.user.name} snatches it"
    outcome.use.steals = True


declare(
    "me-first",
    Rule(
        reaction=when(_has_one_target, before=True),
        needs=needs_a_move_to_answer,
        becomes=_go_first,
        traits=("foreseen",),
    ),
)
declare("snatch", Rule(reaction=when_another_moves(_is_for_itself), on_failed_save=_snatch))


def _boosts_its_user(outcome: Outcome) -> bool:
    had = Fighter.of(outcome.strike.user).effects
    gained = (me for me in lasting_on(outcome.battle, outcome.user) if had.get(me.id) != me.state)
    return _is_move(outcome) and any(
        me.raised() or has_unfigured_gain(me) for me in gained if me.state.by == outcome.strike.user.key
    )


def _saps(me: Active, new: Active) -> Verdict:
    return "block" if has_unfigured_gain(new) else new.raised() or None


_SAPPED = lasting("strength-sap", Effect(on.receiving(_saps)))
_UNHEALED = lasting("heal-block", Effect(traits=("unhealable",)))


def _sap(outcome: Outcome) -> None:
    if answered := outcome.use.first_answered:
        give_to(outcome, answered.strike.user, _SAPPED)


def _heals(outcome: Outcome) -> bool:
    return bool(outcome.healed) or (outcome.move.effect == "healing" and outcome.landed)


def _block_healing(outcome: Outcome) -> None:
    """A move that would heal later fails, since there is nothing yet to keep off."""
    for answered in outcome.use.answering:
        strike = answered.strike
        if answered.move.effect == "healing" and not strike.does:
            outcome.use.stops = "Heal Block prevents it"
        give_to(outcome, strike.user if strike.damaging else strike.target, _UNHEALED)


declare("strength-sap", Rule(aims="self", reaction=when_another_moves(_boosts_its_user), on_hit=_sap))
declare("heal-block", Rule(reaction=when_another_moves(_heals), on_hit=_block_healing))


def _can_be_sketched(use: Use) -> str | None:
    id = answered_move(use)
    if id == STRUGGLE.id or id in Stats.of(use.user).pp:
        return f"{use.user.name} already knows that move"
    return needs_a_move_to_answer(use)


def _sketch(outcome: Outcome) -> None:
    play, user = outcome.use.play, outcome.user
    if copied := move_of(play, answered_move(outcome.use)):
        kept = {id: left for id, left in Stats.of(user).pp.items() if id != outcome.move.id}
        Stats.edit(play, user, pp={**kept, copied.id: copied.pp})
        play.announce("{} learns {} in place of Sketch.", user, copied.name)


declare(
    "sketch",
    Rule(
        reaction=when_another_moves(_is_move, before=False),
        needs=_can_be_sketched,
        then=_sketch,
        manual=("Undo this if the move is a signature one, or only for legendary Pokémon.",),
    ),
)
