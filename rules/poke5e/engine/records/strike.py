"""A use, its strikes as planned and their outcomes. They share a file because each refers to the others."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from rules.dice.checks import Term
from rules.engine.needs import Needs
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.data.move_record import Move
from rules.poke5e.engine.records.asked import Asked, UseKind
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.engine.records.cast import Cast, Turn
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.harm import Harm
from rules.poke5e.engine.records.modifiers import MOVE, Cause, Modifier, Modifiers, Source
from rules.poke5e.engine.records.obedience import Obedience

Lands = Literal["attack", "save", "auto"]
NOBODY = Combatant(0, 0, "wild", nickname="the target")
"""The target of a move that was given none. No effect and no consequence is asked about it."""


class Use(Struct, eq=False):
    """One use of a move, or of an ability or item, which is then dressed as a move. Rows are as they were before it."""

    play: Play
    battle: Battle
    user: Combatant
    move: Move
    targets: list[Combatant]
    need: Needs
    asked: Asked = Asked()
    kind: UseKind = "move"
    answering: "list[Outcome]" = []  # For a reaction: what the move that it answers did.
    outcomes: "list[Outcome]" = []
    shares: list[Combatant] = []  # Its targets as they were named, where one was named more than once.
    tally: dict[str, int] = {}  # For what acts once, or up to a limit, over all its targets.
    remarks: list[str] = []
    failed: str = ""  # Set before any roll, it makes the move fail, and is the reason.
    obedience: Obedience | None = None  # What its user must roll first.
    hesitates: bool = False  # It has failed that roll, and its attacks and its check have disadvantage.
    stops: str = ""  # For a reaction: why the move that it answers now fails.
    steals: bool = False  # For a reaction that `stops` a move: its own user makes that move instead.
    redirects: tuple[int, ...] | None = None  # For a reaction: the keys of that move's new targets.
    turns: list[Turn] = []  # For a reaction to a d20: what it does to that.
    aimed_again: list[Combatant] | None = None  # For a move that `becomes` another: that one's targets.
    damaging: bool = False  # Whether it is a move that deals damage, at once or once it has charged.
    pp: int = 1
    time: str = ""  # "action", "bonus action", "reaction" or "free".
    concentration: bool = False
    rounds: int | None = None  # The move's own duration.

    @property
    def level(self) -> int:
        return self.user.level or self.need.level(self.user)

    @property
    def target(self) -> Combatant:
        return self.targets[0] if self.targets else NOBODY

    @property
    def first_answered(self) -> "Outcome | None":
        return self.answering[0] if self.answering else None

    def roll(self, label: str, count: int, sides: int, stream: str = "dice") -> int:
        """Return the sum of a new roll of its user's."""
        return self.battle.roll(label, count, sides, self.user, stream)

    def remark(self, sentence: str) -> None:
        """Tell the GM something beside its figures, once however many its strikes."""
        if sentence not in self.remarks:
            self.remarks.append(sentence)


class SoFar(Struct, frozen=True):
    """How a use's attacks on one target have gone so far."""

    hits: int = 0
    last_missed: bool = False


class Chain(Struct, frozen=True):
    """Further hits, for as long as a d4 goes on."""

    dice: tuple[int, int] = (0, 0)  # Of each.
    least: int = 0
    most: int = 4
    goes_on_from: int = 3
    rolled: tuple[int, int] = (0, 0)  # Dice whose sum is the number of hits, in place of the d4s.


