"""The reactions that could answer a move, some damage or a switch."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from msgspec.structs import replace

from rules.common.turns.spent import spent
from rules.game.play import Play
from rules.grammar.proposals import propose
from rules.model.played import Played
from rules.model.state import NO_SHEETS, Combatant
from rules.poke5e.data.lookup import move_of
from rules.poke5e.engine.changes.saves import owed_rolls
from rules.poke5e.engine.effects.census import (
    any_talents,
    by_its_sheets_and_abilities,
    having,
    is_present,
    per_training,
)
from rules.poke5e.engine.effects.effect import Active
from rules.poke5e.engine.effects.rule import Reaction
from rules.poke5e.engine.effects.sheets import Fighter
from rules.poke5e.engine.effects.talents import usable_talents
from rules.poke5e.engine.planning.bars import bars
from rules.poke5e.engine.planning.options import Option, a_move, a_talent, choices, option_for, own_features, prepare
from rules.poke5e.engine.reactions.again import try_line
from rules.poke5e.engine.reactions.brief import offer_briefly
from rules.poke5e.engine.reactions.window import Offer, say_answers
from rules.poke5e.engine.records.battle import battle_of
from rules.poke5e.engine.records.course import Moment, course_of
from rules.poke5e.engine.records.strike import NOBODY, Outcome
from rules.poke5e.engine.resolving.rolling import is_immune
from rules.poke5e.sheet import Stats
from rules.text.refusal import Refusal


@by_its_sheets_and_abilities
def _own_reactions(play: Play, who: Combatant) -> list[Option]:
    moves = (option_for(play, "move", id) for id in Stats.of(who).pp)
    features = (option_for(play, kind, id) for kind, id in own_features(play, who))
    return [
        *(what for what in moves if what and (what.move.time == "reaction" or what.rule.reaction)),
        *(what for what in features if what and what.rule.reaction),
    ]


@per_training
def _talents_reactions(play: Play) -> dict[int, list[Option]]:
    """By the key of each row that has any."""
    usable = ((key, usable_talents(play, who)) for key, who in play.table.combatants.items())
    found = ((key, [a_talent(one) for one in some if one.use and one.use.reaction]) for key, some in usable)
    return {key: options for key, options in found if options} if any_talents(play) else {}


def reactions_of(play: Play, who: Combatant) -> list[Option]:
    return _own_reactions(play, who) + _talents_reactions(play).get(who.key, [])


@by_its_sheets_and_abilities
def _answers_to_damage(play: Play, who: Combatant) -> list[Option]:
    """It looks only at the moves that take a reaction, so that a plain hit imports no other's rule."""
    moves = (move for id in Stats.of(who).pp if (move := move_of(play, id)) and move.time == "reaction")
    options = (*map(a_move, moves), *(option_for(play, kind, id) for kind, id in own_features(play, who)))
    return [what for what in options if what and what.rule.reaction and what.rule.reaction.to_hits]


def _answers(reaction: Reaction, who: Combatant, outcome: Outcome) -> bool:
    """No talent is spent for the target of a move that was given none."""
    found = reaction.answers(who, outcome)
    return bool(found) and found is not NOBODY


def answered(what: Option, who: Combatant, outcomes: Sequence[Outcome]) -> list[Outcome]:
    """The outcomes of a moment to which this could be a row's reaction."""
    reaction = what.rule.reaction
    if not outcomes:
        return []
    if outcomes[0].cast:
        return [one for one in outcomes if reaction and reaction.to_rolls and _answers(reaction, who, one)]
    if outcomes[0].use.kind == "hit":
        own = [one for one in outcomes if one.strike.target.key == who.key or what.kind == "talent"]
        return [one for one in own if reaction and reaction.to_hits and reaction.answers(who, one)]
    aimed = [
        one
        for one in outcomes
        if (one.strike.target is not NOBODY or not one.use.targets) and what.move.id not in one.strike.denies
    ]
    if reaction is None:  # A reaction whose moment we do not know is offered to any target.
        return [one for one in aimed if one.strike.target.key == who.key != one.strike.user.key and what.rule.manual]
    return [outcome for outcome in aimed if _answers(reaction, who, outcome)]


