"""`rehearse`: playing a fight to its end many times, to see how it goes."""

from functools import partial

from rules.common.encounters import ENCOUNTER
from rules.game.play import Play
from rules.grammar.commands import command, keyed, optional
from rules.grammar.kinds import whole
from rules.tactics.sides import sides
from rules.tactics.staging import need_a_fight, opened
from rules.text import limits
from rules.text.refusal import Refusal
from rules.text.words import counted
from tracker.running import Reply
from tracker.workspace import Workspace

_SEEDS_DRAWN = 10_000  # Short enough to type again.


def _staged(workspace: Workspace, encounter: str | None) -> Play:
    if not workspace.game.mechanics.turn_actions:
        raise Refusal(f"{workspace.game.title} has no moves to rehearse: a 5e or PTE session does, as in new Kanto 5e.")
    play = opened(workspace.draft(), encounter)
    need_a_fight(play.table)
    return play


def _foretold(workspace: Workspace, runs: int | None = None, seed: int = 0, encounter: str | None = None) -> str:
    play = _staged(workspace, encounter)
    others, party = (len(side.able) for side in sides(play.table))
    how_often = counted(runs, "time") if runs else "until its danger is known"
    return f"Rehearse {play.encounter.name} {how_often}, {party} against {others}."


@command(
    "rehearse",
    "Play the fight to its end many times, changing nothing: who wins, who faints, and its danger",
    "rehearse",
    optional("runs", whole(1, limits.RUNS, "RUNS")),
    keyed("seed", whole(0, 2**63 - 1)),
    keyed("encounter", ENCOUNTER),
    reach="screen",
    previews=_foretold,
)
def rehearse(
    workspace: Workspace, runs: int | None = None, seed: int | None = None, encounter: str | None = None
) -> Reply:
    from tracker.rehearsing.rehearsing import Rehearsing
    from tracker.views.rehearsal.as_json import report_json
    from tracker.views.rehearsal.page import report_page
    from tracker.views.rehearsal.wording import so_far

    play = _staged(workspace, encounter)
    rehearsing = Rehearsing(workspace, play, workspace.rng.randrange(_SEEDS_DRAWN) if seed is None else seed, runs)
    if workspace.has_a_screen:
        return Reply(rehearsing=rehearsing)
    try:
        while rehearsing.is_running:
            workspace.progress(so_far(rehearsing.report))
            rehearsing.advance()
    finally:
        rehearsing.stop()
    return Reply(result=report_json(rehearsing.report), page=partial(report_page, rehearsing.report))
