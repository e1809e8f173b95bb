"""Using something in answer to one of the window's lines, and what that does to the move that it answers."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from rules.common.roster.who import Rows
from rules.game.play import Play
from rules.model.log import public
from rules.model.played import Faces, Played
from rules.model.state import Combatant
from rules.poke5e.engine.changes.saves import Owed
from rules.poke5e.engine.effects.active import giving_trait, has_tag
from rules.poke5e.engine.effects.rule import Reaction, Rule
from rules.poke5e.engine.move import carry_out
from rules.poke5e.engine.planning.bars import bars
from rules.poke5e.engine.planning.options import Option, prepare
from rules.poke5e.engine.reactions.again import came_after, look_back, play_window_again
from rules.poke5e.engine.reactions.offers import answered, has_answered, is_for_the_gm_to_judge, row_of
from rules.poke5e.engine.reactions.window import Window
from rules.poke5e.engine.records.asked import Asked
from rules.poke5e.engine.records.battle import Battle, battle_of
from rules.poke5e.engine.records.course import USE, Moment, Waiting, course_of
from rules.poke5e.engine.records.strike import Outcome, Use
from rules.text.words import fold

REACTION = "reaction"


class Answered(Struct, eq=False):
    went: list[Play]  # From `look_back`.
    at: int  # Which of those.
    moment: Moment
    outcomes: list[Outcome]  # Those of the moment's that the reaction answers.

    @property
    def tokens(self) -> list[str]:
        """Each tells the line from others by its row, its move and one of its dice. It may yet get more of those."""
        went = self.went[self.at]
        played = went.replayed or went.records()[0]
        line = f"{REACTION} to {played.verb} {played.rows.get('who')} {played.words.get('move')}"
        return [*(f"{line}, {name} {faces[:1]}" for name, faces in played.dice.items()), line, REACTION]


def _may_be_named(reaction: Reaction, who: Combatant, outcome: Outcome) -> set[int]:
    """One that can only answer may name either party to its moment."""
    cast, strike = outcome.cast, outcome.strike
    parties = () if reaction.anytime else (strike.user, strike.target, cast and cast.source)
    about = reaction.about and reaction.about(who, outcome)
    return {row.key for row in (about, cast and cast.test.at, *parties) if row}


def as_named(what: Option, who: Combatant, outcomes: Sequence[Outcome], targets: Rows, pick: str) -> list[Outcome]:
    """Return what a reaction answers. A talent's is narrowed by its line, and those that it would help come first."""
    found, reaction = answered(what, who, outcomes), what.rule.reaction
    if not (reaction and reaction.about):
        return found
    keys = {one.key for one in targets}
    found = [one for one in found if not keys or keys & _may_be_named(reaction, who, one)]
    found = [one for one in found if not reaction.pick(one) or reaction.pick(one).startswith(fold(pick))]
    return sorted(found, key=lambda one: not reaction.helps(who, one))


def _fitness(who: Combatant, what: Option, pick: str, found: Answered) -> tuple[bool, ...]:
    """Of the window's rolls, a talent is for one that it has not yet answered, could be spent on, and helps."""
    reaction, went = what.rule.reaction, found.went[found.at]
    if not (reaction and reaction.about):
        return ()
    then = Play(went.game, found.moment.table, went.data)
    use, rule = prepare(battle_of(then), then.table.get(who.key) or who, what, (), Asked(pick=pick), found.outcomes)
    is_open = not has_answered(went, found.moment, who, what)
    return is_open, not any(bars(use, rule, what)), bool(reaction.helps(who, found.outcomes[0]))


