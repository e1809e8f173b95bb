"""`cure` as 5e has it: for a status, a move's effect or concentration."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.common.health import statuses
from rules.common.health.statuses import BORNE_STATUS
from rules.common.roster.who import Rows, subject
from rules.game.play import Play
from rules.grammar.commands import optional
from rules.grammar.kinds import Choice
from rules.model.state import Combatant
from rules.poke5e.data.lookup import move_of
from rules.poke5e.engine.changes.concentration import end_concentration
from rules.poke5e.engine.changes.ending import end_effects_of
from rules.poke5e.engine.changes.statuses import begin_grace
from rules.poke5e.engine.effects.carried import lasting_on
from rules.poke5e.engine.effects.sheets import Fighter, origin_of
from rules.poke5e.engine.records.battle import Battle, battle_of
from rules.poke5e.verbs.status import name_span
from rules.text.words import choose, fold, matching


def _effects_borne(play: Play) -> list[str]:
    rows = [play.subject] if play.subject else play.table.out
    ids = [origin_of(id) for who in rows for id in Fighter.of(who).effects]
    if any(Fighter.of(who).concentrating for who in rows):
        ids.append("concentration")
    return list(dict.fromkeys(ids))


def _read_cured(play: Play, text: str) -> str:
    """A whole name first, and then a status before an effect."""
    effects = {id: id for id in (*_effects_borne(play), "concentration")}
    if exact := next((id for id in effects if fold(id) == fold(text)), None):
        return exact
    if matching(text, effects) and not matching(text, statuses.status_words(play)):
        return choose(text, effects, "an effect")
    if not matching(text, statuses.status_words(play)) and (move := move_of(play, text)):
        return move.id
    cured: str = BORNE_STATUS.parse(play, text)
    return cured


def _cure_choices(play: Play) -> Iterable[Choice]:
    return (*BORNE_STATUS.choices(play), *map(Choice, _effects_borne(play)))


def _cure_one(battle: Battle, who: Combatant, name: str | None) -> None:
    if name == "concentration":
        end_concentration(battle, who)
        return
    end_effects_of(battle, who, name)
    ended = statuses.ended_by_cure(battle.play, battle.play.now(who), name)
    statuses.drop_statuses(battle.play, who, ended)
    for id in ended:
        begin_grace(battle, who, id)


def _has(battle: Battle, who: Combatant, name: str | None) -> bool:
    if name == "concentration":
        return bool(Fighter.of(who).concentrating)
    if name is None:
        return bool(statuses.ended_by_cure(battle.play, who, None))
    return who.has(name) or any(me.origin == name for me in lasting_on(battle, who))


def _cure(play: Play, who: Rows, name: str | None = None) -> None:
    battle = battle_of(play)
    if not any(_has(battle, one, name) for one in who):
        raise statuses.nothing_to_cure(who, name)
    for one in who:
        _cure_one(battle, one, name)


CURE_VERB = replace(
    statuses.cure,
    help="End one status, a move's effect or concentration; or every status",
    params=(
        subject(),
        optional("name", replace(BORNE_STATUS, parse=_read_cured, choices=_cure_choices, span=name_span)),
    ),
    example="cure 2 confused",
    run=_cure,
)
