"""Abilities that bring or end the weather as their bearer comes out."""

from rules.dex.types import TYPES, effectiveness
from rules.poke5e.abilities.vocabulary import (
    SUMMONED_ROUNDS,
    UNBREAKABLE,
    holders,
    own_score,
)
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.summoning import summon
from rules.poke5e.engine.effects.census import is_present
from rules.poke5e.engine.effects.effect import Active, Changes, Effect
from rules.poke5e.engine.effects.registry import ability, lasting
from rules.poke5e.engine.effects.sheets import Battlefield, EffectState, Memory, Summoned, origin_of
from rules.poke5e.engine.effects.weather import GROUPS, in_scene
from rules.poke5e.engine.records.harm import Harm

_BRINGERS = {"drizzle": "rain", "drought": "sun", "sand-stream": "sandstorm", "snow-warning": "hail"}
_PRIMAL = ("desolate-land", "primordial-sea", "delta-stream")


def _is_outrun(me: Active) -> bool:
    """Whether a quicker Pokémon's ability has brought the weather in this same round."""
    brought = Battlefield.of(me.play.encounter).summoned.get("weather")
    if brought is None or brought.cause not in _BRINGERS or brought.round != me.play.encounter.round:
        return False
    rival = me.play.table.get(brought.state.by)
    return rival is not None and own_score(rival, "dex") > own_score(me.who, "dex")


def _bring_weather(me: Active) -> None:
    if not in_scene(me.battle, "indoors", "underwater") and not _is_outrun(me):
        me.play.say(f"{me.who.name}'s {me.name} acts.")
        summon(me.battle, me.who, _BRINGERS[me.id], me.id, EffectState(rounds=SUMMONED_ROUNDS))


ability(" ".join(_BRINGERS), Effect(on.enter(_bring_weather)))


def _shelter_from_weakness(me: Active, harm: Harm) -> None:
    if "flying" in harm.types and harm.type in TYPES and effectiveness(harm.type, ["flying"]) == 1:
        harm.leave_out("flying")


def _primal(id: str, tag: str, aura: Effect) -> None:
    held = lasting(f"{id}.weather", Effect(ends_with_source=True))

    def hold(me: Active) -> None:
        """Beside another such weather it is kept under its own name, so that each ends with its own source."""
        play, scene = me.play, me.play.encounter.scene
        summoned = Battlefield.of(play.encounter).summoned
        own = next((key for key, one in summoned.items() if one.effect == held.id and tag in scene), "")
        if holders(me.battle, "teraform-zero") or (own and is_present(play.table.get(summoned[own].state.by))):
            return
        kept = {**summoned, own or tag: Summoned(tag, EffectState(by=me.who.key), held.id)}
        if not any(origin_of(one.effect) in _PRIMAL and one.tag in scene for one in summoned.values()):
            summon(me.battle, me.who, tag, "", EffectState(), held.id, insists=True)
            return
        Battlefield.edit_encounter(play, summoned=kept)
        if tag not in scene:
            play.edit_encounter(scene=(*scene, tag))
            play.announce("The weather is also {}.", tag.replace("-", " "))

    def after_line(me: Active, changes: Changes) -> None:
        if me.id in Memory.of(me.who).entered:
            hold(me)

    ability(id, Effect(on.enter(hold) | on.after_line(after_line), traits=("fixes-weather",), spreads=aura))


_primal("desolate-land", "sun", Effect(immune_to=("water",), tags=(UNBREAKABLE,)))
_primal("primordial-sea", "rain", Effect(immune_to=("fire",), tags=(UNBREAKABLE,)))
_primal("delta-stream", "strong-winds", Effect(on.matchup(_shelter_from_weakness), tags=(UNBREAKABLE,)))


def _teraform_zero(me: Active, changes: Changes) -> None:
    scene = me.play.encounter.scene
    if any(tag in GROUPS for tag in scene):
        me.play.edit_encounter(scene=tuple(tag for tag in scene if tag not in GROUPS))
        me.play.say(f"{me.who.name}'s {me.name} ends the weather and the terrain.")


ability("teraform-zero", Effect(on.after_line(_teraform_zero), traits=("fixes-weather", "fixes-terrain")))
