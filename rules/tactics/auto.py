"""`auto`: playing the GM's side, as far as the next thing that is a player's to do."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Literal

from msgspec import Struct

from rules.common.dues import fight_dues
from rules.common.narration import Teller, narrated
from rules.common.roster.who import names
from rules.common.suggestions import open_reactions
from rules.common.turns.order import current_turn
from rules.common.turns.owed import acting
from rules.common.turns.spent import has_acted_ahead
from rules.engine.draft import Intent, Missing
from rules.game.display import Due
from rules.game.play import Play
from rules.game.prospects import Steady
from rules.grammar.proposals import Proposal, propose
from rules.model.log import Entry
from rules.model.state import Combatant, Table
from rules.tactics.answering import Runs
from rules.tactics.choice import Choice
from rules.tactics.keeping import book_for
from rules.tactics.playing import Made, Player
from rules.tactics.reasons import why, why_idle
from rules.tactics.sides import is_over, is_party, reserves, sides, to_replace
from rules.tactics.styles import is_a_players_roll, on_manual, style_of
from rules.tactics.worth import Book
from rules.text.refusal import Refusal
from rules.text.words import listed

Stopped = Literal["turn", "roll", "reaction", "manual", "over"]


class Stop(Struct, frozen=True):
    reason: Stopped
    cause: str
    then: str = ""  # What to do next, unless that is plain.


class AutoPlayed(Struct, frozen=True):
    turns: list[dict[str, object]]  # Each has `who`, `lines` and `why`.
    stopped: Stopped


class Act(Struct):
    """What one row did, with nothing of another's between."""

    who: Combatant
    made: list[Made]
    reasons: list[str]

    @property
    def lines(self) -> list[str]:
        return [str(line) for made in self.made for line in made.choice.lines]


def owed_roll(play: Play) -> Due | None:
    return next(filter(is_a_players_roll, fight_dues(play)), None)


def _why_over(play: Play) -> str:
    return "Nobody is left to fight the party" if sides(play.table)[True].able else "The party has no Pokémon to fight"


def _over(play: Play) -> Stop:
    return Stop("over", f"as {_why_over(play)[0].lower()}{_why_over(play)[1:]}", "end closes the encounter")


def for_a_roll(play: Play) -> Stop | None:
    if (due := owed_roll(play)) and due.who:
        return Stop("roll", f"for {due.who.name}'s roll", f"{str(due.lines[0]).strip()}, and then auto")
    return None


def for_an_answer(
    play: Play, before: Table, runs: Runs = lambda who: False, declined: Sequence[str] = ()
) -> Stop | None:
    """Return the stop for a reaction that the party could make, or for one of its Pokémon that has fainted since."""
    if offers := [one for one in open_reactions(play) if is_party(one.who) and str(one.line) not in declined]:
        answers = listed((f"{one.who.name}'s {one.name}" for one in offers), "or")
        return Stop("reaction", f"for {answers}", f"{', '.join(str(one.line) for one in offers)}, or auto to decline")
    for fallen, trainer in to_replace(before, play.table):
        if is_party(trainer) and not runs(trainer):
            line = propose("send", reserves(play.table, trainer)[0])
            return Stop("reaction", f"for {trainer.name} to replace {fallen.name}", f"{line} or another, and then auto")
    return None


def _is_being_typed(play: Play) -> bool:
    """If so, nothing is chosen, so that no key waits."""
    return play.is_preview and not play.in_full


def _or_by_name(play: Play, who: Combatant) -> str:
    with suppress(Missing):
        if not _is_being_typed(play) and first_choice(play, who):
            return f", or {propose('auto', who)} to play it for them"
    return ""


