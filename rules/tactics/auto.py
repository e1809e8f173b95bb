"""`auto`: playing the GM's side, as far as the next thing that is a player's to do."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from rules.common.dues import fight_dues
from rules.common.roster.who import names
from rules.common.suggestions import open_reactions
from rules.common.turns.order import current_turn
from rules.common.turns.owed import acting
from rules.game.display import Due
from rules.game.play import Play
from rules.game.prospects import Steady
from rules.grammar.proposals import propose
from rules.model.state import Combatant
from rules.tactics.choice import Choice
from rules.tactics.playing import Made, Player
from rules.tactics.reasons import why, why_idle
from rules.tactics.sides import is_over, is_party, reserves, sides, to_replace
from rules.tactics.styles import style_of
from rules.tactics.worth import Book
from rules.text.refusal import Refusal
from rules.text.words import listed

Stopped = Literal["turn", "roll", "reaction", "manual", "over"]


class Stop(Struct, frozen=True):
    reason: Stopped
    text: str = ""


class AutoPlayed(Struct, frozen=True):
    turns: list[dict[str, object]]  # Each has `who`, `lines` and `why`.
    stopped: Stopped


class Act(Struct):
    """What one row did, with nothing of another's between."""

    who: Combatant
    lines: list[str]
    reasons: list[str]


def _owed_roll(play: Play) -> Due | None:
    return next((due for due in fight_dues(play) if due.public and due.who and is_party(due.who)), None)


def _on_manual(play: Play) -> list[Combatant]:
    return [who for who in acting(play.table) if not who.fainted and style_of(play.table, who) == "manual"]


def _why_over(play: Play) -> str:
    return "Nobody is left to fight the party" if sides(play.table)[True].able else "The party has no Pokémon to fight"


def _refuse_unless_free(play: Play, who: Combatant | None) -> None:
    turn = current_turn(play.table)
    if turn is None:
        raise Refusal("No turn is in hand: type next to start one, and then auto.", "next")
    if due := _owed_roll(play):
        line = str(due.lines[0])
        raise Refusal(f"{due.text}, and that roll is its player's: type {line.strip()} first.", line)
    if is_over(play.table):
        raise Refusal(f"{_why_over(play)}: type end, or add someone.", "end")
    whose = names(turn.able or turn.members)
    if who and who.key not in (one.key for one in acting(play.table)):
        raise Refusal(f"It is the turn of {whose}, and not of {who.name}: type next until theirs comes.", "next")
    if who is None and is_party(turn.leader):
        line = str(propose("auto", turn.leader))
        raise Refusal(f"It is the turn of {whose}: type next when they are done, or {line} to play it for them.")
    if who is None and (manual := _on_manual(play)):
        line = str(propose("auto", manual[0]))
        raise Refusal(f"{manual[0].name} is on manual tactics: play its turn and type next, or type {line}.")


