"""The Epic Boons of SRD 5.2, which a 2024 trainer may take from level 19."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.common.turns.spent import spent_this_round
from rules.game.play import Play
from rules.game.rolls import a_further_die
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import target_gets
from rules.poke5e.engine.changes.giving import THE_FIGHT
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.figures import are_allies
from rules.poke5e.engine.effects.memos import Memo
from rules.poke5e.engine.effects.rule import Rule, Uses
from rules.poke5e.engine.effects.talents import Rise, Talent, talents
from rules.poke5e.engine.effects.weather import in_scene
from rules.poke5e.engine.records.harm import Harm
from rules.poke5e.engine.records.strike import Outcome
from rules.poke5e.sheet import ABILITIES
from rules.poke5e.talents.feats.vocabulary import a_score, trainer_feat
from rules.poke5e.talents.turning import cast_of, reacting, turn
from rules.text.words import listed

_FATE_DICE = 2, 4
_GLOOM = "night", "dark"
_OWN_ATTACKS = "The trainer's own attacks are yours to roll."


def _boon(name: str, about: str, scores: Sequence[str] = ABILITIES, manual: str = "") -> Talent:
    which = "a score" if scores == ABILITIES else listed(map(str.upper, scores), "or")
    return trainer_feat(
        f"boon-of-{name.lower().replace(' ', '-')}",
        f"+1 to {which}, up to 30. {about}",
        name=f"Boon of {name}",
        edition="2024",
        level=19,
        choice=a_score(scores),
        raises=(Rise(up_to=30),),
        manual=manual,
    )


def _whoever_rolled(who: Combatant, outcome: Outcome) -> Combatant | None:
    return outcome.cast.test.who if outcome.cast and outcome.cast.rolled else None


def _fate_could_turn(who: Combatant, outcome: Outcome) -> bool:
    cast = outcome.cast
    assert cast
    return 0 < (cast.short_by if are_allies(who, cast.test.who) else cast.over_by) <= _FATE_DICE[0] * _FATE_DICE[1]


def _bend_fate(outcome: Outcome) -> None:
    use = outcome.use
    adds = use.asked.pick == "add" if use.asked.pick else are_allies(use.user, cast_of(use).test.who)
    rolled = use.roll(use.move.id, *_FATE_DICE)
    turn(use, adds=rolled if adds else -rolled)


_FATE = Rule(
    lands="auto",
    reaction=replace(reacting(_whoever_rolled), helps=_fate_could_turn),
    picks=("add", "subtract"),
    default_pick="",
    rolls=lambda use: [a_further_die(use.move.name, _FATE_DICE[1])] * _FATE_DICE[0],
    then=_bend_fate,
)


def _is_a_shadow(me: Active, harm: Harm) -> None:
    if harm.type != "psychic" and in_scene(me.battle, *_GLOOM):
        harm.resist()


class _Merged(Memo, frozen=True):
    """What its bearer had spent by then."""

    round: int = 0
    actions: tuple[str, ...] = ()


def _spent_so_far(play: Play, who: Combatant) -> _Merged:
    return _Merged(play.encounter.round, spent_this_round(play, who))


def _has_acted(me: Active) -> bool:
    now = _spent_so_far(me.play, me.now)
    return bool(now.actions) and now != me.recall(_Merged)


_UNSEEN = Effect(holds_status="invisible", remembers=_Merged, ends_when=_has_acted)


_MERGES = Rule(
    aims="self",
    time="bonus action",
    needs=lambda use: None if in_scene(use.battle, *_GLOOM) else f"{use.move.name} needs scene night or scene dark",
    on_hit=target_gets(_UNSEEN, THE_FIGHT, memo=lambda outcome: _spent_so_far(outcome.use.play, outcome.user)),
)

talents(
    "feat",
    _boon("Combat Prowess", "Once between turns, an attack of the trainer's that misses may hit.", manual=_OWN_ATTACKS),
    _boon(
        "Dimensional Travel",
        "After attacking or using magic, the trainer may teleport 30 ft.",
        manual="Where they go is yours to judge.",
    ),
    replace(
        _boon("Fate", "Once a fight or rest: 2d4 on a d20 within 60 ft once it is seen, or off it if an opponent's."),
        use=_FATE,
        uses=Uses(1, "fight"),
    ),
    _boon(
        "Irresistible Offense",
        "Nothing resists the trainer's bludgeoning, piercing or slashing, and a natural 20 adds that score as damage.",
        ("str", "dex"),
        _OWN_ATTACKS,
    ),
    _boon(
        "Spell Recall",
        "A spell slot is kept when a d4 shows its level.",
        ("int", "wis", "cha"),
        "The spells are yours to apply.",
    ),
    replace(
        _boon(
            "the Night Spirit",
            "In scene night or dark, the trainer resists all damage but Psychic, and as a bonus action is invisible "
            "until they next act.",
            manual="Radiant damage is not resisted either.",
        ),
        effect=Effect(on.matchup(_is_a_shadow)),
        use=_MERGES,
    ),
    _boon("Truesight", "The trainer has truesight to 60 ft.", manual="What that shows is yours to judge."),
)
