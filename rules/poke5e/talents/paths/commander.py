"""The Commander, who gets more from the team's bonds. ../bond.py and growth/bonding.py count the first two features."""

from bisect import bisect
from collections import Counter

from msgspec.structs import replace

from rules.model.state import Combatant
from rules.poke5e.data.lineage import block_of
from rules.poke5e.data.lookup import STRUGGLE, move_of
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import target_gets, user_gets
from rules.poke5e.engine.changes.ending import end
from rules.poke5e.engine.changes.giving import THE_FIGHT, THIS_MOVE, THROUGH_ITS_NEXT_TURN
from rules.poke5e.engine.changes.items_and_uses import uses_left
from rules.poke5e.engine.effects.bond import bond_of
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.figures import are_allies
from rules.poke5e.engine.effects.memos import Memo
from rules.poke5e.engine.effects.registry import lasting
from rules.poke5e.engine.effects.rule import Rule, Uses
from rules.poke5e.engine.effects.talents import BOND, Talent, path
from rules.poke5e.engine.planning.move_rules import rule_for
from rules.poke5e.engine.planning.pools import Pool, chain_pool, pool_of, span
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.engine.resolving.bookkeeping import spend_uses
from rules.poke5e.sheet import Stats
from rules.poke5e.talents.bond import BOND_POINTS, bond_point
from rules.poke5e.talents.turning import reacting
from rules.poke5e.talents.vocabulary import can_be_raised, is_of_its_team, one_more_than, one_of_its_team, pools_of_hits
from rules.text.refusal import Refusal

_SHOW_ME = "show-me-what-youve-got"
_TIERS = (2, 6, 10, 14, 18)  # The levels at which a species' list opens further.
_DOUBLE = "damage"


def _moves_in_reach(use: Use) -> list[str]:
    """Those of its list, up to the next tier. In 2018 they are that tier's alone, unless it is at the top."""
    who = use.target
    block, tier = block_of(use.play, who.species), bisect(_TIERS, who.level or 1)
    listed = {id: bisect(_TIERS, level) for id, level in block.moves.items()} if block else {}
    lowest = tier + 1 if use.battle.edition.year == "2018" and any(one > tier for one in listed.values()) else 0
    unknown = (id for id in listed if id not in (*Stats.of(who).pp, STRUGGLE.id) and move_of(use.play, id))
    return [id for id in unknown if lowest <= listed[id] <= tier + 1]


class _Borrowed(Memo, frozen=True):
    move: str = ""


def _is_used_up(me: Active, use: Use) -> None:
    if use.move.id == me.recall(_Borrowed).move:
        end(me, say=False)


def _is_begun(me: Active, use: Use) -> None:
    """A move that charges is still needed on its second turn."""
    if not rule_for(use.move).charge:
        _is_used_up(me, use)


_BORROWS = lasting(
    f"{_SHOW_ME}.move",
    Effect(
        on.knows(lambda me: (me.recall(_Borrowed).move,)) | on.before_move(_is_begun) | on.after_move(_is_used_up),
        remembers=_Borrowed,
        about="one use of a move that it does not know",
    ),
)


def _lend(outcome: Outcome) -> None:
    use, who = outcome.use, outcome.target
    if not use.asked.pick:
        raise Refusal(f"{who.name} has no move to reach for: to use any move, end its line with !.")
    target_gets(_BORROWS, THE_FIGHT, memo=_Borrowed(use.asked.pick))(outcome)
    use.play.say(f"Now type use {who.number} {use.asked.pick}, with its target.", topic="aside")


def _has_a_move_in_reach(use: Use) -> str | None:
    lacks = None if _moves_in_reach(use) else f"The data lists no move that {use.target.name} could reach for"
    return one_of_its_team(use) or lacks


def _has_a_point(use: Use, who: Combatant) -> bool:
    return uses_left(use.play, use.play.now(who), BOND, BOND_POINTS) > 0


def _can_pay_for_a_move(use: Use) -> str | None:
    lacks = None if _has_a_point(use, use.target) else f"{use.target.name} has no bond point to spend"
    return _has_a_move_in_reach(use) or lacks


