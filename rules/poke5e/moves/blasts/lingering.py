"""Blasts that leave something on a target that fails its save."""

from collections.abc import Callable

from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import target_gets
from rules.poke5e.engine.changes.ending import remember
from rules.poke5e.engine.changes.giving import (
    THE_FIGHT,
    THROUGH_ITS_NEXT_TURN,
    THROUGH_USERS_NEXT_TURN,
    UNTIL_USERS_TURN,
)
from rules.poke5e.engine.effects.effect import Active, Effect, by_source
from rules.poke5e.engine.effects.figures import types_of
from rules.poke5e.engine.effects.memos import Memo
from rules.poke5e.engine.effects.registry import declare, named
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.harm import Harm
from rules.poke5e.engine.records.strike import Strike, Use
from rules.poke5e.vocabulary.consequences import counting_this_turn, takes, ticks
from rules.poke5e.vocabulary.effects import HELD_BY_ITS_SOURCE, NEXT_ATTACK_AT_DISADVANTAGE, hampered_for_a_turn
from rules.poke5e.vocabulary.questions import left_on
from rules.poke5e.vocabulary.side_rolls import its_sum, keep_real_sum, roll_aside, with_span


def _cowed(me: Active, strike: Strike) -> None:
    if strike.target.key == me.state.by:
        strike.disadvantage()


def _two_off_saves(*abilities: str) -> Callable[[Active, Test], None]:
    return lambda me, test: test.add(me.figure(-2)) if test.purpose == "save" and test.ability in abilities else None


_COWED = Effect(
    on.attacking(_cowed), spent_by="attack", apart=by_source, about="disadvantage if it attacks the snarler"
)
_CORRODED = Effect(
    on.testing(_two_off_saves("dex", "con")), most_stacks=3, about="−2 a stack to DEX and CON saves", tags=("lowering",)
)
_DAZZLED = Effect(on.testing(_two_off_saves("wis")), about="−2 to WIS saves", tags=("lowering",))
_EXPOSED = target_gets(Effect(to_be_hit_edge="advantage"), THROUGH_USERS_NEXT_TURN)
_BANISHED = Effect(on.forbids(lambda me, use: "is on another plane"), out_of_reach="ethereal", about="on another plane")

declare("bubble", Rule(on_bad_fail=target_gets(Effect(speed=-10), THROUGH_ITS_NEXT_TURN)))
declare("snarl", Rule(on_save="none", on_failed_save=target_gets(_COWED)))
declare("breaking-swipe", Rule(on_failed_save=hampered_for_a_turn()))
declare("bug-buzz", Rule(on_save="none", on_bad_fail=target_gets(NEXT_ATTACK_AT_DISADVANTAGE)))
declare("apple-acid", Rule(on_failed_save=target_gets(_CORRODED)))
declare("lumina-crash", Rule(on_failed_save=target_gets(_DAZZLED, THROUGH_USERS_NEXT_TURN)))
declare("clanging-scales", Rule(on_bad_fail=target_gets(Effect(ac=-1))))
declare("luster-purge", Rule(on_bad_fail=_EXPOSED))
declare("seed-flare", Rule(on_failed_save=_EXPOSED))
declare("spacial-rend", Rule(on_bad_fail=target_gets(_BANISHED, UNTIL_USERS_TURN)))
declare("thousand-waves", Rule(on_failed_save=target_gets(HELD_BY_ITS_SOURCE)))
declare(
    "psychic-noise",
    Rule(
        on_save="none",
        on_failed_save=target_gets(Effect(about="cannot heal", traits=("unhealable",)), THROUGH_USERS_NEXT_TURN),
    ),
)

_SQUEEZES = Rule(lands="auto", pp=0)


def _goes_on(use: Use) -> Rule | None:
    """Against one that it already holds, the move needs no save and no PP."""
    return _SQUEEZES if use.targets and all(left_on(use, who) for who in use.targets) else None


_ENTOMBED = Effect(holds_status="restrained", repeat_save=("str", "start"), apart=by_source, tags=("binding",))
declare("rock-tomb sand-tomb", Rule(instead=_goes_on, on_failed_save=target_gets(_ENTOMBED)))

_SALT_HURTS = ("water", "steel")


def _stings(strike: Strike) -> None:
    if strike.harm:
        strike.harm.be_strong_against(*_SALT_HURTS)


def _stings_again(me: Active, harm: Harm) -> None:
    if harm.cause == "salt-cure":
        harm.be_strong_against(*_SALT_HURTS)


class _Salted(Memo, frozen=True):
    hp: int = 0


def _note_its_hp(me: Active) -> None:
    """So that healing by hand ends it too."""
    remember(me, _Salted(me.now.hp or 0))


_SALTED = Effect(
    on.gain(_note_its_hp)
    | on.turn_start(ticks("rock", (1, 6)))
    | on.matchup(_stings_again)
    | on.hurt(lambda me, harm, dealt: _note_its_hp(me)),
    ends_when=lambda me: (me.now.hp or 0) > me.recall(_Salted).hp,
    remembers=_Salted,
    about="1d6 rock a turn, until it is healed",
)
declare(
    "salt-cure",
    Rule(
        on_save="none",
        plan=_stings,
        on_failed_save=target_gets(_SALTED, THE_FIGHT),
    ),
)

_GHOSTS_CURSE = named(
    "curse.ghost",
    Rule(
        does="",
        harms=True,
        takes_sums=True,
        rolls=its_sum("Damage to itself"),
        gist=with_span("{0} as each of its turns ends, and {0} to its user now"),
        first=lambda outcome: keep_real_sum(outcome.use),
        on_failed_save=(
            takes("user", lambda outcome: roll_aside(outcome.use)),
            target_gets(Effect(on.turn_end(ticks("ghost")), about="is hurt as its turn ends"), counting_this_turn),
        ),
    ),
)
declare(
    "curse",
    Rule(
        aims="self",
        instead=lambda use: _GHOSTS_CURSE if "ghost" in types_of(use.battle, use.user) else None,
        on_hit=target_gets(Effect(scores={"str": 2, "con": 2, "dex": -4})),
    ),
)