def find_answered(play: Play, who: Combatant, what: Option, targets: Rows, pick: str) -> Answered | None:
    """Return the fittest moment for a row's reaction, or the latest. Played again, it answers the same or none."""
    lines = Window.of(play.encounter).lines if what.rule.reaction else ()
    if not (lines and any(line.rows for line in lines)):
        return None
    went, wanted = look_back(play), play.replayed.answers if play.replayed else ""
    has_dice = bool(wanted or play.dice.left("dice"))
    open_to_it: list[Answered] = []
    for at in reversed(range(len(lines))):
        moments = course_of(went[at]).moments if lines[at].rows else ()
        each = (Answered(went, at, one, as_named(what, who, one.outcomes(), targets, pick)) for one in moments)
        open_to_it += [
            found
            for found in each
            if any(row_of(one) in lines[at].rows for one in found.outcomes)
            and (not wanted or wanted in found.tokens)
            and (has_dice or not is_for_the_gm_to_judge(what, found.outcomes[0]))
        ]
    if open_to_it[1:]:
        return max(open_to_it, key=partial(_fitness, who, what, pick))
    return next(iter(open_to_it), None)


def answer_first(play: Play, found: Answered, reaction: Played) -> None:
    """Play the answered line again, with the reaction at its moment. Its typed dice wait in this line's streams."""
    record = found.went[found.at].record
    assert record
    played, moment = record(), found.moment
    played = replace(played, reactions=(*played.reactions, (moment.name, reaction)))
    if moment.name != USE:
        seen = moment.table.is_seen(found.outcomes[0].strike.target)
        news = f"The {'roll' if moment.is_a_roll else 'hit'} is settled again."
        play.say(news, (news,) if seen else ())
    play.results += play_window_again(play, found.went, found.at, played, moment.outcomes()).results


def _is_down(battle: Battle, who: Combatant) -> bool:
    return who.fainted or giving_trait(battle, who, "helpless") is not None


def prepare_after(
    reactions: Sequence[Use],
    battle: Battle,
    user: Combatant,
    what: Option,
    targets: Rows,
    asked: Asked,
    answering: Sequence[Outcome],
) -> tuple[Use, Rule]:
    """Prepare a move that reactions have come before. `user` and `targets` are as they were before those."""
    play, now = battle.play, battle.play.now(user)
    play.say(f"{user.name}'s move is settled again.", public("{}'s move is settled again.", user))
    heeded = [one for one in reactions if not (one.kind == "move" and has_tag(battle, now, "unswerving"))]
    redirected = next((one.redirects for one in reversed(heeded) if one.redirects is not None), None)
    keys = [who.key for who in targets] if redirected is None else redirected
    rows = [who for key in keys if (who := play.table.get(key))]
    use, rule = prepare(battle, now, what, rows, asked, answering)
    if redirected is not None:
        use.targets = rows
    use.failed = next((one.stops for one in reactions if one.stops), "")
    if _is_down(battle, now) and not _is_down(battle, user):
        use.failed = f"{user.name} can no longer act"
    return use, rule


def let_it_be_stolen(reactions: Sequence[Use], battle: Battle, what: Option, asked: Asked) -> None:
    if thief := next((one.user for one in reactions if one.steals), None):
        use, rule = prepare(battle, battle.play.now(thief), what, asked=asked)
        use.pp, use.time, use.obedience = 0, "free", None
        carry_out(use, rule, what)


def waiting_strike(play: Play, owed: Owed) -> tuple[list[Play], int, Waiting] | None:
    """Return `look_back`, and which of its lines waits for an owed save, and how."""
    went = look_back(play) if any(line.waits for line in Window.of(play.encounter).lines) else []
    found = ((went, at, one) for at, draft in enumerate(went) for one in course_of(draft).waiting if one.owed == owed)
    return next(found, None)


def put_in_save(play: Play, went: list[Play], at: int, waiting: Waiting, dice: dict[str, Faces]) -> None:
    """Play a line again, now with the dice of a save that it waited for."""
    record = went[at].record
    assert record
    played = record()
    if waiting.reaction is None:
        played = replace(played, dice=played.dice | dice | came_after(waiting.roll, played))
    else:
        reactions = list(played.reactions)
        moment, reaction = reactions[waiting.reaction]
        reactions[waiting.reaction] = moment, replace(reaction, dice=reaction.dice | dice)
        played = replace(played, reactions=tuple(reactions))
    play_window_again(play, went, at, played)
