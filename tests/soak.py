"""Random whole battles, among which every move, ability, item and talent is dealt out. It lists every fault.

In a third of them `auto` plays some of the turns.
It plays on the real data where that is there, and else on stand-ins. Each battle is seeded, so
`python -m tests.soak 1 SEED` plays it again and prints its lines.
"""

import re
import shutil
import sys
import tempfile
from argparse import ArgumentParser
from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from random import Random

from rules.common.dues import dues
from rules.common.suggestions import actions_of, open_reactions
from rules.dex.types import TYPES
from rules.engine.draft import Missing
from rules.grammar.proposals import propose
from rules.poke5e.engine.effects.registry import ABILITIES, ITEMS, effect_called
from rules.poke5e.engine.effects.sheets import Fighter
from rules.poke5e.engine.planning.options import ORDINARY_ACTIONS
from rules.text.refusal import Refusal
from rules.text.words import quoted
from tests import offers, stand_ins
from tests.auditing import Audit, Fault
from tests.dealing import GAMES, deal
from tests.entered import Entered
from tests.gm import Gm
from tests.places import SITE_DATA
from tests.training import Coach, is_trained
from tracker.files.data.installing import import_data

POKEMON = 5
MOST_ROUNDS = 4
USES_A_TURN = 3
SECRET = "Lurker"
SCENES = (
    *("sun", "rain", "snow", "hail", "sandstorm", "night", "none"),
    *("electric-terrain", "grassy-terrain", "misty-terrain", "psychic-terrain"),
)
STATUSES = ("poisoned", "burned", "paralyzed", "asleep", "frozen dc=12", "confused", "flinched", "prone", "grappled")
CIRCUMSTANCES = ("half-cover", "three-quarters-cover", "exhaustion", "exhaustion tier=3", "surprised")
FEET = (0, 5, 5, 10, 20, 35, 70)
MEDICINES = ("potion", "full-heal", "revive", "x-attack", "max-potion", "elixir", "oran-berry")
DUES = ("save", "check", "concentration", "dying", "switch", "charge", "struggle", "form", "falling")


class Typist:
    def __init__(self, gm):
        self.gm, self.lines, self.counts = gm, [], Counter()

    def answer(self, line):
        """Return a line's reply or its refusal."""
        before = self.gm.table
        self.lines.append(line)
        try:
            return self.gm(line)
        except Refusal as refusal:
            if "fault in Tallgrass" in str(refusal) or "cannot be opened" in str(refusal):
                log = self.gm.home.error_log
                raise Fault(
                    log.read_text().strip().split("\n\n")[-1][-900:] if log.exists() else str(refusal)
                ) from None
            if self.gm.table != before:
                raise Fault("a refused line changed the table") from None
            return refusal


