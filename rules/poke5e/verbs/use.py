"""`use`: a move, a limited ability, a held item, or an item from a trainer's bag."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.common.attacks import USER, UseRolled, note_attack
from rules.common.roster.who import ONE, SEVERAL, Rows, subject
from rules.engine.draft import LostItsCause
from rules.game.play import Play
from rules.grammar.commands import DICE, MOD, ROLL, TOTAL, command, flag, keyed, optional, required
from rules.grammar.kinds import DISTANCE, FACES, NAME, SUMS, whole
from rules.model.state import Combatant
from rules.poke5e.engine.changes.ending import end_passing
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.effects.talents import BOND, has_talent, talent_called, usable_talents
from rules.poke5e.engine.move import carry_out
from rules.poke5e.engine.planning.bars import bars
from rules.poke5e.engine.planning.options import Option, choices, option_for, own_features, prepare, with_talents_picked
from rules.poke5e.engine.reactions.answering import (
    REACTION,
    Answered,
    answer_first,
    as_named,
    find_answered,
    let_it_be_stolen,
    prepare_after,
)
from rules.poke5e.engine.reactions.offers import comes_first, has_answered
from rules.poke5e.engine.reactions.window import is_offered
from rules.poke5e.engine.records.asked import Asked
from rules.poke5e.engine.records.battle import battle_of
from rules.poke5e.engine.records.course import USE, Moment, course_of
from rules.poke5e.engine.records.strike import NOBODY, Outcome, Use
from rules.poke5e.engine.resolving.stages import foresee
from rules.poke5e.engine.turns.tidying import tidy
from rules.poke5e.growth.species.evolution import use_stone
from rules.poke5e.verbs.holding import HOLD, give_to_hold, works_only_held
from rules.poke5e.verbs.move_names import ANY_TYPE, MOVE, SHARED_TARGETS, Named, is_a_stone, tm_meant
from rules.text.refusal import Refusal
from rules.text.words import choose, fold, listed


class LeftToGm(Struct, frozen=True):
    """The forecast's list, with whatever the dice have added to it."""

    manual: tuple[str, ...]


def rolled_result(use: Use) -> UseRolled:
    outcomes = use.outcomes
    decided = [one for one in outcomes if not one.waiting and (one.strike.target is not NOBODY or not one.strike.save)]
    unjudged = [one for one in decided if one.strike.target is NOBODY and one.naturals and one.naturals[0] != 20]
    success = any(one.hits and not one.strike.is_wasted for one in decided) if decided and not unjudged else None
    return UseRolled(
        success=False if use.failed else success,
        dice=tuple(face for faces in dict.fromkeys(tuple(one.faces) for one in outcomes) for face in faces),
        critical=any(one.critical for one in outcomes),
        hits=sum(one.hits for one in outcomes),
        dealt=sum(one.dealt for one in outcomes),
        healed=sum(one.healed for one in outcomes),
    )


def _holder_of(play: Play, who: Combatant, id: str) -> Combatant:
    """A Pokémon's number will do for its trainer's talent, and a trainer's for their active Pokémon's."""
    for one in filter(None, (who, play.table.get(who.owner), play.table.battler(who))):
        if (has_talent(play, one, id) and id != BOND) or any(talent.id == id for talent in usable_talents(play, one)):
            return one
    talent = talent_called(play.game.edition, id)
    assert talent
    allies = (one for one in play.table.combatants.values() if one.side == who.side)
    if talent.uses and talent.uses.holder and any(has_talent(play, one, id) for one in allies):
        return who
    lack = "has no Pokémon with a bond point" if id == BOND else f"does not have {talent.name}"
    play.forbid(f"{who.name} {lack}", f"help {id} says who does")
    return who


def user_of(play: Play, who: Combatant, named: Named) -> Combatant:
    if named.kind == "talent":
        return _holder_of(play, who, named.id)
    has_its_own = named.kind == "lent" and (named.kind, named.id) in own_features(play, who)
    if named.kind in ("bag", "action") or has_its_own:
        return who
    user = play.table.battler(who)
    if user.is_trainer:
        raise Refusal(f"{who.name} has no Pokémon out: send one, or name the Pokémon that uses the move.")
    if named.kind == "move":
        return user
    has_it = (named.kind, fold(named.id)) in ((kind, fold(id)) for kind, id in own_features(play, user))
    if not (has_it or is_offered(play, user, named.id)):
        name = named.id.replace("-", " ").title()
        play.forbid(f"{user.name} does not have {name}", f"set {user.number} {named.kind}={named.id}")
    return user


