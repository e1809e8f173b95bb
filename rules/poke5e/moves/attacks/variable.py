"""Attacks whose type varies, or that may do something other than their damage."""

from collections.abc import Callable, Mapping

from rules.dex.types import TYPES
from rules.game.rolls import a_further_die
from rules.poke5e.engine.changes.consequences import target_is
from rules.poke5e.engine.changes.damage import hurt
from rules.poke5e.engine.changes.hit_points import heal
from rules.poke5e.engine.changes.items_and_uses import berry_of
from rules.poke5e.engine.effects.figures import are_allies, matchup, types_of
from rules.poke5e.engine.effects.registry import declare
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.records.harm import Harm, Origin
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.statuses.transformations import type_taken
from rules.poke5e.vocabulary.plans import double_dice_if, hint, ignores_reductions
from rules.poke5e.vocabulary.side_rolls import take_real_sum
from rules.text.words import fold

_BY_D20 = (
    "normal",
    "fire",
    "water",
    "electric",
    "grass",
    "ice",
    "fighting",
    "poison",
    "ground",
    "flying",
    "psychic",
    "bug",
    "rock",
    "ghost",
    "dragon",
    "dark",
    "steel",
    "fairy",
    "",
)
_BY_WEATHER = {
    "sun": "fire",
    "rain": "water",
    "sandstorm": "rock",
    "hail": "ice",
    "snow": "ice",
    "fog": "normal",
    "cloudy": "normal",
}
_BERRIES = {
    "normal": "chilan",
    "fire": "cheri occa",
    "water": "chesto passho",
    "electric": "pecha wacan",
    "grass": "rawst rindo",
    "ice": "aspear yache",
    "fighting": "leppa chople",
    "poison": "oran kebia",
    "ground": "persim shuca",
    "flying": "lum coba",
    "psychic": "sitrus payapa",
    "bug": "tanga",
    "rock": "charti",
    "ghost": "kasib",
    "dragon": "haban",
    "dark": "colbur",
    "steel": "babiri razz",
    "fairy": "roseli",
}


def _of_the_berry(use: Use) -> str:
    berry = berry_of(use.user).removesuffix("-berry")
    return next((type for type, berries in _BERRIES.items() if berry in berries.split()), "")


def _needs_a_berry(use: Use) -> str | None:
    return None if _of_the_berry(use) else f"{use.user.name} holds no berry that gives {use.move.name} a type"


def _of_the_weather(use: Use) -> str | None:
    return next((type for tag, type in _BY_WEATHER.items() if tag in use.play.encounter.scene), None)


def _of_the_form(types: Mapping[str, str]) -> Callable[[Use], str]:
    """By a word in the name of its species."""
    return lambda use: next(
        (type for word, type in types.items() if word in fold(use.user.species or "")), use.move.type
    )


def _own_types(use: Use) -> tuple[str, ...]:
    return use.user.types if type_taken(use.user) == "stellar" else types_of(use.battle, use.user)


def _first_type(use: Use) -> str:
    return next(iter(_own_types(use)), "")


def _stab_if(holds: Callable[[Strike], object]) -> Callable[[Strike], None]:
    def plan(strike: Strike) -> None:
        strike.give_stab(holds(strike))

    return plan


def _strong_against_water(strike: Strike) -> None:
    if strike.harm:
        strike.harm.be_strong_against("water")


_MASKS = {"wellspring": "water", "heartflame": "fire", "hearthflame": "fire", "cornerstone": "rock"}
_BREEDS = {"combat": "fighting", "blaze": "fire", "aqua": "water"}
declare("natural-gift", Rule(type=_of_the_berry, needs=_needs_a_berry))
declare(
    "weather-ball",
    Rule(type=lambda use: _of_the_weather(use) or "normal", plan=double_dice_if(lambda one: _of_the_weather(one.use))),
)
declare("ivy-cudgel", Rule(critical_from=19, type=_of_the_form(_MASKS)))
declare("raging-bull", Rule(type=_of_the_form(_BREEDS), plan=ignores_reductions))
declare("tera-blast", Rule(type=lambda use: type_taken(use.user) or "normal"))
declare("multi-attack", Rule(types=_own_types, type=lambda use: use.asked.type or _first_type(use)))
declare("revelation-dance", Rule(type=_first_type, plan=_stab_if(lambda strike: strike.type)))
declare("freeze-dry", Rule(plan=_strong_against_water, on_natural=((19, target_is("frozen")),)))
declare(
    "flying-press",
    Rule(
        types=("fighting", "flying"),
        type=lambda use: use.asked.type or "fighting",
        plan=_stab_if(lambda strike: "fighting" in types_of(strike.battle, strike.user)),
    ),
)


