"""Finding what an ability or an item does."""

from functools import lru_cache

from msgspec import Struct

from rules.game.play import Play
from rules.model.game_data import GameData
from rules.poke5e.data.fingerprint import fingerprint
from rules.poke5e.data.records import Described
from rules.poke5e.engine.effects.registry import ABILITIES, ITEMS
from rules.poke5e.engine.effects.rule import Feature
from rules.text.words import fold

_NOT_FOR_BATTLE = ("pokeball", "evolution", "trainer gear", "TM")


class Known(Struct, frozen=True):
    """An ability or item. `feature` is None where we have no rule for its text as it now stands."""

    id: str
    name: str
    text: str
    feature: Feature | None
    idle: bool = False  # It is an item that does nothing in a battle, such as a stone or a tent.
    perishable: bool = False  # It is a medicine or a berry, and so is spent even if we have no rule for it.


@lru_cache(maxsize=2048)
def known_in(data: GameData, edition: str, section: str, id: str) -> Known:
    declarations = ABILITIES if section == "abilities" else ITEMS
    described = data.get(section, fold(id), Described)
    if described is None:  # With no text, there is none for a rule to be stale against.
        return Known(id, id.replace("-", " ").title(), "", declarations.for_edition(id, edition))
    feature = declarations.for_text(described.id, fingerprint(described.text, flavoured=False))
    idle = described.kind in _NOT_FOR_BATTLE and declarations.for_edition(id, edition) is None
    return Known(id, described.name, described.text, feature, idle, described.kind in ("medicine", "berry"))


def known_ability(play: Play, id: str) -> Known:
    return known_in(play.data, play.game.edition, "abilities", id)


def known_item(play: Play, id: str) -> Known:
    return known_in(play.data, play.game.edition, "items", id)
