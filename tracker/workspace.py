"""What a GM has before them: a home, an open session with its game and data, and perhaps a selected row."""

from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from random import Random

from rules import catalog
from rules.dex import species as dex
from rules.game.play import Play
from rules.game.ruleset import Game
from rules.grammar.commands import Command
from rules.model.game_data import NO_DATA, GameData
from rules.tactics.ratings import Ratings
from rules.text.words import fold
from saves import installed_data
from saves.home import Home
from saves.progress import Progress, unreported
from saves.session import Session
from saves.take_back.finding import recent_lines
from tracker.language.vocabulary import Vocabulary


class Workspace:
    def __init__(
        self, home: Home, verbs: Callable[[], Sequence[Command]] = tuple, session_name: str | None = None
    ) -> None:
        """`verbs` gives the program's own, besides the game's. The players' screens have none."""
        self.home, self._verbs = home, verbs
        self.selected: int | None = None
        self.has_a_screen = False  # If so, no line waits for a rehearsal.
        self.overruling = False  # Whether the line being run ends in `!`.
        self.previews_in_full = False  # Whether the preview being made was asked for, and so may take its time.
        # With a screen: the players' requests that are on it, by trainer, each with when the GM can have read it.
        self.requests_shown: dict[int, tuple[str, float]] | None = None
        self.rng = Random()
        self.ratings = Ratings()
        self.progress: Progress = unreported
        self.on_news: Callable[[], object] = lambda: None  # It may refuse the line that was about to run.
        self._name = session_name
        self._shelf: dict[type, object] = {}
        self._session: Session | None = None
        self._vocabularies: dict[str, Vocabulary] = {}
        self._data: dict[str | None, GameData] = {}
        self._data_stamp = installed_data.stamp(home)

    @property
    def session(self) -> Session:
        """Opened on first use, so that `new` works when the last session is damaged."""
        return self._session or self._adopt(self.home.open(self._name))

    def _adopt(self, session: Session) -> Session:
        self._session = session
        session.progress = lambda text: self.progress(text)
        return session

    def switch_to(self, session: Session) -> None:
        self._adopt(session)
        self.selected = None

    @property
    def game(self) -> Game:
        return catalog.game(self.session.table.rules)

    def vocabulary_of(self, game: Game) -> Vocabulary:
        if game.id not in self._vocabularies:
            self._vocabularies[game.id] = Vocabulary(game, self._verbs())
        return self._vocabularies[game.id]

    @property
    def vocabulary(self) -> Vocabulary:
        return self.vocabulary_of(self.game)

    @property
    def data(self) -> GameData:
        edition = self.game.edition
        if edition not in self._data:
            self._data[edition] = installed_data.data_serving(self.home, edition) if edition else NO_DATA
        return self._data[edition]

    def refresh(self) -> bool:
        """Take up other terminals' lines and newly installed data, and return whether there were any."""
        stamp, self._data_stamp = self._data_stamp, installed_data.stamp(self.home)
        if stamp != self._data_stamp:
            self._data, self.ratings = {}, Ratings()
        news = self.session.refresh() or stamp != self._data_stamp
        if news:
            self.on_news()
        return news

    def warm_up(self) -> None:
        """Load what the first line or the first misspelt word would otherwise wait for."""
        for module in ("tracker.language.completion", "saves.storage", "rapidfuzz.process", "rapidfuzz.distance"):
            import_module(module)
        self.vocabulary_of(self.game)
        for name in dex.names():
            fold(name)
        self.data.section("species")

    def draft(self, dice: bool = False) -> Play:
        """Return the saved table, to be played on or looked at. Without dice it stops at the first roll."""
        table = self.session.table
        selected = self.selected if self.selected in table.combatants else None
        play = Play(self.game, table, self.data, self.rng if dice else None, selected)
        play.recent_lines, play.shelf = partial(recent_lines, self.session), self._shelf
        return play
