"""Dealing every move, ability, item and talent out in turn to the soak's battles. A hand depends on its seed alone."""

from functools import cache
from zlib import crc32

GAMES = ("5e", "5e-2018")


@cache
def _shuffled(ids, times_through):
    return sorted(ids, key=lambda id: crc32(f"{id} {times_through}".encode()) * 2654435761 % 2**32)


def deal(ids, count, seed):
    """The games take the seeds in turn, and deal from opposite ends: so they soon meet all between them, then each."""
    battle, from_the_back = divmod(seed, len(GAMES))
    places = (divmod(place, len(ids)) for place in range(battle * count, (battle + 1) * count))
    return [_shuffled(tuple(ids), times_through)[~place if from_the_back else place] for times_through, place in places]
