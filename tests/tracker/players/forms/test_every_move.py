"""Every move is asked for from its own button, with a face in every box, and runs at `yes`."""

import pytest

from rules.poke5e.data.lookup import STRUGGLE, every_move, move_of
from tests.tracker.players.forms.reading_forms import tried

PARTS = 4
_SEEN_TO_MOVE = "use rattata-a tackle ally roll=1"
_HOLDS_A_BERRY = "set hero item=cheri-berry"
CIRCUMSTANCES = {
    "aurora-veil": "weather hail",
    "bestow": _HOLDS_A_BERRY,
    "conversion-2": "use ally water-gun hero roll=20 !",
    "copycat": _SEEN_TO_MOVE,
    "disable": _SEEN_TO_MOVE,
    "double-shock": "set hero type=electric",
    "dream-eater": "status rattata-a asleep",
    "endeavor": "next; next; next; next",
    "fling": _HOLDS_A_BERRY,
    "instruct": "use ally scratch rattata-a !",
    "last-resort": "use hero pound rattata-a",
    "mimic": _SEEN_TO_MOVE,
    "mirror-move": _SEEN_TO_MOVE,
    "natural-gift": _HOLDS_A_BERRY,
    "nightmare": "status rattata-a asleep",
    "poltergeist": "set rattata-a item=leftovers",
    "psycho-shift": "status hero poisoned",
    "revival-blessing": "faint pal",
    "sleep-talk": "status hero asleep",
    "snore": "status hero asleep",
    "steel-roller": "scene grassy-terrain",
    "stuff-cheeks": _HOLDS_A_BERRY,
    "swallow": "use hero stockpile !",
    "synchronoise": "set rattata-a type=psychic",
    "tickle": "use hero struggle rattata-a roll=18",
}
STILL_BARRED = {
    "recycle": "Hero has used up no held item in its last 5 turns",
    "tera-starstorm": "Only Terapagos can use Tera Starstorm",
}
NOT_MET_HERE = ["electrify", "hold-hands"]
MOMENTS = (
    "use rattata-a tackle hero roll=20",
    "use rattata-a water-gun hero roll=20",
    "use rattata-a surf hero,ally",
    "use rattata-a tackle ally roll=20",
    "use rattata-a tackle hero roll=1",
    "use rattata-a swords-dance !",
    "hit rattata-a 50; use rattata-a recover !",
    "use rattata-a ember hero roll=20 !",
    "use rattata-a poison-sting hero roll=20 !",
    "set hero ac=12; use rattata-a tackle hero roll=12 mod=+3",
    "set hero ac=5; use rattata-a tackle hero roll=19",
    "set hero hp=1; use rattata-a seismic-toss hero roll=20 !",
    "use rattata-a surf hero,ally; check hero roll=1",
    "use ally scratch rattata-a roll=18 !",
    "use ally scratch rattata-a roll=1 !",
    "use rattata-a poison-powder hero mod=+20 !; check hero roll=1",
)


def moves(player, reactions):
    play = player.gm.workspace.draft()
    return [id for id in every_move(play) if (move_of(play, id).time == "reaction") == reactions]


def undo(gm, *scripts):
    gm(*["undo" for script in scripts for _ in script.split("; ")])


@pytest.mark.parametrize("part", range(PARTS))
def test_a_move_that_needs_nothing_looks_usable_and_runs(real, part):
    ids = [id for id in moves(real, False) if id not in (*CIRCUMSTANCES, STRUGGLE.id)][part::PARTS]
    bars = {}
    for start in range(0, len(ids), 20):
        real.gm(f"set hero moves={','.join(ids[start : start + 20])} !")
        bars |= {move.word: (move.barred, tried(real, move.line)) for move in real.card("Hero").moves}

    expected = {id: (bar, bar) for id, bar in STILL_BARRED.items() if id in ids}
    assert list(bars) == ids
    assert {id: bar for id, bar in bars.items() if any(bar)} == expected


def test_a_move_that_needs_a_circumstance_runs_in_it(real):
    for id, circumstance in CIRCUMSTANCES.items():
        scripts = f"set hero moves={id},pound", circumstance
        real.gm(*scripts)
        move = real.card("Hero").moves[0]
        assert (id, move.barred, tried(real, move.line)) == (id, "", "")
        undo(real.gm, *scripts)


def test_a_reaction_is_barred_until_its_moment_and_then_has_a_button(real):
    ids = moves(real, True)
    real.gm(f"set hero moves={','.join(ids)} !")
    open_now = [move.word for move in real.card("Hero").moves if not move.barred]
    assert [tried(real, f"use hero {id}") for id in open_now] == [""] * len(open_now)

    answered = set()
    for moment in MOMENTS:
        real.gm(moment)
        lines = set(real.buttons("now").values()) - answered
        assert [line for line in sorted(lines) if tried(real, line)] == []
        answered |= lines
        undo(real.gm, moment)
    assert [id for id in ids if f"use hero {id}" not in answered and id not in open_now] == NOT_MET_HERE