def _best_type(use: Use) -> str:
    own = types_of(use.battle, use.user)
    return max(TYPES, key=lambda type: (matchup(use.battle, use.target, type), type in own))


def _types_by_face(use: Use) -> tuple[str, ...]:
    """Ruling: on a 20 it takes the type that does most to its target."""
    return (*_BY_D20, _best_type(use))


def _rolls_its_type(use: Use) -> Rule:
    face = use.roll(use.move.id, 1, 20)
    type = _types_by_face(use)[face - 1]
    use.play.say(f"{use.move.name} is {type.title() or 'typeless'}: {face} on a d20.")
    return Rule(type=type)


def _type_unknown(strike: Strike) -> None:
    remark = "A d20 gives its type: dice= gives the face, or type= the type."
    if strike.use.play.is_preview:
        strike.use.remark(remark)


declare(
    "hidden-power",
    Rule(
        types=TYPES,
        plan=_type_unknown,
        instead=lambda use: Rule(type=use.asked.type) if use.asked.type else None,
        decides=_rolls_its_type,
        rolls=lambda use: [a_further_die("Its type", 20)],
        may_be=lambda use: [Rule(type=type) for type in _types_by_face(use)],
    ),
)


def _its_dice_again(outcome: Outcome) -> int:
    strike = outcome.strike
    count, sides = strike.dice[0] * (strike.critical_times if outcome.critical else 1), strike.dice[1]
    rolled = outcome.roll(strike.move.id, count, sides)
    outcome.use.play.say(f"{strike.move.name}: {rolled} on {count}d{sides} + {strike.power} MOVE.", topic="working")
    return rolled + strike.power


def _second_element(outcome: Outcome) -> None:
    move, type = outcome.move, outcome.use.asked.type
    if outcome.hits and outcome.use.targets:
        rolled = _its_dice_again(outcome)
        harm = Harm(Origin.SECOND_BLOW, outcome.target, type, source=outcome.user, cause=move.id, rolled=rolled)
        outcome.dealt += hurt(outcome.battle, harm, rolled, move.name)


declare(
    "draco-power",
    Rule(
        type="dragon",
        types=("fire", "water", "grass", "electric"),
        then=_second_element,
        plan=hint("It rolls its dice twice: damage= is for the Dragon half, and dice= gives the other's faces."),
        manual=("Both halves are dealt, but a shield against moves counts only against the Dragon half.",),
        traits=("deals-more",),
    ),
)


def _may_be_a_gift(strike: Strike) -> None:
    strike.misses_up_to = 2
    if strike.use.asked.total is not None:
        strike.battle.leave("total= does not tell the natural die: on a 1 or 2, Present heals in place of this.")


def _gifts_worth(outcome: Outcome) -> int:
    """The GM's real dice are kept, in case the move is settled again."""
    strike, kept = outcome.strike, outcome.battle.kept
    take_real_sum(outcome.battle, "gift", *strike.dice)
    return kept["gift"][0] + strike.power if "gift" in kept else _its_dice_again(outcome)


def _gift(outcome: Outcome) -> None:
    if 1 <= outcome.misses[0] <= 2:
        outcome.healed += heal(outcome.battle, outcome.target, _gifts_worth(outcome), outcome.move.name)


def _for_an_ally(use: Use) -> Rule | None:
    ally = use.targets and are_allies(use.user, use.target) and use.asked.pick != "harm"
    return (
        Rule(aims="named", lands="auto", does="healing", plan=hint("To attack an ally with it instead: pick=harm."))
        if ally
        else None
    )


declare("present", Rule(plan=_may_be_a_gift, on_miss=_gift))
declare("pollen-puff", Rule(picks=("usual", "harm"), default_pick="usual", instead=_for_an_ally))
