"""What a row's card, summary and JSON say of its path, specializations, origin, feats and bond."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct

from rules.game.display import Note
from rules.game.play import Play
from rules.game.public import PublicFact
from rules.grammar.proposals import Proposal, propose, supplying
from rules.model.state import Combatant
from rules.poke5e.engine.effects.bond import bond_figure, bond_word
from rules.poke5e.engine.effects.talents import BOND, Talent, is_picked, talent_called, talents_of, trainers_talents
from rules.poke5e.growth.fields.choices import choices_made, pick_names, questions
from rules.poke5e.growth.fields.talent_names import feats_by_name_only, rule_text, talent_name
from rules.poke5e.growth.fields.uses import Limit, limits, talents_limits
from rules.poke5e.sheet import ABILITIES, Stats
from rules.poke5e.training import Training
from rules.text.words import listed

_SECTIONS = {
    "path": "Path",
    "feature": "Path",
    "class feature": "Class",
    "specialization": "Special",
    "origin": "Origin",
    "feat": "Feats",
}


class _Entry(Struct, frozen=True):
    label: str
    line: Proposal
    rule: str = ""


def _note(section: str, entries: Sequence[_Entry]) -> Iterator[Note]:
    """Their names in a row; and where there is room, a line for each with its rule."""
    if entries:
        in_full = [Note(f"{one.label}: {one.rule}" if one.rule else one.label, section=section) for one in entries]
        lines, labels = tuple(one.line for one in entries), tuple(one.label for one in entries)
        yield Note("", lines, labels=labels, section=section, in_full=tuple(in_full))


def _label(play: Play, holder: Combatant, talent: Talent, times: int) -> str:
    """Such as "Terrain Adept ×2 (Forest, not yet chosen)"."""
    name = talent.name + (f" ×{times}" if times > 1 else "")
    question = questions(play, holder).get(talent.id) if talent.choice else None
    if question is None:
        return name
    picks = [*pick_names(play, holder, question), *(["not yet chosen"] if question.is_open else ())]
    return f"{name} ({', '.join(picks)})"


def _entry(play: Play, holder: Combatant, talent: Talent, times: int, rule: str) -> _Entry:
    return _Entry(_label(play, holder, talent, times), propose("help", talent.id), rule)


def _own_entries(play: Play, who: Combatant) -> dict[str, list[_Entry]]:
    """By section."""
    sheet, found = Training.of(who), {section: list[_Entry]() for section in _SECTIONS.values()}
    held = talents_of(play, who).own
    if (path := talent_called(play.game.edition, sheet.path)) and path not in held:
        found["Path"].append(_Entry(f"{path.name} (from level {path.level})", propose("help", path.id)))
    for talent, times in held.items():
        if talent.kind in _SECTIONS:
            found[_SECTIONS[talent.kind]].append(_entry(play, who, talent, times, rule_text(talent)))
    found["Feats"] += (
        _Entry(f"{name} (yours to apply)", propose("help", "feats")) for name in feats_by_name_only(play, who)
    )
    return found


def _serves(play: Play, talent: Talent, who: Combatant) -> bool:
    """Whether a trainer's talent counts, all by itself, on this one of their team."""
    if talent.type and talent.type not in play.game.mechanics.types(play, who):
        return False
    if talent.choice and talent.choice.of_its_team:
        return is_picked(who, talent.id)
    return bool(talent.team or talent.abilities or any(one.team for one in talent.raises))


def _from_its_trainer(play: Play, who: Combatant, trainer: Combatant) -> list[_Entry]:
    holding = trainers_talents(play, who)
    given = Counter({one: times for one, times in holding.own.items() if _serves(play, one, who)})
    return [_entry(play, trainer, one, times, one.about) for one, times in (given + Counter(holding.lent)).items()]


def _left(play: Play, limit: Limit) -> str:
    unit = "" if limit.uses.unit == "use" else f" {limit.uses.unit}s"
    return f"{talent_name(play, limit.id)} {limit.left}/{limit.most}{unit}"


def _uses_note(play: Play, who: Combatant, text: str = "") -> Iterator[Note]:
    if own := talents_limits(play, who).values():
        lines = tuple(propose("help", limit.id) for limit in own)
        yield Note(text, lines, labels=tuple(_left(play, limit) for limit in own), section="Uses")


def _lacking_scores(who: Combatant, held: Collection[Talent]) -> Iterator[Note]:
    for score in (name for name in ABILITIES if name not in Stats.of(who).scores):
        if names := [one.name for one in held if score in one.goes_by]:
            text = f"{listed(names)} {'needs' if len(names) == 1 else 'need'} {score.upper()}"
            yield Note(text, (supplying(who, [score]),), "warn")


def _bond_note(play: Play, who: Combatant) -> Iterator[Note]:
    if (bond := Training.of(who).bond) is not None:
        line = propose("help", BOND)
        yield Note("", (line,), labels=(bond_figure(bond),), section=bond_word(play).title())


def notes(play: Play, who: Combatant) -> Iterator[Note]:
    trainer = play.table.get(who.owner)
    yield from _uses_note(play, who)
    if who.is_trainer:
        yield from _lacking_scores(who, talents_of(play, who).own)
    for section, entries in _own_entries(play, who).items():
        yield from _note(section, entries)
    yield from _bond_note(play, who)
    if trainer:
        yield from _uses_note(play, trainer, trainer.name)
        yield from _note("Trainer", _from_its_trainer(play, who, trainer))


def summary(play: Play, who: Combatant) -> Iterator[str]:
    """A path stands for those of its features that have no choice."""
    sheet, held = Training.of(who), talents_of(play, who).own
    named = (one for one in held if one.kind in ("specialization", "origin", "feat") or one.choice)
    parts = [
        *([talent_name(play, sheet.path)] if sheet.path else ()),
        *(_label(play, who, one, held[one]) for one in named if one.id != sheet.path),
        *feats_by_name_only(play, who),
        *([f"{bond_word(play)} {bond_figure(sheet.bond)}"] if sheet.bond else ()),
    ]
    if parts:
        yield " · ".join(parts)
    if own := talents_limits(play, who).values():
        yield f"Uses: {' · '.join(_left(play, limit) for limit in own)}"


def facts(play: Play, who: Combatant) -> Mapping[str, Any]:
    sheet = Training.of(who)
    return {
        "path": sheet.path or None,
        "specializations": sheet.specializations,
        "origin": sheet.origin or None,
        "feats": sheet.feats,
        "choices": choices_made(play, who),
        "bond": (sheet.bond or 0) if who.owner else sheet.bond,
        "uses": {id: limit.left for id, limit in limits(play, who).items()},
    }


PUBLIC_FACTS = (
    *(PublicFact(key, "party", key.title(), talent_name) for key in ("path", "specializations", "origin", "feats")),
    PublicFact("bond", "party", "Bond"),
    PublicFact("uses", "party", "Uses left", talent_name),
)
"""A choice is not among them, as it may name a Pokémon that is hidden."""
