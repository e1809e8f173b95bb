"""Tactics as a ruleset, for the games that have moves."""

from rules.common.attacks import Exchanges
from rules.common.roster.who import ONE
from rules.game.display import Topics
from rules.game.play import Play
from rules.game.ruleset import Ruleset
from rules.grammar.commands import command, optional
from rules.model.state import Combatant
from rules.tactics import styles


@command(
    "auto",
    "Play the GM's turns, up to the party's; or with WHO, only that row's actions",
    "auto",
    optional("who", ONE),
    plays_lines=True,
)
def auto(play: Play, who: Combatant | None = None) -> None:
    from rules.tactics.auto import play_for_the_gm  # The first frame has no need of it.

    play_for_the_gm(play, who)


def _cards() -> Topics:
    from rules.tactics.cards import cards

    return cards()


TACTICS = Ruleset(
    sheets=(styles.Tactics, Exchanges),
    commands=(auto,),
    fields=(styles.FIELD,),
    tags=styles.tags,
    topics=_cards,
    facts=lambda play, who: {"tactics": styles.style_of(play.table, who)},
)
