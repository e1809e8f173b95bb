"""Playing a fight to its end with every row on its tactics, on a draft that is thrown away."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from msgspec import Struct

from rules.common.dues import marked
from rules.common.turns.order import turns
from rules.common.turns.owed import acting
from rules.game.play import Play
from rules.grammar.proposals import Proposal, propose
from rules.model.state import Combatant, Table
from rules.tactics.playing import Player, everyone
from rules.tactics.sides import is_over, is_party, sides
from rules.tactics.staging import unhidden
from rules.tactics.worth import Book

MOST_ROUNDS = 30


class Run(Struct, frozen=True):
    won: bool
    rounds: int
    turns: int  # The Pokémon's.
    hp_lost: float  # Of all the party's Pokémon's maximum.
    fainted: tuple[int, ...]  # The keys of those of the party.
    used: dict[str, int]  # From the party's bags, by id.
    left_to_the_gm: tuple[tuple[int, str], ...]  # Each with the key of the row that it was for.
    is_unfinished: bool = False  # After `MOST_ROUNDS`.


def _hp(who: Combatant) -> int:
    return 0 if who.fainted else max(who.hp or 0, 0)


def _bags(table: Table) -> Counter[str]:
    return sum((Counter(who.bag) for who in table.party_trainers), Counter[str]())


def _settle_what_is_owed(player: Player) -> None:
    """A line that waits for a player's roll goes again as it first went, so those rolls are made as at the table."""
    player.play.rolls_for_players = False
    for _ in player.turn(lambda who: False):
        pass
    player.play.rolls_for_players = True


class _Forgetful(Player):
    """Only the latest line can be answered, so it closes the drafts before that."""

    _latest: Sequence[Play] = ()

    def perform(self, lines: Iterable[Proposal]) -> list[Play]:
        drafts = super().perform(lines)
        for draft in self._latest:
            draft.close()
        self._latest = drafts
        return drafts


class Rehearsal:
    """Each run depends only on the table and its seed, so runs can be made in any order, and in any process."""

    def __init__(self, play: Play) -> None:
        self._game, self._data = play.game, play.data
        self.table = unhidden(play.table)
        rows = self.table.combatants
        self.party = [who for who in rows.values() if is_party(who) and who.species and not self.table.sits_out(who)]
        others, party = sides(self.table)
        if gaps := [(who, "hp") for who in (*party.able, *others.able) if who.hp is None]:
            raise play.missing(gaps)
        self._book = Book(self._draft(Random(0)))

    def _draft(self, rng: Random) -> Play:
        play = Play(self._game, self.table, self._data, rng)
        play.terse = play.rolls_for_players = True
        return play

    def _fainted(self, play: Play) -> set[int]:
        return {who.key for who in self.party if play.now(who).fainted and not who.fainted}

    def run(self, seed: int, number: int) -> Run:
        play = self._draft(Random(f"{seed} {number}"))
        player, first_round = _Forgetful(play, self._book, everyone), max(play.encounter.round, 1)
        if not play.encounter.round:
            player.perform([propose("init", [turn.leader for turn in turns(play.table)])])
        _settle_what_is_owed(player)
        if play.encounter.turn is None and not is_over(play.table):
            player.pass_turn()

        taken, last_round, fainted, left = 0, first_round, self._fainted(play), dict[tuple[int, str], None]()
        while not is_over(play.table) and play.encounter.round < first_round + MOST_ROUNDS:
            turn, last_round = player.turn_in_hand, play.encounter.round
            taken += sum([not (who.is_trainer or who.fainted) for who in acting(play.table)])
            for _ in player.turn(everyone):
                pass
            left |= {(who.key, text): None for one, who in marked(play, "manual") for text in one.about}
            if turn == player.turn_in_hand and not is_over(play.table):
                player.pass_turn()
            fainted |= self._fainted(play)

        lost = sum(max(_hp(who) - _hp(play.now(who)), 0) for who in self.party)
        return Run(
            won=not sides(play.table)[False].able and bool(sides(play.table)[True].able),
            rounds=last_round - first_round + 1,
            turns=taken,
            hp_lost=lost / (sum(who.max_hp or 0 for who in self.party) or 1),
            fainted=tuple(sorted(fainted)),
            used=dict(_bags(self.table) - _bags(play.table)),
            left_to_the_gm=tuple(left),
            is_unfinished=not is_over(play.table),
        )