class Strike(Struct, eq=False):
    """One attack, save or sure hit of a use against one target, as planned. Nothing in it has been rolled.

    Its fields are set by the engine and by its move's own rule. Effects change it through its methods.
    """

    use: Use
    target: Combatant
    index: int  # Of separate attacks, from 0.
    lands: Lands
    type: str  # "" for typeless.
    scope: str  # "melee" or "ranged", for an attack.
    does: str  # "damage", "healing", "reduction" or "".
    modifiers: Modifiers = field(default_factory=Modifiers)
    attack: Test | None = None
    save: Test | None = None  # The target's. With an attack too, it is made on a hit.
    check: Test | None = None  # The user's own: against the DC, or with a save, to be its DC.
    harm: Harm | None = None
    own_types: tuple[str, ...] = ()  # Its user's, but for tera and for what moves have done.

    misses_up_to: int = 0  # Naturals that miss whatever else is so.
    stops_on_miss: bool = False  # No later attack is then made.
    on_save: Fraction = Fraction(1, 2)  # The share of damage that a successful save leaves.
    bad_fail_bonus: int = 0  # More damage, if the save fails by 5 or more.
    comes_later: bool = False  # What counts once a move does so here only if every earlier target is missed.
    chain: Chain = Chain()
    drain: Fraction = Fraction(0)
    recoil: Fraction = Fraction(0)
    potency: int = 1  # How many times over an item does whatever it does besides healing.
    has_side_effect: bool = False  # It deals damage, and may also give a status or change a figure.
    side_effects: bool = True
    inflicts: tuple[str, ...] = ()  # The statuses that it can give.
    denies: tuple[str, ...] = ()  # The ids of the reactions that cannot answer it.
    pierced: set[str] = set()  # The ids of the target's effects that it ignores.
    spends: set[tuple[int, str]] = set()  # The bearer and id of each effect that it uses up.

    # For the odds.
    gets_past: Fraction = Fraction(1)  # The chance that no effect intercepts it.
    outright: Fraction = Fraction(0)  # Of a move with no damage: the chance that it faints its target.
    dice_table: tuple[tuple[Fraction, int, int], ...] = ()  # Where a roll is to choose: chance, times and sides.

    # What changes it later: its natural die and whether it is critical; the attacks before it; its outcome.
    by_roll: "Callable[[Strike, int, bool], object] | None" = None
    follow_ons: "list[tuple[Source, Callable[[Strike, SoFar], object]]]" = []
    afterwards: "list[Callable[[Outcome], object]]" = []

    @property
    def user(self) -> Combatant:
        return self.use.user

    @property
    def move(self) -> Move:
        return self.use.move

    @property
    def battle(self) -> Battle:
        return self.use.battle

    @property
    def damaging(self) -> bool:
        return self.does == "damage"

    @property
    def melee(self) -> bool:
        return self.attack is not None and self.scope == "melee"

    @property
    def ranged(self) -> bool:
        return self.attack is not None and self.scope == "ranged"

    @property
    def is_wasted(self) -> bool:
        """Whether it asks for a save from a target that is immune, and so makes none."""
        return self.lands == "save" and self.harm is not None and not (self.harm.multiplier or self.harm.absorbed)

    # Its figures, from the phases that have finished.

    @property
    def power(self) -> int:
        """MOVE."""
        return self.modifiers.folded("power")

    @property
    def total_ac(self) -> int:
        return self.modifiers.total("ac")

    @property
    def total_dc(self) -> int:
        return self.modifiers.total("dc")

    @property
    def critical_from(self) -> int:
        return self.modifiers.folded("critical from", 20)

    @property
    def critical_times(self) -> int:
        """Sets of dice on a critical. At 1 it adds nothing."""
        return self.modifiers.folded("critical sets", 2)

    @property
    def blocked(self) -> str:
        """Why none of it reaches the target."""
        blocks = self.modifiers.of("blocked")
        return str(blocks[0].amount or blocks[0].source.name) if blocks else ""

    @property
    def dice(self) -> tuple[int, int]:
        """Count and sides."""
        return self.modifiers.folded("dice"), self.modifiers.folded("sides")

    @property
    def stab(self) -> bool:
        return bool(self.modifiers.folded("stab"))

    @property
    def stab_doubled(self) -> str:
        return self.modifiers.name("stab", "holds")

    @property
    def stab_terms(self) -> list[Term]:
        """Its STAB, if it has that, with whatever raises or doubles it."""
        if not self.stab:
            return []
        terms = [Term("STAB", self.battle.edition.stab(self.use.level))]
        for one in self.modifiers.of("stab", "more"):
            terms.append(one.term)
        if doubled := self.stab_doubled:
            terms.append(Term(f"STAB again for {doubled}", sum(term.value for term in terms)))
        return terms

    @property
    def adds_move(self) -> bool:
        """Whether MOVE counts in its damage or healing."""
        return any(one.source is MOVE for one in self.modifiers.of("amount"))

    @property
    def bonus(self) -> list[Term]:
        """What is added on each hit but a chain's further ones."""
        return self.modifiers.terms("amount")

    @property
    def bonus_once(self) -> list[Term]:
        counts_stab = self.battle.edition.stab_for_each_target or not self.comes_later
        terms = self.stab_terms if self.damaging and counts_stab else []
        for one in self.modifiers.of("amount once"):
            if counts_stab if one.operation == "as stab" else not self.comes_later:
                terms.append(one.term)
        return terms

    @property
    def total_bonus(self) -> int:
        """All that is added to the dice of a single hit."""
        return self.modifiers.total("amount") + sum(term.value for term in self.bonus_once)

    def _changed(self, source: Source, change: "Callable[[Strike], object]") -> "Strike":
        modifiers = self.modifiers.copy()
        strike = replace(self, modifiers=modifiers, attack=self.attack and replace(self.attack, modifiers=modifiers))
        modifiers.source = source
        change(strike)
        modifiers.finish_phase()
        return strike

    def after(self, earlier: SoFar) -> "Strike":
        """Return it as the attacks before it leave it."""
        strike = self
        for source, change in self.follow_ons:
            strike = strike._changed(source, lambda later: change(later, earlier))  # noqa: B023
        return strike

    def landing_on(self, natural: int, critical: bool) -> "Strike":
        """Return it as its die leaves it."""
        by_roll, own = self.by_roll, Cause("own", self.move.id, self.move.name)
        return self._changed(own, lambda strike: by_roll(strike, natural, critical)) if by_roll else self

    # Changing it.

    def because(self, reason: str) -> None:
        """For a move's own rule: name the cause of what it changes next."""
        self.modifiers.source = Cause("own", self.move.id, reason)

    def ignore(self, which: Callable[[Modifier], object]) -> None:
        self.modifiers.ignore(which)

    def follow_on(self, change: "Callable[[Strike, SoFar], object]") -> None:
        """Change the roll or the AC of a later attack, by how those before it have gone."""
        if self.attack and self.index:
            self.follow_ons.append((self.modifiers.source, change))

    def set_power(self, power: int) -> None:
        """For `on.basis`, as are the next two."""
        self.modifiers.add("power", "set", power)

    def add_power(self, amount: int) -> None:
        self.modifiers.add("power", "add", amount)

    def give_stab(self, has_it: object = True) -> None:
        self.modifiers.add("stab", "set", int(bool(has_it)))

    def raise_stab(self, amount: int) -> None:
        """It counts only where the move has STAB."""
        if amount:
            self.modifiers.add("stab", "more", amount)

    def double_stab(self) -> None:
        self.modifiers.add("stab")

    def add_to_hit(self, amount: int) -> None:
        if self.attack:
            self.attack.add(amount)

    def advantage(self) -> None:
        if self.attack:
            self.attack.advantage()

    def disadvantage(self) -> None:
        if self.attack:
            self.attack.disadvantage()

    def save_advantage(self) -> None:
        """The target saves with advantage."""
        if self.save:
            self.save.advantage()

    def save_disadvantage(self) -> None:
        if self.save:
            self.save.disadvantage()

    def add_ac(self, amount: int) -> None:
        """Change the target's AC against this attack alone."""
        if self.attack and amount:
            self.modifiers.add("ac", "add", amount)

    def add_dc(self, amount: int) -> None:
        if amount:
            self.modifiers.add("dc", "add", amount)

    def cannot_miss(self) -> None:
        self.modifiers.add("sure hit")

    def always_critical(self) -> None:
        self.modifiers.add("sure critical")

    def never_critical(self) -> None:
        self.modifiers.add("no critical")

    def widen_criticals(self, by: int) -> None:
        if by:
            self.modifiers.add("critical from", "add", -by)

    def add_damage(self, amount: int, once: bool = False) -> None:
        """Add to each hit's damage, or `once` a move."""
        if self.damaging and amount:
            self.modifiers.add("amount once" if once else "amount", "add", amount)

    def add_damage_as_stab(self, amount: int) -> None:
        """Add to its damage as often as its edition adds STAB, whether or not it has any."""
        if self.damaging and amount:
            self.modifiers.add("amount once", "as stab", amount)

    def add_healing(self, amount: int) -> None:
        if self.does == "healing" and amount:
            self.modifiers.add("amount", "add", amount)

    def double_move(self) -> None:
        """Count MOVE again in the damage, if it counts at all."""
        if self.adds_move:
            self.add_damage(self.power)

    def multiply_dice(self, times: int = 2) -> None:
        if self.dice[0] and times != 1:
            self.modifiers.add("dice", "multiply", times)

    def add_dice(self, count: int, sides: int = 0) -> None:
        """Add more of its own dice, or dice of other `sides`."""
        if sides and count and self.does:
            self.modifiers.add("other dice", "die", (count, sides))
        elif count and self.dice[0]:
            self.modifiers.add("dice", "add", count)

    def set_dice(self, count: int, sides: int) -> None:
        self.modifiers.add("dice", "set", count)
        self.modifiers.add("sides", "set", sides)

    def set_amount(self, amount: int) -> None:
        """Deal or heal this much in place of the dice and MOVE."""
        self.set_dice(0, 0)
        self.ignore(lambda one: one.kind == "amount" and one.source.kind == "base")
        self.modifiers.add("amount", "add", amount)

    def go_by_its_target(self) -> None:
        """Its damage would give away a figure of its target's, so the players are not told it."""
        self.modifiers.add("by its target")

    def multiply(self, times: Fraction | int) -> None:
        """Multiply the whole sum, before types."""
        self.modifiers.add("amount", "multiply", Fraction(times))

    def roll_twice_for_higher(self, second: int = 0) -> None:
        """`second` is the sum of the second roll, where that has been made."""
        if self.damaging:
            self.modifiers.add("dice", "advantage", second)

    def heal_twice_for_higher(self) -> None:
        if self.does == "healing" and self.dice[0]:
            self.modifiers.add("dice", "advantage")

    def roll_twice_for_lower(self) -> None:
        if self.damaging:
            self.modifiers.add("dice", "disadvantage")

    def block(self, reason: str = "") -> None:
        """Keep its damage and all its effects from the target."""
        self.modifiers.add("blocked", amount=reason)


