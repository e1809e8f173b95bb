"""Coming and going: adding, editing, hiding and removing rows."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Literal

from rules.common.health.hit_points import report_fainting
from rules.common.roster.applying import apply_fields, at_full_health
from rules.common.roster.fields import NAME_FIELD, SPECIES_FIELD, described
from rules.common.roster.naming import give_letters, new_numbers
from rules.common.roster.species import SPECIES
from rules.common.roster.who import NUMBERS, SEVERAL_OR_STORED, Rows, names, subject
from rules.dex import Species
from rules.engine.draft import Missing
from rules.game.play import Play
from rules.grammar.commands import Given, command, flag, optional, required
from rules.grammar.kinds import NAME, Kind, whole
from rules.model.log import public
from rules.model.measures import figure
from rules.model.state import Combatant, Table
from rules.text import limits
from rules.text.refusal import Refusal
from rules.text.words import Unknown, listed


def need_room(table: Table, newcomers: int) -> None:
    if len(table.combatants) + newcomers > limits.ROWS:
        raise Refusal(f"The limit is {limits.ROWS} rows in an encounter: remove some, or open another encounter.")


def _fill_in(play: Play, who: Combatant, given: Sequence[Given]) -> Combatant:
    try:
        return apply_fields(play, who, given, is_new=True)
    except Missing as missing:  # It would point to `set`, and to a row that is not there yet.
        fields = listed(dict.fromkeys(f"{field}=" for _, field in missing.gaps))
        raise Refusal(f"{who.name} needs more figures for that: add {fields} to the line.") from None


def enrol(
    play: Play, count: int, given: Sequence[Given], side: Literal["wild", "party", "foe"] = "wild"
) -> list[Combatant]:
    """Put newcomers on the table. Nothing is rolled until `welcome`, so a preview can show them."""
    need_room(play.table, count)
    # A line's first field says what it adds: a Pokémon's species, or a trainer's name.
    species, name = (given[0].text, None) if side == "wild" else (None, given[0].text)
    given = at_full_health(given)
    rows = []
    for number in new_numbers(play, count):
        key = play.new_key()
        rows.append(_fill_in(play, play.put(Combatant(key, key, side, number, species, name)), given))
    give_letters(play)
    return [play.now(who) for who in rows]


def _facts(play: Play, who: Combatant) -> Iterator[str]:
    if who.level:
        yield f"level {who.level}"
    if who.max_hp:
        yield f"{who.hp}/{who.max_hp} HP"
    if owner := play.table.get(who.owner):
        yield f"{owner.name}'s"
    elif who.side == "foe":
        yield "a foe"
    if who.place == "benched":
        yield "benched"
    if who.hidden:
        yield "hidden"


def _introduction(play: Play, rows: Rows) -> str:
    """Name newcomers of one kind, with the figures that they share."""
    each, theirs = listed(f"{who.name} ({who.number})" for who in rows), [list(_facts(play, who)) for who in rows]
    facts = ", ".join(fact for fact in theirs[0] if all(fact in one for one in theirs))
    return f"{each}: {facts}" if facts else each


def welcome(play: Play, rows: Rows) -> None:
    """Say who has come, and let each game roll what it rolls for them."""
    introduction = _introduction(play, rows)
    play.forecast = f"Add {introduction}"
    play.say(f"Added {introduction}.")
    roll = play.game.mechanics.roll_initiative
    rolled = []
    for who in rows:
        for ruleset in play.game.rulesets:
            ruleset.on_arrive(play, play.now(who))
        if roll and who.side != "party" and who.owner is None and play.now(who).initiative is None:
            with suppress(Missing):  # A name is enough to add anything; it then comes last in the order.
                initiative, _ = roll(play, play.now(who), None)
                play.edit(who, initiative=initiative, initiative_rolled=True)
                rolled.append(figure(initiative))
    if rolled:
        play.say(f"Initiative {listed(rolled)}.")


def _count(play: Play, text: str) -> int:
    if not NUMBERS.fullmatch(text) or "," in text:
        raise Unknown(text, "a count")
    if int(text) > limits.ADDED_AT_ONCE:
        raise Refusal(f"The limit is {limits.ADDED_AT_ONCE} Pokémon in one add: type a smaller count.")
    return int(whole(1, limits.ADDED_AT_ONCE).parse(play, text))


@command(
    "add",
    "Add wild Pokémon, or a trainer's with owner=",
    "add 3 pidgey lv=3 hp=20",
    optional("count", Kind("COUNT", _count)),
    required("species", SPECIES),
    aliases=("a",),
    takes_fields=True,
)
def add(play: Play, species: Species, fields: Sequence[Given], count: int = 1) -> None:
    if any(one.field is SPECIES_FIELD for one in fields):
        raise Refusal(f"The species is already {species.name}: leave out species=.")
    if count > 1 and any(one.field is NAME_FIELD and one.value for one in fields):
        raise Refusal("Several Pokémon cannot share a nickname: add them one at a time, or leave out name=.")
    welcome(play, enrol(play, count, [Given(SPECIES_FIELD, species, species.name), *fields]))


@command(
    "trainer",
    "Add a human to the party, or an opponent with foe",
    "trainer Dawn lv=5 hp=28",
    required("name", NAME),
    flag("foe"),
    takes_fields=True,
)
def trainer(play: Play, name: str, fields: Sequence[Given], foe: bool = False) -> None:
    welcome(play, enrol(play, 1, [Given(NAME_FIELD, name, name), *fields], "foe" if foe else "party"))


@command("set", "Edit fields; key= clears one", "set 2 hp=7/20 lv=4", subject(SEVERAL_OR_STORED), takes_fields=True)
def set_(play: Play, who: Rows, fields: Sequence[Given]) -> None:
    if not fields:
        raise Refusal("There is nothing to set: add a field, such as lv=3 or name=Rex.")
    for before in who:
        after = apply_fields(play, before, fields)
        changed_hp = (after.hp, after.max_hp) != (before.hp, before.max_hp) and after.max_hp
        play.say(f"{before.name}: {described(fields)}{f' (now {after.hp}/{after.max_hp})' if changed_hp else ''}.")
        for ruleset in play.game.rulesets:
            ruleset.on_set(play, before)
        report_fainting(play, before)


def _with_teams(play: Play, rows: Rows) -> list[Combatant]:
    keys = {who.key for who in rows}
    return [*rows, *(who for who in play.table.combatants.values() if who.owner in keys and who.key not in keys)]


@command("flee", "Run from the fight; the row stays, dimmed", "flee 2", subject())
def flee(play: Play, who: Rows) -> None:
    for one in who:
        if one.place != "out":
            raise Refusal(f"{one.name} is not out, so it cannot flee: name a row that is.")
    for one in _with_teams(play, who):
        if one.place == "out":
            play.announce("{} flees.", play.edit(one, place="fled"))


@command(
    "remove",
    "Take off the table for good",
    "remove 2",
    subject(SEVERAL_OR_STORED),
    aliases=("rm", "delete"),
    answers_dues=True,
)
def remove(play: Play, who: Rows) -> None:
    keys = {one.key for one in who}
    teams = [one for one in play.table.here_and_in_pc if one.owner in keys and one.key not in keys]
    leaving = [*who, *teams]
    for one in leaving:
        play.discard(one)
    play.edit_encounter(spent_numbers=(*play.encounter.spent_numbers, *(one.number for one in leaving if one.number)))
    if teams:
        each = listed(f"{one.name} (in the PC)" if one.place == "pc" else one.name for one in teams)
        play.say(f"Removed {names(who)}, and {len(teams)} Pokémon with them: {each}.")
    else:
        play.say(f"Removed {names(who)}.")


@command("hide", "Hide from the players' screen", "hide 2", subject())
def hide(play: Play, who: Rows) -> None:
    play.say(f"Hidden from the players: {names([play.edit(one, hidden=True) for one in who])}.")


@command("reveal", "Show on the players' screen", "reveal 2", subject())
def reveal(play: Play, who: Rows) -> None:
    for one in who:
        play.edit(one, hidden=False)
    give_letters(play)
    for one in who:
        now = play.now(one)
        if play.table.is_seen(now):
            play.say(f"Players can see {now.seen_name}.", public("{} appears!", now) if one.hidden else ())
        else:
            play.say(f"{now.name} stays unseen while it is benched or its trainer is hidden.")
