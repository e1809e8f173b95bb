"""Moves that lower a target's figures, or give it a status, and deal no damage."""

from fractions import Fraction

from rules.dice.checks import percent
from rules.dice.distribution import dice_sum
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import only_if, target_gets, target_is, user_gets
from rules.poke5e.engine.changes.giving import THROUGH_ITS_NEXT_TURN, THROUGH_USERS_NEXT_TURN
from rules.poke5e.engine.changes.statuses import inflict, why_status_fails
from rules.poke5e.engine.effects.effect import Active, Effect, by_source, tier
from rules.poke5e.engine.effects.memos import Memo
from rules.poke5e.engine.effects.registry import declare, lasting
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.planning.strikes import plan_strike
from rules.poke5e.engine.records.strike import NOBODY, Outcome, Strike, Use
from rules.poke5e.statuses.ailments import POISONS
from rules.poke5e.vocabulary.consequences import switches_out
from rules.poke5e.vocabulary.effects import advantage_at_its_target, by_target, open_to_one_side
from rules.poke5e.vocabulary.granting import unless_it_saves
from rules.poke5e.vocabulary.place import covers, makes_them_move
from rules.poke5e.vocabulary.questions import turn_has_come
from rules.poke5e.vocabulary.side_rolls import its_sum, roll_aside

declare("growl tearful-look", unless_it_saves(Effect(attack=-1, most_stacks=5)))
declare("sand-attack", unless_it_saves(Effect(attack=-1, most_stacks=5, tags=("sight",))))
declare("leer tail-whip", unless_it_saves(open_to_one_side(5)))
declare("screech", unless_it_saves(open_to_one_side(3)))
declare("metal-sound fake-tears", unless_it_saves(Effect(to_be_hit=5), THROUGH_USERS_NEXT_TURN))
declare("feather-dance", unless_it_saves(Effect(attack=lambda me: -me.pb)))
declare("spotlight", unless_it_saves(Effect(to_be_hit_edge="advantage")))
declare("spicy-extract", unless_it_saves(Effect(attack_edge="advantage", to_be_hit_edge="advantage")))

_FRIGHTENED = Effect(holds_status="frightened", repeat_save=("wis", "end"))
_SMOKE = Effect(about="a wall of smoke: add dis to a ranged attack across it", tags=("zone",))
_IN_THE_SMOKE = Effect(holds_status="blinded", repeat_save=("con", "start"), tags=("sight", "zone"))
declare("scary-face glare", unless_it_saves(_FRIGHTENED))
_ROUTS = makes_them_move(
    "{targets} must run up to {far} straight away from {user}, provoking no attack.", "drives off", "speed"
)
declare("roar", Rule(on_failed_save=target_gets(_FRIGHTENED), place=_ROUTS))
declare("flash", unless_it_saves(Effect(holds_status="blinded", tags=("sight",)), THROUGH_ITS_NEXT_TURN))
declare(
    "smokescreen",
    Rule(
        on_failed_save=target_gets(_IN_THE_SMOKE),
        then=user_gets(lasting("smokescreen.wall", _SMOKE)),
        place=covers(),
        gist="blinded, in a wall of smoke",
    ),
)

_RILED = target_gets(Effect(holds_status="confused", attack=2, about="while confused"))
declare("swagger flatter", Rule(on_failed_save=_RILED, gist="confused, and +2 to hit while it is"))


class _Charm(Memo, frozen=True):
    penalty: int = 0


def _spares_the_charmer(me: Active, strike: Strike) -> None:
    if strike.target.key == me.state.by:
        strike.add_to_hit(me.figure(me.recall(_Charm).penalty))


_CHARMED = Effect(
    on.attacking(_spares_the_charmer),
    apart=by_source,
    remembers=_Charm,
    about="{figure} to hit its charmer",
    tags=("lowering",),
)
_CHARMS = target_gets(_CHARMED, memo=lambda outcome: _Charm(-2 - tier(outcome.use.level)))
declare("charm", Rule(on_failed_save=_CHARMS, gist=lambda strike: f"−{2 + tier(strike.use.level)} to hit its charmer"))


_SCENT = Effect(
    on.attacking(advantage_at_its_target), apart=by_target, about="advantage on that many attacks at its target"
)
declare("sweet-scent", Rule(on_failed_save=user_gets(_SCENT, stacks=2), gist="advantage on two attacks at it"))


def _holds_back(me: Active, strike: Strike) -> None:
    if turn_has_come(me):
        strike.disadvantage()
        if strike.target.key == me.state.by:
            strike.save_advantage()


