"""Attacks that need only a word or two: recoil, criticals, several hits, a status, a first turn."""

from collections.abc import Callable
from fractions import Fraction

from msgspec.structs import replace

from rules.model.measures import in_feet
from rules.poke5e.data.lookup import STRUGGLE
from rules.poke5e.data.move_record import Range
from rules.poke5e.engine.changes.consequences import target_is, user_is
from rules.poke5e.engine.effects.effect import Active
from rules.poke5e.engine.effects.registry import declare, named
from rules.poke5e.engine.effects.rule import Consequence, Rule
from rules.poke5e.engine.effects.sheets import Memory
from rules.poke5e.engine.planning.reach import MELEE, is_past_melee
from rules.poke5e.engine.records.modifiers import Source
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.levels import proficiency
from rules.poke5e.sheet import Stats
from rules.poke5e.vocabulary.consequences import cures, takes
from rules.poke5e.vocabulary.place import after_a_run_up, closes_in, moves_first, moves_on_a_hit, pushes
from rules.poke5e.vocabulary.plans import hint, unless_saved
from rules.text.words import listed

_QUARTER = Fraction(1, 4)

declare("ice-shard night-shade vine-whip", Rule())
declare("accelerock extreme-speed quick-attack", Rule(place=moves_first(10, provokes=False)))
declare("aqua-jet bullet-punch mach-punch", Rule(place=closes_in(provokes=False)))
declare("pounce", Rule(place=moves_on_a_hit(10, provokes=False)))
declare("strength", Rule(place=pushes(5, "hit", up_to=True)))
declare("seismic-toss", Rule(critical_from=19))
declare("fickle-beam", Rule(critical_from=17))
declare("false-swipe hold-back", Rule(plan=lambda strike: strike.harm.leave_at_least(1) if strike.harm else None))
declare("oblivion-wing", Rule(drain=Fraction(1)))
declare("rock-wrecker", Rule(recharges=True))
declare("sky-uppercut", Rule(reaches=("sky",)))

declare("brave-bird wood-hammer", Rule(recoil=_QUARTER))
declare("volt-tackle", Rule(recoil=_QUARTER, place=moves_first(15)))
declare("head-smash", Rule(recoil=Fraction(1, 2)))
declare("jump-kick high-jump-kick", Rule(on_miss=takes("user", 1)))
declare("axe-kick", Rule(on_miss=takes("user", 1), on_failed_save=target_is("confused")))
declare("supercell-slam", Rule(on_miss=takes("user", lambda outcome: proficiency(outcome.use.level))))


def _three_hits_at_most(strike: Strike) -> None:
    strike.chain = replace(strike.chain, most=2)


def _thawed(strike: Strike) -> None:
    def is_its_ice(source: Source) -> bool:
        return isinstance(source, Active) and source.brought_by == "frozen" and source.who.key == strike.user.key

    strike.ignore(lambda one: is_its_ice(one.source))


declare(
    "flare-blitz",
    Rule(
        recoil=_QUARTER,
        on_natural=((19, target_is("burned")),),
        despite=("frozen",),
        first=cures("frozen", side="user"),
        plan=_thawed,
    ),
)

declare("chatter", Rule(on_hit=target_is("confused")))
declare("malignant-chain", Rule(on_failed_save=target_is("badly-poisoned")))
declare("thunderous-kick", Rule(on_failed_save=target_is("prone"), place=pushes(15, up_to=True)))
declare("thrash", Rule(chain="1d10", plan=_three_hits_at_most, then=user_is("confused")))

_DIZZIER = named("dizzy-punch.high", Rule(on_natural=((17, target_is("confused")),)))
declare(
    "dizzy-punch",
    Rule(on_natural=((18, target_is("confused")),), instead=lambda use: _DIZZIER if use.level >= 17 else None),
)


def _status_by_d6(*statuses: str) -> Consequence:
    """Each takes an equal share of the faces."""

    def give(outcome: Outcome) -> None:
        face = outcome.roll(outcome.move.id, 1, 6)
        outcome.use.play.say(f"{outcome.move.name}: {face} on a d6.", topic="working")
        target_is(statuses[(face - 1) * len(statuses) // 6])(outcome)

    return give


def _may_give(statuses: tuple[str, ...]) -> Callable[[Strike], None]:
    def plan(strike: Strike) -> None:
        strike.inflicts = statuses

    return plan


_DIRE = ("poisoned", "paralyzed", "asleep")
_SECRET = ("poisoned", "burned", "confused", "frozen", "paralyzed", "asleep")
declare(
    "dire-claw", Rule(on_failed_save=_status_by_d6(*_DIRE), plan=_may_give(_DIRE), gist=unless_saved("a random status"))
)
declare(
    "secret-power",
    Rule(on_natural=((15, _status_by_d6(*_SECRET)),), plan=_may_give(_SECRET), gist="a random status on 15+"),
)


_RUN_UP_FEET = 20
_RUN_UP = Rule(on_failed_save=target_is("prone"), place=after_a_run_up(_RUN_UP_FEET))
declare(
    "horn-attack megahorn",
    Rule(
        save=(),
        picks=("standing", "run-up"),
        default_pick="standing",
        instead=lambda use: _RUN_UP if use.asked.pick == "run-up" else None,
        plan=hint(f"After {_RUN_UP_FEET} ft straight at its target it can also knock it prone: pick=run-up."),
    ),
)

_SHOCKWAVE = Rule(
    scope="ranged", range=Range("distance", in_feet(20)), plan=lambda strike: strike.multiply(Fraction(1, 2))
)
declare(
    "force-palm",
    Rule(
        picks=("melee", "ranged"),
        default_pick="melee",
        instead=lambda use: _SHOCKWAVE if use.asked.pick == "ranged" or is_past_melee(use) else None,
        range=MELEE,
        plan=hint("From up to 20 ft away it deals half, and cannot paralyze: pick=ranged."),
        on_natural=((16, target_is("paralyzed")),),
    ),
)


def _on_its_first_turn(use: Use) -> str | None:
    if Memory.of(use.user).turns > 1:
        return f"{use.move.name} is only for {use.user.name}'s first turn in the fight"
    return None


def _after_its_other_moves(use: Use) -> str | None:
    used = (use.move.id, STRUGGLE.id, *Memory.of(use.user).moves_used)
    unused = [id.replace("-", " ").title() for id in Stats.of(use.user).pp if id not in used]
    return f"{use.user.name} has not used {listed(unused, 'or')} since it came out" if unused else None


declare("fake-out", Rule(recalls="own turns", needs=_on_its_first_turn, on_hit=target_is("flinched")))
declare("first-impression", Rule(recalls="own turns", needs=_on_its_first_turn))
declare("last-resort", Rule(recalls="own moves", needs=_after_its_other_moves))
