"""`undo WORDS` against its twin, in random play: python -m tests.twins SESSIONS [GAME...]

The twin is made by typing the later lines again, without that one. Each die is a function of its line and its roll.
"""

import sys
import tempfile
from collections import Counter
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from random import Random
from unittest.mock import patch

from msgspec import Struct
from msgspec.structs import replace

from rules.engine.draft import Draft
from rules.game.play import Play
from rules.model.state import Table
from rules.poke5e.engine.reactions.window import Window, closed
from rules.text.refusal import Refusal
from rules.text.words import brief
from saves.take_back import playing
from tests import lines
from tests.auditing import owed_rolls
from tests.dealing import GAMES
from tests.gm import Gm
from tests.invented import write_data
from tests.training import Coach
from tracker import running
from tracker.files.data.installing import import_data
from tracker.language.words import tidy
from tracker.views.gm import state_json

CAUSES = {
    "could not have run": "could not have run",
    "overwrote all": "overwritten",
    "never rolled": "a player's die",
    "another encounter": "another encounter",
}
_WITHIN = 12  # How far back a line is taken from.
_BODY = "lv=5 hp=90/90 ac=12 str=14 dex=14 con=14 int=14 wis=14 cha=14 ability= moves=thump,flurry,squall !"
_FOR_TALENTS = (
    "define move thump type=normal attack=melee damage=1d8 pp=40",
    "define move flurry type=normal attack=ranged damage=1d4 attacks=2 pp=40",
    "define move squall type=flying save=dex damage=2d4 status=poisoned pp=40",
    f"trainer Gary foe hp=30; add rattata owner=gary; set eevee,pidgeys,rattata {_BODY}",
)


class Typed(Struct):
    """A line, with what it met and what it did."""

    text: str
    serial: int
    before: Table
    play: Play
    step: int = 0


class Dice:
    """The faces of any roll of the line whose serial is `line`."""

    def __init__(self, seed):
        self.seed, self.line, self.serials = seed, 0, {}
        self.rolled, self.may_repeat = set(), True

    def faces(self, name, first):
        for index in count(first):
            die = f"{self.seed} {self.line} {name} {index}"
            assert self.may_repeat or die not in self.rolled, f"{die} was rolled again"
            yield Random(die)

    @contextmanager
    def in_use(self):
        dice, faces, draw, step = self, Draft.faces, Draft.draw, playing._Replay._step

        class Loaded:
            def __init__(self, sources):
                self.randint = lambda low, high: next(sources).randint(low, high)

        def loaded_faces(play, name, wanted, sides, by, stream="roll"):
            had = len(play.dice.kept.get(f"{name} d{sides}", ())) + len(play.dice.left(stream))
            with patch.object(play, "_rng", play._rng and Loaded(dice.faces(f"{name} d{sides}", had))):
                return faces(play, name, wanted, sides, by, stream)

        def loaded_draw(play, label, choose):
            return draw(play, label, lambda rng: choose(next(dice.faces(label, 0))))

        def noting_step(replay, then, *rest):
            dice.line = dice.serials[then.step.id]
            return step(replay, then, *rest)

        with (
            patch.multiple(Draft, faces=loaded_faces, draw=loaded_draw),
            patch.object(playing._Replay, "_step", noting_step),
        ):
            yield


def _numbers_in_use(table):
    encounters = [
        (table.encounter, table.combatants),
        *((one.encounter, one.combatants) for one in table.parked.values()),
    ]
    return {n for one, rows in encounters for n in (*one.spent_numbers, *(who.number for who in rows.values()))}


def _meaning(play):
    """A name can come to mean another row, `next` another turn, or `generate` other species. It then has no twin."""
    record = play.record()
    return record.rows, record.fields, record.decided, record.answers, record.verb == "generate" and record.drawn


def _as_played(table):
    """A line that can still be answered keeps any die that it no longer needs, such as the second of two d20s."""
    window = Window.of(table.encounter)
    return closed(table), [(line.rows, line.offers, line.waits) for line in window.lines]


def _shown(play):
    return state_json(play, "")