def row_of(outcome: Outcome) -> int:
    """The key of its target, or with none its user's."""
    return outcome.strike.target.key or outcome.strike.user.key


def is_for_the_gm_to_judge(what: Option, outcome: Outcome) -> bool:
    """What could wait for the next roll answers one that had no DC only when it is given `dice=`."""
    reaction = what.rule.reaction
    return bool(reaction and reaction.anytime and outcome.cast and outcome.cast.passed is None)


def _has_a_bearing(what: Option, outcome: Outcome) -> bool:
    """A roll has none if its move could do nothing anyway, as against Protect."""
    is_idle = outcome.cast and (outcome.strike.blocked or is_immune(outcome.strike))
    return not (is_idle or is_for_the_gm_to_judge(what, outcome))


def comes_first(what: Option) -> bool:
    return what.rule.reaction is not None and what.rule.reaction.before


def offer_of(who: Combatant, what: Option, outcomes: Sequence[Outcome]) -> Offer:
    offer, reaction = Offer(who.key, what.move.id, what.move.name, comes_first(what)), what.rule.reaction
    if not (reaction and reaction.about):
        return offer
    outcome = next(one for one in outcomes if reaction.helps(who, one))
    about = reaction.about(who, outcome)
    return replace(offer, target=about.key if about and about.key != who.key else None, pick=reaction.pick(outcome))


def _able_to_react(play: Play) -> list[Combatant]:
    """Return those who are out and have any reaction."""
    derived, key = play.table.derived, (_able_to_react, play.data)
    if key not in derived:
        rows = *play.table.out, *play.table.onlookers
        able = having(play, _own_reactions, rows).union(_talents_reactions(play))
        derived[key] = [who.key for who in rows if who.key in able] if able else []
    return [play.table.combatants[one] for one in derived[key]]


def _talents_at_hand(play: Play) -> Iterator[tuple[Combatant, Option]]:
    for key, options in _talents_reactions(play).items():
        if (who := play.table.combatants[key]).place == "out":
            for what in options:
                yield who, what


def _at_hand(play: Play, moment: Moment) -> Iterator[tuple[Combatant, Option]]:
    """Each row's reactions. One that comes first counts even if the line has driven its row off, or taken it away."""
    if moment.is_a_roll or moment.hurt is not None:
        yield from _talents_at_hand(play)
    if moment.is_a_roll:
        return
    if moment.hurt is None:
        options: Callable[[Play, Combatant], list[Option]]
        options, keys = reactions_of, [one.strike.target.key for one in moment.outcomes()]
        rows = _able_to_react(play)
    else:
        options, keys = _answers_to_damage, [moment.hurt]
        rows = [who for key in keys if (who := play.table.get(key)) and is_present(who)]
    for who in rows:
        for what in options(play, who):
            yield who, what
    for was in filter(None, map(moment.table.get, keys)):
        for what in options(play, was) if was.place == "out" else ():
            if comes_first(what):
                yield was, what


def has_answered(play: Play, moment: Moment, who: Combatant, what: Option) -> bool:
    """Whether a line's draft has had that reaction, and may not have it again."""
    if what.rule.reaction and what.rule.reaction.repeats:
        return False
    own = (one for name, one in play.reactions if name == moment.name and one.words["move"] == what.move.id)
    return any(one.rows["who"] in (who.key, who.owner) for one in own)


def possible_reactions(play: Play, moment: Moment) -> Iterator[tuple[Combatant, Option, list[Outcome]]]:
    """Each reaction whose moment this is, with its row and what it would answer."""
    seen = set()
    for who, what in _at_hand(play, moment):
        if (who.key, what.move.id) not in seen and (outcomes := answered(what, who, moment.outcomes())):
            seen.add((who.key, what.move.id))
            yield who, what, outcomes


