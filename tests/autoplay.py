"""Random fights played to their end by `auto`, each of which is audited: python -m tests.autoplay FIGHTS [FIRST_SEED]

It plays on the real data where that is there, and else on stand-ins. With one fight it prints the lines.
"""

import sys
import tempfile
import traceback
from pathlib import Path
from random import Random

from rules.common.dues import dues
from rules.common.turns.order import current_turn
from rules.common.turns.owed import acting
from rules.dex.types import TYPES
from rules.poke5e.engine.effects.registry import ABILITIES, ITEMS
from rules.tactics.rehearsal import Rehearsal
from rules.tactics.sides import is_over
from rules.text.refusal import Refusal
from rules.text.words import quoted
from tests import offers, stand_ins
from tests.auditing import Audit, Fault, owed_rolls, party_reactions
from tests.dealing import deal
from tests.gm import Gm
from tests.places import SITE_DATA
from tests.soak import SCENES, STATUSES, Typist, play_each
from tests.training import Coach, is_trained
from tracker.files.data.installing import import_data

GAMES = ("5e", "5e-2018", "pte")
MOST_ROUNDS = 5
MOST_POKEMON = 10
_TACTICS = ("", "", "", "tactics=sharp", "tactics=instinct", "tactics=timid", "tactics=manual")
_PTE_MOVES = ("bop", "chop", "clout", "jab", "nip", "swat")
_PTE_EFFECTS = ("", "", "special", "status=burn", "status=poison on=15", "stage=defense-1", "self-stage=attack+1")


