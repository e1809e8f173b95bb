"""Sharing out the XP of ended encounters."""

from collections import Counter
from collections.abc import Iterator, Mapping

from msgspec import Struct

from rules.common.roster.who import SEVERAL_OR_STORED, Rows, label, names
from rules.engine.sheet import Sheet
from rules.game.display import Due
from rules.game.play import Play
from rules.grammar.commands import command, flag, optional
from rules.grammar.proposals import Blank, propose
from rules.model.log import public
from rules.model.state import Combatant
from rules.poke5e.levels import level_for
from rules.poke5e.sheet import MOST_XP, Fight, Stats, xp_of
from rules.text.refusal import Refusal


class Owed(Sheet, frozen=True):
    """XP that encounters have earned, and `award` has not yet given."""

    slot = "5e-owed"

    xp: int = 0
    shares: dict[int, int] = {}  # By key, as each encounter's end worked them out.
    unclaimed: int = 0  # From encounters in which the party had no Pokémon out.


class Awarded(Struct):
    xp: int
    shares: dict[str, int]  # By row number, or by name for one in the PC.


def _party_pokemon(play: Play) -> list[Combatant]:
    return [who for who in play.table.here_and_in_pc if who.side == "party" and not who.is_trainer]


def _takers(play: Play) -> list[list[Combatant]]:
    """For each trainer who fought: their Pokémon that used a move or, if none did, those that were out."""
    fight = Fight.of(play.encounter)
    teams: dict[int | None, list[Combatant]] = {}
    for who in _party_pokemon(play):
        was_there = (who.place == "out" and not who.fainted) or who.key in fight.were_out or who.key in fight.acted
        if was_there and not play.table.sits_out(who):
            teams.setdefault(who.owner, []).append(who)
    return [[who for who in team if who.key in fight.acted] or team for team in teams.values()]


def _divided(play: Play, team: list[Combatant], xp: int) -> dict[int, int]:
    """Ruling: each Exp. Share that a trainer's party holds takes as much as all the others get together."""
    carried = (who for who in _party_pokemon(play) if who.place != "pc" and who.owner == team[0].owner)
    holders = [who.key for who in carried if "exp-share" in Stats.of(who).items]
    others = [who.key for who in team if who.key not in holders]
    each = xp // (len(holders) + bool(others))
    return dict.fromkeys(holders, each) | {key: each // len(others) for key in others}


def owe(play: Play, xp: int) -> None:
    """Keep an ending encounter's XP for `award`, with the shares of those who took part in it."""
    if not play.table.party_trainers:
        return
    owed, teams = Owed.of(play.table), _takers(play)
    shares = Counter(owed.shares)
    for team in teams:
        shares.update(_divided(play, team, xp // len(teams)))
    Owed.edit_table(play, xp=owed.xp + xp, shares=dict(shares), unclaimed=owed.unclaimed + (0 if teams else xp))


def _standing_for(play: Play, who: Combatant) -> list[Combatant]:
    """A trainer's share goes to their Pokémon that took part, or else to the one that is out, if there is one."""
    if not who.is_trainer:
        return [who]
    shares = Owed.of(play.table).shares
    if took_part := [one for one in _party_pokemon(play) if one.owner == who.key and one.key in shares]:
        return took_part
    active = play.table.active(who)
    return [active] if active else []


def _equal_shares(play: Play, named: Rows) -> dict[int, int]:
    for who in named:
        if who.side != "party":
            raise Refusal(f"{who.name} is not the party's: name those that are.")
    owners = {who.owner for who in named}
    standing = [(who, _standing_for(play, who)) for who in named if who.key not in owners]
    teams = [team for _, team in standing if team]
    if idle := [who for who, team in standing if not team]:
        cause = f"XP goes to Pokémon, and {names(idle)} had none out"
        if not teams:
            raise Refusal(f"{cause}: name the Pokémon, such as award 2,3.", "award ")
        play.say(f"{cause}.")
    each = Owed.of(play.table).xp // len(teams)
    shares: dict[int, int] = {}
    for who, team in standing:
        if team:
            shares |= _divided(play, team, each) if who.is_trainer else {who.key: each}
    return shares


def _gain(play: Play, who: Combatant, share: int) -> None:
    xp = min(xp_of(who) + share, MOST_XP)
    Stats.edit(play, who, xp=xp)
    enough = f", enough for level {level_for(xp)}" if who.level and level_for(xp) > who.level else ""
    text = f"{who.name} gains {share:,} XP ({xp_of(who):,} → {xp:,}{enough})."
    play.say(text, public("{} gains {} XP.", who, f"{share:,}"))


def _pay(play: Play, xp: int, shares: Mapping[int, int]) -> None:
    takers = [who for who in _party_pokemon(play) if who.key in shares]
    if not takers:
        raise Refusal("None of the party's Pokémon took part: say who shares the XP, such as award 2,3.", "award ")
    for who in takers:
        _gain(play, who, shares[who.key])
    paid = {label(who): shares[who.key] for who in takers}
    play.report(Awarded(sum(paid.values()), paid))
    if dropped := xp - sum(paid.values()):
        play.say(f"{dropped:,} XP is left over, and dropped.")


@command(
    "award",
    "Share out the XP of ended encounters, among those who took part or among WHO; none drops it",
    "award",
    optional("who", SEVERAL_OR_STORED),
    flag("none"),
)
def award(play: Play, who: Rows = (), none: bool = False) -> None:
    owed = Owed.of(play.table)
    if not owed.xp:
        raise Refusal("No XP is waiting: end totals an encounter's, and set WHO xp=+100 gives any other.")
    if who and none:
        raise Refusal("none gives the XP to nobody: leave out either it or the names.")
    left = 0
    if none:
        play.say(f"Dropped {owed.xp:,} XP.")
    elif who:
        _pay(play, owed.xp, _equal_shares(play, who))
    else:
        left = owed.unclaimed
        _pay(play, owed.xp - left, owed.shares)
    Owed.edit_table(play, xp=left, shares={}, unclaimed=left)


def dues(play: Play) -> Iterator[Due]:
    owed = Owed.of(play.table)
    if not owed.xp:
        return
    takers = [who for who in _party_pokemon(play) if who.key in owed.shares]
    text = f"{owed.xp:,} XP to share{f' among {names(takers)}' if takers else ''}"
    due = Due("xp", None, text, (propose("award", None if takers else Blank("who")),), str(owed.xp))
    # Only `end` raises it, so opening another encounter does not bring back one that was dismissed.
    if not any(due.token in parked.encounter.dismissed for parked in play.table.parked.values()):
        yield due
