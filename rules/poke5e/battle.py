"""The battle, as a ruleset."""

from collections.abc import Sequence
from functools import partial

from rules.game.play import Play
from rules.game.public import PublicFact
from rules.game.ruleset import Mechanics, Ruleset
from rules.grammar.commands import Field
from rules.grammar.kinds import whole
from rules.model.state import Combatant, Table
from rules.poke5e.data.lookup import STRUGGLE
from rules.poke5e.display import actions, card, dues, roster
from rules.poke5e.display.lookups import LOOKUPS
from rules.poke5e.display.not_applied import not_applied
from rules.poke5e.editions import COMMANDED, Edition
from rules.poke5e.engine.changes.saves import OwedRolls, drop_saves
from rules.poke5e.engine.changes.statuses import begin_grace
from rules.poke5e.engine.effects import weather
from rules.poke5e.engine.effects.census import backing, with_auras
from rules.poke5e.engine.effects.figures import matchup, types_of
from rules.poke5e.engine.effects.registry import declare_conditions
from rules.poke5e.engine.effects.sheets import Battlefield, Fighter, Memory
from rules.poke5e.engine.planning.narrowing import narrowed, recalled
from rules.poke5e.engine.planning.options import ORDINARY_ACTIONS
from rules.poke5e.engine.reactions.brief import BriefOffers, keep_brief_offers
from rules.poke5e.engine.reactions.keeping import keep_line
from rules.poke5e.engine.reactions.window import Window
from rules.poke5e.engine.records.battle import battle_of
from rules.poke5e.engine.turns import initiative, passing
from rules.poke5e.engine.turns.tidying import tidy
from rules.poke5e.engine.turns.watching import come_and_go, tell_watchers
from rules.poke5e.format_2.sheets import FORMAT_2, LateStrikes, holds_format_2
from rules.poke5e.statuses.ailments import FLINCHED, lasting_ailments
from rules.poke5e.statuses.circumstances import circumstances
from rules.poke5e.statuses.conditions import CONDITIONS
from rules.poke5e.statuses.confusion import confused
from rules.poke5e.statuses.exhaustion import exhaustion, hp_cap
from rules.poke5e.statuses.transformations import transformations
from rules.poke5e.training import Training
from rules.poke5e.travel import TRAVEL, rises
from rules.poke5e.verbs import checks, cure, status
from rules.poke5e.verbs.defining import define_move
from rules.poke5e.verbs.hit import HIT_VERB, deal_by_hand
from rules.poke5e.verbs.use import use


def _react(play: Play, before: Table, changed: Sequence[int]) -> None:
    battle = battle_of(play)
    tell_watchers(battle, before, changed)
    tidy(battle)


def _after_line(play: Play) -> None:
    keep_brief_offers(play)
    keep_line(play)


def _upgrade(table: Table) -> Table:
    if not holds_format_2(table):
        return table
    from rules.poke5e.format_2.upgrading import upgraded

    return upgraded(table)


def _set_legendary(play: Play, who: Combatant, count: int | None) -> None:
    Fighter.edit(play, who, legendary=count or 0)


_LEGENDARY = Field(
    "legendary",
    "legendary options a day",
    whole(0, 99),
    _set_legendary,
    kept=True,
    value=lambda who: Fighter.of(who).legendary or None,
)


def battle(edition: Edition) -> Ruleset:
    conditions = (
        *lasting_ailments(edition),
        confused(edition),
        FLINCHED,
        *CONDITIONS,
        exhaustion(edition),
        *transformations(edition),
        *circumstances(edition),
    )
    declare_conditions(edition, conditions)
    return Ruleset(
        sheets=(Training, Fighter, Memory, Battlefield, OwedRolls, Window, BriefOffers, LateStrikes, *FORMAT_2),
        commands=(
            use,
            HIT_VERB,
            checks.check,
            checks.save,
            status.STATUS_VERB,
            cure.CURE_VERB,
            status.DEFINE_STATUS,
            define_move,
        ),
        fields=(_LEGENDARY,),
        statuses=tuple(one.kind for one in conditions),
        scene_tags=weather.GROUPS | weather.SURROUNDINGS,
        scene_aliases=weather.ALIASES,
        mechanics=Mechanics(
            hp_cap=partial(hp_cap, edition),
            deal=deal_by_hand,
            swaying=with_auras,
            backing=backing,
            turn_actions=("action", "bonus action", "free"),
            narrowed=partial(narrowed, edition),
            rises=rises,
            recalled=recalled,
            commands=COMMANDED,
            distance_unit="ft",
            travel=TRAVEL,
            roll_initiative=initiative.roll_initiative,
            types=lambda play, who: types_of(battle_of(play), who),
            matchup=lambda play, who, type: matchup(battle_of(play), who, type),
        ),
        on_status=status.check_given_by_hand,
        on_expire=lambda play, who, ended: begin_grace(battle_of(play), who, ended.id),
        on_order_passes=passing.order_passes,
        on_turn_start=passing.turn_start,
        on_turn_end=passing.turn_end,
        on_rest=passing.rests,
        on_end=passing.fight_ends,
        on_drop_blocking=drop_saves,
        on_shift=lambda play, before, changed: come_and_go(battle_of(play), before, changed),
        react=_react,
        after_line=_after_line,
        upgrade=_upgrade,
        columns=(roster.AC, roster.EFFECTS),
        notes=card.notes,
        suggests=actions.suggests,
        facts=card.facts,
        public_facts=(
            PublicFact("ac", "party", "AC"),
            PublicFact("concentrating", "party"),
            PublicFact("ability", "party", "Ability"),
        ),
        banners=roster.banners,
        actions=actions.actions,
        other_actions=actions.other_actions,
        not_applied=not_applied,
        known_moves=actions.move_ids,
        features=actions.feature_ids,
        common_moves=(STRUGGLE.id, *(id for id in ORDINARY_ACTIONS if id not in ("help", "hide"))),
        lookups=LOOKUPS,
        fight_dues=dues.dues,
        dues=dues.deaths,
        reactions=actions.reactions,
    )
