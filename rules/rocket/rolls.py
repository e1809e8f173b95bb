"""The Battle Roll and the Action Roll."""

from collections.abc import Iterator, Sequence

from rules.common.dues import mark, marked, unmark
from rules.common.health.hit_points import knock_out
from rules.common.roster.species import KNOWN_SPECIES, find_species
from rules.common.roster.who import ONE, SEVERAL, Rows, exactly_named, names, subject
from rules.dex import Species
from rules.dex.types import effectiveness
from rules.dice.checks import RULING, Breakdown, Check, Term, percent
from rules.game.display import Due, Note
from rules.game.play import Play
from rules.grammar.commands import MOD, ROLL, command, flag, keyed, required
from rules.grammar.kinds import Kind, whole
from rules.model.log import public
from rules.model.state import Combatant, Mark, Table
from rules.rocket.affection import FULL, Bond, clock, move_clock, partner
from rules.text.refusal import Refusal
from rules.text.words import Unknown, fold


def pool_check(dice: int, needs: int) -> Check:
    """With no dice, roll two and keep the lower."""
    return Check(dice, 6, needs) if dice >= 1 else Check(2, 6, needs, "lowest")


def _bond_terms(affection: int | None) -> list[Term]:
    return [Term("loves you", 1)] * (affection == FULL) + [Term("hates you", -1)] * (affection == 0)


def _offer(play: Play, opening: str, pool: Breakdown, check: Check) -> None:
    dice = f"{pool.total}d6" if pool.total >= 1 else "the lower of 2d6"
    play.forecast = f"{opening}: {dice} ({pool.working}), {percent(check.odds)}"
    play.result |= {"pool": max(pool.total, 0), "chance": float(check.odds)}


def _opponent(play: Play, text: str) -> Combatant | Species:
    """A row, or else a species. A species' whole name beats the start of a row's."""
    species = find_species(play, text)
    if species and not exactly_named(text, play.table.combatants.values()):
        return species
    try:
        return partner(play, ONE.parse(play, text))
    except Unknown:
        begun: Species = KNOWN_SPECIES.parse(play, text)
        return begun


def _has_advantage(play: Play, lead: Combatant, opponent: Combatant | Species) -> bool:
    """Ruling: one of the lead's types is more than neutral against the opponent's taken together."""
    types = opponent.types
    if isinstance(opponent, Species):
        rule = play.table.defined("species").get(fold(opponent.name))
        house = rule and rule.fields.get("types")
        types = play.game.fields["types"].kind.parse(play, house) if house else types
        if not types:
            raise Refusal(f"{opponent.name} has no types: define species {opponent.name} types=, or claim adv.")
    gaps = [(one, "types") for one in (lead, opponent) if isinstance(one, Combatant) and not one.types]
    if gaps:
        raise play.missing(gaps)
    return any((effectiveness(type, types) or 0) > 0 for type in lead.types)


def _need_ready(play: Play, fighters: Rows) -> None:
    keys = [one.key for one in fighters]
    for one in fighters:
        if keys.count(one.key) > 1:
            raise Refusal(f"{one.name} is named twice: name each Pokémon once.")
        if one.fainted or one.place == "fled":
            play.forbid(f"{one.name} has {'fainted' if one.fainted else 'fled'}", "name another")


