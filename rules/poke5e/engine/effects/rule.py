"""What using something does: a move, a limited ability or an item."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from rules.game.play import Play
from rules.game.rolls import Roll
from rules.model.state import Combatant
from rules.poke5e.data.move_record import Area, Range
from rules.poke5e.engine.effects.clause import Clause
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.records.strike import Lands, Outcome, Strike, Use

Consequence = Callable[[Outcome], object]
Consequences = Consequence | tuple[Consequence, ...]

RuleTrait = Literal[
    "deals-more",  # A consequence adds to its damage, so a preview gives no range and no chance of a faint.
    "follows-up",  # It only adds to a use already made, so it is no new move that could be stopped.
    "for-opponents",  # It is offered at an opponent, though it neither attacks nor calls for a save.
    "foreseen",  # `becomes` does not roll, so a preview gives the other move's figures.
    "goes-by-secrets",  # Its dice or its `needs` go by what players cannot see of a target, such as its speed.
    "hurts-again",  # What it leaves may hurt at once, so a preview gives no chance of a faint.
    "lashes-back",  # Its user takes a share of its roll.
    "partial",  # Something is left to the GM, but only where a consequence says so.
    "revives",  # It is for the fainted.
    "unseen",  # The players are not told that it was used.
]

Recalls = Literal["", "effects", "own turns", "own moves", "own misses", "own wounds", "its last move", "its attacks"]
"""What a move goes by besides its rows' figures and its own effect: their other effects, or a part of `Memory`."""


class Reaction(Struct, frozen=True):
    """`answers` is given a row that could react, and what the last move did to one of its targets."""

    answers: Callable[[Combatant, Outcome], object]
    before: bool = False  # It comes first, and the line that it answers is then played again.
    anytime: bool = False  # It can also be used with no move to answer, as a berry can.
    to_hits: bool = False  # It also answers damage that is no move's strike.
    helps: Callable[[Combatant, Outcome], object] = lambda who, outcome: True  # If not, it is allowed but not offered.
    to_rolls: bool = False  # It also answers one d20, whose outcome has a `cast`.
    repeats: bool = False  # It may answer one move again, for another of its targets.
    # For a talent's: the row that it is for, which its line may name, and the `pick=` that a moment calls for.
    about: Callable[[Combatant, Outcome], Combatant | None] | None = None
    pick: Callable[[Outcome], str] = lambda outcome: ""


class Charge(Struct, frozen=True):
    """The move takes two turns. The first pays for it, and the second is the rest of its rule."""

    meanwhile: Effect = Effect()
    skipped: Callable[[Use], object] = lambda use: False
    needed: Callable[[Use], str | None] = lambda use: None  # Why it cannot be begun.


