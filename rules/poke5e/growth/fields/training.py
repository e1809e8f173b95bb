"""The fields of a trainer's path, specializations and origin, and of anyone's feats and lasting choices."""

from rules.game.play import Play
from rules.grammar.commands import Field
from rules.grammar.kinds import Choice, Kind
from rules.model.state import Combatant
from rules.poke5e.engine.effects.talents import TalentKind, every_talent
from rules.poke5e.growth.fields.lists import ListChange, list_change
from rules.poke5e.training import Training
from rules.text.words import choose


def _talent(kind: TalentKind) -> Kind:
    def ids(play: Play) -> dict[str, str]:
        return {one.id: one.id for one in every_talent(play.game.edition, kind)}

    return Kind(kind.upper(), lambda play, text: choose(text, ids(play), kind), lambda play: map(Choice, ids(play)))


def _one(name: TalentKind, help: str) -> Field:
    return Field(
        name,
        help,
        _talent(name),
        lambda play, who, id: Training.edit(play, who, **{name: id or ""}),
        value=lambda who: getattr(Training.of(who), name) or None,
    )


def _several(name: str, kind: TalentKind, help: str) -> Field:
    def apply(play: Play, who: Combatant, value: ListChange | None) -> None:
        had = getattr(Training.of(who), name) if value and value.relative else ()
        Training.edit(
            play, who, **{name: (*(id for id in had if id not in value.dropped), *value.added) if value else ()}
        )

    return Field(
        name, help, list_change(_talent(kind)), apply, value=lambda who: getattr(Training.of(who), name) or None
    )


def _set_choice(play: Play, who: Combatant, text: str) -> None:
    id, _, picks = text.partition("=")
    Training.edit(play, who, choices={**Training.of(who).choices, id: tuple(picks.split(","))})


FIELDS = (
    _one("path", "a trainer's path"),
    _several("specializations", "specialization", "a trainer's specializations; +kindler adds one"),
    _one("origin", "where a trainer comes from"),
    _several("feats", "feat", "feats; +ac-up adds one"),
    Field("choice", "a lasting choice", Kind("CHOICE", lambda play, text: text), _set_choice, dotted=True),
)