class Fight(Typist):
    """Two trainers of the party, perhaps a foe, and some of the wild. The players are away for most of their turns."""

    def __init__(self, gm, seed):
        super().__init__(gm)
        self.rng, self.game = Random(seed), GAMES[seed % len(GAMES)]
        gm(f"new a{seed} {self.game}")
        gm.workspace.rng, data = Random(seed), gm.workspace.data
        self.coach = Coach(gm.workspace, seed) if self.game != "pte" and is_trained(seed) else None
        if self.game != "pte":
            self.moves = deal(data.ids("move-index"), 3 * MOST_POKEMON, seed)
            self.abilities = deal(data.ids("ability-index") or ABILITIES.ids(), MOST_POKEMON, seed)
            self.items = deal(data.ids("item-index") or ITEMS.ids(), MOST_POKEMON, seed)
            self.species = sorted(data.section("blocks"))

    def must(self, line):
        if isinstance(answer := self.answer(line), Refusal):
            raise Fault(f"it is refused: {answer}")

    def _for_5e(self):
        rng, ability, item = self.rng, self.abilities.pop(), self.items.pop()
        moves = dict.fromkeys((*(self.moves.pop() for _ in range(3)), rng.choice(stand_ins.PLAIN_MOVES)))
        species = stand_ins.species_for(ability) or stand_ins.species_for(item) or rng.choice(self.species)
        item = rng.choice((item, item, "oran-berry"))
        return f"{species} lv={rng.choice((5, 9, 12))} moves={','.join(moves)} ability={ability} item={quoted(item)}"

    def _for_pte(self):
        rng = self.rng
        stats = ("attack", "defense", "special-attack", "special-defense", "speed")
        figures = " ".join(f"{stat}={rng.randint(6, 16)}" for stat in stats)
        moves = ",".join(rng.sample(_PTE_MOVES, 3))
        return f"{rng.choice(('machop', 'gastly', 'onix'))} lv=6 {figures} moves={moves} {rng.choice(('', 'sky=8'))}"

    def add(self, *more):
        pokemon = self._for_pte() if self.game == "pte" else self._for_5e()
        self.must(f"add {pokemon} hp={self.rng.randint(15, 60)} {' '.join(more)} !")

    def trainer(self, name, *more):
        in_5e = "ac=12 str=10 dex=12 con=12 int=10 wis=12 cha=10 bag=potion:2,full-heal:1,x-attack:1"
        figures = f"speed={self.rng.randint(6, 16)}" if self.game == "pte" else in_5e
        self.must(f"trainer {name} {' '.join(more)} lv=10 hp=40 {figures}")
        for _ in range(self.rng.randint(1, 2)):
            self.add(f"owner={name}")

    def set_up(self):
        rng = self.rng
        for name in _PTE_MOVES if self.game == "pte" else ():
            damage = rng.choice(("", *(f"damage={dice} type={rng.choice(TYPES)}" for dice in ("1d6", "2d6", "2d8+4"))))
            reach = rng.choice(("melee", "melee", "6"))
            self.must(f"define move {name} ac={rng.randint(2, 6)} {damage} range={reach} {rng.choice(_PTE_EFFECTS)}")
        for name in ("Ann", "Bo", "Cy")[: rng.randint(2, 3)]:
            self.trainer(name)
        if rng.random() < 0.5:
            self.trainer("Gary", "foe", rng.choice(_TACTICS))
        legendary = "" if self.game == "pte" else "legendary=2"
        self.add(rng.choice(("", "", legendary)))
        self.add(rng.choice(_TACTICS), rng.choice(("", "", "hidden")))
        for line in self.coach.training() if self.coach else ():
            self.must(line)
        if self.game != "pte" and rng.random() < 0.4:
            self.answer(f"scene {rng.choice(SCENES)}")
        self.answer("init party")
        if rng.random() < 0.3:  # So that two Pokémon share a trainer's turn.
            benched = [who for who in self.gm.table.combatants.values() if who.place == "benched"]
            self.answer(f"send {rng.choice(benched).number} !" if benched else "show")
        self.must("next")

    def meddle(self):
        rng = self.rng
        row = rng.choice([who for who in self.gm.table.out if who.species]).number
        status = rng.choice(("burn", "sleep", "slowed") if self.game == "pte" else STATUSES)
        lines = (f"fly {row} {rng.choice((3, 10, 20))}", f"status {row} {status}", f"hit {row} 9")
        self.answer(rng.choice((*lines, *lines, f"hide {row}", "reveal all")))

    def auto(self, named=None):
        audit, before = Audit(self.gm, named), self.gm.table
        reply = audit.run(self.answer)
        self.counts += audit.counts
        if not isinstance(reply, Refusal) and self.gm.table == before:
            raise Fault("it ran, and changed nothing")
        return not isinstance(reply, Refusal)

    def step(self):
        """Do the next thing that the table waits for, or now and then type `auto` when it must be refused."""
        rng, play = self.rng, self.gm.workspace.draft()
        is_the_gms = current_turn(play.table).leader.side != "party"
        if rng.random() < 0.1:
            self.meddle()
        elif self.coach and self.coach.rng.random() < 0.05:
            self.answer(self.coach.line())
        elif rng.random() < 0.1:
            self.auto(rng.choice((None, None, rng.choice(play.table.out))))
        elif owed := owed_rolls(play):
            self.must(str(owed[0].lines[0]))
        elif (reactions := party_reactions(play)) and rng.random() < 0.5:
            self.must(str(offers.chosen(reactions[0].line, reactions[0].choices)))
        elif not ((is_the_gms and self.auto()) or any(map(self.auto, acting(play.table)))):
            self.must("next")

    def rehearse(self):
        """From wherever the fight stands."""
        try:
            Rehearsal(self.gm.workspace.draft()).run(0, 0)
        except Exception:
            raise Fault(f"a rehearsal failed: {traceback.format_exc()[-900:]}") from None
        self.counts["rehearsals"] += 1

    def play(self):
        self.set_up()
        rehearsed_at = self.rng.randrange(20)
        for step in range(400):
            table = self.gm.table
            if is_over(table) or table.encounter.round > MOST_ROUNDS or not current_turn(table):
                return
            if step == rehearsed_at:
                self.rehearse()
            self.step()
        raise Fault(f"the fight has stuck, with these due: {[due.text for due in dues(self.gm.workspace.draft())]}")


def autoplay(gm, seeds):
    return play_each(gm, seeds, lambda seed: Fight(gm, seed))


def main(fights, first_seed=0):
    with tempfile.TemporaryDirectory() as folder:
        gm = Gm(Path(folder))
        if SITE_DATA.exists():
            import_data(gm.home, [SITE_DATA], None)
        else:
            stand_ins.install(gm.home)
        counts, faults = autoplay(gm, range(int(first_seed), int(first_seed) + int(fights)))
    print(*faults, dict(counts), f"{len(faults)} faults", sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
