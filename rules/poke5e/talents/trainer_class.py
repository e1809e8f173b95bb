"""What every trainer gains at levels 10, 13 and 20, whatever their path."""

from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.engine.effects.effect import Effect
from rules.poke5e.engine.effects.rule import Rule, Uses
from rules.poke5e.engine.effects.talents import CLASS_FEATURES, Talent, has_talent, talents
from rules.poke5e.engine.records.strike import Outcome
from rules.poke5e.talents.turning import has_failed, reacting, rolled_by, saves, turn
from rules.poke5e.talents.vocabulary import proficient_in
from rules.poke5e.vocabulary.consequences import says

_TRACKING_DC = 15
_LEARNS = says("{user} learns which wild species live hereabouts.")


def _times_tracking(play: Play, who: Combatant) -> int:
    return 2 if has_talent(play, who, "expert-tracker") else 1


def _may_find_one(outcome: Outcome) -> None:
    who, play = outcome.user, outcome.use.play
    if has_talent(play, who, "expert-tracker"):
        play.say(f"To find any one of them: check {who.number} investigation dc=11, or nature.", topic="aside")


def _tracked(outcome: Outcome) -> None:
    _LEARNS(outcome)
    test = outcome.strike.check
    if test and outcome.faces and test.check.kept(outcome.faces) == 20:  # `auto` tries it with no dice.
        says("On a natural 20, {user} also picks one of them to meet.")(outcome)


def _failed_save(who: Combatant, outcome: Outcome) -> Combatant | None:
    """Of one with no DC, the GM is the judge."""
    return None if outcome.cast and outcome.cast.passed else rolled_by(saves, holder=True)(who, outcome)


talents(
    "class feature",
    Talent(
        "trainers-resolve",
        "The trainer cannot be frightened, and is proficient in one more save.",
        name="Trainer's Resolve",
        level=CLASS_FEATURES["trainers-resolve"],
        effect=Effect(never=("frightened",)),
        manual="Type the save with saves=+.",
    ),
    Talent(
        "pokemon-tracker",
        "Learn which wild species are near. The trainer has expertise in Animal Handling.",
        name="Pokémon Tracker",
        edition="2024",
        level=CLASS_FEATURES["pokemon-tracker"],
        effect=proficient_in("handling", how="expert"),
        use=Rule(aims="self", on_hit=(_LEARNS, _may_find_one)),
        uses=Uses(_times_tracking, "long", in_words="1, or 2 for an Expert Tracker"),
    ),
    Talent(
        "pokemon-tracker",
        f"A DC {_TRACKING_DC} WIS check tells which wild species are near, and a natural 20 picks one to meet.",
        name="Pokémon Tracker",
        edition="2018",
        level=CLASS_FEATURES["pokemon-tracker"],
        use=Rule(aims="self", check=("wis",), dc=lambda use: _TRACKING_DC, on_hit=_tracked),
        uses=Uses(1, "long"),
    ),
    Talent(
        "master-trainer",
        "A save that the trainer or one of the team has just failed succeeds.",
        level=CLASS_FEATURES["master-trainer"],
        use=Rule(
            lands="auto",
            reaction=reacting(_failed_save, has_failed),
            then=lambda outcome: turn(outcome.use, passes=True),
        ),
        uses=Uses(2, "long"),
    ),
)