class Auto:
    """One `auto`, on a draft of its own."""

    def __init__(self, play: Play, who: Combatant | None, heeds_reactions: bool = True) -> None:
        self.play, self._who, self._heeds_reactions = play, who, heeds_reactions
        self.acts: list[Act] = []
        self.drafts: list[Play] = []
        self._player = Player(play, Book(play), self._runs)

    def _acts(self, who: Combatant) -> bool:
        return self._who is None or self._who.key in (who.key, who.owner)

    def _runs(self, who: Combatant) -> bool:
        """Whether its dues and reactions are for `auto` to settle."""
        table, is_named = self.play.table, self._who is not None and self._acts(who)
        return not table.is_hidden(who) and (is_named or not (is_party(who) or style_of(table, who) == "manual"))

    def _keep(self, made: Made) -> None:
        choice, then = made.choice, Play(self.play.game, made.before, self.play.data)
        if not (self.acts and self.acts[-1].who.key == choice.who.key):
            self.acts.append(Act(choice.who, [], []))
        self.acts[-1].lines += map(str, choice.lines)
        self.acts[-1].reasons.append(why(then, choice))
        self.drafts += made.drafts

    def _held_up(self) -> Stop | None:
        view = Play(self.play.game, self.play.table, self.play.data)
        if _owed_roll(view):
            return Stop("roll", "Auto stops for that roll.")
        offers = [one for one in open_reactions(view) if is_party(one.who)] if self._heeds_reactions else []
        if offers:
            answers = listed((f"{one.who.name}'s {one.name} ({one.line})" for one in offers), "or")
            return Stop("reaction", f"Auto stops for {answers}: another auto declines that, and goes on.")
        for fallen, trainer in to_replace(self.play.began, view.table) if self._heeds_reactions else ():
            if is_party(trainer) and not self._runs(trainer):
                line = propose("send", reserves(view.table, trainer)[0])
                return Stop("reaction", f"Auto stops for {trainer.name} to replace {fallen.name}, as with {line}.")
        return None

    def choices(self) -> Iterator[Made]:
        return self._player.turn(self._acts)

    def _play_turn(self) -> Stop | None:
        members, played = [who for who in acting(self.play.table) if self._acts(who)], len(self.drafts)
        for made in self.choices():
            self._keep(made)
            if stop := self._held_up():
                return stop
        idle = next((who for who in reversed(members) if not who.fainted), None)
        if idle and len(self.drafts) == played and (reason := why_idle(self.play, idle)):
            self.acts.append(Act(idle, [], [reason]))
        return Stop("over", f"{_why_over(self.play)}.") if is_over(self.play.table) else None

    def _before_a_turn(self) -> Stop | None:
        turn = current_turn(self.play.table)
        if turn is None or is_over(self.play.table):
            return Stop("over", f"{_why_over(self.play)}.")
        if is_party(turn.leader):
            return Stop("turn")
        if manual := _on_manual(self.play):
            return Stop("manual", f"{manual[0].name} is yours to play.")
        return self._held_up()

    def play_on(self) -> Stop:
        if self._who:
            return self._play_turn() or Stop("turn")
        last_round = self.play.encounter.round + 1
        while self.play.encounter.round <= last_round:
            turn = self._player.turn_in_hand
            if stop := self._play_turn():
                return stop
            if turn == self._player.turn_in_hand:
                self.drafts.append(self._player.pass_turn())
            if stop := self._before_a_turn():
                return stop
        return Stop("over", "Nobody of the party is able to take a turn.")


def _act_text(act: Act) -> str:
    return f"{act.who.name}: {'; '.join(act.lines) or 'waits'} ({'; '.join(act.reasons)})"


def play_for_the_gm(play: Play, who: Combatant | None) -> None:
    """A preview plays on with dice that all fall in the middle, and past any reaction that those would offer."""
    _refuse_unless_free(play, who)
    auto = Auto(play.another(Steady() if play.is_preview else None), who, heeds_reactions=not play.is_preview)
    stop = auto.play_on()
    if who and not auto.drafts:
        reason = auto.acts[0].reasons[0] if auto.acts else "it has acted"
        raise Refusal(f"There is nothing for {who.name} to do, as {reason}: type next to pass the turn.", "next")
    turns = [{"who": act.who.number, "lines": act.lines, "why": "; ".join(act.reasons)} for act in auto.acts]
    play.report(AutoPlayed(list(map(dict, turns)), stop.reason))
    play.forecast = "\n".join(map(_act_text, auto.acts)) or "Pass the turn"
    play.chance()

    play.table = auto.play.table
    for draft in auto.drafts:
        play.entries += draft.entries
        play.lines += draft.records()
    if stop.text:
        play.say(stop.text, topic="aside")


def first_choice(play: Play, who: Combatant | None) -> Choice | None:
    """Return what `auto` would do first: for a row whose turn it is, or with none named, for the GM's side."""
    made = next(Auto(play.another(Steady()), who).choices(), None)
    return made.choice if made else None
