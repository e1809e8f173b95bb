"""How an encounter has gone for the party, by what the players can see."""

from rules.model.log import Verdict
from rules.model.state import Combatant, Table


def _fighters(side: list[Combatant]) -> list[Combatant]:
    """A trainer counts only where they have no Pokémon to fight for them."""
    owners = {who.owner for who in side}
    return [who for who in side if who.key not in owners]


def verdict(table: Table) -> Verdict | None:
    """There is none while both sides could go on, or neither."""
    seen = [who for who in table.combatants.values() if table.is_seen(who) and not table.sits_out(who)]
    party = [who for who in seen if who.side == "party"]
    ours = [who for who in party if not who.is_trainer] or party
    theirs = _fighters([who for who in seen if who.side != "party"])
    is_beaten = bool(ours) and all(who.fainted for who in ours)
    if any(who.place == "out" and not who.fainted for who in theirs):
        on_their_feet = {who.place for who in party if not who.fainted}
        if "fled" in on_their_feet and "out" not in on_their_feet:
            return "escaped"
        return "lost" if is_beaten else None
    if is_beaten or not theirs:
        return None
    return "won" if any(who.fainted for who in theirs) else "fled"
