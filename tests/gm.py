"""A GM at a workspace, for tests: lines go in as typed, and are saved to real files."""

from random import Random

import pytest

from rules.text.refusal import Refusal
from saves.home import Home
from tracker import running
from tracker.players import asking
from tracker.verbs import own_verbs
from tracker.views.public import screen
from tracker.views.public.table import players_json, table_view
from tracker.views.text import plain
from tracker.workspace import Workspace


def text_of(lines):
    return "\n".join(map(plain, lines))


def players_screen(view, width, height):
    """Return the text of every part of it, one after another."""
    rows, _ = screen.side_lines(view, view.rows, width, height)
    turn, news = screen.turn_lines(view, width, 1), screen.news_lines(view, width, height)
    return text_of([screen.title(view), *turn, *rows, *news])


class Gm:
    def __init__(self, path):
        self.home = Home(path)
        self.restart()

    def restart(self):
        self.workspace = Workspace(self.home, own_verbs)
        self.workspace.rng = Random(7)

    def __call__(self, *scripts):
        """Run lines, which "; " may separate, and return the last reply."""
        return [running.run(self.workspace, line) for script in scripts for line in script.split("; ")][-1]

    def files(self):
        return {path: path.read_bytes() for path in self.home.sessions.rglob("*") if path.is_file()}

    def refusal(self, line):
        """Return why a line is refused, having checked that it changed nothing."""
        table, files = self.table, self.files()
        with pytest.raises(Refusal) as refused:
            running.run(self.workspace, line)
        assert (self.table, self.files()) == (table, files)
        assert not self.home.error_log.exists(), self.home.error_log.read_text()
        return str(refused.value)

    @property
    def table(self):
        return self.workspace.session.table

    def state(self, *keys):
        return pick(self("show").result, keys)

    def row(self, who, *keys):
        return pick(self(f"show {who}").result, keys)

    def preview(self, line, *keys):
        return pick(self(f"preview {line}").result, keys)

    def result(self, line, *keys):
        return pick(self(line).result, keys)

    def statuses(self, who):
        return list(self.row(who, "statuses"))

    def dues(self):
        return list(self.state("due"))

    def page(self, line, width=200):
        return text_of(self(line).page(width))

    def ask(self, line, trainer=1):
        """Make a request, as that trainer's page would."""
        asking.ask(self.workspace, trainer, line)

    def players(self):
        """Return everything that the players can get: their JSON, their screen at two sizes, and the recap."""
        play, session = self.workspace.draft(), self.workspace.session
        screens = (players_screen(table_view(session, play), *size) for size in ((78, 24), (38, 12)))
        return players_json(play, session), *screens, self("recap").text


def pick(result, keys):
    values = tuple(result.get(key) for key in keys)
    return values[0] if len(keys) == 1 else values or result