def _word_for(use: Use, rule: Rule, name: str, typed: str, words: Sequence[str]) -> str:
    """Return one choice made whole, or nothing where the dice will choose or there is none to make."""
    if typed:
        options = {word: word for word in words}
        return choose(typed, options, f"a {name} for {use.move.name}", f"type {listed(words, 'or')}")
    if name == "pick" and rule.default_pick is not None:
        return rule.default_pick
    if len(words) == 1:
        return words[0]
    if rule.decides or not words:
        return ""
    targets = ",".join(str(who.number) for who in use.targets if who.key != use.user.key)
    fix = " ".join(filter(None, (f"use {use.user.number} {use.move.id}", targets, f"{name}=")))
    raise Refusal(f"{use.move.name} needs {name}=: type {listed(words, 'or')} after it.", fix)


def _chosen(use: Use, rule: Rule) -> Asked:
    """Return what the line asked, with its `pick=` and `type=` made whole, or refuse with the choices."""
    asked, options = use.asked, choices(use, rule)
    for name, typed in (("pick", asked.pick), ("type", asked.type)):
        if typed and not options.get(name):
            raise Refusal(f"{use.move.name} leaves no {name} to choose: leave out {name}=.")
        if name in options:
            asked = replace(asked, **{name: _word_for(use, rule, name, typed, options[name])})
    return asked


def _checked(
    play: Play, user: Combatant, what: Option, targets: Rows, asked: Asked, answering: Sequence[Outcome] = ()
) -> tuple[Use, Rule]:
    battle = battle_of(play)
    if asked.pick and what.kind == "move":
        asked = with_talents_picked(battle, user, asked)
    use, rule = prepare(battle, user, what, targets, asked, answering)
    for bar in bars(use, rule, what):
        play.forbid(bar.cause, bar.instead)
    chosen = _chosen(use, rule if choices(use, rule) else what.rule)
    if chosen != use.asked:
        use, rule = prepare(battle, user, what, targets, chosen, answering)
    ignored = [who.name for who in targets if who.key != user.key] if rule.aims == "self" else []
    if ignored and not (rule.charge or rule.reaction or rule.becomes):
        use.remarks.append(f"{use.move.name} is for its user alone, and not for {listed(ignored)}.")
    return use, rule


def _react_first(play: Play, found: Answered, user: Combatant, what: Option, targets: Rows, asked: Asked) -> None:
    """It is judged, and previewed, as things stood at its moment."""
    if has_answered(found.went[found.at], found.moment, user, what):
        play.forbid(f"{user.name} has already answered this move with {what.move.name}")
    now, play.table = play.table, found.moment.table
    user, *targets = (play.table.get(who.key) or who for who in (user, *targets))
    use, rule = _checked(play, user, what, targets, asked, found.outcomes)
    first = found.outcomes[0].use
    whose = "The" if first.kind == "hit" else f"{first.user.name}'s"
    use.remarks.append(f"{whose} {first.move.name} is then settled again.")
    foresee(use, rule)
    assert play.record
    played, play.table = play.record(), now
    words = {name: word for name, word in played.words.items() if name not in _DICE}
    answer_first(play, found, replace(played, words=words, dice={}))