def _refuse_unless_free(play: Play, who: Combatant | None) -> None:
    turn = current_turn(play.table)
    if turn is None:
        raise Refusal("No turn is in hand: type next to start one, and then auto.", "next")
    if due := owed_roll(play):
        line = str(due.lines[0])
        raise Refusal(f"{due.text}, and that roll is its player's: type {line.strip()} first.", line)
    if is_over(play.table):
        raise Refusal(f"{_why_over(play)}: type end, or add someone.", "end")
    whose = names(turn.able or turn.members)
    if who and who.key not in (one.key for one in acting(play.table)):
        raise Refusal(f"It is the turn of {whose}, and not of {who.name}: type next until theirs comes.", "next")
    if who is None and is_party(turn.leader):
        raise Refusal(f"It is the turn of {whose}: type next when they are done{_or_by_name(play, turn.leader)}.")
    if who is None and (manual := on_manual(play.table)):
        instead = _or_by_name(play, manual[0])
        raise Refusal(f"{manual[0].name} is on manual tactics: play its turn and type next{instead}.")


class Auto:
    """One `auto`, on a draft of its own."""

    def __init__(self, play: Play, who: Combatant | None, book: Book, heeds_reactions: bool = True) -> None:
        self.play, self._who, self._heeds_reactions = play, who, heeds_reactions
        self.acts: list[Act] = []
        self.drafts: list[Play] = []
        self.entries: list[Entry] = []
        self._player = Player(play, book, self._runs)
        # What was on offer stays open through a line such as a step, but a new move or turn ends it.
        self._declined = [str(one.line) for one in open_reactions(Play(play.game, play.table, play.data))]

    def _is_named(self, who: Combatant) -> bool:
        return self._who is not None and self._who.key in (who.key, who.owner)

    def _acts(self, who: Combatant) -> bool:
        return (self._who is None or self._is_named(who)) and not has_acted_ahead(self.play, who)

    def _runs(self, who: Combatant) -> bool:
        """Whether its dues and reactions are for `auto` to settle."""
        table = self.play.table
        is_the_gms = not (is_party(who) or style_of(table, who) == "manual")
        return not table.is_hidden(who) and (is_the_gms or self._is_named(who))

    def _keep(self, made: Made) -> None:
        choice, then = made.choice, Play(self.play.game, made.before, self.play.data)
        if not (self.acts and self.acts[-1].who.key == choice.who.key):
            self.acts.append(Act(choice.who, [], []))
        self.acts[-1].made.append(made)
        self.acts[-1].reasons.append(why(then, choice))
        self._log(made.drafts)

    def _log(self, drafts: list[Play]) -> None:
        self.drafts += drafts
        if self._declined and any(one.verb in ("use", "next") for draft in drafts for one in draft.records()):
            self._declined = []
        self.entries += [entry for draft in drafts for entry in draft.entries]

    def _held_up(self) -> Stop | None:
        view = Play(self.play.game, self.play.table, self.play.data)
        stop = for_a_roll(view)
        if stop or not self._heeds_reactions:
            return stop
        return for_an_answer(view, self.play.began, self._runs, self._declined)

    def choices(self, only_answers: bool = False) -> Iterator[Made]:
        return self._player.turn(lambda who: not only_answers and self._acts(who))

    def _play_turn(self) -> Stop | None:
        members, played = [who for who in acting(self.play.table) if self._acts(who)], len(self.drafts)
        for made in self.choices():
            self._keep(made)
            if stop := self._held_up():
                return stop
        idle = next((who for who in reversed(members) if not who.fainted), None)
        if idle and len(self.drafts) == played and (reason := why_idle(self.play, idle)):
            self.acts.append(Act(idle, [], [reason]))
            self.entries.append(Entry(f"{idle.name} waits: {reason}.", "gist"))
        return _over(self.play) if is_over(self.play.table) else None

    def _before_a_turn(self) -> Stop | None:
        turn = current_turn(self.play.table)
        if turn is None or is_over(self.play.table):
            return _over(self.play)
        if is_party(turn.leader):
            return Stop("turn", f"at the turn of {names(turn.able or turn.members)}")
        if manual := on_manual(self.play.table):
            return Stop("manual", f"as {manual[0].name} is on manual", "play its turn, and then next")
        return self._held_up()

    def play_on(self) -> Stop:
        if self._who:
            return self._play_turn() or Stop("turn", "and keeps the turn")
        last_round = self.play.encounter.round + 1
        while self.play.encounter.round <= last_round:
            turn = self._player.turn_in_hand
            if stop := self._play_turn():
                return stop
            if turn == self._player.turn_in_hand:
                self._log([self._player.pass_turn()])
            if stop := self._before_a_turn():
                return stop
        return Stop("over", "as nobody of the party can take a turn", "auto plays another round")


