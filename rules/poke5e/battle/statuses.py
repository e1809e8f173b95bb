"""The 5e statuses: who can have them, and what ends them. Their upkeep is in upkeep.py."""

from collections.abc import Sequence

from rules.common.health.statuses import drop_statuses
from rules.game.play import Play
from rules.game.ruleset import Damage, StatusKind
from rules.model.state import Combatant, Status, Table
from rules.poke5e.editions import Edition
from rules.poke5e.sheet import Stats

CONDITIONS = (
    *("blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled", "incapacitated", "invisible"),
    *("petrified", "prone", "restrained", "stunned", "unconscious"),
)
BOOK = ("asleep", "burned", "frozen", "paralyzed", "poisoned", "badly-poisoned", "confused", "flinched")
_CURED_BY_FAINTING = ("burned", "poisoned", "badly-poisoned")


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
            reminder=f"rolls a d{edition.confusion[-1].top} at turn's start; {edition.confusion_reminder}",
        ),
        StatusKind(
            "flinched",
            "FLN",
            ("flinch", "flinching", "fln"),
            volatile=True,
            rounds=1,
            reminder="disadvantage on attacks, checks and saves; it keeps its turn",
        ),
        *(StatusKind(condition) for condition in CONDITIONS),
    )


def save_disadvantage(who: Combatant, ability: str) -> bool:
    return who.has("asleep", "flinched") or (who.has("paralyzed") and ability in ("str", "dex"))


def on_status(play: Play, who: Combatant, new: Status) -> None:
    def lasting(id: str) -> bool:
        return id in BOOK and not play.game.statuses[id].volatile

    if new.id in Stats.of(who).grace:
        play.forbid(f"{who.name} has just recovered, and cannot be {new.id} again until its next turn has ended")
    if new.id == "badly-poisoned":  # Ruling: it replaces the milder kind.
        drop_statuses(play, who, ["poisoned"], say=False)
    for old in play.now(who).statuses:
        if old.id != new.id and lasting(old.id) and lasting(new.id):
            play.forbid(f"{who.name} is already {old.id}, and can have one such status", f"cure {who.number} first")


def begin_grace(play: Play, who: Combatant, status: Status) -> None:
    if status.id in BOOK:
        Stats.edit(play, who, grace={**Stats.of(play.now(who)).grace, status.id: False})


def thaw(play: Play, who: Combatant, hit: Damage) -> None:
    if hit.type == "fire":
        drop_statuses(play, who, ["frozen"])


def in_danger(edition: Edition, play: Play, who: Combatant) -> bool:
    """Whether it is making death saves."""
    down = edition.death_saves and who.side == "party" and not who.is_trainer and who.hp == 0
    return down and any(other.side == "wild" for other in play.table.out)


def react(edition: Edition, play: Play, before: Table, changed: Sequence[int]) -> None:
    for key in changed:
        old, new = before.get(key), play.table.get(key)
        if old and new:
            if new.fainted and not old.fainted:
                drop_statuses(play, new, _CURED_BY_FAINTING, say=False)
            if old.hp and in_danger(edition, play, new):
                play.say(f"{new.name} is at 0 HP in a wild fight, so it makes death saves.")
            if old.owner and old.place == "out" and new.place == "benched":  # Ruling: a recall ends a flinch.
                drop_statuses(play, new, ["flinched"], say=False)
