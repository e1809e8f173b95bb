"""Damage by a save, or with no roll, and what it does to its targets."""

from fractions import Fraction

from rules.common.health.statuses import drop_statuses
from rules.poke5e.engine.changes.consequences import target_gets, target_is, user_gets
from rules.poke5e.engine.changes.ending import end_effects
from rules.poke5e.engine.changes.giving import UNTIL_USERS_TURN
from rules.poke5e.engine.changes.items_and_uses import berry_of, drop_item
from rules.poke5e.engine.changes.statuses import relieve
from rules.poke5e.engine.effects.active import active_on
from rules.poke5e.engine.effects.carried import lasting_on
from rules.poke5e.engine.effects.clause import Clause
from rules.poke5e.engine.effects.effect import Effect, tier
from rules.poke5e.engine.effects.figures import hp_share, is_, types_of
from rules.poke5e.engine.effects.registry import declare
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.effects.sheets import Memory
from rules.poke5e.engine.records.asked import Asked
from rules.poke5e.engine.records.strike import NOBODY, Outcome, Strike, Use
from rules.poke5e.sheet import ABILITIES, Stats, money_text
from rules.poke5e.statuses.ailments import POISONS
from rules.poke5e.vocabulary.consequences import cures, regains
from rules.poke5e.vocabulary.effects import GRAPPLED
from rules.poke5e.vocabulary.plans import double_move_if, exact, ignores_defences, times_if
from rules.text.words import fold

_ANYWHERE = ("sky", "underground", "underwater")

declare("rock-slide", Rule(on_failed_save=target_is("prone")))
declare("lava-plume", Rule(on_failed_save=target_is("burned")))
declare("fiery-wrath", Rule(on_failed_save=target_is("flinched")))
declare("freezing-glare", Rule(on_failed_save=target_is("frozen")))
declare("strange-steam", Rule(on_failed_save=target_is("confused")))
declare("relic-song", Rule(on_bad_fail=target_is("asleep")))
_WALL = (
    Clause(
        "after",
        "A Rock-type wall, {far} tall, rises along {area}, in place of any last one: AC 10, 30 HP.",
        "a wall",
        30,
    ),
    Clause("caught", "{targets} {is} pushed to whichever side of it {user} chooses.", "pushes aside", moves="target"),
)
declare("stone-edge", Rule(place=_WALL), "2024")
declare("sonic-boom", Rule(plan=exact))
declare("photon-geyser moongeist-beam", Rule(pierces=ignores_defences))
declare("bubble", Rule(attacks=3), "2018")
declare("tachyon-cutter", Rule(attacks=2))
declare("swift", Rule(attacks=lambda use: (2, 4, 5, 6)[tier(use.level)], reaches=_ANYWHERE))
declare(
    "hyperspace-fury",
    Rule(
        attacks=lambda use: 3 + tier(use.level),
        pierces=lambda me: "protection" in me.effect.tags and me.state.passing,
        then=user_gets(Effect(to_be_hit_edge="advantage"), UNTIL_USERS_TURN),
    ),
)
declare("flame-wheel", Rule(despite=("frozen",), first=cures("frozen", side="user")))
declare("eruption", Rule(plan=lambda strike: strike.double_stab() if hp_share(strike.user) == 1 else None))
declare(
    "barb-barrage",
    Rule(
        on_save="none",
        plan=double_move_if(lambda strike: strike.target.has(*POISONS)),
        on_failed_save=target_is("poisoned"),
    ),
)


def _is_an_opportunity(asked: Asked) -> bool:
    return asked.opportunity or asked.pick == "opportunity"


declare(
    "snap-trap",
    Rule(
        on_save="none",
        picks=("action", "opportunity"),
        default_pick="action",
        plan=lambda strike: strike.save_disadvantage() if _is_an_opportunity(strike.use.asked) else None,
        on_failed_save=target_gets(GRAPPLED),
    ),
)


def _one_stab(strike: Strike) -> None:
    if strike.index and (len(strike.use.targets) < 2 or not strike.battle.edition.stab_for_each_target):
        strike.ignore(lambda one: one.kind == "stab")


