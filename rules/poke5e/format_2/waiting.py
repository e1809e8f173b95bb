"""Landing a strike that waited in format 2: by its user and the weather as they were, on its target as it is."""

import msgspec
from msgspec.structs import replace

from rules.engine.needs import Needs
from rules.game.play import Play
from rules.model.played import Faces
from rules.model.state import Combatant
from rules.poke5e.engine.changes.ending import end_passing, store
from rules.poke5e.engine.changes.saves import Owed, strike_off
from rules.poke5e.engine.effects.figures import saving_throw
from rules.poke5e.engine.effects.sheets import Memory
from rules.poke5e.engine.planning.options import option_for, prepare
from rules.poke5e.engine.planning.strikes import plan_strike
from rules.poke5e.engine.records.asked import Asked
from rules.poke5e.engine.records.battle import battle_of
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.strike import Outcome
from rules.poke5e.engine.resolving.landing import drain_and_recoil, follow_save, land
from rules.poke5e.engine.resolving.rolling import make_save, roll_to_land
from rules.poke5e.engine.resolving.stages import final_form
from rules.poke5e.format_2.effects import new_dice, new_effects, new_owed
from rules.poke5e.format_2.sheets import LateStrikes, Owed2
from rules.text.refusal import Refusal


class LateStrike:
    def __init__(self, play: Play, who: Combatant, old: Owed2) -> None:
        assert old.used
        self._play, self._old, used = play, old, old.used
        what = option_for(play, used.kind, used.id)
        if what is None:
            raise Refusal(f"The data no longer has {old.name}: next ! drops that save.")
        play.dice.kept |= new_dice(used.dice)
        asked = msgspec.convert({name: one for name, one in used.asked.items() if name != "answered"}, Asked)
        for id, state in new_effects(old.passing).items():
            store(play, who, id, state)

        scene = play.encounter.scene
        play.edit_encounter(scene=scene if old.scene is None else old.scene)
        targets = [one for key in used.targets if (one := play.table.get(key))]
        use, self._rule = final_form(*prepare(battle_of(play), used.user, what, targets, asked))
        self._strike = plan_strike(use, self._rule, play.now(who), old.index)
        play.edit_encounter(scene=scene)
        use.tally = dict(Memory.of(play.table.get(used.user.key) or used.user).tried)

    def test(self) -> Test:
        """A copy, which the GM's line may change."""
        save, old = self._strike.save, self._old
        if save is None:
            return saving_throw(battle_of(self._play), Needs(self._play), self._strike.target, old.ability)
        return replace(save, modifiers=save.modifiers.copy())

    def land(self, dice: dict[str, Faces]) -> None:
        play, strike, rule = self._play, self._strike, self._rule
        play.dice.kept |= dice
        strike_off(play, new_owed(self._old))
        LateStrikes.edit_encounter(
            play, queue=tuple(one for one in LateStrikes.of(play.encounter).queue if one is not self._old)
        )
        if self._old.after_damage and strike.save:
            follow_save(Outcome(strike, landed=True, struck=True, hits=1, margin=make_save(strike)), rule)
        elif not self._old.after_damage:
            landing = roll_to_land([strike])
            land(landing, rule)
            drain_and_recoil(strike.use, [landing.outcome])
        if user := play.table.get(strike.user.key):
            Memory.edit(play, user, tried=Memory.of(user).tried | strike.use.tally)
        end_passing(strike.battle)


def late_strike(play: Play, who: Combatant, owed: Owed) -> LateStrike | None:
    old = next((one for one in LateStrikes.of(play.encounter).queue if new_owed(one) == owed), None)
    return LateStrike(play, who, old) if old else None
