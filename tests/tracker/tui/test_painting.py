"""Panes draw straight onto the terminal, and only changed cells are sent. None of that may ever show."""

from random import Random

import pytest
from rich.color import Color

from tracker.tui import themes

KEYS = (
    *("{enter}", "{enter}", " ", "<", "=", "?", "{tab}", "{escape}", "{up}", "{down}", "{right}", "{pageup}", "undo "),
    *(
        "4-3{enter}",
        "hit wild 1{enter}",
        "4 b",
        "add{enter}",
        "log{enter}",
        "add zubat name=皮卡丘 hp=9{enter}",
        "zzz{enter}",
    ),
    "fly 5 90{enter}fall 5{enter}",
)


def cells(screen):
    """What the eye sees: a blank has only a ground."""
    terminal = screen.terminal
    every = (terminal.buffer[y][x] for y in range(terminal.lines) for x in range(terminal.columns))
    return [cell.bg if cell.data in " " and not cell.reverse else cell for cell in every]


@pytest.mark.parametrize("size", [(40, 20), (80, 24), (120, 30)])
def test_after_any_keys_the_screen_is_what_drawing_it_afresh_gives(gm, screen_of, size):
    gm("demo")
    screen, rng = screen_of(gm, size), Random(size[0])

    for _ in range(10):
        keys = [rng.choice(KEYS) for _ in range(4)]
        *_, text = map(screen, keys)
        before = cells(screen)
        screen.terminal.reset()
        assert (screen("{ctrl+l}"), cells(screen)) == (text, before), keys


def test_it_outlasts_any_change_of_size(gm, screen_of):
    gm("demo")
    screen = screen_of(gm, (20, 8))
    screen("{enter}")

    for size in ((200, 15), (3, 2), (153, 15), (1, 1), (60, 5), (112, 9), (80, 24)):
        text = screen.resize(size)

    assert all(part in text for part in ("Pidgey B", "Storm Lash", "> use 3"))


def test_a_line_longer_than_the_prompt_keeps_its_cursor_in_view(gm, screen_of):
    screen = screen_of(gm, (40, 24))

    assert " > x" in screen("note " + "x" * 60 + " the end")
    assert "the end" in screen().partition("\n >")[2].splitlines()[0]
    assert " > note x" in screen("{home}")


def test_the_theme_changes_every_pane_and_is_remembered(gm, screen_of):
    gm("demo")
    screen = screen_of(gm)
    screen("{ctrl+t}")
    light = cells(screen)

    assert not {"121212", "262626"} & {cell if isinstance(cell, str) else cell.bg for cell in light}
    assert cells(screen_of(gm)) == light


def luminance(colour: Color):
    linear = [
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour.triplet.normalized
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("theme", [themes.DARK, themes.LIGHT])
@pytest.mark.parametrize("ground", ["", "chosen", "turn"])
def test_every_colour_of_text_can_be_read_on_every_ground(theme, ground):
    """WCAG's least contrast for parts of an interface is 3 to 1."""
    inks = set(themes.textual_theme(theme).variables) - {"background", "surface", "lit", "frame", "muted"}

    def contrast(ink):
        style = themes.style(f"{ink} {ground}", theme)
        darker, lighter = sorted(map(luminance, (style.color, style.bgcolor)))
        return (lighter + 0.05) / (darker + 0.05)

    assert [ink for ink in sorted({*inks, "dim"}) if contrast(ink) < 3] == []
