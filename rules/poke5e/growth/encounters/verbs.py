"""`generate` and `tune`. The first frame has no need of what they do, so that is imported when one is typed."""

from functools import partial
from typing import Any

from rules.common.encounters import ENCOUNTER
from rules.common.roster.who import TRAINER
from rules.game.play import Play
from rules.grammar.commands import Command, command, keyed, optional, required
from rules.grammar.kinds import one_of, whole
from rules.model.state import Combatant
from rules.poke5e.editions import Edition
from rules.poke5e.growth.encounters.filters import KEYED, Wanted, biome
from rules.tactics.danger import DANGERS, Danger

_DANGER = one_of("DANGER", "a danger", DANGERS)
_MOST_COUNTED = 20


def _generate(
    edition: Edition,
    play: Play,
    difficulty: Danger = "moderate",
    count: int | None = None,
    owner: Combatant | None = None,
    **filters: Any,
) -> None:
    from rules.poke5e.growth.encounters.generating import Order, generate

    generate(edition, play, Order(difficulty, Wanted(**filters), count, owner))


def generate_command(edition: Edition) -> Command:
    return command(
        "generate",
        "Add a hidden fight, or a foe's team, that rehearses as low, moderate, high or deadly",
        "generate forest high",
        biome("a biome or a danger", "type a biome such as forest, and then low, moderate, high or deadly"),
        optional("difficulty", _DANGER),
        *KEYED,
        keyed("count", whole(1, _MOST_COUNTED)),
        keyed("owner", TRAINER),
    )(partial(_generate, edition))


@command(
    "tune",
    "Move the opponents' levels until the fight rehearses as low, moderate, high or deadly",
    "tune high",
    required("danger", _DANGER),
    keyed("encounter", ENCOUNTER),
)
def tune(play: Play, danger: Danger, encounter: str | None = None) -> None:
    from rules.poke5e.growth.encounters import tuning

    tuning.tune(play, danger, encounter)
