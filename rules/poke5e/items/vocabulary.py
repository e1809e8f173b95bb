"""What medicines, berries and other spent items share."""

from msgspec.structs import replace

from rules.poke5e.engine.effects.effect import Effect
from rules.poke5e.engine.effects.registry import item
from rules.poke5e.engine.effects.rule import Consequence, Feature, Rule
from rules.poke5e.engine.records.strike import Outcome, Use
from rules.poke5e.growth.fields.moves import move_name
from rules.poke5e.sheet import Stats
from rules.poke5e.statuses.ailments import AILMENTS
from rules.poke5e.vocabulary.consequences import cure_or_say


def medicine(ids: str, rule: Rule, most: int = 1, held: Effect | None = None) -> None:
    """Declare an item that is spent on at `most` so many Pokémon."""

    def needs(use: Use) -> str | None:
        if len(use.targets) > most:
            return f"One {use.move.name} is enough for {most} Pokémon"
        return rule.needs(use) if rule.needs else None

    item(ids, Feature(effect=held or Effect(), use=replace(rule, needs=needs), consumed=True))


def for_one_that_is_up(use: Use) -> str | None:
    return f"{use.target.name} has fainted, and needs a Revive" if use.target.fainted else None


def curing(*statuses: str) -> Consequence:
    """With none named, it cures every ailment."""
    return lambda outcome: cure_or_say(outcome, statuses or AILMENTS)


def drained_moves(use: Use) -> list[str]:
    """The target's moves that lack PP; or, if none does, its first."""
    stats = Stats.of(use.target)
    return [id for id, left in stats.pp.items() if left != stats.max_pp.get(id, left)] or list(stats.pp)[:1]


def restores_pp(amount: int) -> Consequence:
    """To the move that was picked, or with no pick to them all."""

    def restore(outcome: Outcome) -> None:
        play, who, picked = outcome.use.play, outcome.target, outcome.use.asked.pick
        stats, more = Stats.of(who), amount * outcome.strike.potency
        for id, left in stats.pp.items():
            if picked in ("", id) and left is not None:
                now = min(left + more, stats.max_pp.get(id, left + more))
                Stats.edit(play, who, pp={**Stats.of(play.now(who)).pp, id: now})
                play.say(f"{who.name}'s {move_name(play, id)} has {now} PP.")

    return restore
