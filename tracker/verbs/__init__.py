"""The verbs that reach past the table: history, sessions, files, players and help. The games' verbs are in rules/."""

from tracker.verbs import book, fetching, history, loading, looking, players, sessions, writing

VERBS = (
    history.undo,
    history.redo,
    history.log,
    history.recap,
    loading.load,
    fetching.fetch,
    writing.write,
    sessions.new,
    sessions.open_,
    sessions.demo,
    sessions.save,
    book.book,
    players.players,
    players.yes,
    players.dismiss,
    looking.show,
    looking.preview,
    looking.help_,
    sessions.quit_,
)
