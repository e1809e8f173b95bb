"""Talents for random play: dealing out every declared one, and making up lines that call on them."""

from random import Random

from rules.common.suggestions import open_reactions
from rules.dex.types import TYPES
from rules.poke5e.data.lookup import every_tm
from rules.poke5e.engine.effects.talents import every_talent, usable_talents
from rules.poke5e.growth.fields.choices import questions
from rules.poke5e.sheet import SKILL_ABILITY, Stats
from rules.poke5e.shopping.tm_names import tm_id
from tests import offers
from tests.dealing import deal
from tests.stand_ins import SCORES

_LEVELS = (2, 5, 9, 15, 15, 20, 20, 20)
_BONDS = (-3, -2, -1, 1, 2, 3, 3)
_MOST_HANDS = {"path": 2, "specialization": 4, "origin": 2, "feat": 6}  # Of each kind, that a seed deals in turn.


def is_trained(seed):
    """A quarter of fights have no talent, in whichever game."""
    return seed // 6 % 4 != 3


class Coach:
    """It has its own dice, so that it leaves a fight's other choices as they were."""

    def __init__(self, workspace, seed):
        self.workspace, self.rng = workspace, Random(f"coach {seed}")
        edition = workspace.game.edition
        self._declared = {kind: {one.id: one for one in every_talent(edition, kind)} for kind in _MOST_HANDS}
        self._hands = {kind: deal(list(ids), _MOST_HANDS[kind], seed) for kind, ids in self._declared.items() if ids}

    @property
    def _rows(self):
        return list(self.workspace.session.table.combatants.values())

    def _dealt(self, kind):
        hand = self._hands.get(kind)
        return hand.pop() if hand else self.rng.choice(list(self._declared[kind]) or [""])

    def _for_a_trainer(self, who):
        """One of its specializations suits its team."""
        rng, types = self.rng, {type for one in self._rows if one.owner == who.key for type in one.types}
        suited = [id for id, one in self._declared["specialization"].items() if one.type in types]
        specializations = [self._dealt("specialization"), *rng.sample(suited, min(len(suited), 1))]
        feats = [id for id, one in self._declared["feat"].items() if not one.for_pokemon]
        tms = list(every_tm(self.workspace.data))
        yield f"lv={rng.choice(_LEVELS)} {' '.join(f'{score}={rng.randint(8, 18)}' for score in SCORES)} money=20000"
        yield f"path={self._dealt('path')} origin={self._dealt('origin')} specializations={','.join(specializations)}"
        yield from (f"feats=+{id}" for id in rng.sample(feats, min(len(feats), 1)))
        yield from (f"bag=+{tm_id(number)}:1" for number in rng.sample(tms, min(len(tms), 2)))

    def _for_a_pokemon(self, who):
        yield from (f"feats=+{id}" for _ in range(self.rng.randint(0, 2)) if (id := self._dealt("feat")))
        if who.owner and self.rng.random() < 0.7:
            yield f"bond={self.rng.choice(_BONDS)}"

    def _choices(self):
        """One may give a talent that has another. Now and then one is left open."""
        for _ in range(2):
            for who in self._rows:
                play = self.workspace.draft()
                for question in questions(play, who).values():
                    options = question.choosing.options(play, who) if question.is_open else ()
                    if options and self.rng.random() < 0.8:
                        yield f"{question.line(who, self.rng.choice(options))} !"

    def training(self):
        """Yield lines that give every row its talents. Run each before asking for the next."""
        for who in self._rows:
            fields = self._for_a_trainer(who) if who.is_trainer else self._for_a_pokemon(who)
            yield from (f"set {who.number} {some} !" for some in fields)
        yield from self._choices()

    def _uses(self, who, aimed):
        """With any pick, whether or not this is their moment."""
        play, rng = self.workspace.draft(), self.rng
        for talent in usable_talents(play, who):
            picks = () if callable(talent.use.picks) else talent.use.picks[:6]
            pick = f" pick={rng.choice(picks)}" if picks and rng.random() < 0.5 else ""
            yield f"use {who.number} {talent.id} {rng.choice(('', aimed.number, aimed.number))}".strip() + pick

    def _errands(self, who, aimed):
        rng, moves = self.rng, list(Stats.of(aimed).pp)
        roller, wild = rng.choice((who, aimed)).number, [one for one in self._rows if one.side == "wild"]
        yield f"check {roller} {rng.choice(list(SKILL_ABILITY))} dc={rng.randint(8, 20)}"
        yield f"save {roller} {rng.choice(SCORES)} dc={rng.randint(8, 20)}"
        yield f"hit {roller} {rng.randint(1, 9)} {rng.choice(TYPES)}"
        yield f"use {who.number} potion {aimed.number} !"
        yield f"set {aimed.number} bond={rng.choice(('+1', '-1'))}"
        yield f"{rng.choice(('buy', 'sell'))} {who.number} potion price=20"
        for move in rng.sample(moves, min(len(moves), 1)):  # With no target, or at a trainer.
            yield f"use {aimed.number} {move} {rng.choice(('', who.number))}".strip()
        throw = rng.choice(("ball", "preview ball", "preview ball"))
        yield from (f"{throw} {one.number} poke by={who.number} !" for one in wild[:1])
        forgotten = f" pick={rng.choice(moves)}" if moves else ""
        tms = [id for id in who.bag if id.startswith("tm-") and aimed.species]
        yield from (f"use {who.number} {id} {aimed.number}{forgotten}" for id in tms)

    def line(self):
        """Return one that uses a talent, or that one could bear on. It may well be refused."""
        rng, rows = self.rng, [who for who in self._rows if who.number]
        who = rng.choice([one for one in rows if one.is_trainer] or rows)
        team = [one for one in rows if one.owner == who.key]
        aimed = rng.choice(team if team and rng.random() < 0.8 else rows)
        uses = [*self._uses(who, aimed), *self._uses(aimed, rng.choice(rows))]
        return rng.choice(uses if uses and rng.random() < 0.6 else list(self._errands(who, aimed)))

    def answer(self):
        """Return a line that takes an open offer, if there is one."""
        reactions = open_reactions(self.workspace.draft())
        reaction = self.rng.choice(reactions) if reactions else None
        return reaction and str(offers.chosen(reaction.line, reaction.choices, self.rng.choice))
