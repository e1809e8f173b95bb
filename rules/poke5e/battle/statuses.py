"""The 5e statuses' names, and who can be given them by hand. effects/builtin/conditions.py has what they change."""

from rules.common.health.statuses import drop_statuses
from rules.game.play import Play
from rules.game.ruleset import Damage, StatusKind
from rules.model.state import Combatant, Status
from rules.poke5e.editions import Edition
from rules.poke5e.effects.battle import Battle
from rules.poke5e.effects.changes.hit_points import after_damage
from rules.poke5e.effects.changes.saves import strain_concentration
from rules.poke5e.effects.changes.statuses import begin_grace, rival_status, shielded
from rules.poke5e.effects.figures import types_of
from rules.poke5e.effects.records.harm import Harm
from rules.poke5e.sheet import Stats

_CONDITIONS = {
    "blinded": "attacks with disadvantage, and is attacked with advantage",
    "charmed": "cannot attack its charmer",
    "deafened": "",
    "exhaustion": "its levels are yours to apply, with attack= and saves=",
    "frightened": "disadvantage on attacks and checks",
    "grappled": "speed 0; in 2024, disadvantage except against its grappler",
    "incapacitated": "no actions or reactions",
    "invisible": "attacks with advantage, and is attacked with disadvantage",
    "petrified": "incapacitated; resists all damage",
    "prone": "attacks with disadvantage; melee attacks on it have advantage, ranged ones disadvantage",
    "restrained": "speed 0; disadvantage on attacks and DEX saves, and is attacked with advantage",
    "stunned": "incapacitated; fails STR and DEX saves, and is attacked with advantage",
    "unconscious": "incapacitated; fails STR and DEX saves, and is attacked with advantage",
}
_TRANSFORMATIONS = {
    "mega": "modifiers count twice for attacks, damage, saves and DCs; more AC",
    "tera": "has one type, given with type=, and keeps its old STAB",
    "z-move": "its next move cannot miss, with DC +5 and twice the dice and MOVE",
    "dynamax": "rolls damage twice for the higher",
}


def kinds(edition: Edition) -> tuple[StatusKind, ...]:
    sick = "a turn; disadvantage on attacks and checks"
    return (
        StatusKind(
            "asleep",
            "SLP",
            ("sleep", "sleeping", "slp"),
            volatile=edition.sleep_is_volatile,
            rounds=3,
            reminder="wakes on 11+ at turn's end; incapacitated, restrained, disadvantage on saves",
        ),
        StatusKind(
            "burned",
            "BRN",
            ("burn", "burning", "burnt", "brn"),
            immune=("fire",),
            reminder="loses PB a turn; rolls damage twice, keeps the lower",
        ),
        StatusKind(
            "frozen",
            "FRZ",
            ("freeze", "frz"),
            immune=("ice",),
            reminder="STR save at turn's end, or Fire damage, frees it; incapacitated, restrained",
        ),
        StatusKind(
            "paralyzed",
            "PAR",
            ("paralysed", "paralysis", "paralyze", "paralyse", "par", "prz"),
            immune=("electric",),
            reminder="loses its turn on a d4's 1; half speed, disadvantage on STR and DEX saves",
        ),
        StatusKind("poisoned", "PSN", ("poison", "psn"), immune=("poison", "steel"), reminder=f"loses PB {sick}"),
        StatusKind(
            "badly-poisoned", "TOX", ("toxic", "tox"), immune=("poison", "steel"), reminder=f"loses 2 PB {sick}"
        ),
        StatusKind(
            "confused",
            "CNF",
            ("confusion", "confuse", "cnf"),
            volatile=True,
            rounds=3,
            reminder=edition.confusion_reminder,
        ),
        StatusKind(
            "flinched",
            "FLN",
            ("flinch", "flinching", "fln"),
            volatile=True,
            rounds=1,
            reminder="disadvantage on attacks, checks and saves; it keeps its turn",
        ),
        *(StatusKind(id, reminder=reminder) for id, reminder in _CONDITIONS.items()),
        *(
            StatusKind(id, volatile=True, rounds=edition.mega_rounds, reminder=_TRANSFORMATIONS[id])
            for id in edition.transformations
        ),
    )


def on_status(play: Play, who: Combatant, new: Status) -> None:
    name = new.id.replace("-", " ")
    if shield := shielded(Battle(play), who, new.id, None):
        play.forbid(f"{shield} keeps {who.name} from being {name}")
    if new.id in Stats.of(who).grace:
        play.forbid(f"{who.name} has just recovered, and cannot be {name} again until its next turn has ended")
    if other := rival_status(play, who, new.id):
        play.forbid(f"{who.name} is already {other}, and can have one such status", f"cure {who.number} first")
    if new.id == "badly-poisoned":
        drop_statuses(play, who, ["poisoned"], say=False)


def on_expire(play: Play, who: Combatant, status: Status) -> None:
    begin_grace(play, who, status.id)


def on_damage(play: Play, who: Combatant, hit: Damage) -> None:
    """A defined status's tick, which every game deals alike, sets off what any other does."""
    battle, dealt = Battle(play), hit.amount + hit.before.temp_hp - who.temp_hp
    if dealt:
        after_damage(battle, hit.before, Harm(hit.before, hit.type or "", types_of(battle, hit.before)), dealt)
        strain_concentration(battle, who, dealt)
