"""The form for `use`: a move, an action, a feature, a reaction or an item."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from rules.common.forms.using import action_form, choice_of
from rules.common.party.bag import item_name
from rules.common.roster.who import Rows
from rules.common.turns.owed import acting
from rules.game.actions import Action, OpenReaction
from rules.game.forms import Button, Form, Option, Pick, one_of
from rules.game.play import Play
from rules.grammar.proposals import propose
from rules.model.state import Combatant
from rules.poke5e.data.lookup import STRUGGLE
from rules.poke5e.display.actions import action_for, reactions
from rules.poke5e.display.own_rolls import first_rolls
from rules.poke5e.engine.changes.switching import must_switch, reserves
from rules.poke5e.engine.effects.talents import usable_talents
from rules.poke5e.engine.planning import options
from rules.poke5e.engine.planning.bars import opportunity_bars
from rules.poke5e.engine.planning.options import ORDINARY_ACTIONS, option_for, own_features, prepare
from rules.poke5e.engine.reactions.window import Window
from rules.poke5e.engine.records.battle import battle_of
from rules.poke5e.forms.items import TO_HOLD, evolves_by, holding_form, is_for_holding, stone_form, tm_form
from rules.poke5e.verbs.holding import HOLD, works_only_held
from rules.poke5e.verbs.move_names import Named, is_a_stone, tm_meant
from rules.poke5e.verbs.use import user_of
from rules.text.refusal import Refusal
from rules.text.words import titled

_REACTION = "reaction "
_OPPORTUNITY = Option("yes", "As an opportunity attack")


def _aimed(play: Play, user: Combatant, what: options.Option, targets: Rows) -> Action:
    """An item or a talent that harms nobody is for its user's own side."""
    action = action_for(battle_of(play), user, what, targets[0] if targets else None, targets[1:])
    is_a_favor = what.kind in ("bag", "item", "talent") and action.aim.side == "any"
    return replace(action, aim=replace(action.aim, side="ally")) if is_a_favor else action


def _id_of(reaction: OpenReaction) -> str:
    return str(reaction.line.placed[1])


def _open_to(play: Play, who: Combatant) -> list[OpenReaction]:
    return [one for one in reactions(play) if one.who.key == who.key]


def awaited(play: Play, who: Combatant, what: str) -> Iterator[str]:
    """A reaction is named for the latest line that it could answer."""
    id = what.removeprefix(_REACTION)
    if id != what and any(_id_of(one) == id for one in _open_to(play, who)):
        lines = Window.of(play.encounter).lines
        offering = [one.played for one in lines if any((offer.key, offer.id) == (who.key, id) for offer in one.offers)]
        yield str([play.encounter.seen_round, *((one.verb, one.rows, one.words.get("move")) for one in offering)])


def _reaction_form(play: Play, what: options.Option, offer: OpenReaction, roll: Sequence[int], **said: str) -> Form:
    """Its moment gives it its target, and the fewest points that would turn a roll: a figure that is not shown."""
    who, use, rule = offer.who, *prepare(battle_of(play), offer.who, what)
    picks = [choice_of(play, key, words, said.get(key, ""), 1) for key, words in offer.choices.items() if words]
    rolls = first_rolls(use, rule) if what.kind == "talent" else _aimed(play, who, what, ()).outlook().rolls(roll)
    line = replace(offer.line, named={key: word for key, word in offer.line.named.items() if not str(word).isdigit()})
    form = Form(f"{who.name} answers with {offer.name}", line, who, picks, list(rolls), text=what.move.text)
    return replace(form, awaits=_REACTION + what.move.id, topic=f"{_REACTION}{who.key}", is_routine=True)


def _or_as_an_opportunity(play: Play, form: Form, what: options.Option, is_one: bool) -> Form:
    is_anothers_turn = play.encounter.round and form.who not in acting(play.table)
    if not (is_one or is_anothers_turn) or any(opportunity_bars(*prepare(battle_of(play), form.who, what))):
        return form
    pick = one_of("opportunity", "", [_OPPORTUNITY], is_one and "yes", "as an opportunity attack", 0)
    form = replace(form, picks=[*form.picks, pick])
    return replace(form, timing="this turn", topic=f"{_REACTION}{form.who.key}", is_routine=False) if is_one else form