Groups = Sequence[Sequence[Strike]]
"""A use's strikes, in groups whose damage is summed: each target's attacks together, and each save alone."""


class Outcome(Struct, eq=False):
    """What a use did to one target."""

    strike: Strike
    landed: bool = False  # An attack hit, a save failed or no roll was needed; and nothing blocked it.
    struck: bool = False  # The rolls went the user's way, though it may have been blocked.
    waiting: bool = False  # For its player's save.
    hits: int = 0
    made: list[Strike] = []
    hit_with: list[int] = []  # The index of each attack that got through.
    faces: list[int] = []  # Every d20 of its attacks.
    naturals: list[int] = []  # Of the attacks that hit.
    misses: list[int] = []  # The naturals of those that missed.
    standing: list[int] = []  # Of those, the ones whose effects follow all the same.
    totals: list[int] = []  # Of the attacks that hit.
    critical: bool = False
    margin: int | None = None  # The save's total less the DC.
    rolled: int = 0  # The damage before types.
    dealt: int = 0
    healed: int = 0
    fainted: bool = False
    statuses: list[str] = []  # Those that it gave the target.
    cast: Cast | None = None  # Where it stands for one d20, and has nothing else but its strike.

    @property
    def use(self) -> Use:
        return self.strike.use

    @property
    def battle(self) -> Battle:
        return self.strike.use.battle

    @property
    def move(self) -> Move:
        return self.strike.use.move

    @property
    def user(self) -> Combatant:
        """As it is now. `strike.user` is as it was, and so for the target."""
        use = self.strike.use
        return use.play.table.combatants.get(use.user.key, use.user)

    @property
    def target(self) -> Combatant:
        strike = self.strike
        return strike.use.play.table.combatants.get(strike.target.key, strike.target)

    def roll(self, label: str, count: int, sides: int, stream: str = "dice") -> int:
        """Return the sum of a new roll for this target. It stays this target's, whichever target lands first."""
        return self.use.roll(f"{label} {self.strike.target.key}", count, sides, stream)

    @property
    def hit(self) -> bool:
        """Whether an attack roll hit."""
        return self.landed and self.strike.attack is not None

    @property
    def melee_hit(self) -> bool:
        return self.landed and self.strike.melee

    @property
    def got_through(self) -> bool:
        """Whether it landed, or dealt damage in spite of a save."""
        return self.landed or self.dealt > 0

    @property
    def failed_save(self) -> bool:
        return self.margin is not None and self.margin < 0