@command(
    "battle",
    "Battle Roll: any 6 wins, and a loss faints",
    "battle 3 vs=geodude",
    subject(ONE),
    keyed("with", SEVERAL),
    keyed("vs", Kind("WHO", _opponent, ONE.choices)),
    flag("adv"),
    MOD,
    keyed("faints", ONE),
    ROLL,
)
def battle(
    play: Play,
    who: Combatant,
    with_: Rows = (),
    vs: Combatant | Species | None = None,
    adv: bool = False,
    mod: int = 0,
    faints: Combatant | None = None,
    roll: Sequence[int] | None = None,
) -> None:
    lead, *allies = fighters = [partner(play, one) for one in (who, *with_)]
    _need_ready(play, fighters)
    victim = faints and partner(play, faints)
    if victim and (not allies or victim not in fighters):
        raise Refusal("faints= picks who falls in a shared win: name the lead or one of those in with=.")
    affection, *_ = (clock(play, one) for one in fighters)
    terms = [Term("base", 1), *[Term("allies", len(allies))] * bool(allies)]
    terms += [Term("type advantage", 1)] * (adv or (vs is not None and _has_advantage(play, lead, vs)))
    pool = Breakdown("pool", (*terms, *_bond_terms(affection), *[Term("mod", mod)] * bool(mod)))
    check = pool_check(pool.total, 6)
    opening = f"{lead.name} battles{f' {vs.name}' if vs else ''}{f' with {names(allies)}' if allies else ''}"
    _offer(play, opening, pool, check)

    faces = play.make(check, roll)
    won = check.passes(faces)
    play.result |= {"dice": faces, "success": won}
    verdict = "wins" if won else "loses"
    play.say(f"{opening} and {verdict}: {check.reading(faces)}.", public("{} battles and {}.", lead, verdict))
    for one in fighters:
        if won:
            move_clock(play, one, 1, "won")
        else:  # Ruling: the allies of a loser faint too.
            knock_out(play, one)
    if won and victim:
        knock_out(play, victim)
    elif won and allies:
        mark(play, Mark("faint", lead.key, others=tuple(one.key for one in fighters)))


def _outcome(pool: int, kept: int, faces: Sequence[int]) -> str:
    if pool > 1 and list(faces).count(6) > 1:
        return "critical"
    return "success" if kept == 6 else "mixed" if kept >= 4 else "bad"


@command(
    "action",
    "Action Roll, helped by a Pokémon's affection",
    "action 3 2",
    subject(ONE),
    required("dots", whole(0, 20, "DOTS")),
    MOD,
    ROLL,
)
def action(play: Play, who: Combatant, dots: int, mod: int = 0, roll: Sequence[int] | None = None) -> None:
    _need_ready(play, [who])
    bond = [] if who.is_trainer else _bond_terms(clock(play, who))
    pool = Breakdown("pool", (Term("dots", dots), *bond, *[Term("mod", mod)] * bool(mod)))
    check = pool_check(pool.total, 4)
    _offer(play, f"Action Roll{RULING} {'for' if who.is_trainer else 'with'} {who.name}", pool, check)
    faces = play.make(check, roll)
    outcome = _outcome(pool.total, check.kept(faces), faces)
    play.result |= {"dice": faces, "success": check.passes(faces), "outcome": outcome}
    told = public("{}'s Action Roll: {}.", who, outcome) if who.side == "party" else ()
    play.say(f"{who.name}'s Action Roll{RULING}: {check.reading(faces)}, {outcome}.", told)


def settle_shared_wins(play: Play, before: Table) -> None:
    """A shared win is paid for once one of those who fought has fainted."""
    for one, lead in marked(play, "faint"):
        fighters = filter(None, map(play.table.get, one.others))
        if one in before.encounter.marks and any(who.fainted and not _was_down(before, who) for who in fighters):
            unmark(play, "faint", lead)


def _was_down(before: Table, who: Combatant) -> bool:
    return bool((old := before.get(who.key)) and old.fainted)


def dues(play: Play) -> Iterator[Due]:
    for one, lead in marked(play, "faint"):
        if standing := [who for who in filter(None, map(play.table.get, one.others)) if not who.fainted]:
            lines = tuple(f"faint {who.number}" for who in standing)
            yield Due("faint", lead, f"The shared win costs one of {names(standing)}", lines)


def notes(play: Play, who: Combatant) -> Iterator[Note]:
    affection = Bond.of(who).affection
    if affection is not None:
        pool = 1 + sum(term.value for term in _bond_terms(affection))
        dice = f"{pool}d6" if pool else "the lower of 2d6"
        odds = f"{percent(pool_check(pool, 6).odds)}, {percent(pool_check(pool + 1, 6).odds)} with type advantage"
        yield Note(f"Affection {affection} of {FULL} · Battle Roll {dice}: {odds}")


def suggests(play: Play, who: Combatant) -> Iterator[str]:
    if Bond.of(who).affection is not None and not who.fainted:
        yield from (f"{verb} {who.number} " for verb in ("battle", "action", "affection"))
