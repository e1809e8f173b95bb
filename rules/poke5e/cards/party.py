"""Cards about catching Pokémon, keeping them and seeing them grow."""

from collections.abc import Iterator, Sequence
from functools import partial

from rules.common.catching.balls import known_balls
from rules.dice.checks import RULING
from rules.game.display import HelpTopic
from rules.game.play import Play
from rules.poke5e.cards.wording import by_edition, by_level
from rules.poke5e.catching.capture import BASE_CAPTURE_DC, RANGE
from rules.poke5e.catching.handling import EASY_TO_CATCH
from rules.poke5e.editions import HP_A_POINT, OFF_FOR_A_WOUND, Edition, ball_of
from rules.poke5e.growth.fields.natures import effect_text
from rules.poke5e.growth.rewards.xp import CATCH_SHARE
from rules.poke5e.growth.tables import (
    EVOLVING_HP_A_LEVEL,
    POINT_LEVELS,
    POINTS_BY_STAGES,
    SCORE_CAP,
    TOP_LEVEL,
    growth_rules,
)
from rules.poke5e.levels import XP_EACH_LEVEL_AND_SR, max_sr, minimum_xp, pokeslots, proficiency
from rules.text.words import listed, signed

_POINTS = listed(map(str, POINTS_BY_STAGES.values()), "or")
_STAGES = listed(map(str, POINTS_BY_STAGES), "or")


def _limit_on_points(edition: Edition) -> str:
    rules = growth_rules(edition)
    if rules.most_into_one_score:
        return f"At most {rules.most_into_one_score} go into one score"
    return f"A score stops {rules.most_over_listed} above the new form's listed one, plus its nature and earlier points"


