"""Grappling and shoving. In 2024 the target saves, and in 2018 it is a contest."""

from msgspec.structs import replace

from rules.common.reach import apart
from rules.common.roster.fields import size_rank
from rules.poke5e.engine.changes.consequences import target_gets
from rules.poke5e.engine.effects.effect import Active
from rules.poke5e.engine.effects.figures import is_
from rules.poke5e.engine.effects.registry import named
from rules.poke5e.engine.effects.rule import Consequences, Rule
from rules.poke5e.engine.planning.reach import MELEE, melee_reach
from rules.poke5e.engine.records.strike import Use
from rules.poke5e.vocabulary.effects import GRAPPLED
from rules.poke5e.vocabulary.escaping import WRIGGLING, grapple_dc
from rules.poke5e.vocabulary.needs import one_other
from rules.poke5e.vocabulary.place import Place

SIZES_LARGER = 1


def _needs_one_of_its_size(use: Use) -> str | None:
    user, target = use.user, use.target
    if user.size and target.size and size_rank(target.size) - size_rank(user.size) > SIZES_LARGER:
        deed = use.move.id if use.kind == "action" else "grapple"
        return f"{target.name} is {target.size.title()}, which is too large for a {user.size.title()} one to {deed}"
    return one_other(use)


AS_A_SAVE = Rule(
    range=MELEE,
    lands="save",
    save=("str", "dex"),
    dc=lambda use: grapple_dc(use.battle, use.need, use.user),
    needs=_needs_one_of_its_size,
)


def as_a_contest(save: Rule) -> Rule:
    return replace(save, check=("athletics",), save=WRIGGLING, dc=None)


def wrestles(then: Consequences = (), place: Place = ()) -> Rule:
    save = replace(AS_A_SAVE, time="action", on_failed_save=then, place=place)
    contest = as_a_contest(save)
    return replace(save, instead=lambda use: contest if use.battle.edition.year == "2018" else None)


def _is_let_go(me: Active) -> bool:
    holder = me.source
    if holder is None:
        return False
    is_out_of_reach = apart(me.play, holder, me.who) > melee_reach(me.battle, holder).metres
    return is_out_of_reach or is_(me.battle, holder, "incapacitated")


HOLDS = named("grapple", Rule(on_hit=target_gets(replace(GRAPPLED, ends_when=_is_let_go)))).on_hit
