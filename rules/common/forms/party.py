"""The forms for a trainer's team and bag: sending out, recalling, throwing a ball, and goods with no price."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from rules.common.catching.balls import ball_name, counts_balls
from rules.common.forms.using import as_an_option
from rules.common.party.bag import so_many
from rules.common.roster.who import Rows, names
from rules.game.capture import Throw
from rules.game.forms import Button, Form, ForPlayers, Option, Pick, one_of
from rules.game.play import Play
from rules.grammar.proposals import propose
from rules.model.state import Combatant
from rules.text.words import a


def _trainer(play: Play, who: Combatant) -> Combatant:
    return play.table.get(who.owner) or who


def _send(play: Play, who: Combatant, for_: Combatant | None = None) -> Form:
    trainer = _trainer(play, who)
    out = [as_an_option(one) for one in play.table.team(trainer) if one.place == "out"]
    picks = [one_of("for", "In place of", out, for_, "in place of {}", 0)] if out else []
    title, barred = f"{trainer.name} sends out {who.name}", f"{who.name} has fainted" if who.fainted else ""
    return Form(title, propose("send", who), trainer, picks, barred=barred, timing="its turn", is_routine=bool(for_))


def _recall(play: Play, who: Rows) -> Form:
    trainer, recalled = _trainer(play, who[0]), names(map(play.table.battler, who))
    return Form(
        f"{trainer.name} recalls {recalled}", propose("recall", who), trainer, timing="its turn", is_routine=True
    )


def _ball(play: Play, by: Combatant, who: Combatant | None = None, ball: str = "poke", **dice: Any) -> Form:
    capture = play.game.mechanics.capture
    assert capture
    wild = [one for one in play.table.combatants.values() if one.side == "wild" and not one.fainted]
    options = [
        as_an_option(one, one.place == "out") for one in wild if one.place == "out" or ball in capture.chases_fled
    ]
    at = one_of("", "At", options, who, "at {}")
    target = who or next((one.value for one in at.chosen if isinstance(one.value, Combatant)), by)
    name = ball_name(ball)
    which = Option(ball, name)
    lack = f"{by.name} has no {name} left" if counts_balls(play, by) and not by.bag.get(ball) else ""
    return Form(
        f"{by.name} throws {a(name)}",
        propose("ball", by=by),
        by,
        [at, Pick("", "", [which], [which])],
        capture.rolls(play, Throw(target, by, ball)),
        barred=lack or ("" if options else "There is no wild Pokémon in sight"),
        timing="its turn",
        is_routine=True,
    )


def _goods(verb: str, play: Play, who: Combatant, item: str, count: int = 1) -> Form:
    title = f"{who.name} {verb}s {so_many(play, item, count)}"
    has = who.bag.get(item, 0)
    barred = f"{who.name} has {has:,}" if verb == "sell" and count > has else ""
    return Form(title, propose(verb, who, item, count), who, barred=barred, topic=f"{verb} {item}")


def _buttons(play: Play, who: Combatant) -> Iterator[Button]:
    if who.is_trainer:
        return
    if who.place == "out":
        yield Button("action", "Recall", propose("recall", [who]))
    elif not who.fainted:
        out: Sequence[Combatant] = [one for one in play.table.team(_trainer(play, who)) if one.place == "out"]
        yield Button("sheet", f"Send out {who.name}", propose("send", who, for_=out[0] if len(out) == 1 else None))


FOR_PLAYERS = ForPlayers(
    forms={
        "ball": _ball,
        "send": _send,
        "recall": _recall,
        "buy": partial(_goods, "buy"),
        "sell": partial(_goods, "sell"),
    },
    buttons=_buttons,
)
