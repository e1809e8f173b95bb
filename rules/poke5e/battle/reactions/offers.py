"""The last move, kept for as long as it can be answered, and the reactions that are offered to it."""

from collections.abc import Collection, Iterator, Sequence

from msgspec.structs import replace

from rules.common.turns.spent import spent
from rules.engine.sheet import Sheet
from rules.game.play import Play
from rules.model.state import Combatant, Encounter, Record, Sheets, Table
from rules.poke5e.battle.planning.bars import bars
from rules.poke5e.battle.planning.usable import Usable, own_features, pp_left, prepare, usable
from rules.poke5e.effects.active import by_its_sheets, is_present
from rules.poke5e.effects.battle import Battle
from rules.poke5e.effects.changes.saves import OwedRolls, owed_rolls
from rules.poke5e.effects.records.asked import Used
from rules.poke5e.effects.records.strike import NOBODY, Outcome, Use
from rules.poke5e.effects.sheets import Battlefield
from rules.poke5e.sheet import Stats
from rules.text.words import listed

_OFFERS_SHOWN = 6
_MOVES_FOR_ANY_DAMAGE = ("endure",)
RESTORED = (Battlefield.slot, OwedRolls.slot)


class Offer(Record, frozen=True):
    key: int
    id: str
    name: str


class Settled(Record, frozen=True):
    """The last move, with what it changed as that was before."""

    used: Used
    rows: dict[int, Combatant]
    scene: tuple[str, ...] = ()
    sheets: Sheets = {}
    reactions: tuple[Used, ...] = ()
    offers: tuple[Offer, ...] = ()
    retorts: tuple[Used, ...] = ()  # The reactions that came after it, such as Counter.
    provoked_by: "Settled | None" = None  # Where it is itself a retort.


class LastMove(Sheet, frozen=True):
    slot = "5e-last"
    fleeting = ("settled", "hit", "rewound")
    settled: Settled | None = None
    hit: Settled | None = None  # One dealt by hand since. Each can be answered without the other.
    rewound: dict[int, Combatant] = {}  # Until its line is over: the rows that were put back to settle one again.


def _with_its_cause(last: Settled | None) -> list[Settled]:
    if last is None or last.provoked_by is None:
        return [last] if last else []
    first = last.provoked_by
    offers = tuple(one for one in first.offers if one.key != last.used.user.key)
    return [last, replace(first, rows=last.rows | first.rows, offers=offers, retorts=(*first.retorts, last.used))]


def _kept(encounter: Encounter) -> dict[str, Settled]:
    last = LastMove.of(encounter)
    return {name: one for name, one in (("hit", last.hit), ("settled", last.settled)) if one}


def answerable(play: Play) -> list[Settled]:
    """The last hit, the last move and, if that is a retort, the move that provoked it."""
    return [one for last in _kept(play.encounter).values() for one in _with_its_cause(last)]


def forget_last_move(play: Play) -> None:
    if LastMove.slot in play.encounter.sheets:
        LastMove.edit_encounter(play, settled=None, hit=None)


def _involves(last: Settled, keys: Collection[int]) -> bool:
    return any(key in settled.rows for settled in _with_its_cause(last) for key in keys)


def forget_what_involves(play: Play, keys: Collection[int]) -> None:
    for name, last in _kept(play.encounter).items():
        if _involves(last, keys):
            LastMove.edit_encounter(play, **{name: None})


def forget_if_overtaken(play: Play, before: Table, changed: Sequence[int]) -> None:
    """A later line that changes any of its rows ends the chance to react."""
    earlier = _kept(before.encounter)
    for name, last in _kept(play.encounter).items():
        if last == earlier.get(name) and (_involves(last, changed) or before.encounter.scene != play.encounter.scene):
            LastMove.edit_encounter(play, **{name: None})


def as_before_the_move(play: Play, before: Table) -> Table:
    """What a line's changes are to be judged against. Where it settled a move again, that is from before the move."""
    rewound = LastMove.of(play.encounter).rewound
    if not rewound:
        return before
    LastMove.edit_encounter(play, rewound={})
    return replace(before, combatants=before.combatants | rewound)


