"""Choosing a fight of some danger, and adding it."""

from collections.abc import Iterator
from functools import cached_property
from math import log
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from rules.common.playing import follow_through
from rules.common.roster.rows import enrol, need_room, welcome
from rules.common.roster.species import find_species
from rules.game.play import Play
from rules.grammar.commands import Given
from rules.model.state import Combatant
from rules.poke5e.data.lineage import block_of
from rules.poke5e.editions import Edition
from rules.poke5e.engine.effects.bond import max_sr_of
from rules.poke5e.growth.encounters.budget import budget, worth
from rules.poke5e.growth.encounters.casting import Cast, Casting, Levels, Member, ladder
from rules.poke5e.growth.encounters.filters import Wanted, every_species
from rules.poke5e.growth.encounters.good_moves import good_moves
from rules.poke5e.growth.fields.hit_points import listed_hp
from rules.poke5e.growth.fields.moves import choose_moves
from rules.poke5e.growth.fields.natures import DRAWN
from rules.tactics.danger import DANGERS, Danger
from rules.tactics.sides import sides
from rules.tactics.sizing.search import Rung, Search, Trial
from rules.tactics.sizing.verdict import in_words, recorded
from rules.tactics.sizing.weight import Fighter, as_fighter, weight_of
from rules.text.refusal import Refusal
from rules.text.words import a, capitalized, choose

_MOST = 6
_SPREADS = (2, 2, 2, 3, 3, 4)  # Levels on either side of the party's, for each cast that is tried.
_SPREAD = 3  # The same, for a species' lowest level.
_CATCHABLE = 2  # Casts.
_TRIES_AT_THE_BUDGET = 4


class Generated(Struct):
    budget: int
    xp: int


class Order(Struct, frozen=True):
    """What the line asked for."""

    danger: Danger
    wanted: Wanted
    count: int | None
    owner: Combatant | None


def _xp(edition: Edition, cast: Cast) -> int:
    return sum(edition.defeat_xp(one.level, one.species.sr) for one in cast)


def _bring_on(play: Play, cast: Cast, owner: Combatant | None, seed: int) -> None:
    """Each draws on luck of its own, so that it is the one that was rehearsed, whatever the others' levels."""
    need_room(play.table, len(cast))
    for place, one in enumerate(cast):
        play.reseed(f"{seed} {place}")
        values: dict[str, object] = {"species": find_species(play, one.species.name), "lv": one.level, "nature": DRAWN}
        given = [Given(play.game.fields[name], value, one.species.name) for name, value in values.items()]
        (who,) = enrol(play, 1, [*given, *_placed(play, owner)])
        if owner:
            choose_moves(play, who, "worth", good_moves)
        welcome(play, [play.now(who)])


def _placed(play: Play, owner: Combatant | None) -> list[Given]:
    """A foe's Pokémon is unseen already while it is in its ball, or its trainer is hidden."""
    hidden = [Given(play.game.fields["hidden"], True, "yes")]
    if owner is None:
        return hidden
    is_unseen = owner.hidden or play.table.active(owner)
    return [Given(play.game.fields["owner"], owner, owner.name), *([] if is_unseen else hidden)]


