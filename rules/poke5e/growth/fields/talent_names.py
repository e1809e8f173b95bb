"""A talent in words, and its name as people type it. Only the declarations that a word could mean are imported."""

from collections.abc import Callable, Iterable, Iterator

from rules.game.play import Play
from rules.grammar.kinds import Choice, Kind
from rules.model.state import Combatant
from rules.poke5e.engine.effects.index import ids_of
from rules.poke5e.engine.effects.talents import Talent, TalentKind, every_talent, feat_called, talent_called
from rules.poke5e.training import Training
from rules.text import limits
from rules.text.refusal import Refusal
from rules.text.words import Unknown, a, brief, choose, fold, slug, titled

Fits = Callable[[Talent], object]
_OTHER_EDITION = {"2024": "2018", "2018": "2024"}
_ALSO_FEATS = ("actor",)  # D&D has a feat of this specialization's name.
_TYPED_WITH = {"path": "path=", "specialization": "specializations=", "origin": "origin=", "feat": "feats="}


def talent_name(play: Play, id: str) -> str:
    talent = talent_called(play.game.edition, id)
    return talent.name if talent else titled(id)


def rule_text(talent: Talent) -> str:
    return f"{talent.about} {talent.manual}".rstrip()


def feats_by_name_only(play: Play, who: Combatant) -> list[str]:
    """Return the names of a row's feats for which we have no rule."""
    return [titled(id) for id in dict.fromkeys(Training.of(who).feats) if not feat_called(play.game.edition, id)]


def _begun_by(play: Play, word: str, fits: Fits) -> dict[str, Talent]:
    if (exact := talent_called(play.game.edition, word)) and fits(exact):
        return {word: exact}
    begun = (talent_called(play.game.edition, id) for id in ids_of("talents") if id.startswith(fold(word)))
    return {one.id: one for one in begun if one and fits(one)}


def _ids(play: Play, fits: Fits) -> Iterator[str]:
    yield from (one.id for one in every_talent(play.game.edition) if fits(one))


def find_talent(play: Play, word: str, fits: Fits, what: str, hint: str) -> Talent:
    if begun := _begun_by(play, word, fits):
        return choose(word, begun, what)
    raise Unknown(word, what, _ids(play, fits), hint)


def _of_the_other_edition(play: Play, word: str, kind: TalentKind) -> Talent | None:
    other = talent_called(_OTHER_EDITION.get(play.game.edition or ""), word)
    return other if other and other.kind == kind and not talent_called(play.game.edition, word) else None


def _refuse_another_kind(play: Play, word: str, kind: TalentKind) -> None:
    one = talent_called(play.game.edition, word)
    if one is None or one.kind == kind:
        return
    if one.kind in _TYPED_WITH:
        instead = f"type {_TYPED_WITH[one.kind]}{one.id}"
    else:
        instead = f"it comes with path={one.path}" if one.path else f"help {one.id} says how it comes"
    raise Refusal(f"{one.name} is {a(one.kind)}, and not {a(kind)}: {instead}.")


def _of_kind(play: Play, word: str, kind: TalentKind) -> str:
    if not _begun_by(play, word, lambda one: one.kind == kind):
        _refuse_another_kind(play, word, kind)
    return find_talent(play, word, lambda one: one.kind == kind, a(kind), f"help {kind}s lists them").id


def _specialization(play: Play, word: str) -> str:
    """It may be named by its type, or as the other edition names it."""
    if (exact := talent_called(play.game.edition, word)) and exact.kind == "specialization":
        return exact.id
    every = every_talent(play.game.edition, "specialization")
    by_type = {one.type: one.id for one in every}
    if other := _of_the_other_edition(play, word, "specialization"):
        return by_type[other.type]
    _refuse_another_kind(play, word, "specialization")
    return choose(word, by_type | {one.id: one.id for one in every}, "a specialization", "type one, or its type")


def _is_a_feat(talent: Talent) -> bool:
    return talent.kind == "feat"


def _nearest_feat(play: Play, word: str) -> Talent | None:
    """D&D has many feats whose names are somewhat alike, so only a slip or a word too many counts."""
    from rapidfuzz.distance import OSA

    typed = fold(word)
    slips = sorted((0 if typed.startswith(id) else OSA.distance(typed, id), id) for id in ids_of("talents"))
    near = (talent_called(play.game.edition, id) for count, id in slips if count <= max(len(id) // 4, 1))
    return next((one for one in near if one and _is_a_feat(one)), None)


def _feat(play: Play, word: str) -> str:
    """One that we have no rule for is kept by its name."""
    if begun := _begun_by(play, word, _is_a_feat):
        return choose(word, begun, "a feat").id
    if len(word) > limits.NAME or not any(map(str.isalpha, word)):
        raise Refusal(f"{brief(word)} is not the name of a feat: help feats lists them.")
    if fold(word) not in _ALSO_FEATS:
        _refuse_another_kind(play, word, "feat")
    other = _of_the_other_edition(play, word, "feat")
    if other and other.for_pokemon:
        play.forbid(f"{other.name} is a feat of the {other.edition} rules alone", "see help feats")
    elif not other and (near := _nearest_feat(play, word)):
        play.forbid(f"{brief(word)} is not a known feat, but is very like one", f"type {near.id}")
    return slug(word)


def _kind(kind: TalentKind, parse: Callable[[Play, str], str] | None = None) -> Kind:
    def choices(play: Play) -> Iterable[Choice]:
        return (Choice(one.id, one.about, kind) for one in every_talent(play.game.edition, kind))

    def parse_one(play: Play, word: str) -> str:
        return "" if word.lower() == "none" else _of_kind(play, word, kind)

    return Kind(kind.upper(), parse or parse_one, choices)


PATH = _kind("path")
ORIGIN = _kind("origin")
SPECIALIZATION = _kind("specialization", _specialization)
FEAT = _kind("feat", _feat)
