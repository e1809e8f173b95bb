"""Talents: a trainer's class and path features, specializations and origin, and anyone's feats and bond."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.common.roster.who import label
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.engine.effects.effect import Effect
from rules.poke5e.engine.effects.registry import TALENTS, named
from rules.poke5e.engine.effects.rule import Rule, Uses
from rules.poke5e.training import Training
from rules.text.words import titled

TalentKind = Literal["class feature", "path", "feature", "specialization", "origin", "feat", "bond"]
"""A path is its own first feature."""

BOND = "bond"
FEAT_COST = 2
CLASS_FEATURES = {"trainers-resolve": 10, "pokemon-tracker": 13, "master-trainer": 20}
_FIRST_CLASS_FEATURE = min(CLASS_FEATURES.values())


class Choosing(Struct, frozen=True):
    """A lasting choice, which `choice.ID=` makes."""

    what: str  # "a type"
    options: Callable[[Play, Combatant], Sequence[str]]  # For whoever holds the talent.
    each_rest: bool = False  # It may be made again after a long rest.
    grants: Literal["", "holder", "team"] = ""  # What is chosen is another talent, and this says who has it.
    of_its_team: bool = False  # It is kept on the Pokémon that is chosen, whose number may change.


def one_of_the_team(what: str) -> Choosing:
    return Choosing(what, lambda play, who: [label(one) for one in play.table.team(who)], True, of_its_team=True)


def is_picked(who: Combatant, id: str) -> bool:
    """Whether a Pokémon is its trainer's choice for a talent."""
    return who.owner is not None and Training.of(who).picked_by.get(id) == who.owner


def picked_for(play: Play, trainer: Combatant, id: str) -> list[Combatant]:
    return [one for one in play.table.here_and_in_pc if one.owner == trainer.key and is_picked(one, id)]


class Gains(Struct, frozen=True):
    """What a talent adds to its holder's own figures, each time that it is taken. Typed ones already count it."""

    ac: int = 0
    hp: Callable[[Play, Combatant], int] = lambda play, who: 0  # To its maximum.
    pp: int = 0  # To each move's.


class Rise(Struct, frozen=True):
    """A lasting rise in an ability score, each time that its talent is taken. A typed score already counts it."""

    score: str = ""  # With none, it is the score that the talent's `choice` names.
    by: int = 1
    up_to: int | None = 20
    lifts_cap: bool = False  # Points may then raise the score as far.
    team: bool = False  # It is for each of its holder's Pokémon.


class Talent(Struct, frozen=True, eq=False):
    """Give all but the first two fields by name."""

    id: str
    about: str  # Its rule in our own words, for the card and `help`.
    name: str = ""  # Where its id does not give it.
    kind: TalentKind = "feature"
    edition: str = ""  # Where only one has it, or has it so.
    path: str = ""
    level: int = 1  # Of its trainer, from which it counts; or the least at which a feat can be taken.
    type: str = ""  # A specialization's.
    for_pokemon: bool = False  # A feat that no trainer can take.
    for_trainers: bool = False  # One of D&D's that is not among those that a Pokémon can take.
    needs: Callable[[Play, Combatant], str | None] = lambda play, who: None  # What else a feat needs, and one lacks.
    cost: int = FEAT_COST  # In points.
    most_times: int = 1  # That a feat can be taken. With 0 there is no limit.
    raises: tuple[Rise, ...] = ()
    effect: Effect | None = None  # On whoever holds it.
    team: Effect | None = None  # On each Pokémon of the trainer who holds it.
    # The ids of abilities that a Pokémon has besides its own: the one that holds it, or each of its trainer's.
    abilities: Callable[[Play, Combatant], Sequence[str]] | None = None  # It must go by that row's sheets alone.
    gains: Gains | None = None
    use: Rule | None = None
    uses: Uses | None = None
    choice: Choosing | None = None
    goes_by: tuple[str, ...] = ()  # The scores of its trainer that its figures need.
    manual: str = ""  # For whatever the GM must apply or type. A rehearsal repeats one that names nothing to type.


_FEATURES: dict[str, list[str]] = {}


def talents(kind: TalentKind, *declared: Talent) -> None:
    for one in declared:
        use = one.use and named(f"{one.id}.use{one.edition}", one.use)
        TALENTS.add(one.id, one.edition, replace(one, kind=kind, name=one.name or titled(one.id), use=use))


def path(id: str, *features: Talent) -> None:
    """Declare a path, whose first feature has its id."""
    _FEATURES[id] = list(dict.fromkeys(one.id for one in features))
    for one in features:
        talents("path" if one.id == id else "feature", replace(one, path=id, level=max(one.level, 2)))


def talent_called(year: str | None, id: str) -> Talent | None:
    found: Talent | None = TALENTS.for_edition(id, year or "")
    return found


def feat_called(year: str | None, id: str) -> Talent | None:
    """One that is kept by its name may share that with a talent of another kind."""
    found = talent_called(year, id)
    return found if found and found.kind == "feat" else None