class _Choosing:
    def __init__(self, edition: Edition, play: Play, order: Order, top: int) -> None:
        """`top` is the top trainer's level."""
        self._edition, self._order, self._play = edition, order, Play(play.game, play.table, play.data)
        self._others, self._party = (side.able for side in sides(play.table))
        self._top = top
        self._levels, self._counts = self._choose_levels(), self._choose_counts()
        pool = [one for one in order.wanted.species(play) if one.min_level <= self._levels.highest]
        if not pool:
            asked = ", ".join(order.wanted.phrases(play)) or "the data"
            advice = "leave a filter out, or give a higher lv="
            raise Refusal(f"No species of {asked} can be level {self._levels.highest} or lower: {advice}.")
        if order.owner and order.owner.level and not order.wanted.sr:  # Those that would obey.
            pool = [one for one in pool if one.sr <= (max_sr_of(play, order.owner) or 0)] or pool
        self._pool = pool

    def _choose_levels(self) -> Levels:
        known = [who.level for who in self._party if who.level]
        usual = round(sum(known) / len(known)) if known else self._top
        if asked := self._order.wanted.lv:
            return Levels(int(asked.low), int(min(max(usual, asked.low), asked.high)), int(asked.high))
        levels = Levels(1, usual, usual)
        return levels.around(_SPREAD) if self._party else levels

    def _levels_for(self, tried: int) -> Levels:
        """The first casts keep close to the party, and to what its top trainer could catch."""
        if self._order.wanted.lv:
            return self._levels
        levels = self._levels.around(_SPREADS[min(tried, len(_SPREADS) - 1)])
        if tried < _CATCHABLE and not self._order.owner:
            return replace(levels, highest=min(levels.highest, max(levels.usual, self._top)))
        return levels

    def _choose_counts(self) -> range:
        count, owner = self._order.count, self._order.owner
        if count:
            return range(count, count + 1)
        if owner is None:
            return range(1, _MOST + 1)
        slots = self._play.game.mechanics.slots(owner) or _MOST
        free = slots - len(self._play.table.team(owner))
        if free < 1:
            raise Refusal(f"{owner.name}'s {slots} Pokéslots are full: remove one, give count=, or use tune.")
        return range(min(2, free), free + 1) if len(self._party) > 1 else range(1, free + 1)

    @cached_property
    def _casting(self) -> Casting:
        return Casting(self._play, self._order.wanted, self._pool, self._counts, self._levels)

    def by_budget(self, xp: int, rng: Random) -> Cast:
        """Return the fight that spends the most of what the rows already there have left."""
        edition, casting, casts = self._edition, self._casting, list[Cast]()
        left = xp - worth(edition, self._play.table)[0]
        for _ in range(_TRIES_AT_THE_BUDGET if left > 0 else 0):
            species = casting.draw(rng, lambda cast: abs(log(_xp(edition, cast) / left / 1.2)), bool(self._order.owner))
            casts += [cast for cast in ladder(species, self._levels) if _xp(edition, cast) <= left]
        if not casts:
            advice = "ask for more danger, leave a filter out, or give the party a Pokémon that can fight"
            raise Refusal(f"No such fight fits the {max(left, 0):,} XP that are left of {xp:,}: {advice}.")
        return max(casts, key=lambda cast: _xp(edition, cast))

    def _weight(self, cast: Cast) -> float:
        owner = self._order.owner.key if self._order.owner else None
        blocks = ((block_of(self._play, one.species.name), one.level) for one in cast)
        new = (Fighter(listed_hp(block, level), level, owner) for block, level in blocks if block)
        return weight_of([*map(as_fighter, self._others), *new])

    def search(self, seed: int) -> Search[tuple[Cast, int]] | None:
        """There is none where the party has no Pokémon that can fight. A fight is a cast and the seed of its luck."""

        def rungs(aim: float, tried: int) -> list[Rung[tuple[Cast, int]]]:
            rng, is_a_team = Random(seed + tried), bool(self._order.owner)
            species = self._casting.draw(rng, lambda cast: abs(self._weight(cast) - aim), is_a_team)
            levels = self._levels_for(tried)
            return [Rung(self._weight(cast), (cast, seed + tried)) for cast in ladder(species, levels)]

        def staged(fight: tuple[Cast, int]) -> Play:
            trial = self._play.another(Random())
            _bring_on(trial, fight[0], self._order.owner, fight[1])
            follow_through(trial)
            return trial

        order = self._order
        return Search(order, self._play, order.danger, seed, rungs, staged) if self._party else None

    def need_room_for_it(self, trial: Trial[tuple[Cast, int]]) -> None:
        """Refuse to add to a fight in which the least that was found is too much."""
        danger, summary = self._order.danger, trial.summary
        if self._others and DANGERS.index(summary.danger) > DANGERS.index(danger):
            found = f"With the rows already there, the easiest fight found was {summary.danger} ({in_words(summary)})"
            raise Refusal(f"{found}: remove some, or type tune {danger}.")


def _read(play: Play, text: str) -> Member:
    level, _, name = text.partition(" ")
    return Member(choose(name, {one.name: one for one in every_species(play)}, "a species in the data"), int(level))


def _choose(play: Play, choosing: _Choosing, xp: int) -> tuple[Cast, int, Trial[tuple[Cast, int]] | None]:
    """A file that is only being checked has nobody to rehearse for it, and takes the first guess."""
    seed = play.chance().getrandbits(32)
    search = choosing.search(seed)
    if search is None:
        return choosing.by_budget(xp, Random(seed)), seed, None
    if play.searcher is None:
        rungs = search.ladder(search.first_aim, 0)
        return *rungs[len(rungs) // 2].fight, None
    trial: Trial[tuple[Cast, int]] = play.searcher(search)
    choosing.need_room_for_it(trial)
    return *trial.fight, trial


def _next_steps(play: Play, missed: Danger | None) -> Iterator[str]:
    if missed:
        yield f"tune {missed} to try other levels"
    new = (who for who in play.table.combatants.values() if who.hidden and who.key not in play.began.combatants)
    if first := next(new, None):
        yield f"reveal {first.number if first.owner else 'wild'} when the party meets them"


def generate(edition: Edition, play: Play, order: Order) -> None:
    every_species(play)
    owner, asked = order.owner, order.danger
    if owner and owner.side != "foe":
        raise Refusal(f"{owner.name} is of the party: name a foe, such as one added with trainer Gary foe.")
    xp, top = budget(play, asked)
    what = f"team for {owner.name}" if owner else f"{order.wanted.biome or 'wild'} encounter"
    how = f"that rehearses as {asked}" if sides(play.table)[True].able else f"worth up to {xp:,} XP"
    play.forecast = f"Add {a(what)} {how}, hidden until you reveal it"
    cast, seed, trial = ((), 0, None) if play.replayed else _choose(play, _Choosing(edition, play, order, top), xp)
    cast = tuple(_read(play, text) for text in play.draw("wild", lambda _: map(str, cast)))

    spent = _xp(edition, cast)
    play.report(Generated(xp, spent))
    danger, words = recorded(play, trial, play.encounter.name, asked)
    if danger is None:
        play.say(f"{capitalized(a(what))} sized by XP alone: {spent:,} of {asked}'s {xp:,} XP.")
    elif danger == asked:
        play.say(f"{capitalized(a(what))} that rehearses as {danger}: {words}.")
    else:
        play.say(f"No {what} was found that is {asked}. The nearest rehearses as {danger}: {words}.")
    _bring_on(play, cast, owner, seed)
    if steps := list(_next_steps(play, None if danger in (None, asked) else asked)):
        play.say(f"Type {', and '.join(steps)}.", topic="aside")
