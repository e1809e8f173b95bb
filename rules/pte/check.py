"""`check` in PTE: a skill check is Rank d6, summed, and a status's save is one of those."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from rules.common.health.statuses import BORNE_STATUS, title
from rules.common.roster.who import ONE, subject
from rules.common.targets import out_of_the_fight
from rules.dice.checks import percent, success_or_failure
from rules.dice.distribution import dice_sum
from rules.game.play import Play
from rules.grammar.commands import MOD, TOTAL, Param, command, keyed, required
from rules.grammar.kinds import FACES, Choice, whole
from rules.model.log import public_if_party
from rules.model.state import Combatant, Status
from rules.pte.saves import offer_relief, relief_text, saveable
from rules.pte.skills import SKILL, USUAL_RANK, ranks
from rules.text.refusal import NeedsKey, Refusal
from rules.text.words import counted, listed, signed, titled

SIDES = 6
_NO_SAVE = "none"
_AGAINST = replace(
    BORNE_STATUS,
    parse=lambda play, text: _NO_SAVE if text.lower() == _NO_SAVE else BORNE_STATUS.parse(play, text),
    choices=lambda play: (*BORNE_STATUS.choices(play), Choice(_NO_SAVE, "it is not a save")),
)


def _read_faces(play: Play, text: str) -> tuple[int, ...]:
    faces: tuple[int, ...] = FACES.parse(play, text)
    if odd := [face for face in faces if not 1 <= face <= SIDES]:
        raise Refusal(f"A d{SIDES} cannot show {odd[0]}: type each face, such as 3,5, or the sum with total=.")
    return faces


class CheckForecast(Struct, frozen=True):
    pool: int
    bonus: int
    dc: int | None
    chance: float | None


class CheckRolled(Struct, frozen=True):
    dice: tuple[int, ...]
    total: int
    success: bool | None


def _saved_against(play: Play, who: Combatant, against: str | None, dc: int | None) -> Status | None:
    """The status that is named; else the one with a DC, unless the line gives another DC."""
    if against == _NO_SAVE:
        return None
    if against:
        status = who.status(against)
        if status is None:
            raise Refusal(f"There is no {against} on {who.name}: show {who.number} lists what it has.")
        if not (dc or status.dc):
            raise NeedsKey(f"{who.name}'s {title(play, status)} has no DC: give it with dc=.", "dc", "10")
        return status
    likely = [status for status in who.statuses if status.dc and dc in (None, status.dc)]
    if len(likely) > 1:
        ids = listed((*(status.id for status in likely), _NO_SAVE), "or")
        raise NeedsKey(f"It could be a save against {ids}: say which with against=.", "against", likely[0].id)
    return likely[0] if likely else None


def _need_sound_dice(skill: str, rank: int, roll: Sequence[int], mod: int, total: int | None) -> None:
    if total is not None and (roll or mod):
        raise Refusal("total= is the finished roll: leave out the dice and mod=.")
    if roll and len(roll) != rank:
        faces = counted(len(roll), "face")
        raise Refusal(f"{titled(skill)} is {rank}d6, not {faces}: type each face, or the sum with total=.")


def _roll(
    play: Play, who: Combatant, rank: int, roll: Sequence[int], mod: int, total: int | None
) -> tuple[CheckRolled, str]:
    """Return the roll, which is yet to be judged, and its working."""
    play.dice.give("roll", roll)
    faces = play.faces("check", rank if total is None else 0, SIDES, who)
    play.chance()
    if total is not None:
        return CheckRolled((), total, None), str(total)
    total = sum(faces) + mod
    terms = " + ".join(map(str, faces or [0])) + (f" {signed(mod)}" if mod else "")
    return CheckRolled(tuple(faces), total, None), f"{terms} = {total}" if len(faces) > 1 or mod else terms


@command(
    "check",
    "Roll a skill check, Rank d6, which is also the save against a status",
    "check 2 athletics dc=8",
    subject(ONE),
    required("skill", SKILL),
    Param("roll", replace(FACES, parse=_read_faces), "optional", also_keyed=True),
    keyed("dc", whole(1, 99)),
    keyed("against", _AGAINST),
    MOD,
    TOTAL,
)
def check(
    play: Play,
    who: Combatant,
    skill: str,
    roll: Sequence[int] = (),
    dc: int | None = None,
    against: str | None = None,
    mod: int = 0,
    total: int | None = None,
) -> None:
    if who.fainted:
        play.forbid(out_of_the_fight(who))
    rank, status = ranks(play, who).get(skill, USUAL_RANK), _saved_against(play, who, against, dc)
    _need_sound_dice(skill, rank, roll, mod, total)
    dc = dc or (status.dc if status else None)
    what = f"{titled(skill)} save against {title(play, status)}" if status else f"{titled(skill)} check"
    odds = dice_sum(rank, SIDES).at_least(dc - mod) if dc else None
    figures = f"{rank}d6{signed(mod) if mod else ''}" + ("" if odds is None else f", DC {dc}, {percent(odds)}")
    play.forecast = f"{who.name}'s {what}: {figures}"
    play.report(CheckForecast(rank, mod, dc, None if odds is None else float(odds)))

    rolled, working = _roll(play, who, rank, roll, mod, total)
    passed = None if dc is None else rolled.total >= dc
    play.report(replace(rolled, success=passed))
    verdict = "" if dc is None else f" against DC {dc}{success_or_failure(passed)}"
    told = public_if_party(who, "{}'s {}: {}.", what, working + success_or_failure(passed if status else None))
    play.say(f"{who.name}'s {what}: {working}{verdict}.", told)
    if passed and status:
        offer_relief(play, who, status)
    elif passed and against is None and (unsure := [one for one in saveable(who) if not one.dc]):
        play.say(f"If that was a save: {'; '.join(relief_text(who, one) for one in unsure)}.")
