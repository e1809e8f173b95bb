"""`status` and `define status` as 5e has them: with sources, modifiers, transformations and the effects of moves."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from rules.common import definitions
from rules.common.health import statuses
from rules.common.health.statuses import STATUS, Called, drop_statuses, give_status, new_status
from rules.common.roster.who import ONE, Rows
from rules.game.play import Play
from rules.game.ruleset import StatusKind
from rules.grammar.commands import keyed, required
from rules.grammar.kinds import MODIFIER
from rules.model.state import Combatant, Status
from rules.poke5e.data.lookup import move_of
from rules.poke5e.engine.changes.concentration import end_concentration
from rules.poke5e.engine.changes.giving import Lasts
from rules.poke5e.engine.changes.statuses import (
    condition_of,
    grace_ends,
    note_status,
    rival_status,
    shielded,
    status_taken,
)
from rules.poke5e.engine.effects.sheets import EffectState, Fighter
from rules.poke5e.engine.planning.options import a_move, prepare
from rules.poke5e.engine.planning.shape import gifts_of
from rules.poke5e.engine.planning.strikes import plan_strike
from rules.poke5e.engine.records.battle import battle_of
from rules.poke5e.engine.records.strike import Outcome
from rules.poke5e.sheet import Stats
from rules.poke5e.statuses.transformations import begin_transformation, tera_state, tera_type
from rules.poke5e.verbs.move_names import ANY_TYPE
from rules.text.refusal import NeedsKey, Refusal
from rules.text.words import listed, signed

_MODIFIERS = ("attack", "ac", "damage", "saves")
_MODIFIER_PARAMS = tuple(keyed(name, MODIFIER) for name in _MODIFIERS)


def _taken_modifiers(how: dict[str, Any]) -> dict[str, int]:
    return {name: how.pop(name) for name in _MODIFIERS if name in how}


def _modifier_words(modifiers: dict[str, int]) -> str:
    return listed(f"{signed(value)} {'AC' if name == 'ac' else name}" for name, value in modifiers.items())


def _give_move_effect(play: Play, who: Combatant, id: str, by: Combatant | None, rounds: int | None) -> None:
    """The effect has its source's figures, or without one its bearer's, and takes nobody's concentration."""
    move = move_of(play, id)
    assert move
    use, rule = prepare(battle_of(play), by or who, a_move(move), [who])
    use.concentration = use.concentration and by is not None
    gifts = gifts_of(rule)
    if not gifts:
        raise Refusal(f"{move.name} leaves no effect to give: use it, or add ! for a plain label.")
    if rule.types or (rule.picks and rule.default_pick is None):
        raise Refusal(f"{move.name} needs a choice, which only use can make: use it, or add ! for a plain label.")
    if use.concentration and Fighter.of(use.user).concentrating != move.id:
        end_concentration(use.battle, use.user)
    outcome = Outcome(plan_strike(use, replace(rule, does=""), who, 0))
    replace(gifts[0], side="target", lasts=Lasts(rounds) if rounds else gifts[0].lasts)(outcome)


def _give(play: Play, who: Combatant, status: Status, kind: StatusKind, state: EffectState) -> None:
    battle = battle_of(play)
    if status.id in battle.edition.transformations and not who.has(status.id):
        begin_transformation(battle, who, status.id)
    if status.id == "tera" and (type := tera_type(battle, who)):
        state = replace(state, memo=tera_state(type).memo)
    if status.id == "tera" and not state.memo:
        raise NeedsKey("Tera takes one type: add it with type=.", "type", next(iter(who.types), "normal"))
    give_status(play, play.now(who), status, kind)
    old = Fighter.of(who).statuses.get(status.id, EffectState())
    note_status(play, who, status.id, replace(state, by=state.by or old.by, figures=old.figures | state.figures))
    if state.figures:
        play.say(f"It has {_modifier_words(state.figures)}.")
    status_taken(battle, who, status.id, play.table.get(state.by))


def _status(play: Play, who: Rows, name: Called, by: Combatant | None = None, type: str = "", **how: Any) -> None:
    modifiers = _taken_modifiers(how)
    if name.unknown and not modifiers and not play.overruling and move_of(play, name.id):
        for one in who:
            _give_move_effect(play, one, name.id, by, how.get("rounds"))
        return
    if type and name.id != "tera":
        raise Refusal("Only tera takes a type: leave out type=.")
    if by and (dc_by := condition_of(battle_of(play), name.id).dc) and (dc := dc_by(by)):
        how.setdefault("dc", dc)
    status, kind = new_status(play, name, **how, as_typed=bool(modifiers))
    rule = play.table.definitions.get(f"status:{status.id}")
    defined = {key: int(rule.fields[key]) for key in _MODIFIERS if key in rule.fields} if rule else {}
    for one in statuses.bearers(who, kind):
        _give(
            play, one, status, kind, replace(tera_state(type), by=by.key if by else None, figures=defined | modifiers)
        )


def name_span(play: Play, words: Sequence[str]) -> int:
    """`leech seed` is one name."""
    return (
        2 if len(words) > 1 and words[1].isalpha() and move_of(play, "".join(words[:2])) else STATUS.span(play, words)
    )


_PARAMS = statuses.status_.params
STATUS_VERB = replace(
    statuses.status_,
    help="Give a status, a move's effect or a modifier, for some rounds or until someone's turn",
    params=(
        _PARAMS[0],
        required("name", replace(STATUS, span=name_span)),
        *_PARAMS[2:],
        keyed("by", ONE),
        keyed("type", ANY_TYPE),
        *_MODIFIER_PARAMS,
    ),
    example="status 2 confused 2",
    run=_status,
)


def _define_status(play: Play, **how: Any) -> None:
    modifiers = _taken_modifiers(how)
    definitions.keep_status(play, more={name: str(value) for name, value in modifiers.items()}, **how)
    if modifiers:
        play.say(f"It gives {_modifier_words(modifiers)}.")


DEFINE_STATUS = replace(
    definitions.define_status,
    help="Make a status, with damage each turn or modifiers",
    params=(*definitions.define_status.params, *_MODIFIER_PARAMS),
    run=_define_status,
)


def check_given_by_hand(play: Play, who: Combatant, new: Status) -> None:
    battle, name = battle_of(play), new.id.replace("-", " ")
    if shield := shielded(battle, who, new.id, None):
        play.forbid(f"{shield} keeps {who.name} from being {name}")
    if new.id in Stats.of(who).grace:
        play.forbid(f"{who.name} has just recovered, and cannot be {name} again until {grace_ends(who, new.id)}")
    if other := rival_status(battle, who, new.id):
        play.forbid(f"{who.name} is already {other}, and can have one such status", f"cure {who.number} first")
    drop_statuses(play, who, [condition_of(battle, new.id).replaces], say=False)
