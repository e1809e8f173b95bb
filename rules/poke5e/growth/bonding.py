"""How a bond begins, how it is moved, and how it waits for a trainer's Max SR."""

from collections.abc import Iterator

from rules.common.roster.who import label
from rules.game.display import Note
from rules.game.play import Play
from rules.model.log import public_if_party
from rules.model.state import Combatant
from rules.poke5e.engine.effects.bond import (
    MOST_BOND,
    bond_figure,
    bond_of,
    bond_text,
    bond_word,
    is_over_max_sr,
    max_sr_of,
)
from rules.poke5e.engine.effects.talents import has_talent
from rules.poke5e.sheet import Stats, sr_text
from rules.poke5e.training import Training

_MOST_BY_FOLLOWING = 2  # In 2024.
_TYPED_2018 = {
    2: ("a skill of its player's choice", "with skills="),
    3: ("expertise in one of its skills", "as that skill's whole modifier, such as stealth=7"),
}


def within_limits(bond: int) -> int:
    return min(max(bond, -MOST_BOND), MOST_BOND)


def _first_bond(play: Play, wild: Combatant, trainer: Combatant, by_ball: int | None) -> int:
    """One that is taken from another trainer starts afresh."""
    bond, is_2018 = 0 if wild.owner else bond_of(wild), play.game.edition == "2018"
    if by_ball is not None:
        bond = by_ball
    if has_talent(play, trainer, "follow-me") and bond < (MOST_BOND if is_2018 else _MOST_BY_FOLLOWING):
        bond += 1
    return bond


def _uncontrolled(play: Play, trainer: Combatant) -> int:
    """The bond of a catch that is over Max SR."""
    return -2 if play.game.edition == "2018" and has_talent(play, trainer, "guru") else -MOST_BOND


def _over(play: Play, who: Combatant, trainer: Combatant) -> str:
    return f"SR {sr_text(Stats.of(who).sr or 0)} is over {trainer.name}'s Max SR of {max_sr_of(play, trainer)}"


def _waiting(play: Play, who: Combatant, trainer: Combatant, later: int, has: str = "has") -> str:
    held = bond_text(play, _uncontrolled(play, trainer))
    return f"{_over(play, who, trainer)}: it {has} {held} until that reaches it, and then {bond_figure(later)}"


def catch_remarks(play: Play, wild: Combatant, trainer: Combatant, by_ball: int | None) -> tuple[str, ...]:
    """For a throw's preview."""
    if not is_over_max_sr(play, wild, trainer):
        return ()
    return (_waiting(play, wild, trainer, _first_bond(play, wild, trainer, by_ball), "would have"),)


def begin_bond(play: Play, wild: Combatant, trainer: Combatant, by_ball: int | None) -> None:
    """`wild` is the Pokémon as it was before it joined."""
    bond = _first_bond(play, wild, trainer, by_ball)
    if is_over_max_sr(play, wild, trainer):
        Training.edit(play, wild, bond=_uncontrolled(play, trainer), bond_later=bond)
        play.say(f"{_waiting(play, wild, trainer, bond)}.")
    elif bond != bond_of(wild):
        Training.edit(play, wild, bond=bond, bond_later=None)
        play.say(f"It starts with {bond_text(play, bond)}.")


def _follow(play: Play, who: Combatant) -> None:
    later, trainer = Training.of(who).bond_later, play.table.get(who.owner)
    if later is None:
        return
    if trainer and is_over_max_sr(play, who, trainer):
        if (held := _uncontrolled(play, trainer)) != bond_of(who):
            Training.edit(play, who, bond=held)
            play.say(f"{who.name} now has {bond_text(play, held)}.")
        return
    Training.edit(play, who, bond=later, bond_later=None)
    if trainer:
        seen = public_if_party(who, "{} will now listen to {}.", trainer)
        play.say(f"{trainer.name} can now control {who.name}, which has {bond_text(play, later)}.", seen)


def follow_max_sr(play: Play, changed: Combatant) -> None:
    """Give the bond that it waits for to a Pokémon, or to any of a trainer's, that is no longer over Max SR."""
    for who in list(play.table.here_and_in_pc) if changed.is_trainer else [play.now(changed)]:
        if changed.key in (who.key, who.owner):
            _follow(play, who)


def lower_bond(play: Play, who: Combatant) -> str:
    """Take 1 from a bond, or from the one that it waits for, and return that in words."""
    later = Training.of(who).bond_later
    old = bond_of(who) if later is None else later
    new = within_limits(old - 1)
    Training.edit(play, who, **{"bond" if later is None else "bond_later": new})
    name = bond_word(play) if later is None else f"{bond_word(play)} to come"
    return f"{name} stays at {bond_figure(new)}" if new == old else f"{name} falls to {bond_figure(new)}"


def _say_what_is_typed(play: Play, before: Combatant, who: Combatant) -> None:
    for bond, (gain, how) in _TYPED_2018.items():
        if (bond_of(before) >= bond) != (bond_of(who) >= bond):
            play.say(f"It {'gains' if bond_of(who) >= bond else 'loses'} {gain}: type that {how}.")


def after_set(play: Play, before: Combatant) -> None:
    who = play.now(before)
    trainer = play.table.get(who.owner)
    if Training.of(before).bond_later is not None and Training.of(who).bond_later is None:
        play.say(f"Its {bond_word(play)} no longer waits for Max SR.")
    if play.game.edition == "2018":
        _say_what_is_typed(play, before, who)
    follow_max_sr(play, who)
    is_traded = before.owner and who.owner != before.owner and Training.of(who).bond_later is None
    if trainer and is_traded and (bond := bond_of(who)) and bond == bond_of(before):
        play.say(f"It keeps {bond_text(play, bond)} with {trainer.name}: set {label(who)} bond=0 starts afresh.")
    say_if_past_max_sr(play, before)


def say_if_past_max_sr(play: Play, before: Combatant) -> None:
    """When a new form or a new trainer has put it there. Only a catch's bond waits."""
    who = play.now(before)
    trainer = play.table.get(who.owner)
    was_past = who.owner == before.owner and is_over_max_sr(play, before, trainer)
    if trainer and is_over_max_sr(play, who, trainer) and not was_past and Training.of(who).bond_later is None:
        play.say(f"{_left_to_the_gm(play, who, trainer)}.")


def _left_to_the_gm(play: Play, who: Combatant, trainer: Combatant) -> str:
    return f"{_over(play, who, trainer)}, but it obeys by its {bond_word(play)} of {bond_figure(bond_of(who))}"


def notes(play: Play, who: Combatant) -> Iterator[Note]:
    trainer, later = play.table.get(who.owner), Training.of(who).bond_later
    if trainer and is_over_max_sr(play, who, trainer):
        yield Note(
            _left_to_the_gm(play, who, trainer) if later is None else _waiting(play, who, trainer, later), tone="warn"
        )