def party(edition: Edition) -> Iterator[HelpTopic]:
    wounds = by_edition(
        edition,
        f"It is {OFF_FOR_A_WOUND} less under half HP, and {OFF_FOR_A_WOUND} less again under a tenth.",
        f"Its current HP ÷ {HP_A_POINT}, rounded down, is added.",
    )
    yield HelpTopic(
        "catching",
        "Catching",
        "capture catch-dc capture-dc catch-rate pokeball throw-ball animal-handling",
        (
            f"A throw is an action and reaches {RANGE}. It is an Animal Handling check, and spends the ball.",
            f"The DC is {BASE_CAPTURE_DC} + SR, rounded down, + level. {wounds} The ball's number "
            f"{'comes off the DC' if edition.ball_lowers_dc else 'is added to the roll'}.",
            f"There is advantage if it is {listed(EASY_TO_CATCH, 'or').replace('-', ' ')}.",
            "None can be caught that has fainted, has a trainer, or is above the thrower's level.",
            f"A catch keeps its HP and statuses, and earns {CATCH_SHARE} of its XP.",
        ),
        ("ball 3 poke 14", "help balls"),
    )
    yield HelpTopic(
        "obedience",
        "Obedience and Max SR",
        "obey disobey disobedient sr max-sr species-rating control listen ignore-orders refuse too-strong",
        (
            "SR, the Species Rating, says how strong a kind of Pokémon is. A trainer's level sets the highest that "
            "they can control.",
            f"Max SR is {by_level(max_sr)}.",
            "A catch that is over it has bond −3 until Max SR reaches its SR. One that you add keeps its bond.",
            "At bond −2 or −3 a Pokémon rolls a d20 before each move: give a real one first in dice=. A move that it "
            "will not use costs no PP. help bond has the figures.",
            *(["A check is an order when its line gives that d20 in dice=."] if edition.year == "2024" else []),
        ),
        ("show 1",),
    )
    yield HelpTopic(
        "pokeslots",
        "Pokéslots",
        "slots pc box party-size team-size party-full team-full party-limit how-many-pokemon carry-pokemon storage",
        (
            f"A trainer carries a Pokémon in each Pokéslot, and has {by_level(pokeslots)}.",
            "A catch with every slot full still works. The trainer then picks one Pokémon to go to the PC.",
        ),
        ("pc 4", "show pc"),
    )
    worth = by_edition(edition, f"{XP_EACH_LEVEL_AND_SR} × its level × its SR", "a figure set by its level and SR")
    yield HelpTopic(
        "xp",
        "XP and levels",
        "exp experience level level-up award asi ability-score new-moves learn-moves",
        (
            f"A defeated Pokémon is worth {worth}, and a catch {CATCH_SHARE} of that.",
            "The players share it, and each divides theirs among their Pokémon that acted, fainted or not.",
            "A level adds the hit die, or its average rounded up, + the CON modifier to HP. It may swap a move.",
            f"Levels {listed(map(str, POINT_LEVELS))} give {_POINTS} points of ability scores, for a line of "
            f"{_STAGES} stages.",
        ),
        ("award", "level 2"),
    )
    yield HelpTopic(
        "evolution",
        "Evolution",
        "evolve stone evolution-points",
        (
            "A Pokémon may evolve on gaining a level, if it meets its species' conditions. help with its species "
            "lists them, and its points.",
            f"It keeps its scores, and adds those points. {_limit_on_points(edition)}. None goes above {SCORE_CAP}.",
            f"Its maximum HP rises by {EVOLVING_HP_A_LEVEL} × its level, and so does its current HP{RULING}. Its AC "
            "rises as the listed AC does.",
            "It takes the new form's types, size, SR, speeds and hit die. It keeps its moves, its item, and its "
            "ability if the new form has that.",
        ),
        ("help eevee", "evolve 2"),
    )
    yield HelpTopic(
        "held-items",
        "Held items and medicine",
        "item hold-item holding equip berry medicine potion consumable",
        (
            "A Pokémon holds one item. What it does by itself is applied for you.",
            "A berry is eaten as a reaction, so it is offered when it could help.",
            "A medicine, such as a Potion, takes the trainer's action and comes out of their bag.",
            "help with an item's name says what it does.",
        ),
        ("set 2 item=oran-berry", "use 1 potion 2"),
    )
    yield HelpTopic(
        "shops",
        "Buying and selling",
        "shop shopping mart pokemart store price cost purchase",
        (
            "A trainer pays an item's listed cost, which help with its name gives. One with none is not for sale.",
            f"Selling brings half the cost, rounded down for each one{RULING}. It needs the item in the bag.",
            "price= is for one of them, and takes the place of either figure. It needs no data.",
            "The bag and the money move together, or not at all.",
        ),
        ("buy 1 great 3 price=400", "sell 1 great price=250"),
    )
    yield HelpTopic(
        "tms",
        "TMs",
        "tm technical-machine teach teach-move",
        (
            "A TM teaches its move to a Pokémon whose species lists its number, and is then gone. The lesson takes a "
            "long rest, but use applies it at once. A species that lacks the number is named, and not refused.",
            "A Pokémon with no room forgets the move in pick=.",
            "A Poké Mentor's teaches twice. The bag shows one that is half used, and spends that first. It is sold "
            f"last, for half as much{RULING}.",
            "tm-24, TM024, tm 24 and its move's name are all the same TM.",
        ),
        ("help tm-24", "use 1 tm-24 2"),
    )


def _ball_rows(edition: Edition, play: Play) -> Iterator[Sequence[str]]:
    yield "Ball", "Off the DC" if edition.ball_lowers_dc else "Added to the roll"
    yield from ((id, ball_of(edition, play, id).help) for id in known_balls(play))


def _nature_rows(edition: Edition, play: Play) -> Iterator[Sequence[str]]:
    yield "Nature", "Gives"
    yield from ((name, effect_text(edition, name)) for name in sorted(growth_rules(edition).natures))


def _level_rows(play: Play) -> Iterator[Sequence[str]]:
    yield "Level", "XP", "PB", "Points", "Pokéslots", "Max SR"
    for level in range(1, TOP_LEVEL + 1):
        points = _POINTS if level in POINT_LEVELS else ""
        xp, bonus = f"{minimum_xp(level):,}", signed(proficiency(level))
        yield str(level), xp, bonus, points, str(pokeslots(level)), str(max_sr(level))


def tables(edition: Edition) -> Iterator[HelpTopic]:
    yield HelpTopic(
        "balls",
        f"Balls, 5e {edition.year}",
        "ball-types ball-bonus which-ball great-ball ultra-ball",
        (f"A throw takes an action, and reaches {RANGE}.",),
        ("ball 3 poke 14", "help catching"),
        partial(_ball_rows, edition),
    )
    yield HelpTopic(
        "natures", f"Natures, 5e {edition.year}", "", (), ("set 2 nature=brave",), partial(_nature_rows, edition)
    )
    yield HelpTopic("xp", "The levels", "", (), ("set 2 xp=+200",), _level_rows)
