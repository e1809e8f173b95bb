"""No result depends on the order of a phase's handlers, or on that in which effects are stored.

Each duel is crowded with effects, so that many handlers meet on one strike. The records are stand-ins.
"""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from rules.game.play import Play
from rules.poke5e.engine import on
from rules.poke5e.engine.dispatch import Phase
from rules.poke5e.engine.effects.registry import ABILITIES, ITEMS, MOVES
from rules.poke5e.engine.effects.sheets import Fighter
from rules.poke5e.engine.planning.shape import gifts_of
from rules.text.refusal import Refusal
from tests import stand_ins
from tracker import running

DUELS = 120
STATUSES = ("burned", "poisoned", "prone", "blinded", "invisible", "flinched", "restrained", "mega", "tera type=fire")
SCENES = ("sun", "rain", "sandstorm", "grassy-terrain", "misty-terrain")
BY_THE_NEWEST_STATUS = {"magic-coat", "take-heart"}  # A row keeps its statuses in the order in which they came.
PHASES = [one for one in vars(on).values() if isinstance(one, Phase) and one is not on.intercepts]


def play_line(gm, table, line, seed=0):
    play = Play(gm.workspace.game, table, gm.workspace.data, Random(seed))
    running.perform(gm.workspace, play, running.parse(gm.workspace, play, line))
    return play


def in_a_phase(declarations, year):
    return [
        id for id in declarations.ids() if (one := declarations.for_edition(id, year)) and one.effect.handles(*PHASES)
    ]


def crowded(gm, rng, abilities, items, gifts):
    table = gm.table
    for row in (1, 2):
        lines = [f"set {row} ability={rng.choice(abilities)} item={rng.choice(items)} hp={rng.choice((40, 200))} !"]
        lines += [f"status {row} {status} !" for status in rng.sample(STATUSES, 2)]
        lines += [f"status {row} {move} by={rng.randint(1, 2)} 5" for move in rng.sample(gifts, 7)]
        for line in (*lines, f"scene {rng.choice(SCENES)}"):
            with suppress(Refusal):
                table = play_line(gm, table, line).table
    return table


def stored_otherwise(table, rng):
    def shuffled(held):
        return dict(rng.sample(list(held.items()), len(held)))

    rows = {}
    for key, who in table.combatants.items():
        fighter = Fighter.of(who)
        fighter = replace(fighter, effects=shuffled(fighter.effects), statuses=shuffled(fighter.statuses))
        statuses = tuple(rng.sample(who.statuses, len(who.statuses)))
        rows[key] = replace(who, sheets=who.sheets.holding({Fighter.slot: fighter}), statuses=statuses)
    scene = tuple(reversed(table.encounter.scene))
    return replace(table, combatants=rows, encounter=replace(table.encounter, scene=scene))


def result(gm, table, line, seed):
    """All that it rolls and reports, and each row afterwards. A row lists its statuses as it got them."""
    try:
        play = play_line(gm, table, line, seed)
    except Refusal as refusal:
        return str(refusal)
    rows = [replace(who, statuses=sorted(who.statuses, key=str)) for who in play.table.combatants.values()]
    return rows, play.dice.kept, play.results, [entry for entry in play.entries if entry.topic == "working"]


@pytest.mark.parametrize(("game", "year"), [("5e", "2024"), ("5e-2018", "2018")])
def test_no_result_depends_on_the_order_of_handlers_or_of_stored_effects(gm, monkeypatch, game, year):
    stand_ins.install(gm.home)
    body = "lv=9 hp=200 ac=12 str=14 dex=16 con=12 int=10 wis=18 cha=8"
    gm(f"new t {game}; add rattata init=20 types=fire {body}; add rattata init=10 types=grass {body}; next")
    rules = {id: rule for id in MOVES.ids() if (rule := MOVES.for_edition(id, year))}
    gifts = [id for id, rule in rules.items() if any(one.effect.handles(*PHASES) for one in gifts_of(rule)[:1])]
    abilities, items, met = in_a_phase(ABILITIES, year), in_a_phase(ITEMS, year), Counter()

    for seed in range(DUELS):
        rng = Random(seed)
        table = crowded(gm, rng, abilities, items, gifts)

        def shuffled(phase, effects, subject, rng=rng, gather=Phase.gather):
            handling = [me for me, _ in phase.handlers(effects)]
            met[len(handling) > 1] += 1
            gather(phase, rng.sample(handling, len(handling)) if phase in PHASES else handling, subject)

        moves = (*rng.sample(sorted(rules.keys() - BY_THE_NEWEST_STATUS), 3), rng.choice(stand_ins.PLAIN_MOVES))
        for line in (*(f"use 1 {move} 2 !" for move in moves), "hit 2 30 fire", "save 2 dex dc=12", "next"):
            expected = result(gm, table, line, seed)
            with monkeypatch.context() as patched:
                patched.setattr(Phase, "gather", shuffled)
                assert result(gm, stored_otherwise(table, rng), line, seed) == expected, (seed, line)

    assert met[True] > 5 * DUELS
