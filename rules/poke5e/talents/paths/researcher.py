"""The Researcher, who understands Pokémon: their own, and those that they study."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import user_gets
from rules.poke5e.engine.changes.giving import THROUGH_ITS_NEXT_TURN
from rules.poke5e.engine.effects.carried import ability_now
from rules.poke5e.engine.effects.census import abilities_now
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.figures import modifier
from rules.poke5e.engine.effects.rule import Rule, Uses
from rules.poke5e.engine.effects.talents import Choosing, Talent, has_talent, path
from rules.poke5e.engine.planning.options import known_moves
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.strike import Outcome, Use
from rules.poke5e.growth.fields.moves import move_name
from rules.poke5e.sheet import Stats
from rules.poke5e.talents.rallying import an_allied_pokemon
from rules.poke5e.talents.turning import adding, rolled_by, skill_checks
from rules.poke5e.talents.vocabulary import one_more_than, own_modifier, pb_of, users_modifier
from rules.poke5e.traits import ability_name
from rules.text.words import listed

_STUDY_DC = 12

_INSIGHT = replace(
    adding(rolled_by(skill_checks), lambda who: max(own_modifier(who, "int"), 1), is_a_die=False),
    plan=lambda strike: users_modifier(strike.use, "int"),
)


def _understood(me: Active, test: Test) -> None:
    """A skill's typed modifier already counts it."""
    if not (skill_checks(test) and test.need) or test.skill in Stats.of(me.who).modifiers:
        return
    if me.chosen:
        test.add(max(modifier(me.battle, test.need, me.trainer, me.chosen[0]), 1))
    else:
        test.remarks.append(f"{me.name} adds nothing until it has a score: set {me.trainer.number} choice.{me.id}=.")


def _one_pokemon(use: Use) -> str | None:
    if len(use.targets) == 1 and not use.target.is_trainer:
        return None
    return f"{use.move.name} is for one Pokémon, whose number goes after it"


def _abilities_text(use: Use, who: Combatant, most: int) -> str:
    if ids := abilities_now(use.play, who)[:most]:
        return f"has {listed(ability_name(use.play, id) for id in ids)}"
    return "has no ability" if ability_now(who) == "" else f"has an ability to be chosen (set {who.number} ability=)"


def _moves_text(use: Use, ids: Sequence[str]) -> str:
    return f"knows {listed([move_name(use.play, id) for id in ids], most=len(ids))}" if ids else "has no moves listed"


def _tell(use: Use, who: Combatant, *facts: str) -> None:
    use.play.say(f"{use.user.name} learns that {who.name} {', and '.join(facts)}.")


def _analyse(outcome: Outcome) -> None:
    """A Professor learns one more move, or one more ability where that was picked and there is one."""
    use, who = outcome.use, outcome.target
    more = has_talent(use.play, use.user, "professor")
    more_abilities = more and use.asked.pick == "ability" and len(abilities_now(use.play, who)) > 1
    known = known_moves(use.battle, who)
    count = min(1 + (more and not more_abilities), len(known))
    drawn = use.play.draw(f"analyst {who.key}", lambda rng: rng.sample(known, count))
    _tell(use, who, _abilities_text(use, who, 1 + more_abilities), _moves_text(use, drawn))


_ANALYSIS = Rule(
    lands="save",
    time="action",
    check=("investigation",),
    save=("deception",),
    needs=_one_pokemon,
    on_failed_save=_analyse,
    gist="shows its ability and a move",
)
_QUICK_ANALYSIS = replace(
    _ANALYSIS,
    time="bonus action",
    picks=("move", "ability"),
    default_pick="move",
    gist="shows its ability, a move, and one more of either",
)


def _size_up(outcome: Outcome) -> None:
    use, who = outcome.use, outcome.target
    _tell(use, who, f"is level {who.level}" if who.level else "has no level typed", _abilities_text(use, who, 1))


_SIZING_UP = Rule(
    lands="auto",
    time="bonus action",
    check=("investigation",),
    dc=lambda use: _STUDY_DC,
    needs=_one_pokemon,
    on_hit=_size_up,
    traits=("for-opponents",),
    gist="shows its level and an ability",
)


def _list_its_moves(outcome: Outcome) -> None:
    if outcome.use.targets:
        _tell(outcome.use, outcome.target, _moves_text(outcome.use, known_moves(outcome.battle, outcome.target)))


_CALLED_OUT = "+2 to hit for allied Pokémon within 60 ft"
_WEAK_SPOTS = Effect(spreads=Effect(attack=2), reaches=an_allied_pokemon, radius=60, about=_CALLED_OUT)
_LECTURE = Rule(
    lands="auto",
    time="bonus action",
    needs=lambda use: _one_pokemon(use) if use.targets else None,
    then=(_list_its_moves, user_gets(_WEAK_SPOTS, THROUGH_ITS_NEXT_TURN)),
    traits=("for-opponents",),
    gist=_CALLED_OUT,
)

path(
    "researcher",
    Talent(
        "researcher",
        "Add the trainer's INT, at least 1, to a team skill check once it is seen.",
        edition="2024",
        use=_INSIGHT,
        uses=Uses(lambda play, who: pb_of(who), "long", in_words="the trainer's PB"),
        goes_by=("int",),
    ),
    Talent(
        "researcher",
        "The team's skill checks add the trainer's WIS or INT, chosen for good, and at least 1.",
        edition="2018",
        team=Effect(on.testing(_understood)),
        choice=Choosing("a score", lambda play, who: ("wis", "int")),
    ),
    Talent(
        "analyst",
        "Action: Investigation against a Pokémon's Deception shows its ability, and a move at random.",
        edition="2024",
        level=5,
        use=replace(
            _ANALYSIS, instead=lambda use: _QUICK_ANALYSIS if has_talent(use.play, use.user, "professor") else None
        ),
    ),
    Talent(
        "analyst",
        f"Bonus action: a DC {_STUDY_DC} Investigation check shows a Pokémon's level and an ability.",
        edition="2018",
        level=5,
        use=_SIZING_UP,
    ),
    Talent("evolution-expert", "2 of an evolution's points may buy a feat.", level=9),
    Talent(
        "professor",
        "Analyst is a bonus action, and shows one more move, or with pick=ability one more ability.",
        edition="2024",
        level=15,
    ),
    Talent(
        "professor",
        "Bonus action: see a target's moves. Allied Pokémon in 60 ft have +2 to hit through the trainer's next turn.",
        edition="2018",
        level=15,
        use=_LECTURE,
        uses=one_more_than("int"),
        goes_by=("int",),
    ),
)
