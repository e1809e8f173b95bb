"""The forms for what is in the bag and is no medicine: a TM, a stone, or an item to be held."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.common.forms.using import as_an_option
from rules.common.party.bag import item_name
from rules.common.roster.who import Rows
from rules.game.forms import Form, Option, Pick, one_of
from rules.game.play import Play
from rules.grammar.proposals import propose
from rules.model.state import Combatant
from rules.poke5e.data.lineage import evolutions_of, tms_of
from rules.poke5e.data.lookup import move_of
from rules.poke5e.engine.effects.features import known_item
from rules.poke5e.growth.fields.moves import most_known, move_name
from rules.poke5e.growth.species.conditions import items_of, unmet
from rules.poke5e.sheet import Stats
from rules.poke5e.shopping.tm_names import tm_of
from rules.poke5e.shopping.trading import described
from rules.poke5e.verbs.holding import HOLD
from rules.text.words import a, fold

TO_HOLD = Option(HOLD, "Give it to hold")


def _for_one_of_the_team(
    play: Play, trainer: Combatant, id: str, targets: Rows, suits: Callable[[Combatant], object], unsuited: str
) -> tuple[Form, Combatant | None]:
    """Return the form, and the Pokémon that it has chosen. `unsuited` ends a sentence about one."""
    team = play.table.team(trainer)
    pick = one_of("", "For", [as_an_option(who, bool(suits(who))) for who in team], targets and targets[0], "on {}")
    who = next((one.value for one in pick.chosen if isinstance(one.value, Combatant)), None)
    is_barred = not suits(who) if who else not any(map(suits, team))
    barred = f"{who.name if who else 'The team'} {unsuited}" if is_barred else ""
    title, text = f"{trainer.name} uses {a(item_name(play, id))}", known_item(play, id).text
    form = Form(title, propose("use", trainer, id), trainer, [pick], text=text, barred=barred)
    return replace(form, topic=f"use {id}"), who


def forgetting(play: Play, who: Combatant, key: str, given: str, sign: str = "") -> list[Pick]:
    """Return the choice of a move to forget, if it has no room for another."""
    known = [Option(sign + id, move_name(play, id)) for id in Stats.of(who).pp]
    return [one_of(key, "Forget", known, given, "forgetting {}")] if len(known) >= most_known(play, who) else []


def tm_form(play: Play, trainer: Combatant, id: str, targets: Rows, pick: str) -> Form:
    tm = tm_of(play, id)

    def suits(who: Combatant) -> bool:
        return tm is not None and tm.number in (tms_of(play, who.species) or ()) and tm.move not in Stats.of(who).pp

    form, who = _for_one_of_the_team(play, trainer, id, targets, suits, "cannot learn it, or knows it already")
    move = move_of(play, tm.move) if tm else None
    picks = [*form.picks, *(forgetting(play, who, "pick", pick) if who else ())]
    return replace(form, picks=picks, text=move.text if move else form.text)


def is_for_holding(play: Play, id: str) -> bool:
    item = described(play, id)
    return item is not None and item.kind in ("berry", "held item")


def holding_form(play: Play, trainer: Combatant, id: str, targets: Rows, may_be_used: bool) -> Form:
    form, _ = _for_one_of_the_team(play, trainer, id, targets, lambda who: True, "has no Pokémon")
    holder = replace(form.picks[0], says="to {}")
    hold = Pick("pick", "Or" if may_be_used else "", [TO_HOLD], [TO_HOLD], "to hold", int(not may_be_used))
    title = f"{trainer.name} gives {a(item_name(play, id))}"
    return replace(form, title=title, picks=[holder, hold], timing="its turn", is_routine=True)


def evolves_by(play: Play, who: Combatant, id: str) -> bool:
    ways = (one for one in evolutions_of(play, who.species) if fold(id) in items_of(one))
    return any(all(need.kind == "item" for need in unmet(play, who, one)) for one in ways)


def stone_form(play: Play, trainer: Combatant, id: str, targets: Rows) -> Form:
    unsuited = "cannot evolve by it just now"
    return _for_one_of_the_team(play, trainer, id, targets, lambda who: evolves_by(play, who, id), unsuited)[0]