def _one_of_three(outcome: Outcome) -> None:
    face = outcome.roll("tri-attack", 1, 6)
    outcome.use.play.say(f"Tri Attack: {face} on a d6.", topic="working")
    target_is(("burned", "frozen", "paralyzed")[(face - 1) // 2])(outcome)


def _spin_free(outcome: Outcome) -> None:
    binding = {me.origin for me in lasting_on(outcome.battle, outcome.user) if "binding" in me.effect.tags}
    end_effects(outcome.battle, outcome.user, lambda me: me.origin in binding)
    drop_statuses(outcome.use.play, outcome.user, ["grappled", "restrained"])


def _fiercer_on_a_bad_fail(strike: Strike) -> None:
    strike.bad_fail_bonus = strike.power


def _counts_as_critical(strike: Strike) -> None:
    def mark(outcome: Outcome) -> None:
        outcome.critical = bool(outcome.dealt) and not strike.modifiers.of("no critical")

    strike.afterwards.append(mark)


def _soothes_burns(strike: Strike) -> None:
    strike.afterwards.append(lambda outcome: strike.blocked or relieve(strike.battle, strike.target, ["burned"]))


def _envies(strike: Strike) -> None:
    raised = (name for me in active_on(strike.battle, strike.target) for name in me.raised())
    if set(raised) & {"ac", *ABILITIES}:
        strike.save_disadvantage()


def _only_its_own_kind(strike: Strike) -> None:
    shared = set(types_of(strike.battle, strike.user)) & set(types_of(strike.battle, strike.target))
    if strike.target is not NOBODY and not shared:
        strike.block("they share no type")


declare("fire-blast", Rule(attacks=2, plan=_one_stab, on_bad_fail=target_is("burned")))
declare("tri-attack", Rule(gist="burned, frozen or paralyzed at 5 under", on_bad_fail=_one_of_three))
declare("rapid-spin", Rule(first=_spin_free))
declare("mortal-spin", Rule(first=_spin_free, on_failed_save=target_is("poisoned")))
declare("fiery-dance", Rule(plan=_fiercer_on_a_bad_fail))
declare("flower-trick", Rule(plan=_counts_as_critical))
declare("sparkling-aria", Rule(plan=_soothes_burns))
declare("burning-jealousy", Rule(plan=_envies, on_failed_save=target_is("burned")))
declare("synchronoise", Rule(plan=_only_its_own_kind))


def _eats(use: Use) -> bool:
    return use.asked.pick == "berry"


def _belch(strike: Strike) -> None:
    if strike.save and _eats(strike.use):
        strike.save.fail_at_once()


def _offer_the_berry(strike: Strike) -> None:
    _belch(strike)
    remark = "With pick=berry it gives up its berry, and the save fails."
    if berry_of(strike.user) and not _eats(strike.use):
        strike.use.remark(remark)


declare(
    "belch",
    Rule(
        picks=lambda use: ("plain", "berry") if berry_of(use.user) else ("plain",),
        default_pick="plain",
        plan=_offer_the_berry,
        first=lambda outcome: (
            drop_item(outcome.battle, outcome.user, berry_of(outcome.user)) if _eats(outcome.use) else None
        ),
    ),
)


def _was_used_this_round(strike: Strike, id: str) -> bool:
    play = strike.use.play
    memories = map(Memory.of, play.table.combatants.values())
    return any((memory.last_move, memory.last_round) == (id, play.encounter.round) for memory in memories)


declare("fusion-bolt", Rule(plan=times_if(2, lambda strike: _was_used_this_round(strike, "fusion-flare"))))
declare(
    "fusion-flare",
    Rule(
        despite=("frozen",),
        first=cures("frozen", side="user"),
        plan=times_if(2, lambda strike: _was_used_this_round(strike, "fusion-bolt")),
    ),
)


def _must_be_asleep(use: Use) -> str | None:
    return None if is_(use.battle, use.user, "asleep") else f"{use.user.name} can use {use.move.name} only while asleep"


def _needs_a_sleeper(use: Use) -> str | None:
    awake = next((who for who in use.targets if not is_(use.battle, who, "asleep")), None)
    return f"{awake.name} is not asleep" if awake else None


def _only_sleepers(strike: Strike) -> None:
    if strike.target is not NOBODY and not is_(strike.battle, strike.target, "asleep"):
        strike.block("it is not asleep")


declare("snore", Rule(lands="auto", despite=("asleep",), needs=_must_be_asleep, on_failed_save=target_is("flinched")))
declare("snore", Rule(despite=("asleep",), needs=_must_be_asleep), "2018")
declare("nightmare", Rule(plan=_only_sleepers))
declare("dream-eater", Rule(needs=_needs_a_sleeper, drain=Fraction(1, 2)))


def _drain_within_the_limit(outcome: Outcome) -> None:
    so_far = outcome.use.tally.get(outcome.move.id, 0)
    counts = min(outcome.dealt, 10 * outcome.use.level - so_far)
    if outcome.dealt:
        share = outcome.strike.drain
        outcome.strike.drain = Fraction(int((so_far + counts) * share) - int(so_far * share), outcome.dealt)
        outcome.use.tally[outcome.move.id] = so_far + counts


def _gather_coins(outcome: Outcome, dice: int) -> None:
    play, coins = outcome.use.play, outcome.roll("coins", dice, 10)
    if trainer := play.table.get(outcome.user.owner):
        Stats.edit(play, trainer, money=(Stats.of(trainer).money or 0) + coins)
    play.say(f"{(trainer or outcome.user).name} gains {money_text(coins)}.")


def _only_terapagos(use: Use) -> str | None:
    return None if "terapagos" in fold(use.user.species or "") else f"Only Terapagos can use {use.move.name}"


def _shatters_tera(strike: Strike) -> None:
    if strike.harm and strike.target.has("tera"):
        strike.harm.vulnerable()


declare(
    "parabolic-charge",
    Rule(
        on_save="none",
        drain=Fraction(1, 2),
        plan=lambda strike: strike.afterwards.append(_drain_within_the_limit),
    ),
)
declare(
    "matcha-gotcha",
    Rule(
        on_failed_save=regains("user", lambda outcome: outcome.roll("tea", 1, 6)),
        has_side_effect=False,
    ),
)
declare(
    "make-it-rain",
    Rule(
        on_failed_save=lambda outcome: _gather_coins(outcome, 1),
        on_passed_save=lambda outcome: _gather_coins(outcome, 2),
        has_side_effect=False,
    ),
)
declare("tera-starstorm", Rule(needs=_only_terapagos, plan=_shatters_tera))
