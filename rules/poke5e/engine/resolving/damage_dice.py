"""The dice of each hit, and their sums: the GM's real ones, those kept from before a reaction, or the tracker's."""

from collections.abc import Sequence

from rules.model.played import Faces
from rules.poke5e.engine.planning.pools import Pool, joined_text, span
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.engine.records.strike import Use
from rules.text.refusal import Refusal
from rules.text.words import counted

_WERE_REAL = "real damage"
_KEEP_CODES = {"": 0, "lower": 5, "higher": 6}  # Saved beside a real sum, to tell which roll of two it stood for.
_SUM_OF = "sum of "
_AGAIN = " again"


def _keep_real(battle: Battle, pools: Sequence[Pool], total: int) -> None:
    if total not in span(pools):
        raise Refusal(f"{joined_text(pools)} cannot make {total}: damage= is the sum of the dice alone.")
    battle.kept[_real_key(pools)] = (total, _KEEP_CODES[pools[0].keep])


def _real_key(pools: Sequence[Pool]) -> str:
    return _SUM_OF + ", ".join(pool.label for pool in pools)


def _real(battle: Battle, pools: Sequence[Pool]) -> Faces | None:
    kept = battle.kept
    return kept.get(_real_key(pools)) if _WERE_REAL in kept else None


def take_real_sums(battle: Battle, groups: Sequence[Sequence[Pool]]) -> None:
    """Keep `damage=` under the names of the hits that it is for."""
    distinct = list(dict.fromkeys(tuple(group) for group in groups if group))
    pools = list(dict.fromkeys(pool for group in distinct for pool in group))
    sums = battle.play.dice.take("damage", 999) if pools else []
    if not sums:
        return
    battle.kept[_WERE_REAL] = ()
    if len(sums) == len(pools):
        for pool, total in zip(pools, sums, strict=True):
            _keep_real(battle, [pool], total)
    elif len(sums) == len(distinct):
        for group, total in zip(distinct, sums, strict=True):
            _keep_real(battle, group, total)
    elif not _split(battle, sums):
        raise _ask_for(pools)


def has_a_sum_to_split(battle: Battle) -> bool:
    """Whether the line that is being played again gave one sum for several hits."""
    return any(key.startswith(_SUM_OF) and ", " in key for key in battle.kept)


def _split(battle: Battle, sums: Sequence[int]) -> bool:
    """After a reaction, take one sum for each hit that there was before it, and return whether these are that."""
    for key, (total, *kept) in [one for one in battle.kept.items() if one[0].startswith(_SUM_OF)]:
        labels = key.removeprefix(_SUM_OF).split(", ")
        if len(labels) != len(sums):
            continue
        if sum(sums) != total:
            raise _must_add_up(total)
        battle.play.dice.kept |= {_SUM_OF + label: (part, *kept) for label, part in zip(labels, sums, strict=True)}
        return True
    return False


def _must_add_up(total: int) -> Refusal:
    return Refusal(f"The hits' dice came to {total}: give sums that add up to that with damage=.")


def _ask_for(pools: Sequence[Pool]) -> Refusal:
    if len(pools) == 1:
        return Refusal(f"The dice that count are {pools[0].text}: give their sum with damage=.")
    spans = [span([pool]) for pool in pools]
    example = ",".join(str(sums[len(sums) // 2]) for sums in spans)
    each = ", ".join(pool.text for pool in pools)
    return Refusal(f"That needs {counted(len(pools), 'sum')}, for {each}: give one a hit, such as damage={example}.")


def _is_in_dice(use: Use, pool: Pool) -> bool:
    return pool.by_a_talent and len(use.play.dice.left("dice")) >= sum(count for count, _ in pool.dice)


def _has_second_roll(use: Use, pool: Pool) -> bool:
    """Whether `dice=` gives it, or gave it before the line was played again."""
    was_given = pool.by_a_talent and f"{pool.name}{_AGAIN} d{pool.dice[0][1]}" in use.play.dice.kept
    return was_given or _is_in_dice(use, pool)


def _rolled(use: Use, pool: Pool, again: str = "") -> int:
    """A talent's dice may be given face by face."""
    name, stream = f"{pool.name}{again}", "dice" if use.kind == "talent" or _is_in_dice(use, pool) else "none"
    return sum([sum(use.play.faces(name, count, sides, use.user, stream)) for count, sides in pool.dice])


def _sum(use: Use, pools: Sequence[Pool]) -> int:
    real = _real(use.battle, pools)
    keep = pools[0].keep
    first = real[0] if real else _rolled(use, pools[0])
    is_the_one_that_counts = real and real[1] == _KEEP_CODES[keep] and not _has_second_roll(use, pools[0])
    if not keep or is_the_one_that_counts:
        return first
    second = sum(pool.second or _rolled(use, pool, _AGAIN) for pool in pools)
    return max(first, second) if keep == "higher" else min(first, second)


def _need_real_dice(battle: Battle, pools: Sequence[Pool]) -> None:
    """Where the dice were real, no hit may be left for the tracker to roll."""
    if _WERE_REAL in battle.kept and any(_real_key([pool]) not in battle.kept for pool in pools):
        raise _ask_for(pools)


def total_of(use: Use, pools: Sequence[Pool], insists: bool = True) -> int:
    """Return the sum of one target's dice. If real dice no longer fit the hits, it `insists` on new ones."""
    if not pools:
        return 0
    if _real(use.battle, pools):
        return _sum(use, pools)
    if insists:
        _need_real_dice(use.battle, pools)
    return sum([_sum(use, [pool]) for pool in pools])


def sums_of(use: Use, pools: Sequence[Pool]) -> list[int]:
    """Return each hit's own sum. Real dice that were given as one sum must be given again, a hit at a time."""
    battle = use.battle
    _need_real_dice(battle, pools)
    whole, parts = battle.kept.get(_real_key(pools)), [battle.kept.get(_real_key([pool]), (0,))[0] for pool in pools]
    if whole and sum(parts) != whole[0]:
        raise _must_add_up(whole[0])
    return [_sum(use, [pool]) for pool in pools]
