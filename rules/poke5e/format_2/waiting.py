"""Landing a strike that waited in format 2, and whose line cannot be played again.

It goes by its user and the weather as they were, and its target as it is.
"""

from msgspec.structs import asdict, replace

from rules.engine.needs import Needs
from rules.game.play import Play
from rules.model.played import Faces
from rules.model.state import Combatant
from rules.poke5e.data.lookup import move_of
from rules.poke5e.engine.changes.ending import end_passing, store
from rules.poke5e.engine.changes.saves import Owed, strike_off
from rules.poke5e.engine.effects.sheets import Memory
from rules.poke5e.engine.planning.options import option_for, prepare
from rules.poke5e.engine.planning.strikes import plan_strike
from rules.poke5e.engine.reactions.answering import waiting_strike
from rules.poke5e.engine.records.asked import Asked
from rules.poke5e.engine.records.battle import battle_of
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.engine.resolving.landing import drain_and_recoil, follow_save, land
from rules.poke5e.engine.resolving.rolling import make_save, roll_to_land
from rules.poke5e.engine.resolving.stages import final_form
from rules.poke5e.format_2.dice import new_dice
from rules.poke5e.format_2.effects import new_effects, new_owed
from rules.poke5e.format_2.sheets import Answered2, LateStrikes, Owed2
from rules.text.refusal import Refusal


def _as_outcomes(play: Play, mover: Combatant, target: Combatant, old: Answered2 | None) -> list[Outcome]:
    """As much as was kept of the move that a reaction answered."""
    move = move_of(play, old.move) if old else None
    if not (old and move):
        return []
    use = Use(play, battle_of(play), mover, move, [target], Needs(play))
    strike = Strike(use, target, 0, "auto", move.type, move.scope, move.effect)
    return [Outcome(strike, landed=True, struck=True, hits=1, dealt=old.dealt, statuses=list(old.statuses))]


class LateStrike:
    def __init__(self, play: Play, who: Combatant, old: Owed2) -> None:
        assert old.used
        self._play, self._old, used = play, old, old.used
        what = option_for(play, used.kind, used.id)
        if what is None:
            raise Refusal(f"The data no longer has {old.name}: next ! drops that save.")
        play.dice.kept |= new_dice(used)
        said = asdict(used.asked)
        answering = _as_outcomes(play, who, used.user, said.pop("answered"))
        for id, state in new_effects(old.passing).items():
            store(play, who, id, state)

        scene = play.encounter.scene
        play.edit_encounter(scene=scene if old.scene is None else old.scene)
        targets = [one for key in used.targets if (one := play.table.get(key))]
        use, self._rule = final_form(*prepare(battle_of(play), used.user, what, targets, Asked(**said), answering))
        self.strike = plan_strike(use, self._rule, play.now(who), old.index)
        play.edit_encounter(scene=scene)
        use.tally = dict(Memory.of(play.table.get(used.user.key) or used.user).tried)

    def test(self) -> Test:
        """A copy, which the GM's line may change."""
        save = self.strike.save
        assert save
        return replace(save, modifiers=save.modifiers.copy())

    def land(self, dice: dict[str, Faces]) -> None:
        play, strike, rule = self._play, self.strike, self._rule
        play.dice.kept |= dice
        strike_off(play, new_owed(self._old))
        LateStrikes.edit_encounter(
            play, queue=tuple(one for one in LateStrikes.of(play.encounter).queue if one is not self._old)
        )
        if self._old.after_damage:
            follow_save(Outcome(strike, landed=True, struck=True, hits=1, margin=make_save(strike)), rule)
        else:
            landing = roll_to_land([strike])
            land(landing, rule)
            drain_and_recoil(strike.use, [landing.outcome])
        if user := play.table.get(strike.user.key):
            Memory.tally(play, user, tried=Memory.of(user).tried | strike.use.tally)
        end_passing(strike.battle)


def _can_be_played_again(play: Play, owed: Owed) -> bool:
    """Only if that leaves every row as it is. A rule may have been mended since, or the fight parked for a while."""
    found = waiting_strike(play, owed)
    return found is not None and found[0][-1].table.combatants == play.table.combatants


def late_strike(play: Play, who: Combatant, owed: Owed) -> LateStrike | None:
    old = next((one for one in LateStrikes.of(play.encounter).queue if new_owed(one) == owed), None)
    if old is None or _can_be_played_again(play, owed):
        return None
    table, late = play.table, LateStrike(play, who, old)
    if late.strike.save is None:  # The move has since taken another form, so nothing is left to land.
        play.table = table
        return None
    return late
