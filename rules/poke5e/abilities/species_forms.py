"""Changes of form that the data has as another species."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from rules.game.display import Due
from rules.grammar.proposals import propose
from rules.model.state import Combatant
from rules.poke5e.abilities.vocabulary import OWN_FORM, partly, times_modifier
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import user_gets
from rules.poke5e.engine.changes.ending import bearing, end
from rules.poke5e.engine.changes.giving import Lasts, give
from rules.poke5e.engine.changes.hit_points import heal
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.figures import hp_share
from rules.poke5e.engine.effects.memos import Memo
from rules.poke5e.engine.effects.registry import ability, lasting
from rules.poke5e.engine.effects.rule import Feature, Rule, Uses
from rules.poke5e.engine.records.harm import Harm
from rules.poke5e.engine.records.strike import Outcome, Use
from rules.poke5e.sheet import Stats
from rules.poke5e.statuses.transformations import STELLAR
from rules.poke5e.vocabulary.forms import become
from rules.text.words import fold


def _is(who: Combatant, species: str) -> bool:
    return fold(who.species or "") == fold(species)


def form_due(me: Active, species: str) -> Due | None:
    who = me.who
    text, line = f"{who.name} changes form, by {me.name}", propose("set", [who], species=species)
    return None if _is(who, species) or who.fainted else Due("form", who, text, (line,), species)


def _follows(wanted: Callable[[Combatant], str]) -> Effect:
    return Effect(on.due(lambda me: form_due(me, wanted(me.who))), tags=OWN_FORM)


def _by_item(item: str, holding: str, otherwise: str) -> Effect:
    return _follows(lambda who: holding if item in Stats.of(who).items else otherwise)


def _power_construct(species: str, next_ability: str) -> Effect:
    def when_hurt(me: Active, harm: Harm, dealt: int) -> None:
        if hp_share(me.now) * 2 < 1 and not me.now.fainted:
            become(me.battle, me.who, species)
            Stats.edit(me.play, me.who, ability=next_ability)
            heal(me.battle, me.who, me.now.max_hp or 0, me.name)

    return Effect(on.hurt(when_hurt), tags=OWN_FORM)


def _relic_song(me: Active, use: Use) -> None:
    if use.move.id == "relic-song":
        become(me.battle, me.who, "meloetta-aria" if _is(me.who, "meloetta-pirouette") else "meloetta-pirouette")


def _back_to_aria(me: Active) -> None:
    if _is(me.who, "meloetta-pirouette"):
        become(me.battle, me.who, "meloetta-aria")


ability("power-construct-10", _power_construct("zygarde-50-forme", "power-construct-50"))
ability("power-construct-50", _power_construct("zygarde-complete-forme", "power-construct-100"))
ability("power-construct-100 form-change-cherrim form-change-arceus", Effect(tags=OWN_FORM))
ability("form-change-meloetta", Effect(on.after_move(_relic_song) | on.fight_end(_back_to_aria), tags=OWN_FORM))
ability("form-change-giratina", _by_item("griseous-orb", "giratina-origin-forme", "giratina-altered-forme"))
ability("form-change-hoopa", _by_item("prison-bottle", "hoopa-unbound", "hoopa-confined"))


def _at_will(forms: Mapping[str, str], time: str = "free") -> Feature:
    """`pick=` chooses the form. What it takes to change, such as an appliance, is the GM's to judge."""

    def change(outcome: Outcome) -> None:
        become(outcome.battle, outcome.user, forms[outcome.use.asked.pick])

    return Feature(
        effect=Effect(tags=OWN_FORM), use=Rule(aims="self", time=time, picks=tuple(forms), then=change, story=True)
    )


ability("form-change-kyurem", _at_will({"white": "white-kyurem", "black": "black-kyurem", "normal": "kyurem"}))
ability(
    "form-change-necrozma",
    _at_will({"dusk-mane": "dusk-mane-necrozma", "dawn-wings": "dawn-wings-necrozma", "normal": "necrozma"}),
)
_APPLIANCES = {name: f"rotom-{name}" for name in ("heat", "wash", "frost", "fan", "mow")}
_STYLES = {name: f"oricorio-{name}-style" for name in ("baile", "pau", "sensu", "pom-pom")}
ability("form-change-rotom", _at_will(_APPLIANCES | {"normal": "rotom"}, "bonus action"))
ability("form-change-oricorio", _at_will(_STYLES))
ability("form-change-shaymin", _at_will({"land": "shaymin-land", "sky": "shaymin-sky"}))
ability("form-change-keldeo", Effect(tags=OWN_FORM))  # Its two forms have the same figures.

_MASKS = {"teal": "grass", "wellspring": "water", "heartflame": "fire", "cornerstone": "rock"}


def _type_of_its_mask(me: Active) -> str:
    return next((type for mask, type in _MASKS.items() if mask in fold(me.who.species or "")), _MASKS["teal"])


class _Before(Memo, frozen=True):
    species: str = ""


def _shed_the_stars(me: Active) -> None:
    become(me.battle, me.who, me.recall(_Before).species)


_STELLAR_FORM = lasting(
    "form-change-terapagos",
    Effect(
        on.gain(lambda me: become(me.battle, me.who, "terapagos-stellar"))
        | on.end(_shed_the_stars)
        | on.fight_end(end),
        about="Stellar Form",
        remembers=_Before,
        lasts_past_fight=True,
        ends_when=lambda me: not me.who.has("tera"),
    ),
)


def _take_stellar_form(me: Active, status: str, source: Combatant | None) -> None:
    if status == "tera" and not bearing(me.battle, me.who, _STELLAR_FORM.id):
        give(me, me.who, _STELLAR_FORM, memo=_Before(me.who.species or ""))


_MASKED = _at_will({mask: f"ogerpon-{mask}-mask" for mask in _MASKS})
ability("form-change-ogerpon", replace(_MASKED, effect=Effect(on.tera_type(_type_of_its_mask), tags=OWN_FORM)))
ability(
    "form-change-terapagos", Effect(on.tera_type(lambda me: STELLAR) | on.status(_take_stellar_form), tags=OWN_FORM)
)
ability(
    "form-change-ultra-necrozma", partly("set WHO species=ultra-necrozma, and give it mega.", Effect(tags=OWN_FORM))
)

_TERASTAL = Effect(
    on.gain(lambda me: become(me.battle, me.who, "terapagos-terastal"))
    | on.end(lambda me: become(me.battle, me.who, "terapagos")),
    about="Terastal Form, until cure ends it",
)
ability(
    "tera-shift",
    Feature(
        effect=Effect(tags=OWN_FORM),
        use=Rule(aims="self", then=user_gets(_TERASTAL, Lasts(100))),
        uses=Uses(times_modifier("con"), "long"),
    ),
)
