"""What some rows have that the tracker would leave to the GM."""

from collections.abc import Iterator, Sequence

from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.data.lookup import move_of
from rules.poke5e.data.wording import with_dice
from rules.poke5e.engine.effects.carried import ability_now
from rules.poke5e.engine.effects.census import abilities_in_doubt
from rules.poke5e.engine.effects.effect import tier
from rules.poke5e.engine.effects.talents import feats_and_features
from rules.poke5e.engine.planning.move_rules import rule_for
from rules.poke5e.engine.planning.options import known_moves
from rules.poke5e.engine.planning.remarks import left_by, not_wholly_applied
from rules.poke5e.engine.records.battle import battle_of
from rules.poke5e.growth.fields.talent_names import feats_by_name_only
from rules.poke5e.sheet import Stats
from rules.text.words import listed, titled


def _moves(play: Play, who: Combatant) -> Iterator[str]:
    for id in known_moves(battle_of(play), who):
        move = move_of(play, id)
        if move is None:
            yield f"{titled(id)} is neither in the data nor defined."
        elif manual := rule_for(move).manual:
            yield f"{move.name}: {' '.join(with_dice(move, one, tier(who.level or 1)) for one in manual)}"


def _is_for_the_sheet(manual: str) -> bool:
    """Such a sentence says what to type, and a fight then counts that."""
    return manual.startswith("Type ") or ", type " in manual or "=" in manual


def _talents(play: Play, who: Combatant) -> Iterator[str]:
    for talent in feats_and_features(play, who):
        if talent.manual and not _is_for_the_sheet(talent.manual):
            yield f"{who.name}'s {talent.name}: {talent.manual}"
        if talent.use and (lacking := [score for score in talent.goes_by if score not in Stats.of(who).scores]):
            yield f"{who.name}'s {talent.name} is not counted in full, as {who.name} has no {listed(lacking, 'or')}."
    for name in feats_by_name_only(play, who):
        yield f"{who.name}'s {name} is not applied, as the tracker has no rule for it."


def not_applied(play: Play, rows: Sequence[Combatant]) -> Iterator[str]:
    if unknown := [who.name for who in rows if ability_now(who) is None and abilities_in_doubt(play, who)]:
        yield f"No ability is chosen for {listed(unknown, most=len(unknown))}."
    for who in rows:
        yield from (left_by(who, known) for known in not_wholly_applied(play, who))
        yield from _moves(play, who)
    trainers = filter(None, map(play.table.get, dict.fromkeys(who.owner for who in rows)))
    for who in (*rows, *trainers):
        yield from _talents(play, who)
