"""Changes of form whose figures the ability itself gives."""

from collections.abc import Callable

from rules.game.display import Due
from rules.model.state import Combatant
from rules.poke5e.abilities.species_forms import form_due
from rules.poke5e.abilities.vocabulary import (
    GUARD,
    LONG_REST,
    OWN_FORM,
    SHORT_REST,
    is_non_volatile,
    own_score,
    raised_to_22,
)
from rules.poke5e.abilities.weather import feels
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import user_gets
from rules.poke5e.engine.changes.ending import bearing, end
from rules.poke5e.engine.changes.giving import give
from rules.poke5e.engine.changes.hit_points import give_temp_hp
from rules.poke5e.engine.changes.items_and_uses import has_use, use_up
from rules.poke5e.engine.effects.effect import Active, Changes, Effect
from rules.poke5e.engine.effects.figures import are_allies, hp_share
from rules.poke5e.engine.effects.registry import ability, lasting
from rules.poke5e.engine.effects.rule import Feature, Reaction, Rule
from rules.poke5e.engine.reactions.brief import offer_briefly
from rules.poke5e.engine.reactions.offers import is_its_moment
from rules.poke5e.engine.records.harm import Harm
from rules.poke5e.engine.records.strike import Outcome, Use
from rules.poke5e.vocabulary.effects import for_the_fight


def _until_a_rest(id: str, effect: Effect) -> Effect:
    return lasting(id, effect.plus(on.rest(lambda me, rest: end(me)), lasts_past_fight=True))


def _is_under_half(me: Active) -> bool:
    return hp_share(me.now) * 2 < 1


def _has(me: Active, effect: Effect) -> bool:
    return bearing(me.battle, me.who, effect.id) is not None


def _breaks_under_half(effect: Effect) -> Callable[[Active, Harm, int], object]:
    return lambda me, harm, dealt: _is_under_half(me) and not _has(me, effect) and give(me, me.who, effect)


def _has_the_figures(who: Combatant, form: str) -> bool:
    """Whether it was added as the species that is this form."""
    return form in (who.species or "").lower()


def _swapped(one: str, other: str) -> Callable[[Active], int]:
    return lambda me: own_score(me.who, other) - own_score(me.who, one)


ability(
    "zen-mode",
    Effect(
        on.types(lambda me, types: ("fire", "psychic")),
        when=_is_under_half,
        ac=4,
        scores={"str": _swapped("str", "wis"), "wis": _swapped("wis", "str")},
        tags=OWN_FORM,
    ),
)
ability(
    "zen-mode-galarian",
    Effect(
        on.types(lambda me, types: ("ice", "fire")), when=_is_under_half, scores={"str": 2, "dex": 2}, tags=OWN_FORM
    ),
)

_CRACKED = lasting("anger-shell", Effect(ac=-2, scores=raised_to_22(2, "str", "dex"), lasts_past_fight=True))
_CORE = _until_a_rest("shields-down", Effect(about="Core Form", ac=-4, scores={"dex": 6}))
ability("anger-shell", Effect(on.hurt(_breaks_under_half(_CRACKED))))
ability(
    "shields-down",
    Effect(
        on.refuses_status(is_non_volatile) | on.hurt(_breaks_under_half(_CORE)),
        when=lambda me: not _has(me, _CORE) and not _has_the_figures(me.who, "core"),
        tags=(*OWN_FORM, GUARD),
    ),
)


def _freeze_over(me: Active) -> None:
    if feels(me, "hail"):
        end(me)


_NO_ICE = _until_a_rest("ice-face", Effect(on.turn_start(_freeze_over), about="No-Ice Form", ac=-3, speed=5))
ability(
    "ice-face",
    Effect(
        on.defending(lambda me, harm: harm.halve()) | on.hurt(lambda me, harm, dealt: give(me, me.who, _NO_ICE)),
        when=lambda me: not _has(me, _NO_ICE),
        tags=(*OWN_FORM, GUARD),
    ),
)


def _wear_the_disguise(me: Active) -> None:
    if has_use(me):
        use_up(me)
        give_temp_hp(me.battle, me.who, 2 * me.level)


ability("disguise", Feature(effect=Effect(on.enter(_wear_the_disguise), tags=OWN_FORM), uses=SHORT_REST))

_SCATTERED = _until_a_rest("schooling.scattered", Effect(about="cannot school again before a rest"))


def _scatter(me: Active, harm: Harm, dealt: int) -> None:
    if hp_share(me.now) * 4 < 1:
        end(me)
        give(me, me.who, _SCATTERED)


_SCHOOL = for_the_fight(
    "schooling", Effect(on.hurt(_scatter), about="School Form", ac=5, scores=dict.fromkeys(("str", "dex", "con"), 5))
)


def _cannot_school(use: Use) -> str | None:
    who = use.user
    if _has_the_figures(who, "school"):
        return f"{who.name} already has the School Form's figures"
    if use.level < 5 or hp_share(who) * 4 <= 1:
        return f"{who.name} needs level 5, and over a quarter of its HP"
    return f"{who.name} needs a short rest first" if bearing(use.battle, who, _SCATTERED.id) else None


def _must_go_solo(me: Active) -> Due | None:
    return (
        form_due(me, "wishiwashi-solo-form")
        if _has_the_figures(me.who, "school") and hp_share(me.who) * 4 < 1
        else None
    )


ability(
    "schooling",
    Feature(
        effect=Effect(on.due(_must_go_solo), tags=OWN_FORM),
        use=Rule(aims="self", needs=_cannot_school, then=user_gets(_SCHOOL)),
    ),
)


def _a_person_is_hurt(who: Combatant, outcome: Outcome) -> bool:
    return outcome.dealt > 0 and outcome.target.is_trainer and are_allies(who, outcome.target)


def _sees_a_person_hurt(me: Active, changes: Changes) -> None:
    """A move's damage brings an offer instead."""
    allies = ((old, new) for old, new in changes if new.is_trainer and are_allies(me.who, new))
    is_hurt = any((new.hp or 0) + new.temp_hp < (old.hp or 0) + old.temp_hp for old, new in allies)
    if is_hurt and has_use(me) and not is_its_moment(me):
        line = offer_briefly(me.play, me.who, me.id, me.name)
        me.play.say(f"{me.who.name}'s {me.name} could answer that ({line}).", topic="aside")


_HERO = for_the_fight(
    "zero-to-hero",
    Effect(
        on.speeds(lambda me, speeds: speeds | {"walking": 30}),
        about="Hero Form, Medium",
        ac=4,
        scores=raised_to_22(4, "str", "dex"),
    ),
)
ability(
    "zero-to-hero",
    Feature(
        effect=Effect(on.after_line(_sees_a_person_hurt), tags=OWN_FORM),
        use=Rule(aims="self", time="free", reaction=Reaction(_a_person_is_hurt), then=user_gets(_HERO)),
        uses=LONG_REST,
    ),
)


def _embodies(name: str) -> Effect:
    return Effect(
        when=lambda me: me.who.has("tera"),
        scores={name: lambda me: max(23 - own_score(me.who, name), 0)},
        tags=OWN_FORM,
    )


for _mask, _score in (("cornerstone", "con"), ("heartflame", "str"), ("teal", "dex"), ("wellspring", "cha")):
    ability(f"embody-aspect-{_mask}", _embodies(_score))
