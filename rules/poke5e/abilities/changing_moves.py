"""Abilities that change which moves their bearer has, and those moves' types, times and costs."""

from collections.abc import Callable
from fractions import Fraction

from rules.common.turns.spent import spent
from rules.dex.types import TYPES
from rules.model.state import Combatant
from rules.poke5e.abilities.vocabulary import is_direct
from rules.poke5e.data.lookup import move_of
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import user_gets
from rules.poke5e.engine.changes.giving import THIS_MOVE, UNTIL_ITS_TURN, give, place, timed
from rules.poke5e.engine.effects.active import active_on
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.figures import types_of
from rules.poke5e.engine.effects.memos import OfTypes
from rules.poke5e.engine.effects.registry import ability, lasting
from rules.poke5e.engine.effects.rule import Feature, Reaction, Rule
from rules.poke5e.engine.effects.sheets import EffectState, Memory
from rules.poke5e.engine.planning.move_rules import raises_damage, rule_for
from rules.poke5e.engine.records.modifiers import MOVE, Modifier
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.vocabulary.effects import RETYPED, normal_moves_become
from rules.poke5e.vocabulary.families import is_dance, is_sound

ability("aerilate", normal_moves_become("flying"))
ability("dragonize", normal_moves_become("dragon"))
ability("galvanize", normal_moves_become("electric"))
ability("pixilate", normal_moves_become("fairy"))
ability("refrigerate", normal_moves_become("ice"))
ability("normalize", Effect(on.move_type(lambda me, use, type: "normal")))
ability("liquid-voice", Effect(on.move_type(lambda me, use, type: "water" if is_sound(use.move) else type)))

_RETYPED = lasting("*.retyped", RETYPED)


def _take_type(me: Active, type: str) -> None:
    if type in TYPES and types_of(me.battle, me.now) != (type,) and not me.who.has("tera"):
        give(me, me.who, _RETYPED, memo=OfTypes((type,)))


def _always_stab(me: Active, strike: Strike) -> None:
    if strike.type:
        strike.give_stab()


def _color_change(me: Active, outcome: Outcome) -> None:
    if outcome.strike.damaging and outcome.got_through:
        _take_type(me, outcome.strike.type)


ability("libero", Effect(on.basis(_always_stab)))
ability("color-change", Effect(on.struck(_color_change)))
ability(
    "protean",
    Effect(
        on.basis(_always_stab)
        | on.before_move(lambda me, use: _take_type(me, use.asked.type or use.move.type))
        | on.after_move(lambda me, use: _take_type(me, use.outcomes[0].strike.type))
    ),
)
ability("air-slash blizzard hydro-pump leaf-storm overheat", Effect(on.knows(lambda me: (me.id,))))


def _may_quicken(move: str) -> Callable[[Active, Use], None]:
    """It takes a bonus action where it can, and else its action."""

    def preparing(me: Active, use: Use) -> None:
        if use.kind == "move" and use.move.id == move and "bonus action" not in spent(me.play, me.who):
            usual = use.time
            use.time = "bonus action"
            if any(event.first(active_on(me.battle, me.who), use) for event in (on.forbids, on.forbids_anything)):
                use.time = usual

    return preparing


_OTHER_HEALING = ("healing-wish", "leech-seed", "lunar-dance", "matcha-gotcha", "purify", "slack-off")


def _triage(me: Active, use: Use) -> None:
    if use.kind == "move" and use.time == "action":
        rule = rule_for(use.move)
        if rule.drain or "healing" in (rule.does, use.move.effect) or use.move.id in _OTHER_HEALING:
            use.time = "bonus action"


def _pressure(me: Active, use: Use) -> None:
    if use.pp and is_direct(use):
        use.pp = max(use.pp, 2)


def _note_the_round(me: Active, use: Use) -> None:
    Memory.tally(me.play, me.who, tried={**Memory.of(me.now).tried, f"truant {use.move.id}": me.play.encounter.round})


def _truant(me: Active, use: Use) -> str | None:
    round = me.play.encounter.round
    repeats = round > 1 and Memory.of(me.who).tried.get(f"truant {use.move.id}") == round - 1
    return f"cannot use {use.move.name} two rounds running, by {me.name}" if repeats and use.pp else None


for _terrain in ("electric", "grassy", "misty", "psychic"):
    ability(f"{_terrain}-surge", Effect(on.preparing(_may_quicken(f"{_terrain}-terrain"))))
ability("imposter", Effect(on.preparing(_may_quicken("transform")) | on.knows(lambda me: ("transform",))))
ability("triage", Effect(on.preparing(_triage)))
ability("pressure", Effect(on.targeted(_pressure)))
ability("truant", Effect(on.forbids(_truant) | on.before_move(_note_the_round)))


def _as_a_reaction(me: Active, use: Use) -> None:
    if use.kind == "move":
        use.time = "reaction"


_DANCES = Rule(
    aims="self",
    time="free",
    reaction=Reaction(lambda who, outcome: is_dance(outcome.move) and outcome.strike.user.key != who.key),
    needs=lambda use: f"{use.user.name} has had its reaction" if "reaction" in spent(use.play, use.user) else None,
    then=user_gets(Effect(on.preparing(_as_a_reaction), about="a reaction", spent_by="move"), UNTIL_ITS_TURN),
)
ability("dancer", Feature(use=_DANCES))


def _weaker_echo(me: Active, strike: Strike) -> None:
    """Only the move's own dice and sums count, and whatever lowers them."""

    def is_extra(one: Modifier) -> bool:
        return one.source is MOVE or (one.is_an_effects and one.operation != "advantage")

    strike.ignore(lambda one: one.kind == "stab" or (is_extra(one) and raises_damage(one)))
    strike.multiply(Fraction(1, 2))


_ECHO = lasting("parental-bond", Effect(on.attacking(_weaker_echo)))


def _cannot_repeat(use: Use) -> str | None:
    memory = Memory.of(use.user)
    move = move_of(use.play, memory.last_move) if memory.last_round == use.play.encounter.round else None
    target = use.play.table.get(memory.last_target)
    fits = move and move.attack and move.effect == "damage" and not move.rounds and target and not target.fainted
    if not fits or "bonus action" in spent(use.play, use.user):
        return f"{use.user.name} needs its bonus action, and an instant attack made this turn on a target that stands"
    return None


def _repeat(use: Use) -> str:
    memory = Memory.of(use.user)
    place(use.battle, use.user, _ECHO.id, timed(EffectState(by=use.user.key), THIS_MOVE))
    use.user = use.play.now(use.user)
    use.aimed_again = [who for who in (use.play.table.get(memory.last_target),) if who]
    return memory.last_move


def _has_attacked_one(who: Combatant, outcome: Outcome) -> bool:
    return outcome.strike.user.key == who.key and outcome.use.kind == "move" and len(outcome.use.targets) == 1


_BOND = Rule(
    aims="self",
    time="bonus action",
    reaction=Reaction(_has_attacked_one),
    needs=_cannot_repeat,
    becomes=_repeat,
    traits=("foreseen",),
)
ability("parental-bond", Feature(use=_BOND))
