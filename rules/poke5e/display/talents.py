"""What a row's card and JSON say of its path, specializations, origin, feats and bond."""

from collections.abc import Mapping
from typing import Any

from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.growth.fields.choices import choices_made
from rules.poke5e.growth.fields.uses import limits
from rules.poke5e.training import Training


def facts(play: Play, who: Combatant) -> Mapping[str, Any]:
    sheet = Training.of(who)
    return {
        "path": sheet.path or None,
        "specializations": sheet.specializations,
        "origin": sheet.origin or None,
        "feats": sheet.feats,
        "bond": sheet.bond or 0 if who.owner else sheet.bond,
        "choices": choices_made(play, who),
        "uses": {id: limit.left for id, limit in limits(play, who).items()},
    }