def _make_use(play: Play, user: Combatant, what: Option, targets: Rows, asked: Asked) -> None:
    battle, course, reaction = battle_of(play), course_of(play), what.rule.reaction
    found = find_answered(play, user, what, targets, asked.pick) if course.facing is None else None
    answering = found.outcomes if found else as_named(what, user, course.facing or (), targets, asked.pick)
    if answering:
        play.answers, course.is_an_answer = found.tokens[0] if found else REACTION, True
    elif course.facing is not None or (play.replayed and play.replayed.answers.startswith(REACTION)):
        raise LostItsCause(f"There is no move just now that {user.name}'s {what.move.name} could answer.")
    if found and comes_first(what):
        _react_first(play, found, user, what, targets, asked)
        return
    stands_alone = bool(targets or what.move.save)  # The GM has judged its moment, or wants its DC.
    if reaction and reaction.about and not (reaction.anytime or answering):
        raise Refusal(f"Nothing has just happened that {what.move.name} could change: help {what.move.id} says when.")
    if reaction and reaction.before and not (reaction.anytime or stands_alone or answering):
        play.forbid(f"There is no move just now that {user.name}'s {what.move.name} could answer")

    use, rule = _checked(play, user, what, targets, asked, answering)
    if course.facing is not None:  # The line that it comes before goes on from here.
        course.made = carry_out(use, rule, what)
        return
    if reactions := course.react_at(USE):
        use, rule = prepare_after(reactions, battle, user, what, targets, use.asked, answering)
    table = play.table
    course.made = made = carry_out(use, rule, what)
    note_attack(play, user, {one.strike.target.key: one.dealt for one in made.outcomes})
    course.moments.insert(0, Moment(USE, table, lambda: made.outcomes))
    if reactions:
        let_it_be_stolen(reactions, battle, what, use.asked)
    if not play.terse:
        play.report(rolled_result(made))
        play.report(LeftToGm(tuple(battle.manual)))
    end_passing(battle)
    tidy(battle)
    battle.hand_over(made.user)


def _refuse_if_unusable(what: Option, targets: Rows) -> None:
    feature, move = what.feature, what.move
    if feature is None or feature.manual:
        return
    if what.kind == "bag" and works_only_held(what):
        line = f"set {targets[0].number} item={move.id}"
        raise Refusal(f"{move.name} works only for a Pokémon that holds it: type {line}.", line)
    if not feature.use:
        raise Refusal(f"{move.name} works by itself, and needs no use: help {move.id} says how.")


_DICE = ("roll", "theirs", "damage", "dice")


@command(
    "use",
    "Use a move, an action, an ability or an item: every roll, and all that follows",
    "use 3 struggle 2",
    subject(replace(ONE, choices=USER.choices)),
    required("move", MOVE),
    optional("targets", SHARED_TARGETS),
    flag("adv"),
    flag("dis"),
    MOD,
    keyed("damage", SUMS),
    flag("saved", SEVERAL),
    ROLL,
    keyed("theirs", FACES),
    keyed("hits", whole(1, 99)),
    flag("crit"),
    keyed("type", ANY_TYPE),
    keyed("pick", NAME),
    DICE,
    TOTAL,
    keyed("dist", DISTANCE),
    flag("opportunity"),
    aliases=("attack",),
)
def use(
    play: Play, who: Combatant, move: Named, targets: Rows = (), saved: Rows | bool | None = None, **said: Any
) -> None:
    if tm := tm_meant(play, who, move, targets):
        from rules.poke5e.shopping.teaching import teach

        teach(play, who, tm, targets, said.pop("pick", ""), [*said, *(() if saved is None else ("saved",))])
        return
    user, what = user_of(play, who, move), option_for(play, move.kind, move.id)
    if what is None:
        raise Refusal(
            f"The data has no {move.id}: define move makes one, or hit WHO AMOUNT deals damage.", "define move "
        )
    if move.kind == "bag":
        targets = targets or [play.table.battler(user)]
        if said.get("pick") == HOLD:
            give_to_hold(play, user, move.id, targets)
            return
        if is_a_stone(play, move.id):
            use_stone(battle_of(play).edition, play, user, move.id, targets[0])
            return
    _refuse_if_unusable(what, targets)
    has_own_dice = not said.keys().isdisjoint(_DICE)
    for stream in _DICE if has_own_dice else ():
        play.dice.give(stream, said.pop(stream, ()))
    safe = (targets if saved else ()) if isinstance(saved, bool) else saved
    _make_use(play, user, what, targets, Asked(**said, saved=None if safe is None else tuple(one.key for one in safe)))
    if has_own_dice and (unused := (*play.dice.left("roll"), *play.dice.left("theirs"), *play.dice.left("dice"))):
        play.say(f"No roll was needed for {', '.join(map(str, unused))}.", topic="aside")
