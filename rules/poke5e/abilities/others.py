"""Abilities about the order of play, rests and the story, and a few of their own kind."""

from rules.common.turns.order import turn_of, turns
from rules.game.ruleset import Rest
from rules.poke5e.abilities.vocabulary import INNATE, LONG_REST, holders, only, partly, to_opponents
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import target_gets, user_gets
from rules.poke5e.engine.changes.ending import bearing, end, end_effects
from rules.poke5e.engine.changes.giving import Lasts
from rules.poke5e.engine.effects.census import is_present
from rules.poke5e.engine.effects.effect import Active, Changes, Effect
from rules.poke5e.engine.effects.figures import is_
from rules.poke5e.engine.effects.memos import Memo
from rules.poke5e.engine.effects.registry import ability, lasting
from rules.poke5e.engine.effects.rule import Feature, Rule, Uses
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.strike import Outcome, Use
from rules.poke5e.growth.fields.natures import give_nature
from rules.poke5e.growth.tables import growth_rules
from rules.poke5e.sheet import Stats


def _tangles(me: Active, use: Use) -> None:
    if use.kind == "action" and use.move.id == "disengage":
        use.remark(f"It cannot disengage from within {me.owner.name}'s melee reach, by {me.name}.")


ability("illuminate", Effect())  # It changes only the story.
ability("run-away", Effect(traits=("disengaged",)))
ability("long-reach", Effect(melee_reach=5))
ability("tangling-hair", Effect(spreads=Effect(on.preparing(_tangles)), reaches=to_opponents))
ability("paper-thin", Effect(tags=(INNATE,)))  # A species that is listed with 1 HP never gains any.


def _remind_of_fetching(me: Active, test: Test) -> None:
    if test.purpose == "check" and test.ability in ("str", "dex") and test.skill != "stealth":
        test.remarks.append(f"To catch something, {me.name} gives advantage: add adv.")


ability(
    "ball-fetch",
    partly(
        "give adv to a check to catch something that is thrown or falling.", Effect(on.testing(_remind_of_fetching))
    ),
)
ability(
    "gulp-missile",
    partly(
        "it may now grapple as a bonus action. Another throws the creature up to 15 ft, for falling damage.",
        Effect(),
        lambda strike: strike.move.id in ("surf", "dive") and is_(strike.battle, strike.user, "gulp-missile"),
    ),
)
ability("quick-draw", Effect(on.testing(only(lambda test: test.purpose == "initiative", Test.advantage))))


def _go_last(me: Active, changes: Changes) -> None:
    """It takes a place of its own, so that its trainer keeps theirs."""
    table = me.play.table
    own, last = turn_of(table, me.who.key), {who.key for who in holders(me.battle, me.id)}
    if own is None or own.leader.initiative is None:
        return
    others = [turn.leader.initiative for turn in turns(table) if turn.leader.key not in last]
    lowest = min((one for one in others if one is not None), default=None)
    if lowest is not None and own.leader.initiative >= lowest:
        me.play.edit(me.who, initiative=lowest - 1)
        me.play.say(f"{me.who.name} goes last, by {me.name}.")


def _moody(me: Active, rest: Rest) -> None:
    if rest == "long":
        natures = list(growth_rules(me.battle.edition).natures)
        nature = natures[me.roll(1, len(natures)) - 1]
        give_nature(me.battle.edition, me.play, me.who, nature)
        me.play.say(f"{me.who.name}'s nature is now {nature.title()}, by {me.name}.")


ability("stall", Effect(on.after_line(_go_last)))
ability("moody", Effect(on.rest(_moody)))


class _Mask(Memo, frozen=True):
    shown: str = ""  # The name that players saw before.


def _unmask(me: Active, outcome: Outcome) -> None:
    if outcome.strike.damaging and outcome.got_through:
        end(me)


def _drop_the_mask(me: Active) -> None:
    if me.state.target != me.who.key and me.who.side != "party":
        me.play.edit(me.now, shown=me.recall(_Mask).shown or None)


_MASKED = lasting(
    "illusion",
    Effect(
        on.struck(_unmask) | on.end(_drop_the_mask) | on.rest(lambda me, rest: end(me)),
        about="looks like another Pokémon",
        remembers=_Mask,
        lasts_past_fight=True,
    ),
)


def _wear_a_mask(outcome: Outcome) -> None:
    """Players know their own Pokémon whatever it looks like."""
    play, model = outcome.use.play, outcome.target
    end_effects(outcome.battle, outcome.user, lambda me: me.id == _MASKED.id, say=False)
    user = outcome.user
    user_gets(_MASKED, Lasts(600), memo=_Mask(user.shown or ""))(outcome)
    if user.side == "party":
        return
    if model.key == user.key:
        play.say(f"Name the Pokémon that it copies, or set {user.number} shown=, to change the name that players see.")
    else:
        play.edit(outcome.user, shown=model.shown or model.species)
        play.say(f"Players now see {user.name} as {outcome.user.shown}.")


def _needs_a_pokemon(use: Use) -> str | None:
    return f"{use.move.name} copies one Pokémon" if use.target.is_trainer or len(use.targets) > 1 else None


ability(
    "illusion",
    Feature(
        use=Rule(aims="one", needs=_needs_a_pokemon, then=_wear_a_mask, traits=("unseen",)),
        uses=Uses(lambda play, who: who.level or 1, "long"),
    ),
)


def _kept_inside(me: Active, use: Use) -> str | None:
    outside = any(who.key not in (me.who.key, me.state.target) for who in use.targets)
    return "is in a Dondozo's mouth, and can reach nothing outside" if outside else None


def _host_is_gone(me: Active) -> bool:
    return not is_present(me.play.table.get(me.state.target))


def _wise(me: Active, test: Test) -> None:
    if test.purpose == "save" and test.ability == "wis" and "wis" not in Stats.of(me.who).saves:
        test.add(me.pb)


_INSIDE = lasting(
    "commander",
    Effect(
        on.forbids(_kept_inside),
        about="out of reach until cure lets it out",
        out_of_reach="mouth",
        ends_when=_host_is_gone,
    ),
)
_COMMANDED = lasting(
    "commander.host",
    Effect(
        on.testing(_wise),
        about="proficient in WIS saves",
        ends_when=lambda me: not (me.source and bearing(me.battle, me.source, _INSIDE.id)),
    ),
)


def _needs_a_dondozo(use: Use) -> str | None:
    return (
        None if [who.species for who in use.targets] == ["Dondozo"] else f"{use.move.name} needs a Dondozo to be named"
    )


_COMMANDS = Rule(time="action", needs=_needs_a_dondozo, on_hit=(user_gets(_INSIDE), target_gets(_COMMANDED)))
ability("commander", Feature(use=_COMMANDS, uses=LONG_REST))
