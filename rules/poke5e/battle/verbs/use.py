"""`use`: a move, a limited ability, a held item, or an item from a trainer's bag."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from rules.common.attacks import USER
from rules.common.roster.who import ONE, SEVERAL, Rows, subject
from rules.common.targets import TARGETS
from rules.game.play import Play
from rules.grammar.commands import DICE, MOD, ROLL, TOTAL, command, flag, keyed, optional, required
from rules.grammar.kinds import FACES, NAME, whole
from rules.model.state import Combatant
from rules.poke5e.battle.planning.bars import bars
from rules.poke5e.battle.planning.shape import aims
from rules.poke5e.battle.planning.usable import Usable, choices, own_features, prepare, usable
from rules.poke5e.battle.reactions.last_move import Settled, answerable
from rules.poke5e.battle.reactions.offers import answered, is_offered
from rules.poke5e.battle.reactions.settling_again import earlier_reactions, rewind, settle_again, what_it_did, wrap_up
from rules.poke5e.battle.resolving.carrying_out import carry_out
from rules.poke5e.battle.verbs.move_names import ANY_TYPE, MOVE, Named, is_a_stone
from rules.poke5e.effects.battle import Battle
from rules.poke5e.effects.records.asked import Asked
from rules.poke5e.effects.records.strike import Outcome, Use, as_made
from rules.poke5e.effects.rule import Rule
from rules.poke5e.growth.species.evolution import use_stone
from rules.text.refusal import Refusal
from rules.text.words import choose, fold, listed


def _user_of(play: Play, who: Combatant, named: Named) -> Combatant:
    if named.kind == "bag":
        return who
    user = play.table.battler(who)
    if user.is_trainer:
        raise Refusal(f"{who.name} has no Pokémon out: send one, or name the Pokémon that uses the move.")
    has_it = (named.kind, fold(named.id)) in ((kind, fold(id)) for kind, id in own_features(user))
    if named.kind != "move" and not (has_it or is_offered(play, user, named.id)):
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
        if name in options:
            asked = replace(asked, **{name: _word_for(use, rule, name, typed, options[name])})
        elif typed:
            raise Refusal(f"{use.move.name} leaves no {name} to choose: leave out {name}=.")
    return asked


def _checked(
    play: Play, user: Combatant, what: Usable, targets: Rows, asked: Asked, answering: Sequence[Outcome] = ()
) -> tuple[Use, Rule]:
    use, rule = prepare(Battle(play), user, what, targets, asked, answering)
    for cause, instead in bars(use, rule, what):
        play.forbid(cause, instead)
    chosen = _chosen(use, rule if choices(use, rule) else what.rule)
    if chosen != use.asked:
        use, rule = prepare(Battle(play), user, what, targets, chosen, answering)
    ignored = [who.name for who in targets if who.key != user.key]
    if ignored and aims(use, rule) == "self" and not (rule.charge or rule.reaction or rule.becomes):
        use.remarks.append(f"{use.move.name} is for its user alone, and not for {listed(ignored)}.")
    return use, rule


def _react_first(
    play: Play,
    settled: Settled,
    user: Combatant,
    what: Usable,
    targets: Rows,
    asked: Asked,
    answering: Sequence[Outcome],
) -> None:
    was = play.table
    start = rewind(play, settled)
    earlier = earlier_reactions(play, settled)
    use, rule = _checked(play, play.now(user), what, [play.now(who) for who in targets], asked, answering)
    if play.is_preview:
        whose = "The" if settled.used.kind == "hit" else f"{settled.used.user.name}'s"
        use.remarks.append(f"{whose} {answering[0].move.name} is then settled again.")
    settle_again(play, settled, [*earlier, carry_out(use, rule, what)], start, was)


def _move_to_answer(play: Play, user: Combatant, what: Usable) -> tuple[Settled | None, list[Outcome]]:
    moves = answerable(play) if what.rule.reaction else []
    for settled in moves:
        last = what_it_did(play, settled)
        if answering := answered(what, user, last.outcomes if last else ()):
            return settled, answering
    return next(iter(moves), None), []


def _make_use(play: Play, user: Combatant, what: Usable, targets: Rows, asked: Asked) -> None:
    reaction = what.rule.reaction
    settled, answering = _move_to_answer(play, user, what)
    if settled and any((one.user.key, one.id) == (user.key, what.move.id) for one in settled.reactions):
        play.forbid(f"{user.name} has already answered this move with {what.move.name}")
    if reaction and reaction.before and settled and answering:
        _react_first(play, settled, user, what, targets, asked, answering)
        return
    stands_alone = bool(targets or what.move.save)  # The GM has judged its moment, or wants its DC.
    if reaction and reaction.before and not (reaction.anytime or stands_alone or answering):
        play.forbid(f"There is no move just now that {user.name}'s {what.move.name} could answer")
    start = play.table
    use, rule = _checked(play, user, what, targets, asked, answering)
    used = as_made(use)
    provoked_by = replace(settled, provoked_by=None) if settled and answering else None
    wrap_up(carry_out(use, rule, what), used, start, provoked_by)


def _refuse_if_unusable(what: Usable, targets: Rows) -> None:
    feature, move = what.feature, what.move
    if feature is None or feature.manual:
        return
    held = not feature.use or not feature.consumed or (feature.use.reaction and feature.use.reaction.before)
    if what.kind == "bag" and held and not feature.carried:
        line = f"set {targets[0].number} item={move.id}"
        raise Refusal(f"{move.name} works only for a Pokémon that holds it: type {line}.", line)
    if not feature.use:
        raise Refusal(f"{move.name} works by itself, and needs no use: help {move.id} says how.")


_SUMS = replace(
    FACES, label="SUM", parse=lambda play, text: tuple(whole(0, 99_999).parse(play, one) for one in text.split(","))
)


@command(
    "use",
    "Use a move, an ability or an item: every roll, and all that follows",
    "use 3 struggle 2",
    subject(replace(ONE, choices=USER.choices)),
    required("move", MOVE),
    optional("targets", TARGETS),
    flag("adv"),
    flag("dis"),
    MOD,
    keyed("damage", _SUMS),
    flag("saved", SEVERAL),
    ROLL,
    keyed("theirs", FACES),
    keyed("hits", whole(1, 99)),
    flag("crit"),
    keyed("type", ANY_TYPE),
    keyed("pick", NAME),
    DICE,
    TOTAL,
    aliases=("attack",),
)
def use(
    play: Play, who: Combatant, move: Named, targets: Rows = (), saved: Rows | bool | None = None, **said: Any
) -> None:
    user, what = _user_of(play, who, move), usable(play, move.kind, move.id)
    if what is None:
        raise Refusal(
            f"The data has no {move.id}: define move makes one, or hit WHO AMOUNT deals damage.", "define move "
        )
    if move.kind == "bag":
        targets = targets or [play.table.battler(user)]
        if is_a_stone(play, move.id):
            use_stone(Battle(play).edition, play, user, move.id, targets[0])
            return
    _refuse_if_unusable(what, targets)
    for stream in ("roll", "theirs", "damage", "dice"):
        play.dice.give(stream, said.pop(stream, ()))
    safe = (targets if saved else ()) if isinstance(saved, bool) else saved
    _make_use(play, user, what, targets, Asked(**said, saved=None if safe is None else tuple(one.key for one in safe)))
    if unused := (*play.dice.left("roll"), *play.dice.left("theirs"), *play.dice.left("dice")):
        play.say(f"No roll was needed for {', '.join(map(str, unused))}.", topic="aside")