_SHOW_ME_2024 = Rule(
    aims="one",
    lands="auto",
    needs=_can_pay_for_a_move,
    picks=_moves_in_reach,
    first=lambda outcome: spend_uses(outcome.use, BOND_POINTS, outcome.target),
    on_hit=_lend,
    gist="a bond point, for one use of that move",
)


def _doubles_its_dice(me: Active, strike: Strike) -> None:
    if not (strike.damaging and can_be_raised(strike) and pool_of(strike).dice):
        return
    strike.spends.add((me.who.key, me.id))
    strike.multiply_dice()
    for other in strike.modifiers.of("other dice"):
        strike.add_dice(*other.amount)
    count, sides = strike.chain.dice
    strike.chain = replace(strike.chain, dice=(count * 2, sides))


class _SecondDice(Memo, frozen=True):
    sums: dict[str, int] = {}  # By `_name_of` each strike.


def _name_of(strike: Strike) -> str:
    return f"{strike.target.key} {strike.index}"


_WILL_DOUBLE = lasting(
    f"{_SHOW_ME}.dice", Effect(on.review(_doubles_its_dice), about="twice the dice on its next damage")
)
_HAS_DOUBLED = lasting(
    f"{_SHOW_ME}.rolled",
    Effect(
        on.attacking(lambda me, strike: strike.add_damage(me.recall(_SecondDice).sums.get(_name_of(strike), 0))),
        remembers=_SecondDice,
    ),
)


def _pools(outcome: Outcome) -> list[tuple[Strike, Pool]]:
    """A chain's further hits go with its first."""
    pools = pools_of_hits(outcome)
    further = range(outcome.hits - len(pools)) if pools and outcome.strike.chain.dice[0] else ()
    return [*pools, *((pools[0][0], chain_pool(outcome.strike, number)) for number in further)]


def _damage_by_its_team(who: Combatant, outcome: Outcome) -> Combatant | None:
    strike = outcome.strike
    if not (strike.damaging and (outcome.rolled or outcome.waiting) and is_of_its_team(who, strike.user)):
        return None
    return strike.user if can_be_raised(strike) and any(pool.dice for _, pool in _pools(outcome)) else None


def _could_finish_it(outcome: Outcome) -> bool:
    most, harm = span([pool for _, pool in _pools(outcome)])[-1], outcome.strike.harm
    return harm is not None and 0 < (outcome.target.hp or 0) <= most * harm.multiplier


def _roll_them_again(outcome: Outcome) -> None:
    """Targets that shared a roll share the second."""
    use, sums = outcome.use, Counter[str]()
    pools = [one for answered in use.answering for one in _pools(answered)]
    rolled = {
        pool: sum(use.roll(f"{_SHOW_ME} {pool.label}", *dice) for dice in pool.dice)
        for pool in dict.fromkeys(pool for _, pool in pools)
    }
    for strike, pool in pools:
        sums[_name_of(strike)] += rolled[pool]
    target_gets(_HAS_DOUBLED, THIS_MOVE, memo=_SecondDice(dict(sums)))(outcome)


def _takes_faces(use: Use) -> str | None:
    if use.answering and use.play.dice.left("damage") and not use.play.replayed:
        raise Refusal("The first dice stand: give only the second set, face by face, in dice=.")
    return one_of_its_team(use)


def _show_me_2018(outcome: Outcome) -> None:
    if outcome.use.answering:
        _roll_them_again(outcome)
    elif outcome.use.asked.pick in ("", _DOUBLE):
        target_gets(_WILL_DOUBLE, THE_FIGHT)(outcome)
    else:
        _lend(outcome)


_SHOW_ME_2018 = Rule(
    lands="auto",
    reaction=replace(
        reacting(_damage_by_its_team, _could_finish_it), anytime=True, to_rolls=False, pick=lambda outcome: _DOUBLE
    ),
    needs=_takes_faces,
    picks=lambda use: (_DOUBLE, *_moves_in_reach(use)),
    default_pick=_DOUBLE,
    on_hit=_show_me_2018,
    gist=lambda strike: "twice the damage dice" if strike.use.asked.pick in ("", _DOUBLE) else "one use of that move",
)


