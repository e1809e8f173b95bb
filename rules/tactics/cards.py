"""The cards of `help` for `auto`, for tactics and for a fight's danger."""

from rules.game.display import HelpTopic, Topics
from rules.tactics.choosing import FLEES_AT
from rules.tactics.danger import LEAST_HP_LOST, LEAST_LOST

_AUTO = HelpTopic(
    "auto",
    "Playing your side",
    "autoplay automate automatic ai bot enemy-turn enemy-turns wild-turn wild-turns",
    (
        "auto plays each turn up to the party's, as one step. So does . on an empty prompt.",
        "It stops for a roll that a player owes, or a reaction that they could make. The next auto declines that.",
        "End a player's roll with . in place of Enter, and it goes straight on.",
        "auto WHO plays that row's actions and keeps the turn, as for an absent player.",
        "It knows heights and no other positions. A hidden row waits.",
    ),
    ("help tactics",),
)
_TACTICS = HelpTopic(
    "tactics",
    "Tactics",
    "instinct sharp timid manual strategy behaviour behavior",
    (
        "instinct, for the wild: it goes for whoever last hurt it, or else one attacked least, and draws a move.",
        "sharp, for a trainer's team: the best expected result, with switches and medicine.",
        f"timid: as instinct, and it flees at 1/{FLEES_AT} of its HP or less.",
        "manual: auto stops before its turn. In a rehearsal it is sharp.",
        "A trainer's tactics serve their team.",
    ),
    ("set 3 tactics=timid",),
)
_DANGER = HelpTopic(
    "danger",
    "A fight's danger",
    "deadly moderate difficulty how-deadly how-hard",
    (
        f"deadly: the party loses {LEAST_LOST['deadly']:.0%} of a rehearsal's runs, or more.",
        f"high: it loses {LEAST_LOST['high']:.0%} of them, or on average {LEAST_HP_LOST['high']:.0%} of its HP.",
        f"moderate: it loses {LEAST_HP_LOST['moderate']:.0%} of its HP. Any less is low.",
        "That is the maximum HP of all its Pokémon, the benched too. A trainer who is watching sits it out.",
        "In 5e, generate and tune build a fight of the danger that you name.",
    ),
    ("help rehearse",),
)


def cards() -> Topics:
    return {"Your side": [_AUTO, _TACTICS, _DANGER]}
