"""Moves that change what a Pokémon is: its types, its ability, or all of it."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.dex.types import TYPES, effectiveness
from rules.poke5e.data.lookup import move_of
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import target_gets, user_gets
from rules.poke5e.engine.changes.giving import UNTIL_ITS_TURN
from rules.poke5e.engine.effects.bond import is_over_max_sr
from rules.poke5e.engine.effects.carried import ability_now
from rules.poke5e.engine.effects.effect import MODIFIERS, Active, Effect
from rules.poke5e.engine.effects.figures import listed_speeds, types_of
from rules.poke5e.engine.effects.memos import OfAbility, OfTypes
from rules.poke5e.engine.effects.registry import declare, lasting
from rules.poke5e.engine.effects.rule import Consequence, Rule
from rules.poke5e.engine.effects.sheets import Memory
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.strike import NOBODY, Outcome, Strike, Use
from rules.poke5e.sheet import Stats
from rules.poke5e.vocabulary.effects import RETYPED
from rules.poke5e.vocabulary.granting import for_user, unless_it_saves
from rules.poke5e.vocabulary.needs import a_target, one_other
from rules.poke5e.vocabulary.plans import hint
from rules.poke5e.vocabulary.questions import has_innate_ability

# Types.


declare("soak", unless_it_saves(RETYPED, memo=OfTypes(("water",))))
declare("forests-curse", unless_it_saves(RETYPED, memo=OfTypes(("grass",))))
declare("trick-or-treat", unless_it_saves(RETYPED, memo=OfTypes(("ghost",))))
declare("magic-powder", unless_it_saves(RETYPED, memo=OfTypes(("psychic",))))
declare("camouflage", replace(for_user(RETYPED), types=tuple(TYPES)))


def _needs_types(strike: Strike) -> None:
    if strike.target is not NOBODY:
        strike.use.need(strike.target, "types", strike.target.types or None, ())


def _targets_types(outcome: Outcome) -> OfTypes:
    return OfTypes(types_of(outcome.battle, outcome.target))


declare(
    "reflect-type",
    Rule(
        needs=one_other,
        plan=_needs_types,
        on_hit=user_gets(RETYPED, memo=_targets_types),
        gist="its user takes its types",
    ),
)


def _keeps_its_own_stab(me: Active, strike: Strike) -> None:
    strike.give_stab(strike.type in me.who.types or "STAB" in strike.move.modifier)


def _types_of_its_moves(use: Use) -> list[str]:
    types = (move.type for id in Stats.of(use.user).pp if (move := move_of(use.play, id)))
    return [type for type in dict.fromkeys(types) if type in TYPES]


def _proof_types(use: Use) -> list[str]:
    """The types that resist, or are immune to, the last blow that the user took."""
    blow = Memory.of(use.user).hurt_type
    return [type for type in TYPES if blow in TYPES and effectiveness(blow, [type]) in (None, -1)]


def _was_hit(use: Use) -> str | None:
    return None if _proof_types(use) else f"No move with a type has hurt {use.user.name} since its last turn"


_CONVERTED = RETYPED.plus(on.basis(_keeps_its_own_stab), about="defends as {types} type")
declare("conversion", replace(for_user(_CONVERTED, UNTIL_ITS_TURN), types=_types_of_its_moves))
declare("conversion-2", replace(for_user(RETYPED, UNTIL_ITS_TURN), types=_proof_types, needs=_was_hit))

# Abilities.

_OTHER_ABILITY = lasting("*.ability", Effect(about="its ability is {name}", remembers=OfAbility))


def _involves(user: bool, target_known: bool) -> Callable[[Strike], None]:
    """Ask for the abilities that are copied, and fail against one that is part of what its Pokémon is."""

    def plan(strike: Strike) -> None:
        use, target = strike.use, strike.use.target
        if target is NOBODY:
            return
        if user:
            use.need(use.user, "ability", ability_now(use.user), "")
        if target_known:
            use.need(target, "ability", ability_now(target), "")
        involved = (use.user, target) if user or target_known else (target,)
        if fixed := next((who for who in involved if has_innate_ability(use.battle, who)), None):
            strike.block(f"{fixed.name}'s ability cannot be changed or copied")

    return plan


def _becomes(id: str) -> Consequence:
    return target_gets(_OTHER_ABILITY, memo=OfAbility(id))


def _take_its_ability(outcome: Outcome) -> None:
    user_gets(_OTHER_ABILITY, memo=OfAbility(ability_now(outcome.strike.target) or ""))(outcome)


def _give_own_ability(outcome: Outcome) -> None:
    _becomes(ability_now(outcome.strike.user) or "")(outcome)


def _sketch(outcome: Outcome) -> None:
    """The first row named is the model, and the rest are the user's allies."""
    model = outcome.use.target
    if outcome.target.key == model.key:
        _take_its_ability(outcome)
    elif not has_innate_ability(outcome.battle, outcome.target):
        _becomes(ability_now(model) or "")(outcome)


