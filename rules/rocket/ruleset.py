"""Rocket as a ruleset. Every session has its partner rolls."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.common.definitions import define_species
from rules.common.encounters import end
from rules.common.health.hit_points import faint, revive
from rules.common.party.team import rest
from rules.common.roster.rows import add, set_, trainer
from rules.game.display import Topics
from rules.game.play import Play
from rules.game.public import PublicFact
from rules.game.ruleset import Ruleset
from rules.grammar.commands import Command, Param
from rules.grammar.proposals import Proposal
from rules.model.state import Combatant, Table
from rules.rocket import affection, battle, debt, grunts, harm, lull, score, theft
from rules.rocket.action import action


def _on_shift(play: Play, before: Table, changed: Sequence[int]) -> None:
    affection.on_faint(play, before, changed)
    score.note_who_was_out(play, before, changed)
    battle.settle_shared_wins(play, before)


def _taking(roll: Command, *more: Param) -> Command:
    return replace(roll, params=(*roll.params, *more))


def _suggests(play: Play, who: Combatant) -> Iterator[Proposal]:
    if not play.table.sits_out(who):
        for part in (battle.suggests, grunts.suggests, battle.suggests_for_others, theft.suggests, score.suggests):
            yield from part(play, who)


def _on_shift_in_full(play: Play, before: Table, changed: Sequence[int]) -> None:
    affection.start_party_clocks(play, changed)
    _on_shift(play, before, changed)


def _react_in_full(play: Play, before: Table, changed: Sequence[int]) -> None:
    affection.start_party_clocks(play, changed)
    lull.end_lull_on_change(play, before, changed)


def _cards() -> Topics:
    from rules.rocket.cards import cards

    return cards()


_AFFECTION = (affection.affection, score.score)
_PARTNERS = Ruleset(
    sheets=(affection.Bond, lull.Lull),
    commands=(battle.battle, action, *_AFFECTION),
    fields=affection.FIELDS,
    on_shift=_on_shift,
    react=lull.end_lull_on_change,
    columns=(affection.CLOCK,),
    notes=battle.notes,
    suggests=battle.suggests,
    facts=affection.facts,
    public_facts=(
        PublicFact("affection", "party"),
        PublicFact("harm", "party", "Harm"),
        PublicFact("harm_names", "party", "Suffers"),
    ),
    dues=battle.dues,
)
_REWORDED = (
    replace(add, example="add 2 zubat"),
    replace(trainer, example="trainer Dawn rating.prowl=2"),
    replace(set_, example="set 2 affection=4"),
    replace(define_species, example="define species Voltmoth types=bug,electric"),
    replace(faint, help="Knock out"),
    replace(revive, help="Bring back up"),
    replace(rest, help="Rest the squad: statuses end, and the fainted get up"),
    replace(end, help="End the encounter: others leave, and passing statuses clear"),
)
_UNOFFERED = ("next", "init", "hit", "heal", "temp", "stage", "define ball", "fetch", "rehearse", "hp", "maxhp")
_WHOLE_GAME = replace(
    _PARTNERS,
    sheets=(*_PARTNERS.sheets, grunts.Grunt, debt.Squad),
    commands=(
        _taking(battle.battle, debt.PUSH),
        _taking(action, debt.HELP, debt.PUSH),
        *_AFFECTION,
        harm.harm,
        debt.debt,
        debt.resist,
        theft.BEFRIEND,
        *_REWORDED,
    ),
    fields=(*affection.FIELDS, grunts.RATING, harm.FIELD),
    unoffered=_UNOFFERED,
    on_shift=_on_shift_in_full,
    react=_react_in_full,
    columns=(harm.COLUMN, affection.CLOCK),
    notes=lambda play, who: (*battle.notes(play, who), *harm.notes(play, who), *grunts.notes(play, who)),
    suggests=_suggests,
    shortcuts=(("act", "action"), ("bat", "battle")),
    facts=lambda play, who: {**affection.facts(play, who), **grunts.facts(play, who)},
    table_facts=debt.facts,
    banners=debt.banners,
    topics=_cards,
    for_players="rules.rocket.for_players",
)


def rocket(*, whole_game: bool) -> Ruleset:
    """The whole game adds Harm, Debt and ratings, and gives every party Pokémon an affection clock from the start."""
    return _WHOLE_GAME if whole_game else _PARTNERS