def is_its_moment(me: Active) -> bool:
    """Whether this line has had a moment for an ability or an item, which is then offered in the usual way."""
    found = (one for moment in course_of(me.play).moments for one in possible_reactions(me.play, moment))
    return any((who.key, what.move.id) == (me.who.key, me.id) for who, what, _ in found)


def is_worth_offering(play: Play, moment: Moment, who: Combatant, what: Option, outcomes: list[Outcome]) -> bool:
    """One that comes first is judged as things stood at its moment."""
    reaction = what.rule.reaction
    if play.table.sits_out(who) or has_answered(play, moment, who, what):
        return False
    if reaction and not any(reaction.helps(who, one) and _has_a_bearing(what, one) for one in outcomes):
        return False
    then = Play(play.game, moment.table, play.data) if comes_first(what) and moment.table.get(who.key) else play
    if reaction and reaction.about:
        outcomes = [one for one in outcomes if reaction.helps(who, one)]
    use, rule = prepare(battle_of(then), then.now(who), what, answering=outcomes)
    if (use.time == "reaction" and "reaction" in spent(then, who)) or any(bars(use, rule, what)):
        return False
    if what.kind == "talent":  # Its `helps` says all, and a trial would cost as much as the line.
        return True
    return not (comes_first(what) and not choices(use, rule) and _is_wasted(play, moment, who, what))


class _Loaded(Random):
    """Dice that all show their lowest face, or all their highest."""

    def __init__(self, face: Callable[[int, int], int]) -> None:
        super().__init__(0)
        self._face = face

    def randint(self, a: int, b: int) -> int:
        return self._face(a, b)


def _result(play: Play, reacting: Combatant) -> object:
    """All that a line has come to, but for what a reaction costs its row."""
    use, own = course_of(play).made, play.now(reacting)
    others = [who for who in play.table.combatants.values() if who.key != own.key]
    hits = use and [one.hits for one in use.outcomes]
    given = {
        id: state.stacks for id, state in Fighter.of(own).effects.items() if use and state.by == use.user.key != own.key
    }
    return others, replace(own, sheets=NO_SHEETS), given, owed_rolls(play), hits


def _is_wasted(play: Play, moment: Moment, who: Combatant, what: Option) -> bool:
    """A guard is tried with the best dice, and then the worst. It is wasted if the line comes out the same."""
    if owed_rolls(play) or play.terse or not play.record:
        return False
    played, guard = play.record(), Played("use", {"who": who.key}, {"move": what.move.id})
    played = replace(played, reactions=(*played.reactions, (moment.name, guard)))
    has_guarded = False
    for face in (max, min):
        try:
            tried = try_line(play, play.began, played, moment.outcomes(), _Loaded(face))
        except Refusal:  # It lacks a figure, which its own line will ask for.
            return False
        if _result(tried, who) != _result(play, who):
            return False
        has_guarded |= course_of(tried).guards > course_of(play).guards
    return has_guarded


def _offer_to_switch(play: Play, who: Combatant, what: Option, target: Combatant) -> str:
    move = what.move
    if what.rule.answers_switch == "in":
        return f"{who.name}'s {move.name} ({offer_briefly(play, who, move.id, move.name, target)})"
    return f"{who.name}'s {move.name} (undo, then {propose('use', who, move.id, [target])})"


def offer_for_switch(play: Play, old: Combatant, new: Combatant) -> None:
    """Name the reactions to a Pokémon's coming or going. One to its going has to come first."""
    if not play.encounter.round or new.fainted or new.is_trainer or (old.place == "out") == (new.place == "out"):
        return
    if new.side != old.side or new.hidden:
        return
    way = "in" if new.place == "out" else "out"
    rivals = (who for who in play.table.out if who.side != new.side and "reaction" not in spent(play, who))
    lines = [
        _offer_to_switch(play, who, what, new if new.number else old)
        for who in rivals
        for what in reactions_of(play, who)
        if what.rule.answers_switch == way and not any(bars(*prepare(battle_of(play), who, what), what))
    ]
    say_answers(play, lines)
