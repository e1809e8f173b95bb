"""Moves that trade in HP itself: the user's, or a share of the target's."""

from msgspec.structs import replace

from rules.game.ruleset import Rest
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import faints, from_move, only_if, target_gets, user_gets
from rules.poke5e.engine.changes.damage import hurts
from rules.poke5e.engine.changes.ending import bearing, end, remember
from rules.poke5e.engine.changes.giving import THE_FIGHT, THROUGH_ITS_NEXT_TURN, place
from rules.poke5e.engine.changes.hit_points import heal, heals, make_faint
from rules.poke5e.engine.changes.statuses import relieve
from rules.poke5e.engine.effects.effect import Active, Changes, Effect
from rules.poke5e.engine.effects.memos import Memo, as_saved
from rules.poke5e.engine.effects.registry import declare, lasting
from rules.poke5e.engine.effects.rule import Charge, Rule
from rules.poke5e.engine.planning.move_rules import unraised
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.harm import Harm
from rules.poke5e.engine.records.strike import NOBODY, Outcome, Strike, Use
from rules.poke5e.vocabulary.consequences import take_real_hp
from rules.poke5e.vocabulary.needs import a_target, one_other
from rules.poke5e.vocabulary.plans import all_of, exact, needs_own_hp
from rules.poke5e.vocabulary.questions import left_by


def _takes_real_hp(strike: Strike, amount: int) -> None:
    exact(strike)
    strike.set_amount(amount)
    strike.go_by_its_target()
    if strike.harm:
        strike.harm.pass_temp_hp()


def _endeavor(strike: Strike) -> None:
    gap = max((strike.target.hp or 0) - needs_own_hp(strike), 0)
    _takes_real_hp(strike, min(gap, 5 * strike.use.need.level(strike.target)) if gap else 0)


def _after_round_one(use: Use) -> str | None:
    return f"{use.move.name} cannot be used in the first round" if use.play.encounter.round <= 1 else a_target(use)


class _Ruin(Memo, frozen=True):
    hp: int = 0


def _restore_maximum(me: Active) -> None:
    me.play.edit(me.now, max_hp=(me.now.max_hp or 0) + me.recall(_Ruin).hp)


def _recover(me: Active, rest: Rest) -> None:
    if rest != "short":
        end(me, say=False)
        if me.who.hp == me.who.max_hp:
            me.play.edit(me.now, hp=me.now.max_hp)


_RUINED = lasting(
    "ruination",
    Effect(
        on.end(_restore_maximum) | on.rest(_recover), lasts_past_fight=True, remembers=_Ruin, about="−{hp} maximum HP"
    ),
)


def _ruin(outcome: Outcome) -> None:
    """Ruling: the maximum comes back with a long rest, or at a Pokécenter."""
    who, earlier = outcome.target, bearing(outcome.battle, outcome.target, _RUINED.id)
    if who.max_hp and outcome.dealt:
        lost = outcome.dealt + (earlier.recall(_Ruin).hp if earlier else 0)
        if target_gets(_RUINED, THE_FIGHT, memo=_Ruin(lost))(outcome):
            outcome.use.play.edit(outcome.target, max_hp=who.max_hp - outcome.dealt)