declare("worry-seed", Rule(plan=_involves(user=False, target_known=False), on_failed_save=_becomes("insomnia")))
declare("simple-beam", Rule(plan=_involves(user=False, target_known=False), on_failed_save=_becomes("simple")))
declare(
    "entrainment",
    Rule(
        plan=_involves(user=True, target_known=False), on_failed_save=_give_own_ability, gist="takes its user's ability"
    ),
)
declare(
    "doodle",
    Rule(
        needs=a_target,
        plan=_involves(user=False, target_known=True),
        review=hint("Allies within 5 ft of its user copy it too: name them after its target."),
        on_hit=_sketch,
        gist="its ability is copied",
    ),
)
declare(
    "role-play",
    Rule(
        needs=one_other,
        plan=_involves(user=False, target_known=True),
        on_failed_save=_take_its_ability,
        gist="its ability is copied",
    ),
)
declare(
    "skill-swap",
    Rule(
        needs=one_other,
        plan=_involves(user=True, target_known=True),
        on_failed_save=(_take_its_ability, _give_own_ability),
        gist="they swap abilities",
    ),
)

# Transform.


class _Likeness(OfAbility, frozen=True):
    """The target's own sheet, without whatever effects that had."""

    types: tuple[str, ...] = ()
    speeds: dict[str, int] = {}
    moves: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()


def _copied_moves(me: Active) -> tuple[str, ...]:
    return me.recall(_Likeness).moves


def _only_copied_moves(me: Active, use: Use) -> str | None:
    return None if use.move.id in _copied_moves(me) else f"is transformed, and does not have {use.move.name}"


def _copied_skills(me: Active, test: Test) -> None:
    own, copied = Stats.of(me.who).skills, me.recall(_Likeness).skills
    if test.skill in copied and test.skill not in own:
        test.add(me.pb)
    elif test.skill in own and test.skill not in copied:
        test.add(-me.pb)


_TRANSFORMED = MODIFIERS.plus(
    on.types(lambda me, types: me.recall(_Likeness).types)
    | on.speeds(lambda me, speeds: me.recall(_Likeness).speeds)
    | on.knows(_copied_moves)
    | on.forbids(_only_copied_moves)
    | on.testing(_copied_skills),
    about="a copy of its target",
    tags=("form",),
    remembers=_Likeness,
)


def _differences(outcome: Outcome) -> dict[str, int]:
    own, theirs = Stats.of(outcome.user), Stats.of(outcome.target)
    changes = {name: score - own.scores[name] for name, score in theirs.scores.items() if name in own.scores}
    return changes if own.ac is None or theirs.ac is None else {**changes, "ac": theirs.ac - own.ac}


def _likeness(outcome: Outcome) -> _Likeness:
    target, stats = outcome.target, Stats.of(outcome.target)
    return _Likeness(ability_now(target) or "", target.types, listed_speeds(target), tuple(stats.pp), stats.skills)


def _fail_if_uncontrollable(outcome: Outcome) -> None:
    use = outcome.use
    trainer = use.play.table.get(use.user.owner)
    if trainer and is_over_max_sr(use.play, use.target, trainer):
        use.failed = f"{trainer.name} could not control a Pokémon of that SR"


_TRANSFORMS = user_gets(_TRANSFORMED, figures=_differences, memo=_likeness)
declare(
    "transform",
    Rule(
        needs=one_other,
        plan=_needs_types,
        first=_fail_if_uncontrollable,
        on_hit=_TRANSFORMS,
        gist="its user becomes a copy of it",
    ),
)