def keep_what_followed(play: Play, before: Table, made: Table) -> None:
    """Rows that have changed since a line's move was `made`, as an onlooker's may, are put back with the move's own."""
    earlier = _kept(before.encounter)
    for name, last in _kept(play.encounter).items():
        if last != earlier.get(name):
            followed = {key: who for key, who in made.combatants.items() if play.table.get(key) is not who}
            LastMove.edit_encounter(play, **{name: replace(last, rows=followed | last.rows)})


def _features_that_react(play: Play, who: Combatant) -> Iterator[Usable]:
    for kind, id in own_features(who):
        if (what := usable(play, kind, id)) and what.rule.reaction:
            yield what


def _reactions_of(play: Play, who: Combatant) -> Iterator[Usable]:
    for id in Stats.of(who).pp:
        what = usable(play, "move", id)
        if what and (what.move.time == "reaction" or what.rule.reaction):
            yield what
    yield from _features_that_react(play, who)


def _answers_hits(what: Usable) -> bool:
    return what.move.id in _MOVES_FOR_ANY_DAMAGE or bool(what.rule.reaction and what.rule.reaction.to_hits)


@by_its_sheets
def may_answer_a_hit(play: Play, who: Combatant) -> bool:
    knows_a_move = any(id in Stats.of(who).pp for id in _MOVES_FOR_ANY_DAMAGE)
    return knows_a_move or any(map(_answers_hits, _features_that_react(play, who)))


def answered(what: Usable, who: Combatant, outcomes: Sequence[Outcome]) -> list[Outcome]:
    """The outcomes of a move to which this could be a row's reaction."""
    reaction = what.rule.reaction
    if outcomes and outcomes[0].use.kind == "hit":
        own = [one for one in outcomes if one.strike.target.key == who.key] if _answers_hits(what) else []
        return [one for one in own if reaction and reaction.answers(who, one)]
    aimed = [outcome for outcome in outcomes if outcome.strike.target is not NOBODY or not outcome.use.targets]
    aimed = [outcome for outcome in aimed if what.move.id not in outcome.strike.denies]
    if reaction is None:  # A reaction whose moment we do not know is offered to any target.
        return [one for one in aimed if one.strike.target.key == who.key != one.strike.user.key and what.rule.manual]
    return [outcome for outcome in aimed if reaction.answers(who, outcome)]


def _at_hand(use: Use, start: Table) -> Iterator[tuple[Combatant, Usable]]:
    """Each row's reactions. One that comes first counts even if the move has driven its row off, or taken it away."""
    play, is_a_hit = use.play, use.kind == "hit"
    targets = [who for who in use.targets if not is_a_hit or may_answer_a_hit(play, who)]
    for who in filter(is_present, map(play.now, targets)) if is_a_hit else play.table.out:
        yield from ((who, what) for what in _reactions_of(play, who))
    for was in filter(None, (start.get(target.key) for target in targets)):
        if was.place == "out":
            reactions = _reactions_of(play, was)
            yield from ((was, what) for what in reactions if what.rule.reaction and what.rule.reaction.before)


def _possible_reactions(
    use: Use, start: Table, taken: Sequence[Used]
) -> Iterator[tuple[Combatant, Usable, list[Outcome]]]:
    """Each reaction whose moment has come, with its row and what it would answer."""
    seen = {(one.user.key, one.id) for one in taken}
    for who, what in _at_hand(use, start):
        if (who.key, what.move.id) not in seen and (outcomes := answered(what, who, use.outcomes)):
            seen.add((who.key, what.move.id))
            yield who, what, outcomes


def who_could_answer(use: Use, start: Table) -> set[int]:
    return {who.key for who, _, _ in _possible_reactions(use, start, ())}


