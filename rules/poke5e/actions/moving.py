"""Dash, Disengage, Dodge and Hide: the actions that are about their user alone."""

from rules.engine.needs import Needs
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import target_gets
from rules.poke5e.engine.changes.giving import THIS_TURN, UNTIL_ITS_TURN
from rules.poke5e.engine.effects.census import is_present
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.figures import ability_check, cannot_move, is_
from rules.poke5e.engine.effects.registry import ordinary
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.strike import Strike, Use
from rules.poke5e.vocabulary.effects import NO_LIMIT

HIDING_DC = 15
PASSIVE = 10

ordinary(
    "dash",
    "It has its speed again, for this turn.",
    Rule(
        aims="self",
        on_hit=target_gets(Effect(tags=("dash",), most_stacks=NO_LIMIT, about="its speed again"), THIS_TURN),
    ),
)
ordinary(
    "disengage",
    "Its movement provokes no opportunity attack, for this turn.",
    Rule(aims="self", on_hit=target_gets(Effect(traits=("disengaged",), about="provokes nothing"), THIS_TURN)),
)


def _dodges(me: Active, strike: Strike) -> None:
    if not (is_(me.battle, me.who, "blinded") or is_(me.battle, strike.user, "invisible")):
        strike.disadvantage()


def _dives_aside(me: Active, test: Test) -> None:
    if test.purpose == "save" and test.ability == "dex":
        test.advantage()


_DODGING = Effect(
    on.attacked(_dodges) | on.testing(_dives_aside),
    about="attacked with disadvantage, advantage on DEX saves",
    ends_when=lambda me: is_(me.battle, me.now, "incapacitated") or cannot_move(me.battle, me.now),
)
ordinary(
    "dodge",
    "Until its next turn starts, attacks that it can see coming have disadvantage, and its DEX saves advantage. "
    "That is lost if it is incapacitated or its speed is 0.",
    Rule(aims="self", on_hit=target_gets(_DODGING, UNTIL_ITS_TURN)),
)


def _passive_perception(use: Use, who: Combatant) -> int | None:
    need = Needs(use.play)
    test = ability_check(use.battle, need, who, "perception")
    return None if need.gaps else PASSIVE + test.bonus


def _to_stay_unseen(use: Use) -> int:
    """In 2018 it must beat the best passive Perception that is known. Ruling: a tie fails."""
    if use.battle.edition.year == "2024":
        return HIDING_DC
    in_party = use.user.side == "party"
    opponents = [who for who in use.play.table.out if (who.side == "party") != in_party and is_present(who)]
    known = [score for who in opponents if (score := _passive_perception(use, who)) is not None]
    if opponents and not known:
        use.need(opponents[0], "wis", None, 0)
    return max(known, default=0) + 1


ordinary(
    "hide",
    f"Where you judge that it has cover, a Stealth check: DC {HIDING_DC} in 2024, and in 2018 above its opponents' "
    "best passive Perception. It is then invisible until it makes an attack roll, or cure WHO hide.",
    Rule(
        aims="self",
        check=("stealth",),
        dc=_to_stay_unseen,
        needs=lambda use: f"{use.user.name} is invisible already" if use.user.has("invisible") else None,
        on_hit=target_gets(Effect(holds_status="invisible", spent_by="attack")),
    ),
)