class Battle(Typist):
    def __init__(self, gm, seed, tries_offers=True):
        super().__init__(gm)
        self.rng, self.uses_auto = Random(seed), seed % 3 == 0
        self.tries_offers, self.is_due_a_try = tries_offers, offers.seldom_twice(Random(seed))
        gm(f"new s{seed} {GAMES[seed % len(GAMES)]}")
        gm.workspace.rng = Random(seed)
        data = gm.workspace.data
        self.moves = deal(data.ids("move-index"), 4 * POKEMON, seed)
        self.abilities = deal(data.ids("ability-index") or ABILITIES.ids(), POKEMON, seed)
        self.items = deal(data.ids("item-index") or ITEMS.ids(), POKEMON, seed)
        self.bag = [*self.items, self.rng.choice(MEDICINES)]
        self.berries = [id for id in ITEMS.ids() if id.endswith("-berry")]
        self.species = sorted(data.section("blocks"))
        self.coach = Coach(gm.workspace, seed) if is_trained(seed) else None
        self.tried, self.has_tried_all = set(), set()

    def run(self, line):
        """Return the reply, or None for a refusal."""
        return self.checked(line, self.answer(line))

    def checked(self, line, answer):
        if isinstance(answer, Refusal):
            self.counts["refused"] += 1
            self.try_offers(line, answer)
            return None
        if not line.startswith("preview"):
            self.counts["lines"] += 1
            self.check()
            self.try_offers(line, answer)
        return answer

    def wanted(self, offer):
        """Not one about a move that the row does not know, which it uses by overruling; nor one for a later turn."""
        if offer.endswith(("break-free", "poltergeist WHO")):
            return False
        is_unknown = "moves=+" in offer or set(offer.split()) & set(stand_ins.PLAIN_MOVES)
        return not is_unknown and self.is_due_a_try(offer)

    def try_offers(self, line, answer):
        """The mending of an overruled line is still against the rule that it overruled."""
        if self.tries_offers and not (isinstance(answer, Refusal) and line.endswith("!")):
            for dead_end in offers.dead_ends(self.gm.workspace, line, answer, self.wanted):
                raise Fault(dead_end)

    def add(self, more):
        rng = self.rng
        moves = dict.fromkeys(self.moves.pop() for _ in range(4))
        fields = f"lv={rng.choice((2, 5, 9, 12, 18))} moves={','.join(moves)} hp={rng.randint(30, 90)}"
        ability, item = self.abilities.pop(), self.items.pop()
        species = stand_ins.species_for(ability) or stand_ins.species_for(item) or rng.choice(self.species)
        if not self.run(f"add {species} {fields} ability={ability} item={quoted(item)} {more}"):
            raise Fault("what was dealt could not be added")

    def set_up(self):
        self.run("trainer Ann lv=10 hp=40 ac=12 str=10 dex=12 con=12 int=10 wis=12 cha=10")
        self.add("owner=ann")
        self.add("owner=ann")
        foes = "owner=gary" if self.rng.random() < 0.4 else ""
        if foes:
            self.run("trainer Gary foe lv=10")
        self.add(foes)
        self.add(foes)
        self.add(self.rng.choice(("", "", "", f"name={SECRET} hidden")))
        for line in self.coach.training() if self.coach else ():
            if isinstance(self.answer(line), Refusal):
                raise Fault("what was dealt could not be given")
        if self.rng.random() < 0.6:
            self.run(f"scene {self.rng.choice(SCENES)}")
        self.run("init ann")
        self.run("next")

    def check(self):
        table = self.gm.table
        for who in table.combatants.values():
            if who.hp is not None and not (0 <= who.hp <= who.max_hp and who.temp_hp >= 0):
                raise Fault(f"{who.name} has {who.hp}/{who.max_hp} HP")
            if who.hp == 0 and not who.fainted:
                raise Fault(f"{who.name} is up at 0 HP")
            for id, state in Fighter.of(who).effects.items():
                self.check_effect(who, id, state)

    def check_effect(self, who, id, state):
        effect, source = effect_called(id), self.gm.table.get(state.by)
        gone = who.fainted or who.place != "out"
        if (gone and not effect.lasts_past_fight) or state.passing:
            raise Fault(f"{id} has outlived its bearer's time in the fight, or its move")
        if state.concentration and not (source and Fighter.of(source).concentrating and not source.fainted):
            raise Fault(f"{id} has outlived its source's concentration")
        if effect.holds_status and not who.has(effect.holds_status):
            raise Fault(f"{id} has outlived its status")

    def compare(self, preview, reply, target):
        """A result must be one that its preview allowed."""
        odds, result, now = preview.result, reply.result, self.gm.table.get(target.key)
        undecided = result.get("success") is None or re.search(r" fails: |becomes|settled again|must make", reply.text)
        if undecided or odds.get("chance") is None or "times" in preview.text:
            return
        if odds["chance"] == (0 if result["success"] else 1):
            raise Fault(f"the chance was {odds['chance']}, and success is {result['success']}")
        felled = bool(now and now.fainted and not target.fainted)
        if odds["faint_chance"] == (0 if felled else 1):
            raise Fault(f"the chance of a faint was {odds['faint_chance']}, and fainted is {felled}")
        span = re.search(r"(?<![−+\d])(\d+)(?:-(\d+))? damage", preview.text)
        if span and result["success"] and not result["critical"] and odds["damage_bonus"] is not None:
            if not int(span[1]) <= result["dealt"] <= int(span[2] or span[1]):
                raise Fault(f"the range was {span[0]}, and it dealt {result['dealt']}")
            self.counts["ranges compared"] += 1

    def others(self, who):
        return [one for one in self.gm.table.out if one.species and one.key != who.key and not one.fainted]

    def target_for(self, who):
        others = self.others(who)
        foes = [one for one in others if one.side != who.side]
        return self.rng.choice(foes if foes and self.rng.random() < 0.8 else others or [who])

    def act(self, who):
        """Use what it has yet to try, and then trade plain blows."""
        rng, target = self.rng, self.target_for(who)
        actions = actions_of(self.gm.workspace.draft(), who, target)
        untried = [one for one in actions if (who.key, one.id) not in self.tried]
        if len(untried) <= USES_A_TURN:
            self.has_tried_all.add(who.key)
        for action in rng.sample(untried, min(len(untried), USES_A_TURN)) or rng.sample(actions, 1):
            self.tried.add((who.key, action.id))
            if action.spends == "reaction":
                self.trade_blows(who, target)
            self.try_out(who, action)
        self.trade_blows(who, target)

    def targets_for(self, who, action):
        """Its one target, or now and then everyone, or a share of its attacks for each."""
        rng, others = self.rng, self.others(who)
        if action.target is None or len(others) < 2 or rng.random() >= 0.15:
            return [action.target] if action.target else []
        return rng.choices(others, k=action.aim.most) if action.aim.shared else others

    def try_out(self, who, action):
        """Use it until it works, and then perhaps again, or with other picks."""

        def use(**picked):
            targets = self.targets_for(who, action)
            line = offers.chosen(action.at(targets), action.choices, self.rng.choice)
            dist = self.rng.choice(FEET) if targets and self.rng.random() < 0.1 else None
            return self.use(line.plus(**picked, dist=dist), targets)

        for _ in range(3):
            if not (reply := use()) or reply.result.get("success") is not False:
                break
        picks = (action.choices | action.optional_choices).get("pick", ())
        for pick in self.rng.sample(picks, min(len(picks), 2)):
            use(pick=pick)
        if not picks and self.rng.random() < 0.15:
            use()

    def trade_blows(self, one, other):
        for user, target in ((one, other), (other, one)):
            self.use(propose("use", user, self.rng.choice(stand_ins.PLAIN_MOVES), [target]).overruling(), [target])

    def use(self, line, targets):
        """A line that a rule forbids is overruled."""
        target = self.gm.table.get(targets[0].key) if len(targets) == 1 else None
        preview = self.run(f"preview {line}")
        if reply := self.run(str(line if preview else line.overruling())):
            self.counts["uses"] += 1
            if preview and target:
                self.compare(preview, reply, target)
            self.call_on_talents(0.15)
            self.react()
            self.settle_dues()
        return reply

    def call_on_talents(self, chance):
        """Whether or not any is on offer. A line that runs must have had a preview."""
        while self.coach and self.coach.rng.random() < chance:
            line = self.coach.line()
            preview = line.startswith("preview") or self.run(f"preview {line}")
            if self.run(line):
                if not preview:
                    raise Fault("it ran, and its preview was refused")
                self.counts["lines for talents"] += 1
                self.react()

    def react(self):
        for _ in range(12):
            reactions = open_reactions(self.gm.workspace.draft())
            if not reactions or self.rng.random() >= 0.7:
                return
            reaction = self.rng.choice(reactions)
            line = str(offers.chosen(reaction.line, reaction.choices, self.rng.choice))
            answer = self.answer(line)
            if isinstance(answer, Refusal) and not (isinstance(answer, Missing) or offers.choice_asked(answer)):
                raise Fault(f"it was offered, and is refused: {answer}")
            if not self.checked(line, answer):
                return
            self.counts["talents' reactions" if reaction.cost else "reactions"] += 1

    def settle_dues(self):
        for _ in range(12):
            owed = (due for due in dues(self.gm.workspace.draft()) if due.kind in DUES)
            lines = [due.lines[0] for due in owed if due.lines]
            if not lines or not self.run(str(lines[0])):
                return
            self.counts["falls due"] += lines[0].verb == "fall"
            self.react()

    def undo(self):
        after = self.gm.table
        self.run("undo")
        self.run("redo")
        if self.gm.table != after:
            raise Fault("undo and redo did not come back to the same table")
        self.counts["undos"] += 1
        if self.rng.random() < 0.5:
            self.run(self.rng.choice(("undo", "undo uses")))

    def meddle(self, who):
        """One of the GM's own lines."""
        rng, row = self.rng, who.number
        lines = (
            *[f"hit {row} {rng.choice(('4', '3d6', max((who.hp or 0) * 2 // 3, 1)))} {rng.choice(TYPES)}"] * 3,
            *[f"status {row} {rng.choice(STATUSES)}"] * 3,
            f"set {row} item={rng.choice(self.berries)}",
            f"cure {row}",
            f"heal {row} 2d10",
            f"save {row} {rng.choice(stand_ins.SCORES)} dc=12",
            f"scene {rng.choice(SCENES)}",
        )
        if self.run(rng.choice(lines)):
            self.react()

    def get_about(self, who):
        """A height, a move, a fall, an ordinary action, cover or exhaustion."""
        rng, row, target = self.rng, who.number, self.target_for(who)
        action = rng.choice(ORDINARY_ACTIONS)
        if rng.random() < 0.3:
            targets = [target] if action in ("help", "grapple", "shove") else []
            self.counts["ordinary actions"] += bool(self.use(propose("use", who, action, targets), targets))
            return
        lines = (
            *[f"fly {rng.choice((row, target.number))} {rng.choice(('', *FEET))}"] * 2,
            f"move {row} {rng.choice(FEET)}",
            f"move {row} {rng.choice(FEET)} {rng.choice(('up', 'down'))}=5",
            f"{rng.choice(('fall', 'land'))} {row}",
            f"status {target.number} {rng.choice(CIRCUMSTANCES)}",
        )
        if self.run(line := rng.choice(lines)):
            self.counts[line.split()[0]] += 1
            self.react()

    def switch(self, who):
        """Once it has fainted or tried everything, and now and then besides."""
        bench = [one for one in self.gm.table.combatants.values() if (one.owner, one.place) == (who.owner, "benched")]
        is_done = bench and who.key in self.has_tried_all and bench[0].key not in self.has_tried_all
        if bench and (who.fainted or is_done or self.rng.random() < 0.08):
            self.counts["switches"] += bool(self.run(f"send {bench[0].number} for={who.number}"))
            self.react()

    def revive(self):
        """So that it has the chance to try the rest of what it was dealt."""
        for who in self.gm.table.combatants.values():
            if who.species and who.fainted and who.key not in self.has_tried_all and self.rng.random() < 0.7:
                self.run(f"revive {who.number}")
                self.run(f"heal {who.number}")

    def use_from_the_bag(self, who):
        """An item that needs a pick says so in its refusal."""
        line = f"use ann {quoted(self.bag.pop())} {who.number}"
        if not self.run(line) and (choice := offers.choice_asked(self.answer(line))):
            self.run(f"{line} {choice}")

    def leave_to_auto(self, leader):
        """The party's turn is played by name. On the GM's side, half of the time it goes on to the party's."""
        audit = Audit(self.gm, leader if leader.side == "party" or self.rng.random() < 0.5 else None)
        if self.checked(audit.line, audit.run(self.answer)):
            self.react()
            self.settle_dues()
        self.counts += audit.counts

    def take_turn(self):
        table, rng = self.gm.table, self.rng
        if self.uses_auto and table.encounter.turn and rng.random() < 0.5:
            self.leave_to_auto(table.get(table.encounter.turn))
            table = self.gm.table
        leader = table.get(table.encounter.turn)
        who = leader and table.battler(leader)
        if who:
            self.switch(who)
            who = self.gm.table.battler(self.gm.table.get(leader.key))
        if who and who.side == "party" and self.bag:
            self.use_from_the_bag(who)
        if who and who.species and not who.fainted:
            while rng.random() < 0.4:
                self.get_about(self.gm.table.get(who.key))
            self.act(self.gm.table.get(who.key))
            if rng.random() < 0.6:
                self.meddle(self.gm.table.get(who.key))
        self.call_on_talents(0.5)
        if rng.random() < 0.08:
            self.undo()
        self.settle_dues()
        self.run("next !")
        self.react()
        self.settle_dues()
        self.revive()

    def is_over(self):
        table = self.gm.table
        up = {who.side for who in table.combatants.values() if who.species and not who.fainted and who.place != "fled"}
        return len(up) < 2 or table.encounter.round > MOST_ROUNDS

    def play(self):
        self.set_up()
        for _ in range(60):
            if self.is_over():
                break
            self.take_turn()
        is_caught = any(who.name == SECRET and who.owner for who in self.gm.table.here_and_in_pc)
        if SECRET in str(self.gm.players()) and not is_caught:
            raise Fault("the players were shown a hidden row")
        self.run("end !")
        for who in self.gm.table.combatants.values():
            fighter = Fighter.of(who)
            if fighter.concentrating or not all(effect_called(id).lasts_past_fight for id in fighter.effects):
                raise Fault(f"{list(fighter.effects)} has outlived the fight")
        self.run(self.rng.choice(("rest", "rest short", "rest center")))
        self.call_on_talents(0.6)