def _shaken(me: Active, strike: Strike) -> None:
    if turn_has_come(me) and strike.damaging:
        strike.multiply(Fraction(1, 2))


_SHAKEN = target_gets(Effect(on.attacking(_shaken), about="deals half damage next turn"), THROUGH_ITS_NEXT_TURN)
_FRIENDLY = Effect(on.attacking(_holds_back), apart=by_source, about="disadvantage on its next turn")
declare("play-nice", unless_it_saves(_FRIENDLY, THROUGH_ITS_NEXT_TURN))
declare(
    "parting-shot",
    Rule(on_failed_save=_SHAKEN, then=switches_out("user"), gist="deals half damage next turn; its user switches out"),
)


def _one_d4(outcome: Outcome) -> int:
    """The same for every target."""
    return outcome.use.play.faces("flinching", 1, 4, outcome.user, "dice")[0]


declare("eerie-impulse", Rule(on_failed_save=target_is("flinched", rounds=_one_d4), gist="flinched for 1d4 rounds"))


def _soaks_in(strike: Strike) -> None:
    if strike.save and strike.target.has(*POISONS):
        strike.because("it is already poisoned")
        strike.save.fail_at_once()


_WORSENS = only_if(lambda outcome: outcome.target.has(*POISONS), target_is("badly-poisoned"), target_is("poisoned"))
declare(
    "venom-drench",
    Rule(
        plan=_soaks_in,
        on_failed_save=_WORSENS,
        gist=lambda strike: "badly poisoned" if strike.target.has(*POISONS) else "poisoned",
    ),
)

# Sleep.

_DROWSY = Effect(
    on.expire(lambda me: inflict(me.battle, me.who, "asleep", me.source)), about="falls asleep when this ends"
)
_LULLABY = ((5, 8), (7, 8), (6, 12), (11, 8))


def _can_be_lulled(use: Use, who: Combatant) -> bool:
    strike = plan_strike(use, Rule(lands="auto", does=""), who, 0)
    fails = why_status_fails(use.battle, who, "asleep", use.user, strike.pierced)
    return not (who.fainted or who.has("asleep") or strike.blocked or fails)


def _listeners(use: Use) -> list[Combatant]:
    """Lowest HP first. Ruling: those who cannot be put to sleep use none of the roll."""
    return sorted((who for who in use.targets if _can_be_lulled(use, who)), key=lambda who: use.need.hp(who)[0])


def _roll_needed(use: Use, target: Combatant) -> int | None:
    total = 0
    for who in _listeners(use):
        total += who.hp or 0
        if who.key == target.key:
            return total
    return None


def _odds_of_sleep(strike: Strike) -> None:
    if strike.target is not NOBODY:
        needed = _roll_needed(strike.use, strike.target)
        strike.gets_past = dice_sum(*_lullaby(strike.use)).at_least(needed) if needed else Fraction(0)


def _lullaby(use: Use) -> tuple[int, int]:
    return _LULLABY[tier(use.level)]


def _sing(outcome: Outcome) -> None:
    """One roll serves every target."""
    reach = roll_aside(outcome.use, _lullaby(outcome.use))
    outcome.use.tally["lullaby"] = reach
    outcome.use.play.say(f"It reaches {reach} HP.")


def _song_gist(strike: Strike) -> str:
    count, sides = _lullaby(strike.use)
    odds = "" if strike.target is NOBODY else f", {strike.target.name} {percent(strike.gets_past)}"
    return f"{count}d{sides} HP fall asleep{odds}"


def _is_lulled(outcome: Outcome) -> bool:
    needed = _roll_needed(outcome.use, outcome.target)
    return needed is not None and needed <= outcome.use.tally["lullaby"]


def _stays_awake(outcome: Outcome) -> None:
    outcome.landed, outcome.struck, outcome.hits = False, False, 0
    outcome.use.play.say(f"{outcome.target.name} does not fall asleep.")


declare("yawn", Rule(on_hit=target_gets(_DROWSY, THROUGH_ITS_NEXT_TURN), gist="falls asleep as its next turn ends"))
declare(
    "sing",
    Rule(
        plan=_odds_of_sleep,
        takes_sums=True,
        rolls=its_sum("HP that it lulls", _lullaby),
        first=_sing,
        gist=_song_gist,
        on_hit=only_if(_is_lulled, target_is("asleep"), _stays_awake),
    ),
)
