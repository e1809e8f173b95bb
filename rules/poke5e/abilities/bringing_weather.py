"""Abilities that bring or end the weather as their bearer comes out."""

from rules.dex.types import TYPES, effectiveness
from rules.poke5e.abilities.vocabulary import (
    SUMMONED_ROUNDS,
    UNBREAKABLE,
    holders,
    own_score,
)
from rules.poke5e.effects.active import is_present
from rules.poke5e.effects.builtin.weather import GROUPS, in_scene
from rules.poke5e.effects.changes.summoning import summon
from rules.poke5e.effects.effect import Active, Changes, Effect
from rules.poke5e.effects.records.harm import Harm
from rules.poke5e.effects.registry import ability, lasting
from rules.poke5e.effects.sheets import Battlefield, Borne, Memory, Summoned, origin_of

_BRINGERS = {"drizzle": "rain", "drought": "sun", "sand-stream": "sandstorm", "snow-warning": "hail"}
_PRIMAL = ("desolate-land", "primordial-sea", "delta-stream")


def _is_outrun(me: Active) -> bool:
    """Whether a quicker Pokémon's ability has brought the weather in this same round."""
    brought = Battlefield.of(me.play.encounter).summoned.get("weather")
    if brought is None or brought.borne.word not in _BRINGERS or brought.borne.number != me.play.encounter.round:
        return False
    rival = me.play.table.get(brought.borne.by)
    return rival is not None and own_score(rival, "dex") > own_score(me.who, "dex")


def _bring_weather(me: Active) -> None:
    if not in_scene(me.battle, "indoors", "underwater") and not _is_outrun(me):
        me.play.say(f"{me.who.name}'s {me.name} acts.")
        borne = Borne(rounds=SUMMONED_ROUNDS, word=me.id, number=me.play.encounter.round)
        summon(me.battle, me.who, _BRINGERS[me.id], borne)


ability(" ".join(_BRINGERS), Effect(on_enter=_bring_weather))


def _shelter_from_weakness(me: Active, harm: Harm) -> None:
    if "flying" in harm.types and harm.type in TYPES and effectiveness(harm.type, ["flying"]) == 1:
        harm.types = tuple(type for type in harm.types if type != "flying")


def _primal(id: str, tag: str, aura: Effect) -> None:
    held = lasting(f"{id}.weather", Effect(ends_with_source=True))

    def hold(me: Active) -> None:
        """Beside another such weather it is kept under its own name, so that each ends with its own source."""
        play, scene = me.play, me.play.encounter.scene
        summoned = Battlefield.of(play.encounter).summoned
        own = next((key for key, one in summoned.items() if one.effect == held.id and tag in scene), "")
        if holders(me.battle, "teraform-zero") or (own and is_present(play.table.get(summoned[own].borne.by))):
            return
        kept = {**summoned, own or tag: Summoned(tag, Borne(by=me.who.key), held.id)}
        if not any(origin_of(one.effect) in _PRIMAL and one.tag in scene for one in summoned.values()):
            summon(me.battle, me.who, tag, Borne(), held.id, insists=True)
            return
        Battlefield.edit_encounter(play, summoned=kept)
        if tag not in scene:
            play.edit_encounter(scene=(*scene, tag))
            play.announce("The weather is also {}.", tag.replace("-", " "))

    def after_line(me: Active, changes: Changes) -> None:
        if me.id in Memory.of(me.who).entered:
            hold(me)

    ability(id, Effect(on_enter=hold, after_line=after_line, fixes=("weather",), spreads=aura))


_primal("desolate-land", "sun", Effect(immune_to=("water",), tags=(UNBREAKABLE,)))
_primal("primordial-sea", "rain", Effect(immune_to=("fire",), tags=(UNBREAKABLE,)))
_primal("delta-stream", "strong-winds", Effect(defending=_shelter_from_weakness, tags=(UNBREAKABLE,)))


def _teraform_zero(me: Active, changes: Changes) -> None:
    scene = me.play.encounter.scene
    if any(tag in GROUPS for tag in scene):
        me.play.edit_encounter(scene=tuple(tag for tag in scene if tag not in GROUPS))
        me.play.say(f"{me.who.name}'s {me.name} ends the weather and the terrain.")


ability("teraform-zero", Effect(after_line=_teraform_zero, fixes=("weather", "terrain")))