def every_talent(year: str | None, *kinds: TalentKind) -> list[Talent]:
    """It imports every declaration, so it is not for a fight."""
    return [one for id in TALENTS.ids() if (one := talent_called(year, id)) and (not kinds or one.kind in kinds)]


def features_of(year: str | None, path: str) -> list[Talent]:
    """Return a path's features, by level."""
    found = (talent_called(year, id) for id in (_FEATURES.get(path, ()) if talent_called(year, path) else ()))
    return sorted((one for one in found if one and one.path == path), key=lambda one: one.level)


class Holding(Struct, frozen=True, eq=False):
    """A row's talents, each with the times that it was taken. Equal holdings are the same object."""

    own: dict[Talent, int] = {}
    lent: tuple[Talent, ...] = ()  # Those that a trainer's team has, as if they were its own.

    def called(self, id: str) -> Talent | None:
        return next((one for one in self.own if one.id == id), None)


NO_TALENTS = Holding()


def _granted(year: str | None, id: str) -> list[Talent]:
    """A path's feature comes with any other of its level, as Sabotage does with its points."""
    talent = talent_called(year, id)
    if talent and talent.path:
        return [one for one in features_of(year, talent.path) if one.level == talent.level]
    return [talent] if talent else []


@lru_cache(maxsize=1024)
def _holding(
    year: str | None, level: int, path: str, ids: tuple[str, ...], chosen: tuple[tuple[str, str], ...]
) -> Holding:
    ids = (*ids, *(id for id, least in CLASS_FEATURES.items() if level >= least))
    own = [one for one in features_of(year, path) if one.level <= level]
    own += filter(None, (talent_called(year, id) for id in ids))
    lent: list[Talent] = []
    for one in own:  # It grows, since a talent that is chosen may itself ask for one.
        if one.choice and one.choice.grants:
            granted = [other for id, pick in chosen if id == one.id for other in _granted(year, pick)]
            (own if one.choice.grants == "holder" else lent).extend(other for other in granted if other not in own)
    return Holding(dict(Counter(own)), tuple(lent)) if own else NO_TALENTS


def talents_of(play: Play, who: Combatant) -> Holding:
    """Those that a row has at its level. A feat that we have no rule for is not among them."""
    level = (who.level or 1) if who.species is None else 0
    if level < _FIRST_CLASS_FEATURE and Training.slot not in who.sheets:
        return NO_TALENTS
    derived, key = who.sheets.derived, (Holding, play.game.edition, level)
    if key not in derived:
        sheet = Training.of(who)
        feats = (id for id in sheet.feats if feat_called(play.game.edition, id))
        ids = (*sheet.specializations, sheet.origin, *feats, BOND if sheet.bond else "")
        chosen = tuple((id, pick) for id, picks in sheet.choices.items() for pick in picks)
        derived[key] = _holding(play.game.edition, level, sheet.path, tuple(filter(None, ids)), chosen)
    found: Holding = derived[key]
    return found


def trainers_talents(play: Play, who: Combatant) -> Holding:
    """Those of a Pokémon's trainer."""
    trainer = play.table.combatants.get(who.owner or 0)
    return talents_of(play, trainer) if trainer else NO_TALENTS


def feats_and_features(play: Play, who: Combatant) -> Counter[Talent]:
    """A row's own talents and those that its trainer lends it, each with its times."""
    return Counter(talents_of(play, who).own) + Counter(trainers_talents(play, who).lent)


def times_taken(play: Play, who: Combatant, id: str) -> int:
    """A feat that its trainer lends it counts once more."""
    own = sum(times for one, times in talents_of(play, who).own.items() if one.id == id)
    return own + sum(one.id == id for one in trainers_talents(play, who).lent)


def has_talent(play: Play, who: Combatant | None, id: str) -> bool:
    return who is not None and times_taken(play, who, id) > 0


def standing_effects(own: Holding, trainers: Holding) -> list[tuple[Talent, Effect, int]]:
    """Return what stands on a row by its own talents and by its trainer's, each with its times."""
    held = Counter(own.own) + Counter(trainers.lent)
    return [
        *((one, one.effect, times) for one, times in held.items() if one.effect),
        *((one, one.team, times) for one, times in trainers.own.items() if one.team),
    ]


def abilities_given(play: Play, who: Combatant, own: Holding, trainers: Holding) -> list[str]:
    """Return the ids of the abilities that a Pokémon has by its own talents and by its trainer's."""
    giving = () if who.is_trainer else (*own.own, *trainers.lent, *trainers.own)
    return list(dict.fromkeys(id for one in giving if one.abilities for id in one.abilities(play, who)))


def usable_talents(play: Play, who: Combatant) -> list[Talent]:
    """Those that `use` takes from a row. A trainer spends their team's bond points."""
    held = [*talents_of(play, who).own, *trainers_talents(play, who).lent]
    usable = [one for one in held if one.use and one.id != BOND]
    if who.species is None and any((Training.of(one).bond or 0) > 0 for one in play.table.team(who)):
        usable += [bond for bond in (talent_called(play.game.edition, BOND),) if bond and bond.use]
    return usable
