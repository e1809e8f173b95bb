"""The shape in which a move is kept, whichever shape it came in."""

from msgspec import Struct


class Phrases(Struct, frozen=True, omit_defaults=True):
    """What the regular phrases of a move's text say, and the sentences with a rule in them that none accounts for."""

    lands: str = "auto"  # Or "attack", or "save".
    rolls_dice: bool = False  # The record's dice are dealt, or healed, at once.
    on_save: str = "half"
    on_hit: tuple[str, ...] = ()  # Statuses, as are the next three.
    on_natural: tuple[tuple[int, str], ...] = ()
    on_failed_save: tuple[str, ...] = ()
    on_bad_fail: tuple[str, ...] = ()
    critical_from: int = 20
    attacks: int = 1
    chain: str = ""
    drain: int = 0  # Divisors.
    recoil: int = 0
    advantage: bool = False
    recharges: bool = False
    heals_user: bool = False
    unread: tuple[str, ...] = ()


class Move(Struct, frozen=True):
    id: str
    name: str
    type: str
    power: tuple[str, ...] | None  # None where only the text can say.
    pp: int
    text: str = ""  # `{dice}` is still to be filled in.
    reach: str = ""
    attack: bool = False
    save: tuple[str, ...] = ()
    dice: tuple[str, ...] = ()  # At levels 1, 5, 10 and 17.
    modifier: str = "0"
    effect: str = ""  # "damage", "healing" or "reduction", where there are dice.
    damage_type: str = ""

    # Data installed in format 1 has none of these.
    time: str = "action"
    rounds: int | None = None
    concentration: bool = False
    scope: str = ""  # "melee" or "ranged", for an attack.
    area: bool = False
    higher_levels: str = ""
    table: tuple[tuple[str, ...], ...] = ()  # Its heading, and then its rows.
    fingerprint: str = ""
    phrases: Phrases | None = None
