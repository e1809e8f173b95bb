"""What `use` has in common in every game: who uses the move, what it reports, and whom it last hit."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from rules.common.roster.who import ONE, offered
from rules.engine.sheet import Sheet
from rules.game.play import Play
from rules.model.state import Combatant


class UseForecast(Struct, frozen=True):
    """What is known before any die is rolled. The figures are against the first target."""

    chance: float | None = None  # To hit, or that the save fails.
    faint_chance: float | None = None
    to_hit: int | None = None
    save_dc: int | None = None
    damage_dice: str | None = None  # One hit's, before a critical.
    damage_bonus: int | None = None
    range: float | None = None  # In feet in 5e, and in metres in PTE.
    manual: tuple[str, ...] = ()  # What is left to the GM.


class UseRolled(Struct, frozen=True):
    """What the dice decided."""

    success: bool | None = None  # None where there was no target to decide it.
    dice: tuple[int, ...] = ()  # The natural faces of the attack rolls.
    critical: bool = False
    hits: int = 0
    dealt: int = 0
    healed: int = 0


def note_hit(play: Play, target: Combatant) -> None:
    """Remember the last wild Pokémon hit, at which a bare `ball` goes."""
    if target.side == "wild" and play.encounter.last_hit != target.key:
        play.edit_encounter(last_hit=target.key)


class Exchanges(Sheet, frozen=True):
    """Who has attacked whom in this encounter, which a wild Pokémon's instinct goes by."""

    slot = "exchanges"

    round: int = 0
    aimed: dict[int, tuple[int, ...]] = {}  # In that round, the keys of each row's targets.
    hurt_by: dict[int, int] = {}  # The opponent that last hurt each row.
    taken: tuple[int, int] = (0, 0)  # All the damage that opponents' moves have dealt to the others, and to the party.


def note_attack(play: Play, user: Combatant, dealt: Mapping[int, int]) -> None:
    """`dealt` has the damage to each target of a move, by key."""
    in_party, rows, round = user.side == "party", play.table.combatants, play.encounter.round
    dealt = {key: amount for key, amount in dealt.items() if key in rows and (rows[key].side == "party") != in_party}
    if dealt and round:
        was, total = Exchanges.of(play.encounter), sum(dealt.values())
        aimed = (was.aimed if was.round == round else {}) | {user.key: tuple(dealt)}
        hurt_by = was.hurt_by | {key: user.key for key, amount in dealt.items() if amount}
        taken = (was.taken[0] + total, was.taken[1]) if in_party else (was.taken[0], was.taken[1] + total)
        Exchanges(round, aimed, hurt_by, taken).put_in_encounter(play)


def _user(play: Play, text: str) -> Combatant:
    return play.table.battler(ONE.parse(play, text))


USER = replace(ONE, parse=_user, choices=offered(lambda who: who.place == "out" and who.species))
"""The WHO of `use`. A trainer means their active Pokémon, so that `use` fits the row that the turn selects."""
