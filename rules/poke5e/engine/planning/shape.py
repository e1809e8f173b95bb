"""A use's shape, from its rule or else its move's record: whom it is for, how it lands and what it does."""

from collections.abc import Iterator

from rules.model.state import Combatant
from rules.poke5e.engine.changes.consequences import Gives, OnlyIf
from rules.poke5e.engine.effects.rule import Consequences, Rule, each
from rules.poke5e.engine.records.strike import Lands, Use


def aims(use: Use, rule: Rule) -> str:
    if rule.aims:
        return rule.aims
    return "one" if (rule.does if rule.does is not None else use.move.effect) == "healing" else "named"


def aimed_at(use: Use, rule: Rule) -> list[Combatant]:
    """Return whom a use is for, given those that the line named."""
    named, user, aim = use.targets, use.user, aims(use, rule)
    if rule.unless_named and not named:
        named = rule.unless_named(use)
    if aim == "allies":
        if any(who.key == user.key for who in named):
            return named
        return [*named, user] if rule.lands == "save" else [user, *named]  # `theirs=` goes in the order named.
    if aim == "self" or (aim == "one" and not named):
        return [user]
    return [] if aim == "field" else named


def lands(use: Use, rule: Rule) -> Lands:
    if rule.lands:
        return rule.lands
    if aims(use, rule) != "named":
        return "auto"
    if use.move.attack:
        return "attack"
    return "save" if save_abilities(use, rule) else "auto"


def save_abilities(use: Use, rule: Rule) -> tuple[str, ...]:
    return use.move.save if rule.save is None else rule.save


def does(use: Use, rule: Rule) -> str:
    if rule.does is not None:
        return rule.does
    if use.move.effect == "damage" and aims(use, rule) != "named":
        return ""
    return use.move.effect if use.move.effect in ("damage", "healing") else ""


def _flattened(consequences: Consequences) -> Iterator[object]:
    for one in each(consequences):
        if isinstance(one, OnlyIf):
            yield from (*_flattened(one.then), *_flattened(one.otherwise))
        else:
            yield one


def consequences_of(rule: Rule) -> list[object]:
    """Everything that may follow for a target."""
    groups = (rule.on_hit, rule.on_failed_save, rule.on_bad_fail, *(one for _, one in rule.on_natural))
    return [one for group in groups for one in _flattened(group)]


def attack_count(use: Use, rule: Rule) -> int:
    return rule.attacks(use) if callable(rule.attacks) else rule.attacks


def gifts_of(rule: Rule) -> list[Gives]:
    """Each effect that it may give, to a target or at its end."""
    return [one for one in (*consequences_of(rule), *each(rule.then)) if isinstance(one, Gives)]