def play_each(gm, seeds, battle_for):
    """Return what was done, and each fault with its seed and last line."""
    counts, faults = Counter(), []
    for seed in seeds:
        battle = battle_for(seed)
        try:
            battle.play()
        except Fault as fault:
            faults.append(f"seed {seed}, `{battle.lines[-1]}`: {fault}")
        counts += battle.counts + Counter(battles=1)
        if len(seeds) == 1:
            print(*battle.lines, sep="\n")
        shutil.rmtree(gm.workspace.session.folder)
    return counts, faults


def soak(gm, seeds, tries_offers=True):
    return play_each(gm, seeds, lambda seed: Battle(gm, seed, tries_offers))


def _arguments():
    parser = ArgumentParser("python -m tests.soak", description=__doc__)
    parser.add_argument("battles", type=int)
    parser.add_argument("first_seed", type=int, nargs="?", default=0)
    parser.add_argument("--stand-ins", action="store_true", help="use invented data, even if the real data is there")
    parser.add_argument("--quick", action="store_true", help="do not try the lines that are offered")
    parser.add_argument("--missed", action="store_true", help="list the declarations' functions that never ran")
    return parser.parse_args()


def main():
    asked, entered = _arguments(), Entered()
    with tempfile.TemporaryDirectory() as folder:
        gm = Gm(Path(folder))
        if asked.stand_ins or not SITE_DATA.exists():
            stand_ins.install(gm.home)
        else:
            import_data(gm.home, [SITE_DATA], None)
        with entered.playing if asked.missed else nullcontext():
            counts, faults = soak(gm, range(asked.first_seed, asked.first_seed + asked.battles), not asked.quick)
    if asked.missed:
        print(*entered.report(), sep="\n")
    print(*faults, dict(counts), f"{len(faults)} faults", sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