def _opening(teller: Teller, who: Combatant, line: Proposal, draft: Play) -> str:
    """Return a line in words, with nothing that its dice have decided."""
    if line.verb == "use":
        return next((teller.bare(one.text) for one in draft.entries if " uses " in one.text), f"{who.name}: {line}")
    told = "" if draft.dice.fresh else teller.line(draft.entries).rstrip(".")
    return told or f"{who.name}: {str(line).strip()}"


def _intents(auto: Auto) -> Iterator[Intent]:
    teller = Teller(auto.play.table)
    for act in auto.acts:
        if not act.made:
            yield Intent(f"{act.who.name} waits", act.reasons[0])
        for made, reason in zip(act.made, act.reasons, strict=False):
            for line, draft in zip(made.choice.lines, made.drafts, strict=True):
                does = _opening(teller, act.who, line, draft)
                is_last = line is made.choice.lines[-1]
                yield Intent(does, reason if is_last else "that brings its target within reach", str(line))


def _in_words(intent: Intent) -> str:
    line = f" ({intent.line.strip()})" if intent.line and intent.line.strip() not in intent.does else ""
    return f"{intent.does}{line}: {intent.why}" if intent.why else intent.does + line


def _at_a_glance(play: Play, who: Combatant | None) -> str:
    if who:
        return f"Play {who.name}'s actions, and keep the turn. preview {propose('auto', who)} says which"
    return "Play your side's turns, up to the party's. preview auto says how"


def play_for_the_gm(play: Play, who: Combatant | None) -> None:
    """A preview plays on with dice that all fall in the middle, and past any reaction that those would offer."""
    _refuse_unless_free(play, who)
    if _is_being_typed(play):
        play.forecast = _at_a_glance(play, who)
        play.chance()
    auto = Auto(play.another(Steady() if play.is_preview else None), who, book_for(play), not play.is_preview)
    stop = auto.play_on()
    if who and not auto.drafts:
        reason = auto.acts[0].reasons[0] if auto.acts else "it has acted"
        raise Refusal(f"There is nothing for {who.name} to do, as {reason}: type next to pass the turn.", "next")
    turns = [{"who": act.who.number, "lines": act.lines, "why": "; ".join(act.reasons)} for act in auto.acts]
    play.report(AutoPlayed(list(map(dict, turns)), stop.reason))
    if play.is_preview:
        play.intents = list(_intents(auto))
        play.forecast = ".\n".join([*map(_in_words, play.intents), f"Then it stops {stop.cause}"])
        if not play.intents:
            play.forecast = f"It passes the turn, and stops {stop.cause}"
        play.chance()

    play.entries += narrated(auto.entries, play.table, auto.play.table)
    play.table, play.lines = auto.play.table, [record for draft in auto.drafts for record in draft.records()]
    if stop.then:
        play.say(f"Stopped {stop.cause}: {stop.then}.", topic="stop")


def first_choice(play: Play, who: Combatant | None, only_answers: bool = False) -> Choice | None:
    """Return what `auto` would do first: for a row whose turn it is, or with none named, for the GM's side.

    With `only_answers` nobody takes their turn, which leaves reactions, dues and replacements.
    """
    trial = play.another(Steady())
    trial.terse = True
    made = next(Auto(trial, who, book_for(play)).choices(only_answers), None)
    return made.choice if made else None
