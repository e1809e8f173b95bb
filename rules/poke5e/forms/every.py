"""All of it, as the page takes it."""

from collections.abc import Iterator

from rules.game.forms import Button, ForPlayers
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.forms import growing, rolling, shopping, using
from rules.poke5e.forms.in_sight import in_sight
from rules.poke5e.forms.sheet import sheet


def _buttons(play: Play, who: Combatant) -> Iterator[Button]:
    for part in (using, rolling, growing, shopping):
        yield from part.buttons(play, who)


def _awaited(play: Play, who: Combatant, what: str) -> Iterator[str]:
    for part in (using, rolling, growing):
        yield from part.awaited(play, who, what)


FOR_PLAYERS = ForPlayers(
    forms={
        "use": using.use_form,
        "check": rolling.check_form,
        "level": growing.level_form,
        "evolve": growing.evolve_form,
        "set": growing.gains_form,
        "rest": growing.rest_form,
        "buy": shopping.buy_form,
        "sell": shopping.sell_form,
    },
    buttons=_buttons,
    sheet=sheet,
    awaited=_awaited,
    in_sight=in_sight,
)
