"""What a level has left a row to choose: its scores, a feat, a move, and lasting choices.

These picks are all that a player may `set`. Each is offered only as far as the others have left points for it.
"""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from rules.common.forms.using import choice_of
from rules.game.forms import Option, Pick, one_of
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.data.lookup import move_of
from rules.poke5e.engine.effects.talents import every_talent
from rules.poke5e.forms.items import forgetting
from rules.poke5e.growth.fields.choices import questions
from rules.poke5e.growth.fields.feats import cost_of
from rules.poke5e.growth.fields.moves import newly_open, open_moves
from rules.poke5e.growth.fields.points import Points, points_due, points_for_feats
from rules.poke5e.growth.fields.talent_names import rule_text
from rules.poke5e.growth.fields.training import feat_bar
from rules.poke5e.last_level import just_gained
from rules.poke5e.sheet import ABILITIES, Stats
from rules.poke5e.training import Training
from rules.text.words import counted

Typed = Mapping[str, str]
"""The text of each field that a line gives."""


def _rise(text: str) -> int:
    return int(text) if text[:1] == "+" and text[1:].isdecimal() and len(text) < 4 else 0


def _feats_cost(play: Play, who: Combatant, typed: Typed) -> int:
    return cost_of(play, who, typed["feats"].removeprefix("+")) if "feats" in typed else 0


def _scores(play: Play, who: Combatant, typed: Typed) -> Iterator[Pick]:
    left = points_due(who) - _feats_cost(play, who, typed) - sum(_rise(typed.get(name, "")) for name in ABILITIES)
    for name, score in Stats.of(who).scores.items() if points_due(who) else ():
        grants = Points.of(who).grants
        room = max(grant.highest(who, name) for grant in grants) - score
        most = min(room, sum(grant.room_in(name) for grant in grants), left + _rise(typed.get(name, "")))
        options = [Option(f"+{by}", f"+{by}", f"to {score + by}") for by in range(1, most + 1)]
        yield one_of(name, f"{name.upper()} {score}", options, typed.get(name), f"{name.upper()} {{}}", 0)


def _feats(play: Play, who: Combatant, typed: Typed) -> Iterator[Pick]:
    spent = sum(_rise(typed.get(name, "")) for name in ABILITIES)
    left, taken = min(points_for_feats(play, who), points_due(who) - spent), Training.of(who).feats
    options = [
        Option(f"+{feat.id}", feat.name, counted(cost, "point"), text=rule_text(feat))
        for feat in (every_talent(play.game.edition, "feat") if points_for_feats(play, who) else ())
        if (cost := cost_of(play, who, feat.id)) <= left and not feat_bar(play, who, feat, taken.count(feat.id) + 1)
    ]
    if options:
        yield one_of("feats", "A feat", options, typed.get("feats"), "the feat {}", 0)


def moves_to_learn(play: Play, who: Combatant) -> list[str]:
    """Those that its level has opened; and with a level just gained, any others that it has passed over."""
    earlier = open_moves(play, who) if just_gained(play, who) else ()
    return [id for id in dict.fromkeys((*newly_open(play, who), *earlier)) if id not in Stats.of(who).pp]


def _moves(play: Play, who: Combatant, typed: Typed) -> Iterator[Pick]:
    new, old = (next((one for one in typed.get("moves", "").split(",") if one[:1] == sign), "") for sign in "+-")
    moves = filter(None, (move_of(play, id) for id in moves_to_learn(play, who)))
    if options := [Option(f"+{move.id}", move.name, move.type.title(), text=move.text) for move in moves]:
        learning = one_of("moves", "Learn", options, new, "learning {}", 0)
        yield learning
        yield from forgetting(play, who, "moves", old, "-") if learning.chosen else ()


def _choices(play: Play, who: Combatant, typed: Typed) -> Iterator[Pick]:
    for id, question in questions(play, who).items():
        if question.is_open and (words := question.choosing.options(play, who)):
            key, sign = f"choice.{id}", "+" if question.picks else ""
            pick = choice_of(play, key, [sign + word for word in words], typed.get(key, ""), 0)
            yield replace(pick, label=f"{question.talent.name}: {question.choosing.what}")


def gains(play: Play, who: Combatant, typed: Typed) -> list[Pick]:
    return [pick for part in (_scores, _feats, _moves, _choices) for pick in part(play, who, typed)]
