"""What a feat costs in points, and the room that feats make for moves and items."""

from collections import Counter

from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.engine.changes.items_and_uses import most_held
from rules.poke5e.engine.effects.talents import FEAT_COST, feat_called, has_talent
from rules.poke5e.growth.fields.moves import most_known
from rules.poke5e.growth.fields.points import Grant, Points, give_points, points_due, points_for_feats, spend_on_a_feat
from rules.poke5e.growth.fields.talent_names import talent_name
from rules.poke5e.sheet import Stats
from rules.poke5e.training import Training
from rules.text.words import counted

_CHEAPER_WITH = {"extra-move": "retention", "tireless": "body"}
"""With that feature of its trainer's, each of these feats costs a point less."""


def _is_cheaper(play: Play, who: Combatant, id: str) -> bool:
    return id in _CHEAPER_WITH and has_talent(play, play.table.get(who.owner), _CHEAPER_WITH[id])


def _note_cheaper(play: Play, who: Combatant, id: str, times: int) -> None:
    cheaper = {**Points.of(play.now(who)).cheaper, id: times}
    Points.edit(play, who, cheaper={id: times for id, times in cheaper.items() if times})


def cost_of(play: Play, who: Combatant, id: str) -> int:
    feat = feat_called(play.game.edition, id)
    return (feat.cost if feat else FEAT_COST) - _is_cheaper(play, who, id)


def _pay(play: Play, who: Combatant, id: str) -> None:
    name, cost, has = talent_name(play, id), cost_of(play, who, id), points_for_feats(play, who)
    if has < cost:
        whose = "" if has == points_due(who) else " of a level's"
        instead = f"spend them first, or type set {who.number} points=0" if points_due(who) else "spend fewer"
        play.forbid(f"{name} costs {counted(cost, 'point')}{whose}, and {who.name} has {has}", instead)
    spend_on_a_feat(play, who, cost)


def take_feats(play: Play, before: Combatant) -> None:
    """Pay for a line's new feats. With no points due, a feat is the GM's to give."""
    old, new = Counter(Training.of(before).feats), Counter(Training.of(play.now(before)).feats)
    for id in (new - old).elements() if points_due(before) else ():
        _pay(play, play.now(before), id)
    for id in _CHEAPER_WITH:
        had = Points.of(play.now(before)).cheaper.get(id, 0)
        more = (new - old)[id] if _is_cheaper(play, play.now(before), id) else 0
        _note_cheaper(play, before, id, min(had + more, new[id]))


def _refund(play: Play, who: Combatant, id: str, feature: str) -> None:
    """Ruling: a point for each time that the feat was taken at its full cost."""
    times = Training.of(who).feats.count(id)
    if back := times - Points.of(who).cheaper.get(id, 0):
        give_points(play, who, Grant(back))
        _note_cheaper(play, who, id, times)
        why = f"{talent_name(play, feature)} makes {talent_name(play, id)} cheaper"
        play.say(f"{why}, so {who.name} has {counted(back, 'point')} back.")


def give_points_back(play: Play, old: Combatant, trainer: Combatant) -> None:
    for id, feature in _CHEAPER_WITH.items():
        if has_talent(play, trainer, feature) and not has_talent(play, old, feature):
            for who in play.table.here_and_in_pc:
                if who.owner == trainer.key:
                    _refund(play, who, id, feature)


def _check_moves(play: Play, before: Combatant, who: Combatant) -> None:
    had, has, most = list(Stats.of(before).pp), list(Stats.of(who).pp), most_known(play, who)
    if len(has) <= most or len(has) - most <= len(had) - most_known(play, before):
        return
    if has == had:
        instead = f"forget one too, as in moves=-{has[-1]}"
    elif has[0] in had and has[-1] not in had and len(had) == most:
        instead = f"forget one too, as in moves=-{has[0]},+{has[-1]}"
    else:
        instead = "name fewer"
    play.forbid(f"A Pokémon knows at most {most} moves", instead)


def _check_items(play: Play, before: Combatant, who: Combatant) -> None:
    held = Stats.of(who).items
    if len(held) > most_held(play, who) and len(Stats.of(before).items) <= most_held(play, before):
        play.forbid(f"{who.name} can hold two items only with the Ambidextrous feat", f"type item={held[0]}")


def check_room(play: Play, before: Combatant) -> None:
    """What the GM has once overruled may stand."""
    _check_moves(play, before, play.now(before))
    _check_items(play, before, play.now(before))
