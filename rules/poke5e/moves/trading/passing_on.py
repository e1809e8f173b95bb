"""Moves that pass on a status, or all that a Pokémon bears."""

from msgspec.structs import replace

from rules.common.health.statuses import drop_statuses
from rules.common.party.team import send
from rules.model.state import Combatant
from rules.poke5e.engine.changes.concentration import held_by
from rules.poke5e.engine.changes.ending import amend, store
from rules.poke5e.engine.changes.statuses import inflict, note_status, relieve, why_status_fails
from rules.poke5e.engine.changes.switching import held_in, reserves
from rules.poke5e.engine.effects.carried import lasting_on
from rules.poke5e.engine.effects.figures import are_allies
from rules.poke5e.engine.effects.registry import declare
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.effects.sheets import Battlefield, Fighter, Memory
from rules.poke5e.engine.records.strike import Outcome, Use
from rules.poke5e.statuses.ailments import AILMENTS
from rules.poke5e.vocabulary.needs import one_other
from rules.poke5e.vocabulary.stat_changes import is_outside_force
from rules.text.words import slug


def _ailments_to_shift(use: Use) -> dict[str, tuple[Combatant, str]]:
    """The user's by their own names, and an ally's after its name."""
    allies = [who for who in use.play.table.out if are_allies(who, use.user) and who.key != use.target.key]
    return {
        status.id if who.key == use.user.key else f"{slug(who.name)}-{status.id}": (who, status.id)
        for who in allies
        for status in who.statuses
        if status.id in AILMENTS
    }


def _has_an_ailment_to_shift(use: Use) -> str | None:
    return one_other(use) or (None if _ailments_to_shift(use) else f"Nobody on {use.user.name}'s side has a status")


def _shift_ailment(outcome: Outcome) -> None:
    shifted = _ailments_to_shift(outcome.use).get(outcome.use.asked.pick)
    if shifted is None:
        return
    bearer, status = shifted
    if inflict(outcome.battle, outcome.target, status, outcome.user):
        outcome.statuses.append(status)
        relieve(outcome.battle, bearer, [status])


declare(
    "psycho-shift",
    Rule(
        needs=_has_an_ailment_to_shift, picks=lambda use: list(_ailments_to_shift(use)), on_failed_save=_shift_ailment
    ),
)


def _named_reserves(use: Use) -> list[Combatant]:
    named = {who.key for who in use.targets}
    return [who for who in reserves(use.play, use.user) if who.key in named]


def _runners(use: Use) -> dict[str, Combatant]:
    return {slug(who.name): who for who in _named_reserves(use) or reserves(use.play, use.user)}


def _can_pass(use: Use) -> str | None:
    if held := held_in(use.battle, use.user):
        return f"{held.name} keeps {use.user.name} from leaving"
    return None if _runners(use) else f"{use.user.name} has nobody to take its place"


def _pass_concentration(outcome: Outcome, old: Combatant, new: Combatant) -> None:
    play = outcome.use.play
    for me in held_by(outcome.battle, old):
        amend(me, by=new.key)
    summoned = {
        group: replace(one, state=replace(one.state, by=new.key))
        for group, one in Battlefield.of(play.encounter).summoned.items()
        if one.state.concentration and one.state.by == old.key
    }
    Battlefield.edit_encounter(play, summoned=Battlefield.of(play.encounter).summoned | summoned)
    Fighter.edit(play, new, concentrating=Fighter.of(old).concentrating)
    Fighter.edit(play, old, concentrating=None)


def _pass_statuses(outcome: Outcome, old: Combatant, new: Combatant) -> None:
    """Ruling: one that cannot take hold stays where it is."""
    play, notes = outcome.use.play, Fighter.of(old).statuses
    held = {me.effect.holds_status for me in lasting_on(outcome.battle, old)}
    by_hand = {id for id, note in notes.items() if note.figures}
    for status in old.statuses:
        passes = status.id in by_hand or (
            status.id in (*AILMENTS, *held) and not why_status_fails(outcome.battle, play.now(new), status.id, None)
        )
        if passes and not play.now(new).has(status.id):
            drop_statuses(play, old, [status.id], say=False)
            play.edit(play.now(new), statuses=(*play.now(new).statuses, status))
            if status.id in notes:
                note_status(play, new, status.id, notes[status.id])
            play.say(f"{new.name} is now {status.id.replace('-', ' ')}.")


def _pass_the_baton(outcome: Outcome) -> None:
    play, old, new = outcome.use.play, outcome.user, _runners(outcome.use).get(outcome.use.asked.pick)
    if new is None:
        return
    Memory.tally(play, old, let_go=True)
    send.run(play, new, for_=play.now(old))
    _pass_concentration(outcome, old, new)
    _pass_statuses(outcome, old, new)
    for me in lasting_on(outcome.battle, old):
        if is_outside_force(me) and me.id not in ("mimic", "transform", "ruination"):  # These are in its own sheet.
            store(play, old, me.id, None)
            store(play, new, me.id, replace(me.state, by=new.key if me.state.by == old.key else me.state.by))
            play.say(f"{new.name} takes on {me.name}.")
            if me.id == "substitute":
                play.edit(play.now(new), temp_hp=old.temp_hp)
                play.edit(play.now(old), temp_hp=0)


_PASSES = Rule(
    aims="self",
    needs=_can_pass,
    gist="switches out, and hands on its statuses and effects",
    picks=lambda use: list(_runners(use)),
    then=_pass_the_baton,
)
_PASSES_TO_THE_NAMED = replace(_PASSES, aims="named")
declare("baton-pass", replace(_PASSES, instead=lambda use: _PASSES_TO_THE_NAMED if _named_reserves(use) else None))