class Twins:
    def __init__(self, gm, game, seed):
        self.gm, self.game, self.rng, self.dice = gm, game, Random(f"{game} {seed}"), Dice(seed)
        self.typed, self.tally, self._serials = [], Counter(), count(1)
        self.coach = None

    def _type(self, text, serial, table):
        self.dice.line = serial
        play = Play(self.gm.workspace.game, table, self.gm.workspace.data, Random())
        call = running.parse(self.gm.workspace, play, tidy(text))
        if call.command.reach != "table":
            raise Refusal("It makes no step.")
        running.perform(self.gm.workspace, play, call)
        return Typed(text, serial, table, play)

    def _a_blow(self):
        rng, out = self.rng, [who.number for who in self.gm.table.out if who.species and not who.fainted]
        if owed := owed_rolls(self.gm.workspace.draft()):
            return str(owed[0].lines[0])
        if len(out) < 3:
            return None
        user, *targets = rng.sample(out, rng.choice((2, 2, 3)))
        move = rng.choice(("flurry", "squall", *["thump"] * (2 - len(targets))))
        return f"use {user} {move} {','.join(map(str, targets))}"

    def _a_line(self):
        """With a coach, most are blows and what talents do about them."""
        coach, draw = self.coach, self.coach and self.rng.random()
        if coach and draw < 0.7 and self.gm.table.out:
            line = coach.line() if draw < 0.15 else (self.rng.random() < 0.7 and coach.answer()) or self._a_blow()
            if line:
                return line
        return lines.sensible(self.rng, self.gm.workspace)

    def train(self, seed):
        self.coach = Coach(self.gm.workspace, seed)
        self.gm(*_FOR_TALENTS)
        for line in self.coach.training():
            self.gm(line)

    def play_a_line(self):
        with suppress(Refusal):
            typed = self._type(self._a_line(), next(self._serials), self.gm.table)
            self.gm.workspace.session.record(f"{tidy(typed.text)} #{typed.serial}", typed.play)
            typed.step = self.gm.workspace.session.head.step
            self.dice.serials[typed.step] = typed.serial
            self.typed.append(typed)
            self._note_dice(typed)

    def _note_dice(self, typed):
        for name, faces in typed.play.dice.kept.items():
            self.dice.rolled |= {f"{self.dice.seed} {typed.serial} {name} {index}" for index in range(len(faces))}

    def _type_again(self, old, table):
        """A row keeps its key and its number, so those that had been given out by then are not free."""
        if not old.play.dice.decided.keys() & {"key 1", "numbers 1"}:
            return self._type(old.text, old.serial, table)
        spent = table.encounter.spent_numbers
        given = {n for name, numbers in old.play.dice.decided.items() if name.startswith("numbers") for n in numbers}
        gaps = set(range(1, max(given, default=0))) - given - _numbers_in_use(table)
        first_key = old.play.dice.decided.get("key 1", (table.next_key,))[0]
        padded = replace(table, next_key=first_key, encounter=replace(table.encounter, spent_numbers=(*spent, *gaps)))
        new = self._type(old.text, old.serial, padded)
        new.before = table
        new.play.edit_encounter(spent_numbers=spent)
        new.play.edit_table(next_key=max(new.play.table.next_key, table.next_key))
        return new

    def twin(self, at):
        """Return the later lines typed again; or the first that is refused; or None if one has changed its meaning."""
        table, again = self.typed[at].before, []
        for old in self.typed[at + 1 :]:
            try:
                new = self._type_again(old, table)
            except Refusal:
                new = None
            if old.play.answers and not (new and new.play.answers):
                continue
            if new is None:
                return old
            if _meaning(new.play) != _meaning(old.play):
                return None
            new.step, table = old.step, new.play.table
            again.append(new)
        return again

    def _check_refusal(self, text, at, twin, story):
        cause = next((cause for words, cause in CAUSES.items() if words in text), None)
        assert cause, (text, story)
        named = [one for one in self.typed[at + 1 :] if f"later {brief(f'{tidy(one.text)} #{one.serial}', 80)}" in text]
        assert named, (text, story)
        if cause == "could not have run":
            assert not isinstance(twin, list), (text, story)
        if cause == "overwritten" and isinstance(twin, list):
            now = self.gm.workspace.draft()
            left = twin[-1].play if twin else Play(now.game, self.typed[at].before, now.data)
            assert _shown(left) == _shown(now), (text, story)
        self.tally[cause] += 1

    def _check_twin(self, at, twin, story):
        session = self.gm.workspace.session
        assert _as_played(session.table) == _as_played(twin[-1].play.table if twin else self.typed[at].before), story
        told = {step.id: step.entries for step in session.steps_back() if not step.takes_back}
        assert [told.get(one.step) for one in twin] == [tuple(one.play.entries) for one in twin], story
        assert len(told.keys() & {one.step for one in self.typed[at:]}) == len(twin), story

    def take_one_back(self):
        gm, here = self.gm, self.gm.table.encounter.key
        recent = list(enumerate(self.typed))[-_WITHIN:-1]
        places = [at for at, one in recent if one.before.encounter.key == one.play.encounter.key == here]
        if not places:
            return
        at, present = self.rng.choice(places), gm.table
        twin, story = self.twin(at), [one.text for one in self.typed[at:]]
        self.dice.may_repeat = False
        try:
            gm(f"undo #{self.typed[at].serial}")
        except Refusal as refusal:
            self._check_refusal(str(refusal), at, twin, story)
            return
        finally:
            self.dice.may_repeat = True
        if isinstance(twin, list):
            self._check_twin(at, twin, story)
            self.typed[at:] = twin
            self.tally["twin"] += 1
        else:
            self.tally["taken back, with no twin"] += 1
            gm("undo")
            assert gm.table == present


def play_with_twins(gm, game, seed, length):
    """Return how each of some attempts to take back a line ended. Raises if one ends in a wrong table."""
    twins = Twins(gm, game, seed)
    gm(lines.opening(game))
    if game in GAMES and seed % 3:
        twins.train(seed)
    gm("next" if seed % 4 < 3 else "note before round 1")
    with twins.dice.in_use():
        for _ in range(length):
            twins.play_a_line()
            if twins.rng.random() < 0.15:
                twins.take_one_back()
    gm.players()
    assert Gm(gm.home.path).table == gm.table
    return twins.tally


def main(sessions, *games):
    for game in games or lines.TABLES:
        tally = Counter()
        for seed in range(int(sessions)):
            with tempfile.TemporaryDirectory() as folder:
                gm = Gm(Path(folder, "home"))
                if seed % 2:
                    import_data(gm.home, [write_data(Path(folder, "data"))], None)
                try:
                    tally += play_with_twins(gm, game, seed, 200)
                except AssertionError as fault:
                    print(f"{game}, seed {seed}: {fault}", flush=True)
        shares = ", ".join(f"{how} {number / tally.total():.1%}" for how, number in tally.most_common())
        print(f"{game}: of {tally.total():,} lines, {shares}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
