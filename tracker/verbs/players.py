"""The players' page, and what they ask for from it."""

from functools import partial

from msgspec.structs import replace

from rules.common import dues
from rules.common.party.trust import trust
from rules.common.roster.who import ONE, TRAINER, Rows
from rules.grammar.commands import Command, command, flag, optional
from rules.model.state import Combatant
from rules.text.refusal import Refusal
from tracker.players import answering
from tracker.running import Reply
from tracker.workspace import Workspace

yes = command(
    "yes",
    "Run what a player has asked for",
    "yes",
    optional("who", ONE),
    reach="session",
    previews=answering.preview_accepting,
)(answering.accept)

_decline = replace(dues.dismiss, run=answering.decline, reach="session", previews=answering.preview_declining)


def _if_asked(workspace: Workspace, who: Rows = ()) -> Command | None:
    """Requests go first and alone: declining one is no step, and must not sweep away what the rules want decided."""
    return _decline if answering.waiting(workspace, who) else None


dismiss = replace(dues.dismiss, help="Decline a request; else clear dues, until their cause returns", divert=_if_asked)


def _link(workspace: Workspace, trainer: Combatant | None, lan: bool, new: bool) -> Reply:
    from tracker.web import hosting
    from tracker.web.invitation import invitation_page

    invitation = hosting.invite(workspace.home, workspace.session, trainer, lan=lan, new=new)
    if invitation.is_own_server and workspace.requests_shown is None:
        invitation = replace(invitation, warning="It stops with this command: tallgrass players --web keeps it up.")
    return Reply(result={"link": invitation.link}, page=partial(invitation_page, invitation))


def _off(workspace: Workspace, trainer: Combatant | None) -> Reply:
    from tracker.web import hosting

    if trainer:
        hosting.withdraw(workspace.home, workspace.session, trainer)
        return Reply(f"{trainer.name}'s link no longer works: players {trainer.number} makes another.")
    hosting.stop(workspace.session)
    return Reply("The players' page is off. Its links will work again when players starts it.")


def _if_about_trust(workspace: Workspace, trainer: Combatant | None = None, **flags: bool) -> Command | None:
    """Trust is part of the session, and so a step."""
    if flags.keys().isdisjoint(("trusted", "asking")):
        return None
    if trainer is None or not flags.keys() <= {"trusted", "asking"}:
        raise Refusal("trusted and asking go with a trainer and nothing else: type a line like players 1 trusted.")
    return trust


@command(
    "players",
    "Start the players' page, and show a link; lan opens it to phones, and a trusted player needs no yes",
    "players",
    optional("trainer", TRAINER),
    flag("lan"),
    flag("new"),
    flag("off"),
    flag("trusted"),
    flag("asking"),
    reach="session",
    divert=_if_about_trust,
)
def players(
    workspace: Workspace, trainer: Combatant | None = None, lan: bool = False, new: bool = False, off: bool = False
) -> Reply:
    if off and (new or lan):
        raise Refusal("off goes with neither new nor lan: type one or the other.")
    if trainer and trainer.side != "party":
        raise Refusal(f"{trainer.name} is a foe, and has no page: name one of the party's trainers.")
    return _off(workspace, trainer) if off else _link(workspace, trainer, lan, new)