def _is_worth_offering(play: Play, start: Table, who: Combatant, what: Usable, outcomes: list[Outcome]) -> bool:
    """One that comes first is judged as things stood before the move."""
    reaction = what.rule.reaction
    if reaction and not any(reaction.helps(who, one) for one in outcomes):
        return False
    if reaction and reaction.before and (earlier := start.get(who.key)):
        use, rule = prepare(Battle(Play(play.game, start, play.data)), earlier, what, answering=outcomes)
    else:
        use, rule = prepare(Battle(play), who, what, answering=outcomes)
    is_spent = use.time == "reaction" and "reaction" in spent(play, who)
    return not is_spent and not any(bars(use, rule, what))


def _line(play: Play, offer: Offer) -> str:
    return f"use {play.table.combatants[offer.key].number} {offer.id}"


def as_settled(use: Use, used: Used, start: Table) -> Settled:
    table, earlier = use.play.table, OwedRolls.of(start.encounter).queue
    owing = (owed.key for owed in owed_rolls(use.play) if owed not in earlier)
    involved = {use.user.key, *(who.key for who in use.targets), *owing}
    rows = {key: who for key, who in start.combatants.items() if key in involved or table.get(key) is not who}
    sheets = {slot: sheet for slot, sheet in start.encounter.sheets.items() if slot in RESTORED}
    return Settled(used, rows, start.encounter.scene, sheets)


def keep_for_reactions(use: Use, settled: Settled, start: Table) -> None:
    """Offer what could answer a move, and keep what settling it again would need."""
    play = use.play
    answers = list(_possible_reactions(use, start, (*settled.reactions, *settled.retorts))) if use.outcomes else []
    worthy = [(who, what) for who, what, outcomes in answers if _is_worth_offering(play, start, who, what, outcomes)]
    offers = tuple(Offer(who.key, what.move.id, what.move.name) for who, what in worthy)
    is_open = answers or settled.provoked_by or owed_rolls(play)
    name = "hit" if settled.used.kind == "hit" else "settled"
    LastMove.edit_encounter(play, **{name: replace(settled, offers=offers) if is_open else None})
    if offers:
        lines = (
            f"{play.table.combatants[one.key].name}'s {one.name} ({_line(play, one)})" for one in offers[:_OFFERS_SHOWN]
        )
        play.say(f"It could be answered by {listed(lines, 'or')}.", topic="aside")


def offer_for_switch(play: Play, old: Combatant, new: Combatant) -> None:
    """Name the reactions to a Pokémon's coming or going. One to its going has to come first."""
    if not play.encounter.round or new.fainted or new.is_trainer or (old.place == "out") == (new.place == "out"):
        return
    if new.side != old.side or new.hidden:
        return
    way, first = ("in", "") if new.place == "out" else ("out", "undo, then ")
    rivals = (who for who in play.table.out if who.side != new.side and "reaction" not in spent(play, who))
    lines = [
        f"{who.name}'s {what.move.name} ({first}use {who.number} {what.move.id} {new.number or old.number})"
        for who in rivals
        for what in _reactions_of(play, who)
        if what.rule.answers_switch == way and not any(bars(*prepare(Battle(play), who, what), what))
    ]
    if lines:
        play.say(f"It could be answered by {listed(lines[:_OFFERS_SHOWN], 'or')}.", topic="aside")


def offer_for_upkeep(battle: Battle, who: Combatant) -> None:
    """A turn's start or end cannot be settled again, so a move that would keep a row up has to come first."""
    if battle.play.now(who).fainted and any(key == who.key for key, _ in battle.taken):
        for what in _reactions_of(battle.play, who):
            if what.move.id in _MOVES_FOR_ANY_DAMAGE and pp_left(who, what.move):
                lines = f"undo, then use {who.number} {what.move.id} !, then next"
                battle.play.say(f"{who.name}'s {what.move.name} could answer that ({lines}).", topic="aside")


def is_offered(play: Play, who: Combatant, id: str) -> bool:
    return any((one.key, one.id) == (who.key, id) for settled in answerable(play) for one in settled.offers)


def offered(play: Play, who: Combatant | None = None) -> list[str]:
    """The lines that could answer the last move: anyone's, or a row's and its team's."""
    offers = [one for settled in answerable(play) for one in settled.offers if play.table.get(one.key)]
    return [_line(play, one) for one in offers if who is None or one.key == who.key]