class Rule(Struct, frozen=True, eq=False, kw_only=True):
    """Every field is optional. With none, a move does what its record says: an attack or a save, and its dice."""

    # Whom it is for. "named" is whoever the line names; "self" ignores them; "allies" is they and the user;
    # "one" is they, or else the user; "field" is nobody.
    aims: Literal["named", "self", "allies", "one", "field"] | None = None
    unless_named: Callable[[Use], list[Combatant]] | None = None  # Its targets, where the line names none.
    lands: Lands | None = None
    scope: str | None = None  # "melee" or "ranged".
    range: Range | None = None  # In place of its record's, as is the next.
    area: Area | None = None
    save: tuple[str, ...] | None = None  # The abilities, or skills, of which the target takes its best. Empty for none.
    check: tuple[str, ...] = ()  # Skills, of which its user rolls its best: against `dc`, or to be the DC of the save.
    dc: Callable[[Use], int] | None = None  # In place of 8 + MOVE + PB.
    type: str | Callable[[Use], str] | None = None  # "" for typeless.
    does: Literal["damage", "healing", ""] | None = None  # "" rolls none of the record's dice at once.
    harms: bool = False  # It counts as a damaging move, though its damage comes later or by another way.
    dice: str | tuple[str, str, str, str] | None = None  # Such as "2d4+2", or one for each tier. MOVE is then off.
    adds_move: bool | None = None
    on_save: Literal["half", "none", "all"] = "half"
    attacks: int | Callable[[Use], int] = 1  # Separate attacks, saves or sure hits, dealt round the targets.
    # What becomes of the targets after the first. They may make its save in place of being attacked, or get no strike.
    others: Literal["alike", "save", "spared"] = "alike"
    chain: str = ""  # The dice of each further hit, such as "1d4".
    critical_from: int = 20
    drain: Fraction = Fraction(0)
    recoil: Fraction = Fraction(0)
    reaches: tuple[str, ...] = ()  # The tags of those out of reach whom it still strikes: "sky", "underground"…
    pierces: Callable[[Active], object] | None = None  # An effect on its target, to be ignored.
    plan: Callable[[Strike], object] | None = None  # Any other change to a strike. It must not roll.
    review: Callable[[Strike], object] | None = None  # The same, for what goes by all that effects have changed.

    # Its cost, and when it may be used.
    pp: int = 1
    time: str | None = None
    concentration: bool | None = None
    needs: Callable[[Use], str | None] | None = None  # Why it cannot be used now, as a whole clause.
    despite: tuple[str, ...] = ()  # Statuses that do not stop it, such as "asleep".
    recharges: bool = False
    charge: Charge | None = None
    reaction: Reaction | None = None
    answers_switch: Literal["", "in", "out"] = ""  # It is a reaction to a Pokémon's coming or going.
    picks: Sequence[str] | Callable[[Use], Sequence[str]] = ()  # What `pick=` may be. With one, none is asked for.
    default_pick: str | None = None  # Makes `pick=` optional.
    types: Sequence[str] | Callable[[Use], Sequence[str]] = ()  # The same for `type=`.
    instead: "Callable[[Use], Rule | None] | None" = None  # Another rule, for this use.
    decides: "Callable[[Use], Rule | None] | None" = None  # The same, but it may roll, so a preview stops before it.
    may_be: "Callable[[Use], Sequence[Rule]] | None" = None  # For the odds: the equally likely results of `decides`.
    becomes: Callable[[Use], str | None] | None = None  # The id of a move to use in its place. It may roll.
    rolls: Callable[[Use], Sequence[Roll]] | None = None  # Its user's own dice, before any attack's or damage.
    takes_sums: bool = False  # `damage=` may be for dice that a consequence rolls.

    # What follows. These five are asked for each target that nothing shields.
    on_hit: Consequences = ()  # An attack hit, or no roll was needed.
    on_natural: tuple[tuple[int, Consequences], ...] = ()
    on_failed_save: Consequences = ()
    on_bad_fail: Consequences = ()  # By 5 or more.
    on_passed_save: Consequences = ()
    on_miss: Consequences = ()
    first: Consequences = ()  # Once, before any roll.
    then: Consequences = ()  # Once, at the end.
    place: tuple[Clause, ...] = ()  # Its pushes, free movement and ground, from `vocabulary/place.py`.

    traits: tuple[RuleTrait, ...] = ()
    recalls: Recalls = ""  # `auto` plans without that, unless it is told.
    manual: tuple[str, ...] = ()  # Sentences of our own for whatever is not applied. With any, it is partial.
    gist: str | Callable[[Strike], str] = ""  # For a preview and the card, in place of the words of its effects.
    story: bool = False  # Its text is shown, since that is most of what it does.
    has_side_effect: bool | None = None  # For Sheer Force, where the consequences above would mislead.


class Uses(Struct, frozen=True):
    count: int | Callable[[Play, Combatant], int]
    per: Literal["short", "long", "fight", "life"]
    counter: str = ""  # Shared with others, where it is not its own.
    cost: int | Callable[[Use], int] = 1
    unit: str = "use"
    in_words: str = ""  # For `help`, where a talent's `count` is a function.
    of_target: bool = False  # They are counted on the row that it is used for.
    holder: Callable[[Use], Combatant] | None = None  # For one that its holder's allies may use too: whose they are.

    def most(self, play: Play, who: Combatant) -> int:
        return self.count if isinstance(self.count, int) else self.count(play, who)

    def price(self, use: Use) -> int:
        return self.cost if isinstance(self.cost, int) else self.cost(use)

    def payer(self, use: Use) -> Combatant:
        return use.target if self.of_target else self.holder(use) if self.holder else use.user


class Feature(Struct, frozen=True, eq=False, kw_only=True):
    """An ability or an item: what it does by itself, and what `use` does with it."""

    effect: Effect = Effect()
    use: Rule | None = None
    uses: Uses | None = None
    consumed: bool = False  # A held item that is gone once used.
    carried: bool = False  # It is used from a trainer's bag, and stays there.
    manual: str = ""  # A sentence for whatever is not applied. With one, it is partial.
    manual_when: Callable[[Active, Strike], object] = lambda me, strike: True  # Asked of the user and of each target.


def each(consequences: Consequences) -> Iterable[Consequence]:
    return consequences if isinstance(consequences, tuple) else (consequences,)
