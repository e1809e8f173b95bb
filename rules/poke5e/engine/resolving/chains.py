"""How many further hits a chain makes: as the line says, as its real dice show, or as the tracker rolls."""

from collections.abc import Sequence

from rules.poke5e.engine.planning.pools import Pool, chain_pool, span
from rules.poke5e.engine.records.strike import Strike
from rules.text.refusal import Refusal


def _further_hits_as_asked(strike: Strike, hits: int) -> int:
    if hits > strike.chain.most + 1:
        raise Refusal(f"{strike.move.name} hits {strike.chain.most + 1} times at most: type fewer.")
    if hits <= strike.chain.least:
        raise Refusal(f"{strike.move.name} hits at least {strike.chain.least + 1} times here: type more.")
    return hits - 1


def _further_hits_by_sums(strike: Strike, pools: Sequence[Pool], sums: Sequence[int]) -> int:
    """Real damage dice tell how many there were: by one sum for each, or else by the fewest that make their total."""
    if len(sums) > 1 and strike.chain.most:
        return min(len(sums) - 1, strike.chain.most)
    chained = [chain_pool(strike, number) for number in range(strike.chain.most)]
    counts = range(strike.chain.least, len(chained) + 1)
    return next((count for count in counts if sums[0] in span([*pools, *chained[:count]])), strike.chain.least)


def _roll_further_hits(strike: Strike) -> int:
    play = strike.use.play
    if strike.chain.rolled[0]:
        return sum(play.faces("hits", *strike.chain.rolled, strike.user, "dice")) - 1
    faces: list[int] = []
    while len(faces) < strike.chain.most - strike.chain.least and all(
        face >= strike.chain.goes_on_from for face in faces
    ):
        faces = play.faces("chain", len(faces) + 1, 4, strike.user, "dice")
    rolls = ", ".join(map(str, faces))
    play.say(f"It hits again while a d4 shows {strike.chain.goes_on_from}+, and rolls {rolls}.", topic="working")
    return strike.chain.least + sum(face >= strike.chain.goes_on_from for face in faces)


def further_hits(strike: Strike, pools: Sequence[Pool]) -> int:
    """`pools` are the dice of the hits so far."""
    kept, dice = strike.battle.kept, strike.use.play.dice
    if strike.use.asked.hits is not None:
        return _further_hits_as_asked(strike, strike.use.asked.hits)
    if dice.left("damage") and not dice.left("dice"):
        kept["further hits"] = (_further_hits_by_sums(strike, pools, dice.left("damage")),)
    return kept["further hits"][0] if "further hits" in kept else _roll_further_hits(strike)
