"""Nobody acts twice in a round, or loses a turn, because the order changed."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from rules import catalog
from rules.common.turns.order import turns
from rules.common.turns.owed import comes_round
from rules.game.display import Due
from rules.game.play import Play
from rules.game.ruleset import Game, Ruleset
from rules.grammar.proposals import propose
from rules.model.state import NO_SHEETS, empty_table
from rules.text.refusal import Refusal
from tracker.language.parser import parse
from tracker.language.vocabulary import Vocabulary
from tracker.running import perform


class Watched:
    """A table in memory, whose game also counts what happens to each row in each round."""

    def __init__(self, id="rocket", **more):
        self.starts, self.ends, self.passes = Counter(), Counter(), Counter()
        watcher = Ruleset(
            on_turn_start=lambda play, who: self.starts.update([(play.encounter.round, who.key)]),
            on_turn_end=lambda play, who: self.ends.update([(play.encounter.round, who.key)]),
            on_order_passes=self.order_passes,
            **more,
        )
        self.game = Game(id, id, (*catalog.game(id).rulesets, watcher), edition=catalog.game(id).edition)
        self.vocabulary, self.table = Vocabulary(self.game, ()), empty_table(id)

    def order_passes(self, play, after, reached, new_round):
        self.passes.update(w.key for w in play.table.out if comes_round(play.table, w.key, None, reached, new_round))

    def __call__(self, script):
        for line in script.split("; "):
            play = Play(self.game, self.table, rng=Random(1))
            perform(None, play, parse(self.vocabulary, play, line))
            self.table = play.table
        return play

    def rest_of_round(self):
        """Pass turns until the round changes, and return who led each."""
        round, leaders = self.table.encounter.round, []
        while self("next").encounter.round == round:
            leaders.append(self.table.get(self.table.encounter.turn).name)
        return leaders


@pytest.fixture
def table():
    table = Watched()
    table("add abra init=20; add rattata init=15; add pidgey init=10")
    return table


@pytest.mark.parametrize(
    ("lines", "rest"),
    [
        ("next; init abra 5", ["Rattata", "Pidgey"]),
        ("next; next; init abra 1", ["Pidgey"]),
        ("next; next; init pidgey 30", ["Pidgey"]),
        ("next; next; next; init pidgey 30", []),
        ("next; next; flee abra; init abra 1; send abra", ["Pidgey"]),
        ("next; next; add onix init=18", ["Pidgey"]),
        ("next; next; add onix init=12", ["Onix", "Pidgey"]),
        ("next; init abra 5; add onix init=12", ["Rattata", "Onix", "Pidgey"]),
        ("next; next; trainer Ash; init ash 18", ["Pidgey"]),
        ("next; next; add onix init=18; init onix 3", ["Pidgey", "Onix"]),
        ("trainer Ash; next; next; init ash 18", ["Ash", "Pidgey"]),
        ("trainer Ash; next; next; add eevee owner=ash init=30", ["Eevee", "Pidgey"]),
        ("trainer Ash init=30; add eevee owner=ash; next; next; init eevee 1", ["Rattata", "Pidgey"]),
        ("trainer Ash; add eevee owner=ash init=30; next; next; recall eevee", ["Rattata", "Pidgey"]),
        ("next; next; faint pidgey; init pidgey 30; revive pidgey", ["Pidgey"]),
    ],
)
def test_the_rest_of_the_round(table, lines, rest):
    table(lines)

    assert table.rest_of_round() == rest


@pytest.mark.parametrize(
    ("lines", "rest"),
    [
        ("init eevee 30; next; next; init eevee 1; send onix for=eevee", ["Rattata", "Pidgey"]),
        ("init eevee 1; next; init eevee 30; send onix for=eevee", ["Onix", "Rattata", "Pidgey"]),
        ("init eevee 30; next; send onix for=eevee", ["Abra", "Rattata", "Pidgey"]),
        ("init eevee 30; send onix; init onix 1; next; next; recall eevee", ["Rattata", "Pidgey", "Onix"]),
        ("init eevee 30; next; next; encounter B; send onix for=eevee; encounter Encounter 1", ["Rattata", "Pidgey"]),
    ],
)
def test_a_change_of_pokemon_takes_over_the_turn_as_it_stands(table, lines, rest):
    table(f"trainer Ash; add eevee owner=ash; add onix owner=ash; {lines}")

    assert table.rest_of_round() == rest


def test_a_round_saved_with_only_its_marker_goes_on(table):
    table("next; next")
    table.table = replace(table.table, encounter=replace(table.table.encounter, sheets=NO_SHEETS))

    table("init abra 1; init rattata 2; init pidgey 30")

    assert table.rest_of_round() == ["Pidgey"]
    assert table.ends == {(1, 1): 1, (1, 2): 1, (1, 3): 1}


def _change(rng):
    who, other, initiative = rng.randint(1, 9), rng.randint(1, 9), rng.randint(1, 12)
    edits = [f"init {who} {initiative}", f"set {who} init=", f"send {who} for={other}", f"send {who}"]
    comings = [
        f"recall {who}",
        f"flee {who}",
        f"add zubat init={initiative}",
        f"add zubat owner={who} init={initiative}",
    ]
    return rng.choice([*edits, *edits, *comings, *["next"] * 8])


@pytest.mark.parametrize("game", catalog.GAMES)
@pytest.mark.parametrize("seed", range(8))
def test_everyone_has_one_turn_a_round_however_the_order_changes(game, seed):
    rng, table = Random(seed), Watched(game)
    table("trainer Ash; add 2 eevee owner=ash; trainer May init=6; add 2 onix owner=may; add 3 abra init=5; next")
    led_throughout = {turn.leader.key for turn in turns(table.table)}
    for _ in range(250):
        round = table.table.encounter.round
        with suppress(Refusal):
            table(_change(rng))
        leaders = {turn.leader.key for turn in turns(table.table)}
        led_throughout &= leaders
        if table.table.encounter.round != round:
            assert all(table.ends[round, key] == 1 for key in led_throughout)
            led_throughout = leaders

    assert set(table.starts.values()) == set(table.ends.values()) == {1}


def test_the_order_comes_round_to_a_row_once_a_round(table):
    table("faint rattata; next; init abra 12; next; next")

    assert (table.table.encounter.round, table.passes) == (2, {1: 2, 2: 2, 3: 1})


@pytest.mark.parametrize("line", ["next", "end"])
def test_play_waits_for_a_due_that_blocks_unless_it_is_overruled(line):
    waiting = [Due("save", None, "Abra must save", (propose("check", 1),), blocks=True)]
    table = Watched(fight_dues=lambda play: waiting, on_drop_blocking=lambda play: waiting.clear())
    table("add abra")

    with pytest.raises(Refusal, match="Abra must save: type check 1") as refused:
        table(line)
    assert (refused.value.fix, len(waiting)) == ("check 1", 1)
    assert table(f"{line} !").overruled
    assert not waiting


@pytest.mark.parametrize(
    ("line", "scene"),
    [
        ("scene sunny", {"night", "fishing", "sun", "misty-terrain"}),
        ("scene dark", {"dark", "rain", "misty-terrain"}),
        ("scene electric terrain", {"night", "fishing", "rain", "electric-terrain"}),
        ("scene day", {"rain", "misty-terrain"}),
        ("scene clear", {"night", "fishing", "misty-terrain"}),
        ("scene none", set()),
    ],
)
def test_a_scene_tag_replaces_only_its_own_group(line, scene):
    tags = {"sun": "weather", "rain": "weather", "misty-terrain": "terrain", "electric-terrain": "terrain"}
    table = Watched(scene_tags=tags, scene_aliases={"sunny": "sun"})

    assert set(table(f"scene night fishing rain misty; {line}").encounter.scene) == scene
    with pytest.raises(Refusal, match="one weather at a time"):
        table("scene sun rain")
