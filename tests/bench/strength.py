"""How often `sharp` beats `instinct`, in mirror matches of random teams on the real data, 4 against 4."""

from random import Random

from rules.poke5e.growth.encounters.filters import every_species
from rules.tactics.rehearsal import Rehearsal
from tests.gm import Gm

_TEAMS = 150  # Each fights twice, with `sharp` on either side.
_LEVELS = range(3, 16)
_PARTY, _FOES = ("Ann", "Bo", "Cy", "Di"), ("Ed", "Flo", "Gus", "Hal")


def _mirror(gm, species, number):
    """Set up a team of one level, with no SR above that or under a quarter of it. Each of its Pokémon has a twin."""
    rng = gm.workspace.rng = Random(number)
    level = rng.choice(_LEVELS)
    fit = [one for one in species if one.min_level <= level and level / 4 <= one.sr <= level]
    gm(f"new Mirror{number} 5e")
    for one, player, foe in zip(rng.sample(fit, len(_PARTY)), _PARTY, _FOES, strict=True):
        add = f'add "{one.name}" lv={level}'
        gm(f"trainer {player} lv=20 hp=50", f"trainer {foe} foe lv=20 hp=50", f"{add} owner={foe}")
        moves, ability = gm.row(len(gm.table.combatants), "pp", "ability")
        gm(f"{add} owner={player} moves={','.join(moves)} ability={ability or ''} !")


def _run(gm, party, foes, seed):
    gm(f"set {','.join(_PARTY)} tactics={party}", f"set {','.join(_FOES)} tactics={foes}")
    return Rehearsal(gm.workspace.draft()).run(seed, 0)


def measure(rig):
    """A fight that is not over in 30 rounds is no win."""
    gm = Gm(rig.home([], data=True))
    species, wins = every_species(gm.workspace.draft()), []
    for number in range(_TEAMS):
        _mirror(gm, species, number)
        wins.append(_run(gm, "sharp", "instinct", number).won)
        wins.append(len(_run(gm, "instinct", "sharp", _TEAMS + number).fainted) == len(_PARTY))
    yield (
        "Mirror matches that `sharp` fails to win against `instinct` / all",
        wins.count(False),
        len(wins),
        "",
        0.35,
        0.2,
    )
