"""What a trainer's page has of PTE."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.common.forms.using import action_form
from rules.common.roster.who import Rows
from rules.game.actions import Action
from rules.game.forms import Button, Fact, Form, ForPlayers, facts_in
from rules.game.play import Play
from rules.game.rolls import a_die
from rules.grammar.proposals import propose
from rules.model.state import Combatant
from rules.pte import injuries, skills, stats
from rules.pte.check import SIDES
from rules.pte.moves import Move
from rules.pte.previews import action_for
from rules.pte.reach import reach_bar
from rules.pte.sheet import Stats
from rules.text.words import a, titled


def _use(play: Play, who: Combatant, move: Move, targets: Rows = (), roll: Sequence[int] = (), **said: object) -> Form:
    """The figures that a move needs of its target are the GM's, and no bar to asking."""
    user = who if move.id in Stats.of(who).moves else play.table.battler(who)
    unaimed = action_for(play, user, move, None)

    def aimed(rows: Rows) -> Action:
        short = (bar.cause for target in rows if (bar := reach_bar(play, user, move, target)))
        return replace(unaimed, barred=unaimed.barred or next(short, ""))

    return action_form(play, user, aimed, targets, roll)


def _check(play: Play, who: Combatant, skill: str, **said: object) -> Form:
    rank = skills.ranks(play, who).get(skill, skills.USUAL_RANK)
    dice = [a_die(f"Die {number + 1}", SIDES) for number in range(rank)]
    form = Form(f"{who.name} makes {a(titled(skill))} check", propose("check", who, skill), who, rolls=dice)
    return replace(form, timing="its turn", topic=f"check {who.key}")


def _buttons(play: Play, who: Combatant) -> Iterator[Button]:
    for skill, rank in skills.ranks(play, who).items():
        yield Button("sheet", f"{titled(skill)} {rank}d{SIDES}", propose("check", who, skill))


def _sheet(play: Play, who: Combatant) -> Iterator[Fact]:
    yield from facts_in(stats.notes(play, who), "Stats", "Evasion", "Accuracy")
    yield from facts_in(injuries.notes(play, who), "Injuries")


FOR_PLAYERS = ForPlayers({"use": _use, "check": _check}, _buttons, _sheet)
