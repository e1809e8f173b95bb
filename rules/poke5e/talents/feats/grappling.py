"""Wrangler, and D&D's Grappler, which is the same for a trainer."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import target_gets, user_gets
from rules.poke5e.engine.effects.census import own_effects
from rules.poke5e.engine.effects.effect import Active, Effect, by_source
from rules.poke5e.engine.effects.registry import lasting
from rules.poke5e.engine.effects.rule import Reaction, Rule
from rules.poke5e.engine.effects.talents import Rise, talents
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.engine.records.strike import NOBODY, Outcome, Strike, Use
from rules.poke5e.sheet import Stats
from rules.poke5e.talents.feats.vocabulary import (
    a_score,
    has_had_this_round,
    is_powered_by,
    note_this_round,
    pokemon_feat,
    trainer_feat,
)
from rules.poke5e.vocabulary.effects import by_target
from rules.poke5e.vocabulary.needs import one_other
from rules.poke5e.vocabulary.wrestling import AS_A_SAVE, HOLDS, as_a_contest
from rules.text.words import listed

_LEAST_SCORE = 13
_ID = "wrangler"


def _grapples(battle: Battle, who: Combatant | None, other: Combatant | None) -> bool:
    if who is None or other is None or other is NOBODY:
        return False
    return any(me.effect.holds_status == "grappled" and me.state.by == who.key for me in own_effects(battle, other))


def _presses_its_hold(me: Active, strike: Strike) -> None:
    if _grapples(me.battle, me.who, strike.target):
        strike.advantage()


def _hit_with_dex(who: Combatant, outcome: Outcome) -> Combatant | None:
    """Whom its own action has just hit, where that one is still up and not yet held."""
    use, target = outcome.use, outcome.target
    is_its_own = use.user.key == who.key and use.kind == "move" and use.time == "action"
    if not (is_its_own and outcome.melee_hit and is_powered_by(use, "dex")) or target.fainted:
        return None
    return None if _grapples(outcome.battle, who, target) else target


def _needs_its_one_try(use: Use) -> str | None:
    assert AS_A_SAVE.needs
    has_tried = has_had_this_round(use, use.user, _ID)
    return f"{use.user.name} has used {use.move.name} this turn" if has_tried else AS_A_SAVE.needs(use)


_GRABS_AS_IT_HITS = replace(
    AS_A_SAVE,
    reaction=Reaction(_hit_with_dex, about=_hit_with_dex),
    needs=_needs_its_one_try,
    first=lambda outcome: note_this_round(outcome.use, _ID),
    on_failed_save=HOLDS,
)


def _needs_a_hold(use: Use) -> str | None:
    holds = _grapples(use.battle, use.user, use.target)
    return one_other(use) or (None if holds else f"{use.user.name} is not grappling {use.target.name}")


def _pin(id: str) -> Rule:
    pinned = Effect(
        holds_status="restrained", apart=by_source, ends_when=lambda me: not _grapples(me.battle, me.source, me.now)
    )
    pinning = Effect(
        holds_status="restrained",
        apart=by_target,
        ends_when=lambda me: not _grapples(me.battle, me.now, me.play.table.get(me.state.target)),
    )
    both = target_gets(lasting(f"{id}.pinned", pinned)), user_gets(lasting(f"{id}.pinning", pinning))
    return as_a_contest(replace(AS_A_SAVE, time="action", needs=_needs_a_hold, on_failed_save=both))


def _needs_thirteen(*names: str) -> Callable[[Play, Combatant], str | None]:
    """A score that nobody has typed is taken to be enough."""

    def needs(play: Play, who: Combatant) -> str | None:
        is_enough = any(Stats.of(who).scores.get(name, _LEAST_SCORE) >= _LEAST_SCORE for name in names)
        return None if is_enough else f"{listed(map(str.upper, names), 'or')} {_LEAST_SCORE}"

    return needs


_HAS_THE_UPPER_HAND = Effect(on.attacking(_presses_its_hold))
_OWN_ATTACKS = "The trainer's own attacks are yours to roll"

talents(
    "feat",
    pokemon_feat(
        _ID,
        "Advantage on attacks at one that it grapples. Once a turn, when its action is a melee hit that takes "
        "MOVE from DEX, it may grapple too.",
        edition="2024",
        effect=_HAS_THE_UPPER_HAND,
        use=_GRABS_AS_IT_HITS,
        manual="It drags one of its own size or less at full speed.",
    ),
    pokemon_feat(
        _ID,
        "Advantage on attacks at one that it grapples. Action: win the contest again, and both are restrained while "
        "the grapple lasts. A grapple can be its opportunity attack.",
        edition="2018",
        effect=replace(_HAS_THE_UPPER_HAND, traits=("grabs",)),
        use=_pin(_ID),
    ),
    trainer_feat(
        "grappler",
        "+1 STR or DEX, and advantage on attacks at one that the trainer grapples.",
        edition="2024",
        level=4,
        needs=_needs_thirteen("str", "dex"),
        choice=a_score(("str", "dex")),
        raises=(Rise(),),
        effect=_HAS_THE_UPPER_HAND,
        manual=f"{_OWN_ATTACKS}; once a turn an unarmed hit may grapple too. "
        "One no larger than the trainer is dragged at full speed.",
    ),
    trainer_feat(
        "grappler",
        "Advantage on attacks at one that the trainer grapples. Action: win the contest again, and both are "
        "restrained while the grapple lasts.",
        edition="2018",
        needs=_needs_thirteen("str"),
        effect=_HAS_THE_UPPER_HAND,
        use=_pin("grappler"),
        manual=f"{_OWN_ATTACKS}.",
    ),
)