def _is_an_allied_pokemon(trainer: Combatant, who: Combatant) -> bool:
    return not who.is_trainer and are_allies(trainer, who)


def _payer(use: Use) -> Combatant | None:
    """The second that the line names, or else the first of the team with a point: those that are out come first."""
    team = use.targets[1:] or sorted(use.play.table.team(use.user), key=lambda who: who.place != "out")
    able = (who for who in team if is_of_its_team(use.user, who) and who.key != use.target.key and not who.fainted)
    return next((who for who in able if _has_a_point(use, who)), None)


def _can_share(use: Use) -> str | None:
    answered = use.first_answered
    its_rows = (answered.strike.target.key, answered.strike.user.key) if answered else (use.target.key,)
    if len(use.targets) > 2 or use.target.key not in its_rows or not _is_an_allied_pokemon(use.user, use.target):
        return f"{use.move.name} names an allied Pokémon, and after a comma whichever of the team is to pay"
    return None if _payer(use) else f"None of {use.user.name}'s other Pokémon has a bond point to give"


def _pay_for_it(outcome: Outcome) -> None:
    if payer := _payer(outcome.use):
        spend_uses(outcome.use, BOND_POINTS, payer)


def _cannot_pay_for_itself(who: Combatant, outcome: Outcome) -> bool:
    assert outcome.cast
    served, play = outcome.strike.target if outcome.cast.passed else outcome.cast.test.who, outcome.use.play
    return uses_left(play, play.now(served), BOND, BOND_POINTS) < 1 or served.owner is None


_SHARES_A_POINT = bond_point(
    _is_an_allied_pokemon, _can_share, _cannot_pay_for_itself, time="reaction", others="spared", first=_pay_for_it
)
_RALLIED = Effect(
    spreads=Effect(attack_edge="advantage"),
    reaches=lambda me, who: _is_an_allied_pokemon(me.who, who),
    radius=60,
    about="allied Pokémon attack with advantage",
)

path(
    "commander",
    Talent(
        "commander",
        "Each of the team whose bond is above 0 has one more bond point.",
        edition="2024",
        manual="On taking the path, type the starter's bond=2.",
    ),
    Talent(
        "commander",
        "The team has twice the saves and HP of a loyalty above 0.",
        edition="2018",
        team=Effect(saves=lambda me: int(bond_of(me.who) > 0)),
        manual="On taking the path, type the starter's loyalty=3.",
    ),
    Talent(
        "follow-me",
        "A catch starts with 1 more bond, up to +2. A defeat costs the team none.",
        edition="2024",
        level=5,
        manual="Type a hatchling's step.",
    ),
    Talent("follow-me", "A catch starts with 1 more loyalty. A defeat costs the team none.", edition="2018", level=5),
    Talent(
        _SHOW_ME,
        "Once for each Pokémon, for a bond point: it uses a move of its list, up to its next tier. pick= names it.",
        name="Show Me What You've Got",
        edition="2024",
        level=9,
        use=_SHOW_ME_2024,
        uses=Uses(1, "long", of_target=True),
    ),
    Talent(
        _SHOW_ME,
        "One of the team doubles a move's damage dice, even once it has landed; or uses a move of its next tier, that "
        "pick= names. At the top tier that may be any of its list.",
        name="Show Me What You've Got",
        edition="2018",
        level=9,
        use=_SHOW_ME_2018,
        uses=Uses(1, "short"),
    ),
    Talent(
        "were-a-team",
        "Reaction: one of the team spends a bond point for any allied Pokémon. A second number says which pays.",
        name="We're a Team",
        edition="2024",
        level=15,
        use=_SHARES_A_POINT,
    ),
    Talent(
        "were-a-team",
        "Bonus action: allied Pokémon within 60 ft attack with advantage, until the trainer's next turn ends.",
        name="We're a Team",
        edition="2018",
        level=15,
        use=Rule(aims="self", time="bonus action", on_hit=user_gets(_RALLIED, THROUGH_ITS_NEXT_TURN)),
        uses=one_more_than("cha"),
        goes_by=("cha",),
    ),
)
