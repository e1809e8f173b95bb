"""Holding an `auto` to its promises, by typing the lines that it reports again with the same dice."""

import re
from collections import Counter
from copy import copy
from math import ceil

from msgspec import Struct

from rules.common.dues import dues
from rules.common.suggestions import open_reactions
from rules.common.turns.order import current_turn
from rules.common.turns.owed import acting
from rules.common.turns.spent import spent
from rules.engine.draft import Missing
from rules.game.play import Play
from rules.tactics.styles import style_of
from rules.text.refusal import Refusal
from saves.format.reading import read_played
from tracker import running

PLAYERS_ROLLS = ("save", "check", "concentration", "dying")
_FEET_FOR_EACH = {"emanation": 5, "sphere": 5, "cylinder": 5, "cone": 10, "line": 30}
_REASONS = "No turn is in hand|Nobody is left|no Pokémon to fight|is on manual|There is nothing for|and not of"


class Fault(Exception):
    pass


def owed_rolls(play):
    party = (due for due in dues(play) if due.who and due.who.side == "party")
    return [due for due in party if due.kind in PLAYERS_ROLLS and due.lines[0].verb == "check"]


def party_reactions(play):
    return [one for one in open_reactions(play) if one.who.side == "party"]


def _is_opposed(one, other):
    return (one.side == "party") != (other.side == "party")


def _listed(given):
    return [] if given is None else list(given) if isinstance(given, tuple | list) else [given]


def _starts_with(line, offer):
    words = str(offer).split()
    return line.split()[: len(words)] == words or line.split()[:3] == words[:3]


class Typed(Struct):
    """One of its lines, as it went when typed."""

    line: str
    verb: str
    who: object
    arguments: dict
    before: Play
    after: Play

    @property
    def targets(self):
        return list({one.key: one for one in _listed(self.arguments.get("targets"))}.values())

    @property
    def is_a_reaction(self):
        return any(_starts_with(self.line, one.line) for one in open_reactions(self.before))

    @property
    def offers_a_reaction(self):
        """To the party. One that is only still open has been declined."""
        earlier = () if self.verb in ("use", "next") else [str(one.line) for one in party_reactions(self.before)]
        after = Play(self.after.game, self.after.table, self.after.data)
        return any(str(one.line) not in earlier for one in party_reactions(after))

    @property
    def due(self):
        offers = ((due.kind, line) for due in dues(self.before) for line in due.lines)
        return next((kind for kind, line in offers if _starts_with(self.line, line)), None)

    @property
    def action(self):
        play, target = self.before, next(iter(self.targets), None)
        lists = (listing for one in play.game.rulesets for listing in (one.actions, one.other_actions))
        actions = (one for listing in lists for one in listing(play, self.who, target or play.table.battler(self.who)))
        return next((one for one in actions if one.id == self.line.split()[2]), None)


