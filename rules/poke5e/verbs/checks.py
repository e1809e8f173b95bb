"""`check` and `save`: the roll that is due, or any check or saving throw."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from rules.common.dues import marked
from rules.common.roster.who import ONE, Rows, subject
from rules.common.targets import TARGETS
from rules.engine.draft import LostItsCause
from rules.engine.needs import Needs
from rules.game.play import Play
from rules.grammar.commands import DICE, MOD, TOTAL, Param, command, flag, keyed, optional, required
from rules.grammar.kinds import FACES, Group, one_of, whole
from rules.model.state import Combatant
from rules.poke5e.data.wording import ABILITY_WORDS
from rules.poke5e.engine.changes.dying import is_dying
from rules.poke5e.engine.changes.saves import Owed, owed_rolls
from rules.poke5e.engine.effects.figures import ability_check, saving_throw
from rules.poke5e.engine.records.battle import Battle, battle_of
from rules.poke5e.engine.records.d20 import check_name, roll_name
from rules.poke5e.engine.turns.upkeep import pending, upkeeps
from rules.poke5e.sheet import ABILITIES, SKILL_ABILITY, SKILL_ALIASES
from rules.poke5e.verbs.group_rolls import make_together
from rules.poke5e.verbs.single_rolls import Given, make_death_save, make_owed, make_status_roll, make_test
from rules.text.refusal import Refusal


def _first_owed(play: Play, who: Combatant, *kinds: str, ability: str = "") -> Owed | None:
    mine = [owed for owed in owed_rolls(play) if owed.key == who.key and ability in ("", owed.ability)]
    return next((owed for kind in kinds for owed in mine if owed.kind == kind), None)


def next_owed(play: Play, who: Combatant) -> Owed | None:
    """The one that a bare `check` makes. A status's roll comes before a check to end an effect."""
    kinds = ("save", "concentration") if pending(battle_of(play), who) else ("save", "concentration", "check")
    return _first_owed(play, who, *kinds)


def owes_a_death_save(play: Play, who: Combatant) -> bool:
    return any(one.key == who.key for _, one in marked(play, "dying"))


def _answer_again(play: Play, who: Combatant, given: Given) -> bool:
    """A line that is played again makes the roll that it made before, or none. Return whether it is such a line."""
    battle, answers = battle_of(play), play.replayed.answers if play.replayed else ""
    if not answers:
        return False
    statuses = pending(battle, who) or (upkeeps(battle, who) if play.overruling else [])
    if owed := next((one for one in owed_rolls(play) if (one.key, one.token) == (who.key, answers)), None):
        make_owed(play, who, owed, given)
    elif answers == "death" and is_dying(battle, who) and (play.overruling or owes_a_death_save(play, who)):
        make_death_save(battle, who, given)
    elif any(me.id == answers for me, _ in statuses):
        make_status_roll(battle, who, given)
        battle.hand_over(who)
    else:
        raise LostItsCause(f"{who.name} no longer has that roll to make.")
    return True


def _make_what_is_due(battle: Battle, who: Combatant, given: Given) -> None:
    play = battle.play
    if given.dc is not None:
        raise Refusal(f"dc= is for a named check: type a line such as check {who.number} stealth dc={given.dc}.")
    if owed := next_owed(play, who):
        make_owed(play, who, owed, given)
    elif is_dying(battle, who):
        if not owes_a_death_save(play, who):
            play.forbid(f"No death save is due for {who.name}", "wait for its turn")
        make_death_save(battle, who, given)
    else:
        make_status_roll(battle, who, given)


def _given(play: Play, dice: Sequence[int], said: dict[str, Any]) -> Given:
    given = Given(**said)
    if given.roll and given.total is not None:
        raise Refusal("A roll takes dice or total=, not both: leave one out.")
    play.dice.give("dice", dice)
    return given


def _read_rollers(play: Play, text: str) -> Rows | Combatant:
    """One row, unless the line names several or a word that could."""
    rows: Rows = TARGETS.parse(play, text)
    return rows if len(rows) > 1 or isinstance(rows, Group) else rows[0]


def _owe_nothing(play: Play, rows: Rows, ability: str) -> None:
    if owing := next((who for who in rows if _first_owed(play, who, "save", ability=ability)), None):
        fix = f"check {owing.number} "
        raise Refusal(f"{owing.name} owes a roll that is its own to make: type {fix.strip()} first.", fix)


_ROLLERS = replace(ONE, parse=_read_rollers)
_HOW = (
    Param("roll", FACES, "optional", also_keyed=True),
    keyed("dc", whole(1, 99)),
    flag("adv"),
    flag("dis"),
    MOD,
    TOTAL,
    DICE,
)
_CHECKED = one_of("SKILL|ABILITY", "a skill or an ability", (*ABILITIES, *SKILL_ABILITY), SKILL_ALIASES | ABILITY_WORDS)


@command(
    "check",
    "Make the roll that is due, or a skill or ability check, for one row or a group",
    "check 3 11",
    subject(_ROLLERS),
    optional("name", _CHECKED),
    *_HOW,
)
def check(play: Play, who: Combatant | Rows, name: str = "", dice: Sequence[int] = (), **said: Any) -> None:
    battle, given, need = battle_of(play), _given(play, dice, said), Needs(play)
    what = check_name(name)
    if not isinstance(who, Combatant):
        if not name:
            line = f"check {','.join(str(one.number) for one in who)} perception"
            raise Refusal(f"What is due is each row's own: name one row, or a skill for them all, such as {line}.")
        make_together(battle, who, lambda need, one: ability_check(battle, need, one, name), what, given)
        return
    if _answer_again(play, who, given):
        return
    if not name:
        _make_what_is_due(battle, who, given)
        battle.hand_over(who)
        return
    if given.dc is None and (owed := _first_owed(play, who, "save", ability=name)):
        make_owed(play, who, owed, given)
        return
    test = ability_check(battle, need, who, name)
    if given.total is None:
        need.met()
    make_test(battle, test, what, given)


@command(
    "save",
    "Make a saving throw, which settles a waiting one of that ability",
    "save 2 dex 14 dc=13",
    subject(_ROLLERS),
    required("ability", one_of("ABILITY", "an ability", ABILITIES, ABILITY_WORDS)),
    *_HOW,
)
def save(play: Play, who: Combatant | Rows, ability: str, dice: Sequence[int] = (), **said: Any) -> None:
    battle, given, need = battle_of(play), _given(play, dice, said), Needs(play)
    if not isinstance(who, Combatant):
        _owe_nothing(play, who, ability)
        make_together(
            battle, who, lambda need, one: saving_throw(battle, need, one, ability), roll_name(ability), given
        )
        return
    if _answer_again(play, who, given):
        return
    owed = _first_owed(play, who, "save", "concentration", "check", ability=ability)
    if owed and given.dc in (None, owed.dc):
        make_owed(play, who, owed, given)
        return
    test = saving_throw(battle, need, who, ability)
    if given.total is None:
        need.met()
    make_test(battle, test, roll_name(ability), given)
