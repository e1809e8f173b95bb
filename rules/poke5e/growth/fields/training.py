"""The fields of a trainer's path, specializations and origin, and of anyone's feats."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from rules.game.actions import Bar
from rules.game.play import Play
from rules.grammar.commands import Field
from rules.grammar.kinds import Kind
from rules.model.state import Combatant
from rules.poke5e.engine.effects.talents import Talent, feat_called, has_talent
from rules.poke5e.growth.fields.choices import settle_choices
from rules.poke5e.growth.fields.feats import check_room, take_feats
from rules.poke5e.growth.fields.lists import ListChange, list_change
from rules.poke5e.growth.fields.talent_names import FEAT, ORIGIN, PATH, SPECIALIZATION
from rules.poke5e.growth.tables import SPECIALIZATION_LEVELS
from rules.poke5e.training import Training
from rules.text.refusal import Refusal
from rules.text.words import brief, choose, listed, matching

_MOST_LISTED = 30


def _need_a_trainer(who: Combatant, name: str) -> None:
    if not who.is_trainer:
        raise Refusal(f"{who.name} is not a trainer and has no {name}: leave out {name}=.")


def _set_one(name: str, play: Play, who: Combatant, id: str | None) -> None:
    if id:
        _need_a_trainer(who, name)
    Training.edit(play, who, **{name: id or ""})


def _changed(play: Play, who: Combatant, name: str, kind: Kind, value: ListChange | None) -> tuple[str, ...]:
    """Return a list that may have repeats. A minus takes away one of them."""
    if value is None:
        return ()
    ids: list[str] = list(getattr(Training.of(who), name)) if value.relative else []
    for word in value.dropped:
        held = {id: id for id in ids}
        id = choose(word, held, name) if matching(word, held) else kind.parse(play, word)
        if id not in ids:
            instead = f"name {listed(held, 'or')}" if held else "leave that out"
            raise Refusal(f"{brief(word)} is not among {who.name}'s {name}: {instead}.")
        del ids[len(ids) - 1 - ids[::-1].index(id)]
    if len(ids) + len(value.added) > _MOST_LISTED:
        raise Refusal(f"The limit is {_MOST_LISTED} {name}: name fewer.")
    return (*ids, *value.added)


def _set_specializations(play: Play, who: Combatant, value: ListChange | None) -> None:
    if value and value.added:
        _need_a_trainer(who, "specializations")
    Training.edit(play, who, specializations=_changed(play, who, "specializations", SPECIALIZATION, value))


def _set_feats(play: Play, who: Combatant, value: ListChange | None) -> None:
    Training.edit(play, who, feats=_changed(play, who, "feats", FEAT, value))


def _one(name: str, help: str, kind: Kind) -> Field:
    def value(who: Combatant) -> object:
        return getattr(Training.of(who), name) or None

    return Field(name, help, kind, partial(_set_one, name), individual=True, value=value)


FIELDS = (
    _one("path", "a trainer's path, such as ace-trainer", PATH),
    Field(
        "specializations",
        "a trainer's, by name or type; +fire adds one",
        list_change(SPECIALIZATION, lambda play, word: word, repeats=True),
        _set_specializations,
        aliases=("specialisations", "specs"),
        lookalikes=("sp", "spe", "spec", "speci"),  # These are short for species.
        individual=True,
        value=lambda who: Training.of(who).specializations or None,
    ),
    _one("origin", "where a trainer comes from, such as kantoan", ORIGIN),
    Field(
        "feats",
        "+ac-up takes one and -ac-up gives it up",
        list_change(FEAT, lambda play, word: word, repeats=True),
        _set_feats,
        lookalikes=("f",),
        individual=True,
        value=lambda who: Training.of(who).feats or None,
    ),
)


def feat_bar(play: Play, who: Combatant, feat: Talent, times: int) -> Bar | None:
    """Return what forbids a row to have a feat so many times."""
    if feat.for_pokemon and who.is_trainer:
        return Bar("", f"{feat.name} is a Pokémon's feat, and {who.name} is a trainer", "see help feats")
    if feat.for_trainers and not who.is_trainer:
        return Bar("", f"{feat.name} is not among the feats that a Pokémon can take", "see help feats")
    if feat.most_times and times > feat.most_times:
        often = "once" if feat.most_times == 1 else f"{feat.most_times} times"
        return Bar("", f"{feat.name} can be taken only {often}", "name another")
    if who.level and who.level < feat.level:
        return Bar("", f"{feat.name} is for level {feat.level} and up, and {who.name} is level {who.level}")
    lack = feat.needs(play, who)
    return Bar("", f"{feat.name} needs {lack}", "name another") if lack else None


def _check_feat(play: Play, who: Combatant, id: str) -> None:
    feat = feat_called(play.game.edition, id)
    if bar := feat and feat_bar(play, who, feat, Training.of(who).feats.count(id)):
        play.forbid(bar.cause, bar.instead)


def _check_hobbyist(play: Play, who: Combatant, ids: Sequence[str]) -> None:
    """In 2024 the specialization that this path gives must be a new one."""
    by_level = sum(level <= (who.level or 1) for level in SPECIALIZATION_LEVELS)
    if len(ids) > by_level and len(set(ids)) == 1 and play.game.edition == "2024" and has_talent(play, who, "hobbyist"):
        play.forbid("A Hobbyist's further specialization must be a new one", f"name one besides {ids[0]}")


def settle_training(play: Play, before: Combatant) -> None:
    """Check a line's changes once all of them are in, so that the order of its fields does not matter."""
    who = play.now(before)
    old, new = Training.of(before), Training.of(who)
    if new is not old:
        for id in Counter(new.feats) - Counter(old.feats):
            _check_feat(play, who, id)
        take_feats(play, before)
        if (new.path, new.specializations) != (old.path, old.specializations):
            _check_hobbyist(play, who, new.specializations)
    settle_choices(play, before)
    check_room(play, before)
