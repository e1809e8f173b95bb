"""The fields of a Pokémon's bond."""

from rules.common.roster.typed import forget_typed, note_typed
from rules.game.play import Play
from rules.grammar.commands import Field
from rules.grammar.kinds import Change, Kind, change, whole
from rules.model.state import Combatant
from rules.poke5e.engine.effects.bond import MOST_BOND, bond_of
from rules.poke5e.engine.effects.talents import BOND
from rules.poke5e.growth.bonding import within_limits
from rules.poke5e.training import Training
from rules.text.refusal import Refusal
from rules.text.words import Unknown

_MOODS = {"disloyal": -3, "indifferent": -2, "upset": -1, "neutral": 0, "content": 1, "pleased": 2, "loyal": 3}


def _read(play: Play, text: str) -> Change:
    """A mood's name sets it, which is the one way to set a bond below 0 outright."""
    if text.lower() in _MOODS:
        return Change(_MOODS[text.lower()], relative=False)
    hint = f"type 0 to {MOST_BOND}, a change such as +1 or -1, or a mood from disloyal to loyal"
    try:
        value: Change = change(99).parse(play, text)
    except Refusal:
        raise Unknown(text, "a bond", hint=hint) from None
    if not value.relative and value.amount > MOST_BOND:
        raise Unknown(text, "a bond", hint=hint)
    return value


def _need_pokemon(who: Combatant, field: str) -> None:
    if who.is_trainer:
        raise Refusal(f"{who.name} is a trainer, and a bond is a Pokémon's: leave out {field}=.")


def _set_bond(play: Play, who: Combatant, value: Change | None) -> None:
    """The GM's word ends any wait for Max SR."""
    _need_pokemon(who, BOND)
    Training.edit(play, who, bond=None if value is None else within_limits(value.of(bond_of(who))), bond_later=None)
    (forget_typed if value is None else note_typed)(play, who, BOND)


def _set_later(play: Play, who: Combatant, bond: int | None) -> None:
    _need_pokemon(who, "bond-later")
    Training.edit(play, who, bond_later=bond)


FIELDS = (
    Field(
        BOND,
        "a Pokémon's bond or loyalty, from -3 to 3; a sign moves it",
        Kind("N", _read),
        _set_bond,
        ("loyalty",),
        individual=True,
        value=lambda who: Training.of(who).bond,
    ),
    Field(
        "bond-later",
        "the bond of a catch once its trainer's Max SR reaches it",
        whole(-MOST_BOND, MOST_BOND),
        _set_later,
        late=True,
        individual=True,
        value=lambda who: Training.of(who).bond_later,
    ),
)
