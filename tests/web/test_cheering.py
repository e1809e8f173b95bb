"""Which catch is news."""

import pytest

from tracker.web.cheering import Cheering

CAUGHT = "Pidgey joins Ash!"


@pytest.mark.parametrize(
    ("looks", "words"),
    [
        ("befriend pidgey by=ash", CAUGHT),
        ("befriend pidgey by=ash; hit ash 1; hit ash 1 | note quiet", CAUGHT),
        ("befriend pidgey by=ash | hit ash 1 | note quiet | hit gastly 1", CAUGHT),
        ("befriend pidgey by=ash | hit ash 1 | hit ash 1", ""),
        ("befriend pidgey by=ash | undo", ""),
        ("befriend pidgey by=ash | undo | redo", ""),
        ("befriend pidgey by=ash | undo | befriend pidgey by=ash", CAUGHT),
        ("befriend pidgey by=ash | hit ash 1 | undo joins", ""),
        ("befriend pidgey by=ash | hit ash 1 | end | undo", ""),
        ("befriend pidgey by=ash | hide pidgey", ""),
        ("befriend pidgey by=ash | hide pidgey | reveal pidgey", ""),
        ("befriend pidgey by=ash | set pidgey shown=Spearow", ""),
    ],
)
def test_a_catch_is_news_once(fight, looks, words):
    cheering = Cheering(fight.workspace.session)

    for lines in looks.split(" | "):
        fight(lines)
        cheering.look()

    assert cheering.words == words