_LOSES_HP = Rule(does="damage", type="", on_save="none", needs=a_target, has_side_effect=False)
declare("endeavor", replace(_LOSES_HP, plan=_endeavor, needs=_after_round_one))
declare(
    "natures-madness",
    replace(_LOSES_HP, plan=lambda strike: _takes_real_hp(strike, max((strike.target.hp or 0) // 2, 1))),
)
declare(
    "ruination",
    replace(_LOSES_HP, plan=lambda strike: _takes_real_hp(strike, (strike.target.hp or 0) // 2), on_failed_save=_ruin),
)
declare(
    "final-gambit",
    Rule(
        does="damage",
        plan=lambda strike: strike.set_amount(needs_own_hp(strike)),
        then=faints("user"),
    ),
)


def _needs_both_hp(strike: Strike) -> None:
    needs_own_hp(strike)
    if strike.target is not NOBODY:
        strike.use.need.hp(strike.target)


def _split_pain(outcome: Outcome) -> None:
    pair = (outcome.user, outcome.target)
    average = sum(who.hp or 0 for who in pair) // 2
    for who in pair:
        change = average - (who.hp or 0)
        if change < 0:
            take_real_hp(outcome, who, -change)
        else:
            outcome.healed += heal(outcome.battle, who, change, outcome.move.name)


declare(
    "pain-split",
    Rule(needs=one_other, plan=_needs_both_hp, on_failed_save=_split_pain, gist="both take their average HP"),
)


def _half(who: Combatant) -> int:
    return (who.max_hp or 0) // 2


def _can_spare_half(use: Use) -> str | None:
    spent = use.user.hp is not None and use.user.hp <= _half(use.user)
    return f"{use.move.name} would make {use.user.name} faint" if spent else None


_DRUMMED = Effect(
    scores={"str": 10},
    ends_when=lambda me: (me.who.hp or 0) > (me.who.max_hp or 0) - _half(me.who),
    about="until healed above half",
)
declare(
    "belly-drum",
    Rule(
        aims="self",
        needs=_can_spare_half,
        plan=needs_own_hp,
        on_hit=(
            lambda outcome: take_real_hp(outcome, outcome.user, _half(outcome.user)),
            user_gets(_DRUMMED, THE_FIGHT),
        ),
        gist=lambda strike: f"loses {_half(strike.user)} HP, for +10 STR",
    ),
)


def _share_the_pain(me: Active, harm: Harm, dealt: int) -> None:
    bonded = me.play.table.get(me.state.target)
    if bonded and bonded.place == "out" and harm.cause != "destiny-bond":
        hurts(me, bonded, dealt // 2)


_BONDED = Effect(on.hurt(_share_the_pain), about="its target takes half of what it takes")
declare(
    "destiny-bond", Rule(needs=one_other, on_failed_save=user_gets(_BONDED), gist="takes half of what its user takes")
)

# Bide.


class _Biding(Memo, frozen=True):
    stored: int = 0
    held: bool = False  # For one more turn.


def _store_damage(me: Active, harm: Harm, dealt: int) -> None:
    if me.state.fresh:
        so_far = me.recall(_Biding)
        remember(me, replace(so_far, stored=so_far.stored + dealt))


def _stored(use: Use) -> int:
    biding = left_by(use.battle, use.user, "bide")
    return biding.recall(_Biding).stored if biding else 0


def _bide_choices(use: Use) -> tuple[str, ...]:
    biding = left_by(use.battle, use.user, "bide")
    return ("strike", "hold") if biding and use.level >= 10 and not biding.recall(_Biding).held else ("strike",)


def _pays_back(strike: Strike) -> None:
    strike.set_amount(2 * _stored(strike.use))
    if "hold" in _bide_choices(strike.use):
        strike.use.remark("It can store damage for one more turn instead: pick=hold.")


_BIDING = lasting("bide", Effect(on.hurt(_store_damage), remembers=_Biding, about="{stored} damage stored"))
_KEEPS_BIDING = user_gets(
    _BIDING, THROUGH_ITS_NEXT_TURN, charging=True, memo=lambda outcome: _Biding(_stored(outcome.use), held=True)
)
_HOLDS = Rule(aims="self", pp=0, on_hit=_KEEPS_BIDING)
declare(
    "bide",
    Rule(
        charge=Charge(_BIDING),
        does="damage",
        type="",
        plan=all_of(unraised, _pays_back),
        picks=_bide_choices,
        default_pick="strike",
        instead=lambda use: _HOLDS if use.asked.pick == "hold" and "hold" in _bide_choices(use) else None,
    ),
)

# Fainting for a purpose.


def _cannot_dodge(me: Active, test: Test) -> None:
    if test.purpose == "save" and test.ability in ("str", "dex"):
        test.fail_at_once(by=20)


_MARKED = Effect(
    on.testing(_cannot_dodge),
    conditions=("incapacitated",),
    to_be_hit_edge="advantage",
    speed_times=0,
    tags=("stops-switching",),
    traits=("trapped",),
)
_DOOMED = Effect(on.expire(lambda me: make_faint(me.battle, me.who)), about="then faints, unless it has left")
_DOOMS = only_if(lambda outcome: not bearing(outcome.battle, outcome.target, "perish-song"), target_gets(_DOOMED))
declare(
    "memento",
    Rule(needs=one_other, on_hit=target_gets(_MARKED), then=faints("user"), gist="helpless for 2 rounds"),
)
declare(
    "perish-song",
    Rule(aims="allies", lands="save", on_failed_save=_DOOMS, gist="faints in 3 rounds, unless it has left"),
)


class _Wish(Memo, frozen=True):
    hp: int = 0  # With none, it heals in full.


def _grant_wish(me: Active, changes: Changes) -> None:
    """The wish is its trainer's to bear."""
    sent = (new for old, new in changes if old.place != "out" and new.place == "out" and new.owner == me.who.key)
    if who := next((one for one in sent if not one.fainted), None):
        end(me, say=False)
        relieve(me.battle, who)
        heals(me, who, me.recall(_Wish).hp or who.max_hp or 0)


_WISH = lasting(
    "*.for-the-next", Effect(on.after_line(_grant_wish), remembers=_Wish, about="heals the next Pokémon sent out")
)


def _wishing(in_full: bool) -> Rule:
    def wish(outcome: Outcome) -> None:
        user = outcome.user
        if trainer := outcome.use.play.table.get(user.owner):
            state = replace(from_move(outcome), memo=as_saved(_Wish(0 if in_full else user.hp or 0)))
            place(outcome.battle, trainer, _WISH.id_from(outcome.move.id), state)

    def needs(use: Use) -> str | None:
        return None if use.user.owner else f"{use.user.name} has no trainer to send out another"

    gist = "heals and cures the next one sent out"
    return Rule(aims="self", needs=needs, plan=needs_own_hp, on_hit=(wish, faints("user")), gist=gist)


declare("healing-wish", _wishing(in_full=False))
declare("lunar-dance", _wishing(in_full=True))
