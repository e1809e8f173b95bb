"""What a GM has before them: a home, an open session with its game and data, and perhaps a selected row."""

from collections.abc import Callable, Sequence
from importlib import import_module
from random import Random

from rules import catalog
from rules.commands import Command
from rules.dex import species as dex
from rules.play import Play
from rules.ruleset import Game
from rules.shelf import Shelf
from rules.words import fold
from saves import shelves
from saves.home import Home
from saves.session import Session
from tracker.language.vocabulary import Vocabulary

Progress = Callable[[str], object]


class Desk:
    def __init__(self, home: Home, verbs: Sequence[Command], session_name: str | None = None) -> None:
        self.home, self.verbs = home, verbs
        self.selected: int | None = None
        self.overruling = False  # Whether the line being run ends in `!`.
        self.rng = Random()
        self.progress: Progress = lambda text: None
        self._name = session_name
        self._session: Session | None = None
        self._vocabularies: dict[str, Vocabulary] = {}
        self._shelves: dict[str | None, Shelf] = {}
        self._data_stamp = shelves.stamp(home)

    @property
    def session(self) -> Session:
        """Opened on first use, so that `new` works when the last session is damaged."""
        self._session = self._session or self.home.open(self._name)
        return self._session

    def switch_to(self, session: Session) -> None:
        self._session, self.selected = session, None

    @property
    def game(self) -> Game:
        return catalog.game(self.session.table.rules)

    def vocabulary_of(self, game: Game) -> Vocabulary:
        if game.id not in self._vocabularies:
            self._vocabularies[game.id] = Vocabulary(game, self.verbs)
        return self._vocabularies[game.id]

    @property
    def vocabulary(self) -> Vocabulary:
        return self.vocabulary_of(self.game)

    @property
    def shelf(self) -> Shelf:
        edition = self.game.edition
        if edition not in self._shelves:
            self._shelves[edition] = shelves.open_shelf(self.home, *((edition, shelves.ANY_EDITION) if edition else ()))
        return self._shelves[edition]

    def refresh(self) -> bool:
        """Take up other terminals' lines and newly installed data, and return whether there were any."""
        stamp, self._data_stamp = self._data_stamp, shelves.stamp(self.home)
        if stamp != self._data_stamp:
            self._shelves = {}
        return self.session.refresh() or stamp != self._data_stamp

    def warm_up(self) -> None:
        """Load what the first line or the first misspelt word would otherwise wait for."""
        for module in ("filelock", "rapidfuzz.process", "rapidfuzz.distance"):
            import_module(module)
        for name in dex.names():
            fold(name)
        self.shelf.section("species")

    def draft(self, dice: bool = False) -> Play:
        """Return the saved table, to be played on or looked at. Without dice it stops at the first roll."""
        table = self.session.table
        selected = self.selected if self.selected in table.combatants else None
        return Play(self.game, table, self.shelf, self.rng if dice else None, selected)
