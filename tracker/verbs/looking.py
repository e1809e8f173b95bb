"""Looking without touching: show, preview and help."""

from functools import partial

from rules.common.roster.who import ANYONE, GROUPS, SEVERAL, Rows
from rules.game.play import Play
from rules.grammar.commands import command, optional, required
from rules.grammar.kinds import TEXT, Choice, Kind
from rules.model.state import Combatant
from rules.text.words import Unknown, fold, matching
from tracker import running
from tracker.players.answering import asked
from tracker.running import Reply
from tracker.views import gm
from tracker.views.party import party_json, party_page
from tracker.views.roster import roster
from tracker.workspace import Workspace

_LISTS = ("pc", "encounters")


def _shown(play: Play, text: str) -> object:
    if fold(text) in (*_LISTS, "party"):
        return fold(text)
    if fold(text) in GROUPS or "," in text:
        return SEVERAL.parse(play, text)
    try:
        return ANYONE.parse(play, text)
    except Unknown:
        if begun := matching(text, dict.fromkeys(_LISTS)):
            return next(iter(begun))
        raise


_SHOWN = Kind(
    "WHO|party|pc|encounters",
    _shown,
    lambda play: [*ANYONE.choices(play), *map(Choice, ("party", *_LISTS))],
    ANYONE.span,
)


@command(
    "show",
    "Show everything, one row in full, the party, the PC or the encounters",
    "show 2",
    optional("who", _SHOWN),
    reach="screen",
)
def show(workspace: Workspace, who: Combatant | Rows | str | None = None) -> Reply:
    play, name = workspace.draft(), workspace.session.name
    if who is None:
        asks = asked(workspace)
        page = partial(gm.state_page, play, name, asked=asks, danger=workspace.ratings.of(play.table))
        return Reply(result=gm.state_json(play, name, asks), page=page)
    if isinstance(who, Combatant):
        return Reply(result=gm.combatant_json(play, who), page=partial(gm.combatant_page, play, who), select=who.key)
    if not isinstance(who, str):
        return Reply(
            result={"combatants": [gm.combatant_json(play, one) for one in who]}, page=partial(roster, play, who)
        )
    if who == "party":
        return Reply(result=party_json(play), page=partial(party_page, play))
    if who == "pc":
        stored = [gm.combatant_json(play, one) for one in play.table.pc.values()]
        return Reply(result={"combatants": stored}, page=partial(gm.pc_page, play))
    return Reply(result={"encounters": gm.encounters_json(play)}, page=partial(gm.encounters_page, play))


@command(
    "preview",
    "Say what a line would do, with no roll and no change",
    "preview hit 2 7",
    required("line", Kind("LINE", TEXT.parse)),
    reach="screen",
    takes_rest=True,
    slow=True,
)
def preview(workspace: Workspace, line: str) -> Reply:
    return running.preview(workspace, line, in_full=True)


def _help_choices(play: Play, typed: str = "") -> list[Choice]:
    """The rule cards, and once something is typed the verbs and the thousands of names too."""
    from tracker.language.help.lookups import names_to_look_up
    from tracker.language.help.questions import topics

    if not typed:
        return topics(play)
    verbs = [Choice(command.name, command.help) for command in play.game.commands]
    every: dict[str, Choice] = {}
    for choice in (*topics(play, borrowed=True), *verbs, *names_to_look_up(play, typed)):
        every.setdefault(choice.word, choice)
    return [choice for choice in every.values() if fold(choice.word).startswith(fold(typed))]


@command(
    "help",
    "Say how to do things, or read about a rule, verb, move, ability, item, species, status, type or nature",
    "help fire",
    optional("topic", Kind("NAME", TEXT.parse, _help_choices, TEXT.span, _help_choices)),
    aliases=("?",),
    reach="screen",
    takes_rest=True,
)
def help_(workspace: Workspace, topic: str = "") -> Reply:
    from tracker.language.help.questions import look_up
    from tracker.views import help as help_view

    play, vocabulary = workspace.draft(), workspace.vocabulary
    if not topic.strip():
        return Reply(page=partial(help_view.overview, vocabulary, play))
    return Reply(page=partial(help_view.subject_page, vocabulary, play, look_up(vocabulary, play, topic)))