def _or_to_hold(form: Form) -> Form:
    """A berry may be eaten at once, or held. One that has a choice of its own has this among them."""
    if not any(pick.key == "pick" for pick in form.picks):
        return replace(form, picks=[*form.picks, Pick("pick", "Or", [TO_HOLD], least=0)])
    picks = [
        replace(pick, options=[*pick.options, TO_HOLD]) if pick.key == "pick" and TO_HOLD not in pick.options else pick
        for pick in form.picks
    ]
    return replace(form, picks=picks)


def _from_the_bag(play: Play, form: Form, id: str) -> Form:
    """The GM's own `use` takes what is not counted to be at hand."""
    if form.who.bag.get(id):
        return form
    return replace(form, barred=f"{form.who.name} has no {item_name(play, id)}", is_routine=False)


def _item_form(play: Play, trainer: Combatant, what: options.Option, targets: Rows, pick: str) -> Form | None:
    """Return the form for an item that is not just used as a move is."""
    id = what.move.id
    if is_a_stone(play, id) and pick != HOLD:
        is_to_be_held = what.feature and not any(evolves_by(play, who, id) for who in play.table.team(trainer))
        return (
            holding_form(play, trainer, id, targets, False) if is_to_be_held else stone_form(play, trainer, id, targets)
        )
    has_no_use = works_only_held(what) or (is_for_holding(play, id) and not (what.feature and what.feature.use))
    if pick == HOLD or has_no_use:
        return holding_form(play, trainer, id, targets, may_be_used=not has_no_use)
    return None


def use_form(
    play: Play,
    who: Combatant,
    move: Named,
    targets: Rows = (),
    roll: Sequence[int] = (),
    hits: int = 0,
    opportunity: bool = False,
    pick: str = "",
    type: str = "",
    **dice: object,
) -> Form:
    if tm := tm_meant(play, who, move, targets):
        return _from_the_bag(play, tm_form(play, who, tm, targets, pick), tm)
    try:
        user, what = user_of(play, who, move), option_for(play, move.kind, move.id)
    except Refusal:  # Its words are for the GM.
        what = None
    if what is None:
        raise Refusal(f"{who.name} has no {titled(move.id)} to use: tell the GM.")
    if offer := next((one for one in _open_to(play, user) if _id_of(one) == move.id), None):
        return _reaction_form(play, what, offer, roll, pick=pick, type=type)
    if "goes-by-secrets" in what.rule.traits:
        what = replace(what, rule=replace(what.rule, needs=None))
    form = _item_form(play, user, what, targets, pick) if move.kind == "bag" else None
    form = form or action_form(play, user, partial(_aimed, play, user, what), targets, roll, hits, pick=pick, type=type)
    if move.kind != "bag":
        return _or_as_an_opportunity(play, form, what, opportunity)
    return _from_the_bag(play, _or_to_hold(form) if is_for_holding(play, move.id) else form, move.id)


def _unlisted(play: Play, who: Combatant) -> Iterator[options.Option | None]:
    """What a row can use at will that is not among its listed actions."""
    yield from (option_for(play, "action", id) for id in ORDINARY_ACTIONS)
    if not who.is_trainer:
        yield option_for(play, "move", STRUGGLE.id)
        talents = (option_for(play, "talent", one.id) for one in usable_talents(play, who))
        yield from (one for one in talents if one and (not one.rule.reaction or one.rule.reaction.anytime))
        features = (option_for(play, kind, id) for kind, id in own_features(play, who))
        yield from (one for one in features if one and one.rule.reaction and one.rule.reaction.anytime)


def buttons(play: Play, who: Combatant) -> Iterator[Button]:
    for offer in _open_to(play, who):
        yield Button("now", offer.name, propose("use", who, _id_of(offer)), f"{who.name} can answer")
    for one in reserves(play, who) if must_switch(battle_of(play), who) else ():
        yield Button("now", f"Send out {one.name}", propose("send", one, for_=who), f"{who.name} must switch out")
    if who.place == "out" and not who.fainted:
        for what in filter(None, _unlisted(play, who)):
            yield Button("action", what.move.name, propose("use", who, what.move.id))
