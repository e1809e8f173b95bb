"""The game's own statuses, which its texts call status conditions. Confusion has a file to itself."""

from collections.abc import Callable
from fractions import Fraction

from msgspec.structs import replace

from rules.dice.checks import Check, d20
from rules.engine.needs import Needs
from rules.game.ruleset import StatusKind
from rules.model.state import Combatant
from rules.poke5e.editions import Edition
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.damage import credit_faint, hurt
from rules.poke5e.engine.changes.ending import store
from rules.poke5e.engine.changes.statuses import relieve
from rules.poke5e.engine.effects.effect import Active, Condition, Effect, Hooks
from rules.poke5e.engine.effects.figures import plain_test, saving_throw
from rules.poke5e.engine.effects.registry import lasting
from rules.poke5e.engine.effects.sheets import EffectState
from rules.poke5e.engine.records.harm import Harm, Origin
from rules.poke5e.engine.records.upkeep import Result, Upkeep
from rules.poke5e.levels import proficiency
from rules.poke5e.statuses.conditions import hampers_saves
from rules.text.refusal import Refusal

LASTING = ("asleep", "burned", "frozen", "paralyzed", "poisoned", "badly-poisoned")
AILMENTS = (*LASTING, "confused", "flinched")
POISONS = ("poisoned", "badly-poisoned")

_HELD = ("incapacitated", "restrained")
_ANY_FACE = 9_999


def has_ailment(who: Combatant) -> bool:
    return who.has(*AILMENTS)


def recovers(me: Active) -> Callable[[], object]:
    return lambda: relieve(me.battle, me.who, [me.id], say=False)


def loses_pb(me: Active, times: int = 1) -> tuple[int, Refusal | None]:
    """Return the HP, and what must be known first."""
    need = Needs(me.play)
    need.hp(me.who)
    return times * proficiency(need.level(me.who)), me.play.missing(need.gaps) if need.gaps else None


def _drains(times: int, cause: str) -> Hooks:
    def upkeep(me: Active) -> Upkeep:
        amount, lacks = loses_pb(me, times)

        def suffer() -> None:
            hurt(me.battle, Harm(Origin.STATUS, me.who, "", cause=me.id), amount, cause)
            if me.source and me.now.fainted:
                credit_faint(me.battle, me.source, me.who)

        return Upkeep("end", (Result(0, f"loses {amount} HP", suffer),), lacks=lacks)

    return on.upkeep(upkeep)


_BURNED = Condition(
    StatusKind(
        "burned",
        "BRN",
        ("burn", "burning", "burnt", "brn"),
        immune=("fire",),
        reminder="loses PB a turn; rolls damage twice, keeps the lower",
    ),
    Effect(_drains(1, "its burn") | on.attacking(lambda me, strike: strike.roll_twice_for_lower())),
    ailment=True,
    minds_source=True,
    ends_on=("faint",),
)


def _poison(id: str, short: str, aliases: tuple[str, ...], times: int, replaces: str = "") -> Condition:
    reminder = f"loses {f'{times} ' if times > 1 else ''}PB a turn; disadvantage on attacks and checks"
    kind = StatusKind(id, short, aliases, immune=("poison", "steel"), reminder=reminder)
    effect = Effect(_drains(times, "poison"), attack_edge="disadvantage", check_edge="disadvantage")
    return Condition(kind, effect, ailment=True, replaces=replaces, minds_source=True, ends_on=("faint",))


def _waking(me: Active) -> Upkeep:
    results = Result(10, "sleeps on"), Result(20, "wakes", recovers(me), good=True)
    return Upkeep("end", results, replace(plain_test(me.battle, me.who, "wake").check, needs=11))


def _asleep(edition: Edition) -> Condition:
    reminder = "wakes on 11+ at turn's end; incapacitated, restrained, disadvantage on saves"
    aliases = ("sleep", "sleeping", "slp")
    kind = StatusKind("asleep", "SLP", aliases, volatile=edition.sleep_is_volatile, rounds=3, reminder=reminder)
    return Condition(kind, Effect(on.upkeep(_waking), conditions=_HELD, save_edge="disadvantage"), ailment=True)


def _thawing(me: Active) -> Upkeep:
    who, status, need = me.who, me.who.status("frozen"), Needs(me.play)
    if status is None or status.dc is None:
        fix = f"status {who.number} frozen dc="
        lacks = Refusal(f"{who.name}'s STR save has no DC, which is 10 + the freezer's PB: {fix}.", fix)
        return Upkeep("end", check=d20(1), lacks=lacks)
    test = saving_throw(me.battle, need, who, "str", ("frozen",))
    needs = status.dc - test.bonus
    stays = Result(_ANY_FACE, f"stays frozen ({test.fails})") if test.fails else Result(needs - 1, "stays frozen")
    results = stays, Result(_ANY_FACE, "breaks free", recovers(me), good=True)
    gaps = me.play.missing(need.gaps) if need.gaps else None
    return Upkeep("end", results, replace(test.check, needs=needs), test, gaps, total_will_do=True)


def _melts(me: Active, harm: Harm, dealt: int) -> None:
    if harm.type == "fire" or "burned" in harm.inflicts:
        relieve(me.battle, me.who, [me.id])


_FROZEN = Condition(
    StatusKind(
        "frozen",
        "FRZ",
        ("freeze", "frz"),
        immune=("ice",),
        reminder="STR save at turn's end, or Fire damage, frees it; incapacitated, restrained",
    ),
    Effect(on.upkeep(_thawing) | on.hurt(_melts), conditions=_HELD),
    ailment=True,
    dc=lambda source: source.level and 10 + proficiency(source.level),
)

SEIZED = lasting(
    "paralysis",
    Effect(
        on.expire(lambda me: None),  # To say that it ends would read as a cure.
        conditions=_HELD,
        ends_when=lambda me: not me.who.has("paralyzed"),
    ),
)


def _seizing(me: Active) -> Upkeep:
    def seize() -> None:
        store(me.play, me.who, SEIZED.id, EffectState(rounds=1, counts_at="start"))

    results = Result(1, "cannot move, and loses its turn", seize), Result(4, "can act", good=True)
    return Upkeep("start", results, Check(1, 4, 2))


_PARALYZED = Condition(
    StatusKind(
        "paralyzed",
        "PAR",
        ("paralysed", "paralysis", "paralyze", "paralyse", "par", "prz"),
        immune=("electric",),
        reminder="loses its turn on a d4's 1; half speed, disadvantage on STR and DEX saves",
    ),
    Effect(on.upkeep(_seizing) | on.testing(hampers_saves("str", "dex")), speed_times=Fraction(1, 2)),
    ailment=True,
)

FLINCHED = Condition(
    StatusKind(
        "flinched",
        "FLN",
        ("flinch", "flinching", "fln"),
        volatile=True,
        rounds=1,
        reminder="disadvantage on attacks, checks and saves; it keeps its turn",
    ),
    Effect(
        attack_edge="disadvantage", check_edge="disadvantage", save_edge="disadvantage", targets_save_edge="advantage"
    ),
    ailment=True,
    ends_on=("recall",),  # Ruling.
)


def lasting_ailments(edition: Edition) -> tuple[Condition, ...]:
    poisoned = _poison("poisoned", "PSN", ("poison", "psn"), 1)
    badly = _poison("badly-poisoned", "TOX", ("toxic", "tox"), 2, replaces="poisoned")  # Ruling.
    return _BURNED, poisoned, badly, _asleep(edition), _FROZEN, _PARALYZED
