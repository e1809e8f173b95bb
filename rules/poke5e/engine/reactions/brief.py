"""Reactions to what is no move or damage, such as a switch. Each is open until the next line."""

from rules.engine.sheet import Sheet
from rules.game.play import Play
from rules.grammar.proposals import Proposal
from rules.model.state import Combatant
from rules.poke5e.engine.reactions.window import Offer, offer_line
from rules.poke5e.engine.records.course import course_of


class BriefOffers(Sheet, frozen=True):
    slot = "5e-brief-offers"

    offers: tuple[Offer, ...] = ()


def _made(play: Play) -> list[Offer]:
    offers: list[Offer] = play.scratch.setdefault(BriefOffers, [])
    return offers


def offer_briefly(play: Play, who: Combatant, id: str, name: str, target: Combatant | None = None) -> Proposal:
    """Return its line, for whoever tells of it."""
    offer = Offer(who.key, id, name, target=target.key if target else None)
    _made(play).append(offer)
    return offer_line(play, offer)


def keep_brief_offers(play: Play) -> None:
    """This line's take the place of the last one's."""
    if (BriefOffers in play.scratch or BriefOffers.slot in play.table.encounter.sheets) and not course_of(play).is_over:
        BriefOffers.edit_encounter(play, offers=tuple(_made(play)))


def brief_offers(play: Play) -> list[Offer]:
    return [offer for offer in BriefOffers.of(play.encounter).offers if offer.key in play.table.combatants]
