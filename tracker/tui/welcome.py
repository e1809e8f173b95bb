"""What an encounter with nobody in it offers."""

from rules import catalog
from rules.game.play import Play
from tracker.views.text import Line, Span, cells, gap, wrapped


def welcome(play: Play, width: int) -> list[Line]:
    game = play.game
    others = [(f"new Johto {id}", title) for id, (title, _) in catalog.GAMES.items() if id != game.id]
    fetch = [("fetch", f"get the {catalog.DATA.title}; then a name is enough")] * bool(game.edition and not play.data)
    groups = {
        "Look around": [("demo", "a sample fight, in a session of its own")],
        "Start a fight": [*((line, "") for line in game.starters), *fetch],
        "Play another game": others,
    }
    size = max(cells(line) for line, _ in others) + 2
    lines = wrapped([Span("Nobody is here yet. Type a line, click one to edit it, or press Tab to pick.")], width)
    for title, offers in groups.items():
        lines += [[], [Span(title, "strong")]]
        for line, help in offers:
            lines.append([gap(2), Span(line, "command", line), gap(size - cells(line)), Span(help, "dim")])
    return [*[[]] * (width > 60), *lines, []]
