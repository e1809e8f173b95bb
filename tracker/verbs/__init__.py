"""The verbs that reach past the table: history, sessions, files, players and help. The games' verbs are in rules/."""

from rules.grammar.commands import Command


def own_verbs() -> tuple[Command, ...]:
    """They are imported for the first line, since the first frame needs none of them."""
    from tracker.verbs import book, fetching, history, loading, looking, players, rehearsing, sessions, writing

    return (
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
        rehearsing.rehearse,
        looking.show,
        looking.preview,
        looking.help_,
        sessions.quit_,
    )
