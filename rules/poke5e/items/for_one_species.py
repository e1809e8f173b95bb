"""Items that work only for some species."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from rules.dex.types import TYPES
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.items_and_uses import DRIVES, PLATES
from rules.poke5e.engine.effects.census import has_ability
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.registry import item
from rules.poke5e.engine.effects.rule import Feature, Rule
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.items.vocabulary import medicine
from rules.poke5e.vocabulary.forms import become
from rules.text.words import fold


def _held_by(names: str, effect: Effect) -> Effect:
    """Any form of those species counts."""
    return replace(effect, when=lambda me: any(name in fold(me.who.species or "") for name in names.split()))


def _more_stab(me: Active, strike: Strike) -> None:
    if strike.stab:
        strike.add_damage(2 if strike.stab_doubled else 1, once=True)


def _griseous(me: Active, strike: Strike) -> None:
    if strike.type in ("dragon", "ghost"):
        strike.double_stab()


item("leek", _held_by("farfetchd sirfetchd", Effect(critical_range=2)))
item("lucky-punch", _held_by("chansey", Effect(critical_range=1)))
item("light-ball", _held_by("pikachu", Effect(on.basis(lambda me, strike: strike.add_power(1)))))
item("metal-powder", _held_by("ditto", Effect(scores={"con": 3})))
item("thick-club", _held_by("cubone marowak", Effect(on.attacking(lambda me, strike: strike.double_stab()))))
item("deep-sea-scale", _held_by("clamperl", Effect(ac=1)))
item("deep-sea-tooth", _held_by("clamperl", Effect(on.review(_more_stab))))


def _retypes(move: str, type: str) -> Callable[[Active, Use, str], str]:
    return lambda me, use, own: type if use.move.id == move else own


def _becomes(type: str) -> Callable[[Active, tuple[str, ...]], tuple[str, ...]]:
    return lambda me, types: (type,)


for _name, _type in PLATES.items():
    item(
        f"{_name}-plate",
        _held_by("arceus", Effect(on.types(_becomes(_type)) | on.move_type(_retypes("judgment", _type)))),
    )
for _name, _type in DRIVES.items():
    item(f"{_name}-drive", _held_by("genesect", Effect(on.move_type(_retypes("techno-blast", _type)))))
for _type in (type for type in TYPES if type != "normal"):
    item(
        f"{_type}-memory-disc",
        Effect(on.types(_becomes(_type)), when=lambda me: has_ability(me.play, me.who, "rks-system")),
    )


def _toggling(*pairs: tuple[str, str], time: str = "action") -> Rule:
    """Each pair is a species' usual form and its other. A row named for the species alone has the usual one."""
    becomes: dict[str, str] = {}
    for usual, other in pairs:
        becomes |= {usual.partition("-")[0]: other, fold(usual): other, fold(other): usual}
    return _turning(becomes, time)


def _turning(becomes: Mapping[str, str], time: str | None = None) -> Rule:
    def needs(use: Use) -> str | None:
        return (
            None if fold(use.target.species or "") in becomes else f"{use.move.name} does nothing for {use.target.name}"
        )

    def change(outcome: Outcome) -> None:
        if species := becomes.get(fold(outcome.target.species or "")):
            become(outcome.battle, outcome.target, species)

    return Rule(aims="one", time=time, needs=needs, on_hit=change)


_FORCES = ((name, f"{name}-therian") for name in ("tornadus", "thundurus", "landorus", "enamorus"))
_GIRATINA = _toggling(("giratina-altered-forme", "giratina-origin-forme"))
item("reveal-glass", Feature(use=_toggling(*_FORCES)))
item("gracidea-flower", Feature(use=_toggling(("shaymin-land", "shaymin-sky"))))
item("griseous-orb", Feature(effect=_held_by("giratina", Effect(on.attacking(_griseous))), use=_GIRATINA))
item("blue-orb", Feature(use=_toggling(("kyogre", "kyogre-primal"), time="free")))
item("red-orb", Feature(use=_toggling(("groudon", "groudon-primal"), time="free")))

_NECTARS = {"red": "baile", "yellow": "pom-pom", "pink": "pau", "purple": "sensu"}
for _name, _style in _NECTARS.items():
    _others = ("oricorio", *(fold(f"oricorio-{other}-style") for other in _NECTARS.values() if other != _style))
    medicine(f"{_name}-nectar", _turning(dict.fromkeys(_others, f"oricorio-{_style}-style")))
