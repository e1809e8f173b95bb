"""Lasting choices: making them with `choice.FEATURE=`, and those that are still due."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from rules.common.roster.who import ONE, label
from rules.game.display import Due
from rules.game.play import Play
from rules.grammar.commands import Field
from rules.grammar.kinds import Kind
from rules.grammar.proposals import Blank, Proposal, propose
from rules.model.state import Combatant
from rules.poke5e.engine.effects.talents import Choosing, Talent, is_picked, picked_for, talents_of
from rules.poke5e.growth.fields.lists import ListChange, list_change
from rules.poke5e.growth.fields.talent_names import find_talent, talent_name
from rules.poke5e.sheet import ABILITIES
from rules.poke5e.training import Training
from rules.text.refusal import Refusal
from rules.text.words import choose, counted, listed, titled

_WORDS = list_change(Kind("CHOICE", lambda play, word: word), repeats=True)
_YES = "yes"
_MOST_OFFERED = 3  # As whole lines. With more options, the line is left for the GM to end.


class Question(Struct, frozen=True):
    """A choice that a row has: one pick for each time that it took the talent."""

    talent: Talent
    choosing: Choosing
    times: int
    picks: tuple[str, ...]

    @property
    def is_open(self) -> bool:
        return len(self.picks) < self.times

    def line(self, who: Combatant, pick: str = "") -> Proposal:
        begun = "+" if self.picks and self.is_open else ""
        return propose("set", [who], **{f"choice.{self.talent.id}": begun + pick if pick else Blank(begun=begun)})


def _made(play: Play, who: Combatant, talent: Talent) -> tuple[str, ...]:
    if talent.choice and talent.choice.of_its_team:
        return tuple(map(label, picked_for(play, who, talent.id)))
    return Training.of(who).choices.get(talent.id, ())


def questions(play: Play, who: Combatant) -> dict[str, Question]:
    """By the talent's id. A trainer answers for a feat that they lend their team."""
    holding = talents_of(play, who)
    held = Counter(holding.own) + Counter(holding.lent)
    return {
        one.id: Question(one, one.choice, times, _made(play, who, one)) for one, times in held.items() if one.choice
    }


def choices_made(play: Play, who: Combatant) -> dict[str, tuple[str, ...]]:
    return Training.of(who).choices | {id: one.picks for id, one in questions(play, who).items() if one.picks}


def _written(play: Play, who: Combatant) -> dict[str, tuple[str, ...]]:
    """A choice of one of the team goes with that Pokémon, which a file adds after its trainer."""
    trainer = play.table.get(who.owner)
    asked = questions(play, trainer) if trainer and Training.of(who).picked_by else {}
    return Training.of(who).choices | {id: (_YES,) for id in asked if is_picked(who, id)}


def pick_names(play: Play, holder: Combatant, question: Question) -> list[str]:
    if question.choosing.of_its_team:
        return [who.name for who in picked_for(play, holder, question.talent.id)]
    if question.choosing.grants:
        return [talent_name(play, pick) for pick in question.picks]
    return [pick.upper() if pick in ABILITIES else titled(pick) for pick in question.picks]


class _Typed(dict[Talent, ListChange]):
    """A line's choices, which wait in its `scratch` until its other fields are in."""


def _read(play: Play, text: str) -> tuple[Talent, ListChange]:
    name, _, words = text.partition("=")
    talent = find_talent(play, name, lambda one: one.choice, "a feature with a choice", "show WHO lists theirs")
    return talent, _WORDS.parse(play, words)


def _note(play: Play, who: Combatant, value: tuple[Talent, ListChange]) -> None:
    play.scratch.setdefault(_Typed, _Typed())[value[0]] = value[1]


FIELD = Field(
    "choice",
    "choice.storing-power=fire",
    Kind("CHOICE", _read),
    _note,
    lookalikes=("ch",),
    dotted=True,
    parts=lambda play, who: {id: one.choosing.options(play, who) for id, one in questions(play, who).items()},
    individual=True,
    value=lambda who: Training.of(who).choices,
    worked_out=_written,
)


def _not_theirs(who: Combatant, talent: Talent) -> Refusal:
    if talent.kind == "feat":
        instead = f"add feats=+{talent.id}"
    elif talent.path:
        instead = f"it comes to a trainer with path={talent.path} at level {talent.level}"
    else:
        instead = f"help {talent.id} says how it comes"
    return Refusal(f"{who.name} does not have {talent.name}: {instead}.")


def _of_its_team(play: Play, trainer: Combatant, word: str) -> str:
    who = ONE.parse(play, word)
    if who.owner != trainer.key:
        raise Refusal(f"{who.name} is not one of {trainer.name}'s Pokémon: type the number or name of one that is.")
    return label(who)


def _picks(play: Play, who: Combatant, question: Question, typed: ListChange) -> tuple[str, ...]:
    name, options = question.talent.name, question.choosing.options(play, who)
    known = {one: one for one in (*options, *question.picks)}
    if typed.added and not known:
        raise Refusal(f"{name} asks for {question.choosing.what}, and {who.name} has none to choose: give one first.")
    picks = list(question.picks) if typed.relative else []
    for word in typed.dropped:
        picks.remove(choose(word, {one: one for one in picks}, f"a choice of {who.name}'s", "leave that out"))
    if question.choosing.of_its_team:
        picks += (_of_its_team(play, who, word) for word in typed.added)
    else:
        picks += (choose(word, known, f"a choice for {name}") for word in typed.added)
    if len(picks) > question.times:
        raise Refusal(f"{who.name} has {counted(question.times, 'choice')} for {name}: name no more, with no +.")
    return tuple(picks)


