import pytest

from rules import catalog
from tracker.views.bars import bar
from tracker.views.text import plain


@pytest.mark.parametrize("game", catalog.GAMES)
def test_every_verb_has_an_example_that_opens_with_it(gm, game):
    gm(f"new Help {game}")
    page = gm.page("help")

    for command in gm.workspace.vocabulary.commands.values():
        assert command.example in page
        assert gm.workspace.vocabulary.open(gm.workspace.draft(), command.example).command is command


@pytest.mark.parametrize(
    ("topic", "row"),
    [
        ("balls", "dusk 10 in scene night or dark"),
        ("statuses", "frozen ice STR save"),
        ("power", "3 75-100 200 400"),
        ("flight", "Backward yes no no"),
        ("weight", "7 880 400"),
        ("intelligence", "1 instinct alone"),
        ("dmg", "hit WHO AMOUNT [TYPE] [direct]"),
    ],
)
def test_the_rule_tables(gm, topic, row):
    assert row in " ".join(gm.page(f"help {topic}").split())


@pytest.mark.parametrize(("hp", "drawn"), [(0, "────"), (1, "╸───"), (500, "━━──"), (999, "━━━╸"), (1000, "━━━━")])
def test_1_hp_never_looks_like_0_nor_a_scratch_like_full_health(hp, drawn):
    assert plain(bar(hp, 1000, "green", 4)) == drawn


def test_a_table_too_wide_for_the_screen_keeps_each_figure_with_its_heading(gm):
    assert "Power 3: Heavy (lb) 75-100; Staggering to 200; Dragging to 400" in " ".join(
        gm.page("help power", 38).split()
    )