class Audit:
    """One `auto`, or `auto WHO` for a row. `counts` has what there was to check."""

    def __init__(self, gm, named=None):
        self.gm, self.named, self.counts = gm, named, Counter()
        self.line = f"auto {named.number}" if named else "auto"

    def _view(self, table, rng=None):
        return Play(self.gm.workspace.game, table, self.gm.workspace.data, rng)

    def _is_named(self, who):
        return self.named is not None and self.named.key in (who.key, who.owner)

    def run(self, answer):
        """`answer` runs a line, and returns its reply or its refusal. So does this."""
        table, dice = self.gm.table, copy(self.gm.workspace.rng)
        preview = answer(f"preview {self.line}")
        if (self.gm.table, self.gm.workspace.rng.getstate()) != (table, dice.getstate()):
            raise Fault("the preview changed the table, or drew on the dice")
        reply = answer(self.line)
        self._check_refusal(self._view(table), reply)
        if not isinstance(reply, Refusal):
            self._check_preview(preview, reply)
            self._check_lines(list(self._typed_again(table, dice, reply)), reply.result["stopped"])
        return reply

    def _check_refusal(self, play, reply):
        turn, is_refused = current_turn(play.table), isinstance(reply, Refusal)
        is_a_players = owed_rolls(play) or (turn and turn.leader.side == "party" and not self.named)
        self.counts["autos refused for a player"] += bool(is_a_players)
        if is_a_players and not is_refused:
            raise Fault("it ran while a roll was owed, or on the party's turn")
        if is_refused and not (is_a_players or isinstance(reply, Missing) or re.search(_REASONS, str(reply))):
            raise Fault(f"it was refused for no cause of its own: {reply}")

    def _check_preview(self, preview, reply):
        if isinstance(preview, Refusal):
            raise Fault(f"it ran, and its preview was refused: {preview}")
        first = next(self.gm.workspace.session.steps_back())
        if read_played(first)[0].verb != "next" and _reported(preview)[:1] != _reported(reply)[:1]:
            raise Fault(f"its preview began with {_reported(preview)[:1]}, and it with {_reported(reply)[:1]}")

    def _typed_again(self, table, dice, reply):
        """It reports no `next`, so those are placed by its step's record."""
        workspace, reported = self.gm.workspace, _reported(reply)
        for played in read_played(next(workspace.session.steps_back())):
            if played.verb != "next" and not reported:
                raise Fault(f"it played a {played.verb} that it did not report")
            line, play = "next" if played.verb == "next" else reported.pop(0), self._view(table, dice)
            try:
                call = running.parse(workspace, play, line.removesuffix("!").strip())
                running.perform(workspace, play, call)
            except Refusal as refusal:
                raise Fault(f"`{line}` is refused when typed with no !: {refusal}") from None
            who = next(iter(_listed(call.arguments.get("who"))), None)
            yield Typed(line, played.verb, who, call.arguments, self._view(table), play)
            table = play.table
        if reported or table != self.gm.table:
            raise Fault(f"{_reported(reply)} gives another table when typed")

    def _check_lines(self, lines, stopped):
        self.counts.update({"autos": 1, f"autos stopped by {stopped}": 1})
        for one in lines:
            self._check_dice(one)
            if one.verb == "next":
                self._check_passing(one)
                continue
            self.counts[f"auto's {'reactions' if one.is_a_reaction else 'dues' if one.due else one.verb}"] += 1
            self._check_whose(one)
            if one.verb == "use" and not one.is_a_reaction:
                self._check_action(one)
                self._check_targets(one)
        for one in lines[:-1]:
            if owed_rolls(self._view(one.after.table)) or one.offers_a_reaction or self._must_replace(one):
                raise Fault(f"it played on after `{one.line}`, which the party was to answer")

    def _must_replace(self, one):
        """Whether a line has fainted a player's Pokémon, and they have another."""
        before, table = one.before.table, one.after.table
        fallen = [who for who in table.out if who.side == "party" and who.fainted and not before.get(who.key).fainted]
        owners = {who.owner for who in fallen if who.owner and not self._is_named(table.get(who.owner))}
        return any(who.place == "benched" and not who.fainted for key in owners for who in table.team(table.get(key)))

    def _check_dice(self, one):
        """A player rolls d20s and statuses. Dice such as Harden's are the tracker's own, whoever types the line."""
        for roll in one.after.dice.fresh:
            by = roll.by
            is_a_players = by and by.side == "party" and (roll.sides == 20 or by.has(roll.name.split()[0]))
            # A row that it is told to play rolls for its own move, and again where a reaction has that replayed.
            if is_a_players and not (one.verb == "use" and self._is_named(by)):
                raise Fault(f"`{one.line}` made {by.name}'s roll, {roll.name}")

    def _check_passing(self, one):
        table = one.before.table
        for who in acting(table):
            if self.named or who.side == "party" or (style_of(table, who) == "manual" and not who.fainted):
                raise Fault(f"it passed the turn of {who.name}")

    def _check_whose(self, one):
        table, who = one.before.table, one.who
        if table.is_hidden(table.get(who.owner) or who if one.verb == "send" else who):
            raise Fault(f"`{one.line}` plays a hidden row")
        is_the_gms = who.side != "party" and style_of(table, table.get(who.owner) if one.verb == "send" else who)
        if is_the_gms in (False, "manual") and not self._is_named(table.get(who.owner) or who) | self._is_named(who):
            raise Fault(f"`{one.line}` plays a row of the party's, or one on manual")

    def _check_action(self, one):
        play, action = one.before, one.action
        if one.due in ("repeat", "berry"):  # Another's move or ability compels it, at once.
            return
        if one.who.key not in [who.key for who in acting(play.table)]:
            raise Fault(f"`{one.line}` is out of turn")
        if action and action.spends != "free" and action.spends in spent(play, one.who):
            raise Fault(f"`{one.line}` spends its {action.spends} again")

    def _check_targets(self, one):
        table, opposed = one.before.table, [who for who in one.targets if _is_opposed(one.who, who)]
        if one.due == "struggle":  # Confusion chooses.
            return
        if opposed and (one.who.is_trainer or any(who.is_trainer or table.is_hidden(who) for who in opposed)):
            raise Fault(f"`{one.line}` is by a trainer, at one, or at a hidden row")
        if opposed and len(one.targets) > 1 and not one.action.aim.shared:
            self.counts["auto's areas"] += 1
            out = [who for who in table.out if who.species and not who.fainted and _is_opposed(one.who, who)]
            area = re.search(rf"(\d+) ft ({'|'.join(_FEET_FOR_EACH)})", one.action.outlook().wording().reach)
            holds = ceil(int(area[1]) / _FEET_FOR_EACH[area[2]]) if area else len(out)
            if opposed != one.targets or len(opposed) > min(holds, ceil(len(out) / 2)):
                raise Fault(f"`{one.line}` holds more than an area does")


def _reported(reply):
    return [line for turn in reply.result["turns"] for line in turn["lines"]]