def _keep(play: Play, who: Combatant, id: str, picks: Sequence[str]) -> None:
    choices = {**Training.of(play.now(who)).choices, id: tuple(picks)}
    Training.edit(play, who, choices={id: picks for id, picks in choices.items() if picks})


def _keep_on_its_team(play: Play, trainer: Combatant, id: str, picks: Sequence[str]) -> None:
    for who in (one for one in play.table.here_and_in_pc if one.owner == trainer.key):
        others = {other: key for other, key in Training.of(who).picked_by.items() if other != id}
        Training.edit(play, who, picked_by=others | {id: trainer.key} if label(who) in picks else others)


def _make(play: Play, before: Combatant, question: Question, typed: ListChange) -> None:
    who, talent = play.now(before), question.talent
    picks, fixed = _picks(play, who, question, typed), Training.of(who).chosen_since_rest
    kept = (Counter(question.picks) & Counter(picks)).total()
    if kept < min(len(question.picks), question.times):
        if not question.choosing.each_rest:
            play.forbid(
                f"{talent.name} is chosen for good, and {who.name} chose {listed(pick_names(play, who, question))}"
            )
        elif talent.id in fixed:
            play.forbid(f"{who.name} has chosen for {talent.name} since the last long rest", "rest first")
    # A choice that comes with its feature is a sheet being copied in, and not the day's.
    if question.choosing.each_rest and picks != question.picks and talent.id in questions(play, before):
        Training.edit(play, who, chosen_since_rest=tuple(dict.fromkeys((*fixed, talent.id))))
    (_keep_on_its_team if question.choosing.of_its_team else _keep)(play, who, talent.id, picks)


def _be_chosen(play: Play, who: Combatant, talent: Talent, typed: ListChange) -> None:
    """A Pokémon's `choice.partners=yes` is its trainer's choice of it."""
    trainer = play.table.get(who.owner)
    question = questions(play, trainer).get(talent.id) if trainer else None
    if trainer is None or question is None:
        raise _not_theirs(trainer or who, talent)
    if [word.lower() for word in typed.added] != [_YES]:
        raise Refusal(f"{talent.name} is {trainer.name}'s choice: type set {label(trainer)} choice.{talent.id}=WHO.")
    if play.began.get(who.key):
        _make(play, trainer, question, _WORDS.parse(play, label(who)))
    else:
        _keep_on_its_team(play, trainer, talent.id, [label(who)])


def _drop_stale(play: Play, before: Combatant) -> None:
    """A choice goes with its talent, and a type with the specialization that offered it."""
    who = play.now(before)
    asked = questions(play, who)
    has_lost_options = not set(Training.of(before).specializations) <= set(Training.of(who).specializations)
    for id, picks in Training.of(who).choices.items():
        kept = picks[: asked[id].times] if id in asked else ()
        if kept and has_lost_options:
            offered = asked[id].choosing.options
            lost = set(offered(play, before)) - set(offered(play, who))
            kept = tuple(pick for pick in kept if pick not in lost)
        if kept != picks:
            _keep(play, who, id, kept)
            _drop_stale(play, before)  # It may have given a talent that had a choice of its own.
            return


def settle_choices(play: Play, before: Combatant) -> None:
    """Make a line's choices. One may give the talent that another is for, so each waits until that is held."""
    typed: _Typed = play.scratch.pop(_Typed, _Typed())
    for talent in [one for one in typed if one.choice and one.choice.of_its_team and not before.is_trainer]:
        _be_chosen(play, play.now(before), talent, typed.pop(talent))
    while typed:
        asked = questions(play, play.now(before))
        ready = [one for one in typed if one.id in asked]
        if not ready:
            raise _not_theirs(play.now(before), next(iter(typed)))
        talent = max(ready, key=lambda one: bool(asked[one.id].choosing.grants))
        _make(play, before, asked[talent.id], typed.pop(talent))
    if Training.of(play.now(before)).choices:
        _drop_stale(play, before)


def after_a_long_rest(play: Play, who: Combatant) -> None:
    if Training.of(who).chosen_since_rest:
        Training.edit(play, who, chosen_since_rest=())


def _due(who: Combatant, question: Question, options: Sequence[str], count: int) -> Due:
    more = f" (and {count - 1} more)" if count > 1 else ""
    text = f"{who.name} chooses {question.choosing.what} for {question.talent.name}{more}"
    lines = [question.line(who, pick) for pick in options] if len(options) <= _MOST_OFFERED else [question.line(who)]
    return Due("choice", who, text, tuple(lines), f"{question.talent.id}:{len(question.picks)}")


def dues(play: Play) -> Iterator[Due]:
    """A row's come one at a time. One with nothing yet to choose from waits."""
    for who in play.table.combatants.values():
        if Training.slot in who.sheets:
            asked = [(one, one.choosing.options(play, who)) for one in questions(play, who).values() if one.is_open]
            if asked := [(one, options) for one, options in asked if options]:
                yield _due(who, *asked[0], len(asked))
