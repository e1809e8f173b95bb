"""`check` and `save`: the roll that is due, or any check or saving throw."""

from collections.abc import Sequence
from typing import Any

from rules.common.dues import marked
from rules.common.manual import leave_to_gm
from rules.common.roster.who import ONE, subject
from rules.engine.needs import Needs
from rules.game.play import Play
from rules.grammar.commands import DICE, MOD, TOTAL, Param, command, flag, keyed, optional, required
from rules.grammar.kinds import FACES, one_of, whole
from rules.model.state import Combatant
from rules.poke5e.battle.resolving.single_rolls import Given, make_death_save, make_owed, make_status_roll, make_test
from rules.poke5e.battle.turns import upkeep
from rules.poke5e.effects.battle import Battle
from rules.poke5e.effects.changes.dying import is_dying
from rules.poke5e.effects.changes.saves import Owed, owed_rolls
from rules.poke5e.effects.figures import ability_check, saving_throw
from rules.poke5e.moves.wording import ABILITY_WORDS
from rules.poke5e.sheet import ABILITIES, SKILL_ABILITY, SKILL_ALIASES, skill_name
from rules.text.refusal import Refusal


def _first_owed(play: Play, who: Combatant, *kinds: str, ability: str = "") -> Owed | None:
    mine = [owed for owed in owed_rolls(play) if owed.key == who.key and ability in ("", owed.ability)]
    return next((owed for kind in kinds for owed in mine if owed.kind == kind), None)


def _make_what_is_due(battle: Battle, who: Combatant, given: Given) -> None:
    play = battle.play
    if given.dc is not None:
        raise Refusal(f"dc= is for a named check: type a line such as check {who.number} stealth dc={given.dc}.")
    kinds = ("save", "concentration") if upkeep.pending(play, who) else ("save", "concentration", "check")
    if owed := _first_owed(play, who, *kinds):
        make_owed(play, who, owed, given)
    elif is_dying(battle, who):
        if not any(one.key == who.key for _, one in marked(play, "dying")):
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
    "Make the roll that is due, or any skill or ability check",
    "check 3 11",
    subject(ONE),
    optional("name", _CHECKED),
    *_HOW,
)
def check(play: Play, who: Combatant, name: str = "", dice: Sequence[int] = (), **said: Any) -> None:
    battle, given, need = Battle(play), _given(play, dice, said), Needs(play)
    if not name:
        _make_what_is_due(battle, who, given)
        leave_to_gm(play, who, battle.manual)
        return
    if name in ABILITIES and given.dc is None and (owed := _first_owed(play, who, "save", ability=name)):
        make_owed(play, who, owed, given)
        return
    test = ability_check(battle, need, who, name)
    if given.total is None:
        need.met()
    make_test(battle, test, f"{name.upper() if name in ABILITIES else skill_name(name)} check", given)


@command(
    "save",
    "Make a saving throw, which settles a waiting one of that ability",
    "save 2 dex 14 dc=13",
    subject(ONE),
    required("ability", one_of("ABILITY", "an ability", ABILITIES, ABILITY_WORDS)),
    *_HOW,
)
def save(play: Play, who: Combatant, ability: str, dice: Sequence[int] = (), **said: Any) -> None:
    battle, given, need = Battle(play), _given(play, dice, said), Needs(play)
    owed = _first_owed(play, who, "save", "concentration", "check", ability=ability)
    if owed and given.dc in (None, owed.dc):
        make_owed(play, who, owed, given)
        return
    test = saving_throw(battle, need, who, ability)
    if given.total is None:
        need.met()
    make_test(battle, test, f"{ability.upper()} save", given)
