"""What catching brings to every game. A game with capture rules adds `ball` itself."""

from rules.common.catching import odds, throwing
from rules.game.ruleset import Ruleset

CATCHING = Ruleset(commands=(throwing.befriend,), react=odds.report_change, columns=(odds.CATCH,))
