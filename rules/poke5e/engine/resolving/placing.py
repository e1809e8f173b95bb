"""Saying a use's clauses about place, each when it happens. What is the same for several targets is one sentence."""

from collections.abc import Sequence
from string import Formatter

from rules.model.log import Public, public
from rules.model.state import Combatant
from rules.poke5e.engine.effects.active import active_on
from rules.poke5e.engine.effects.census import is_present
from rules.poke5e.engine.effects.clause import COVERS, Clause, Moment
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.planning.reach import FULL_SPEED, area_of, how_far
from rules.poke5e.engine.records.strike import NOBODY, Outcome, Use
from rules.poke5e.engine.resolving.rolling import is_immune
from rules.text.words import listed


def _area_words(use: Use, rule: Rule) -> str:
    area = area_of(use, rule)
    if area is None or area.size is None:
        return "its area"
    is_said_with_an_eight = area.brief.startswith(("8", "11 ", "18 "))
    return f"{'an' if is_said_with_an_eight else 'a'} {area.brief}"


def _worded(use: Use, rule: Rule, clause: Clause, targets: Sequence[Combatant], far: str) -> Public:
    """Names go in as combatants, as in any line for the players."""
    slots: dict[str, Public] = {
        "move": (use.move.name,),
        "user": (use.user,),
        "targets": public(listed(["{}"] * len(targets), most=len(targets)), *targets),
        "is": ("are" if len(targets) > 1 else "is",),
        "far": (far,),
        "area": (_area_words(use, rule),),
    }
    pieces = Formatter().parse(clause.sentence)
    return tuple(part for text, slot, _, _ in pieces for part in (text, *(slots[slot] if slot else ())) if part)


def _for_players(use: Use, rule: Rule, clause: Clause, targets: Sequence[Combatant], far: str) -> Public:
    """They hear of those whom they can see, and never a row's speed."""
    table = use.play.table
    seen = [who for who in targets if table.is_seen(who)]
    is_told = seen if "{targets}" in clause.sentence else table.is_seen(use.user)
    return _worded(use, rule, clause, seen, FULL_SPEED if clause.feet == "speed" else far) if is_told else ()


def _say(use: Use, rule: Rule, clause: Clause, targets: Sequence[Combatant], far: str) -> None:
    parts = _worded(use, rule, clause, targets or [NOBODY], far)
    text = "".join(part if isinstance(part, str) else part.name for part in parts)
    use.play.say(text, _for_players(use, rule, clause, targets, far))


def _follows(outcome: Outcome, moment: Moment) -> bool:
    strike = outcome.strike
    if strike.target is NOBODY or strike.blocked or is_immune(strike) or not strike.side_effects:
        return False
    if moment == "caught":
        return not outcome.waiting
    return outcome.landed if moment == "hit" else outcome.failed_save


def _is_moved(outcome: Outcome, clause: Clause) -> bool:
    use, who = outcome.use, outcome.target
    if not is_present(who):
        return False
    for me in active_on(use.battle, who):
        if "immovable" in me.effect.traits and me.id not in outcome.strike.pierced:
            use.play.say(f"{me.name} keeps {who.name} in place.")
            return False
    return bool(clause.can_move(use, who))


def _move_targets(use: Use, rule: Rule, clause: Clause, outcomes: list[Outcome]) -> None:
    """A player's save may come in a later line, which plays this one again and must not move the others twice."""
    in_parts = use.play.replayed or any(outcome.waiting for outcome in use.outcomes)
    alike: dict[tuple[str, int], list[Combatant]] = {}
    for outcome in {one.target.key: one for one in outcomes}.values():
        if _is_moved(outcome, clause):
            who = outcome.target
            alone = who.key if in_parts and who.side == "party" else 0
            alike.setdefault((how_far(clause, use, who), alone), []).append(who)
    for (far, _), targets in alike.items():
        _say(use, rule, clause, targets, far)


def _say_clause(use: Use, rule: Rule, clause: Clause) -> None:
    targets = use.targets
    if clause.when in ("hit", "failed save", "caught"):
        outcomes = [outcome for outcome in use.outcomes if _follows(outcome, clause.when)]
        if clause.moves == "target":
            _move_targets(use, rule, clause, outcomes)
        if clause.moves == "target" or not outcomes:
            return
        targets = [outcome.target for outcome in outcomes]
    user = use.play.table.get(use.user.key)
    if clause.moves != "user" or (user and is_present(user) and clause.can_move(use, user)):
        _say(use, rule, clause, targets, how_far(clause, use, use.user))


def say_place(use: Use, rule: Rule, *moments: Moment) -> None:
    clauses = rule.place
    if not clauses and rule.aims in ("field", "allies") and (area := area_of(use, rule)) and area.size:
        clauses = (COVERS,)
    if clauses and not use.play.terse:
        for clause in clauses:
            if clause.when in moments:
                _say_clause(use, rule, clause)
