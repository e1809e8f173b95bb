"""The Ranger, who is at home in the wild."""

from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import user_gets
from rules.poke5e.engine.changes.ending import end
from rules.poke5e.engine.changes.giving import THE_FIGHT
from rules.poke5e.engine.effects.effect import Active, Effect, Hooks
from rules.poke5e.engine.effects.figures import types_of
from rules.poke5e.engine.effects.rule import Rule, Uses
from rules.poke5e.engine.effects.talents import Talent, is_picked, one_of_the_team, path, picked_for
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.strike import Strike, Use
from rules.poke5e.talents.turning import skill_checks
from rules.poke5e.talents.vocabulary import TRAINERS_WALK, may_add, own_modifier, proficient_in
from rules.poke5e.vocabulary.consequences import says

_STYLER_BONUS = 10
_PARTNERS = "partners"


def _roams(further: int, slower: int) -> Hooks:
    walking = TRAINERS_WALK + further
    own = {"walking": walking, "climbing": walking // slower, "swimming": walking // slower}
    return on.speeds(lambda me, speeds: speeds | own)


def _a_wild_pokemon(use: Use) -> str | None:
    if len(use.targets) == 1 and use.target.side == "wild":
        return None
    return f"{use.move.name} is for the wild Pokémon that {use.user.name} has run around, whose number goes after it"


def _circled(me: Active, test: Test) -> None:
    if test.at and test.at.key == me.state.target:
        test.add(_STYLER_BONUS)


def _used_up(me: Active, who: Combatant) -> None:
    if who.key == me.state.target:
        end(me, say=False)


_LOOP = Effect(
    on.testing(_circled) | on.thrown(_used_up),
    about=f"+{_STYLER_BONUS} on its next throw at the one that it ran around",
    apart=lambda me: me.state.target,
)
_CAPTURE_STYLER = Rule(
    lands="auto",
    needs=_a_wild_pokemon,
    on_hit=user_gets(_LOOP, THE_FIGHT, target=lambda outcome: outcome.target.key),
    traits=("for-opponents",),
)


def _wiser_checks(me: Active, test: Test) -> None:
    if skill_checks(test) and test.need:
        test.add(may_add(me, test.need, "wis"))


def _wiser_attacks(me: Active, strike: Strike) -> None:
    if strike.attack and strike.target.key and strike.target.side == "wild":
        strike.attack.add(may_add(me, strike.use.need, "wis"))


def _partners_types(me: Active) -> set[str]:
    return {type for one in picked_for(me.play, me.trainer, _PARTNERS) for type in types_of(me.battle, one)}


def _assisted_attack(me: Active, strike: Strike) -> None:
    if strike.attack and strike.type in _partners_types(me):
        strike.advantage()


def _assisted_throw(me: Active, test: Test) -> None:
    if test.at and not _partners_types(me).isdisjoint(types_of(me.battle, test.at)):
        test.advantage()


def _wis_or_cha(play: Play, who: Combatant) -> int:
    return max(own_modifier(who, "wis"), own_modifier(who, "cha"), 1)


path(
    "ranger",
    Talent(
        "ranger",
        "Proficient in Nature and Survival. Walks 10 ft further, and climbs and swims at half that speed.",
        edition="2024",
        effect=proficient_in("nature", "survival").plus(_roams(10, slower=2)),
    ),
    Talent(
        "ranger",
        "Proficient in Nature and Survival, or else an expert. Walks 5 ft further, and climbs and swims as fast.",
        edition="2018",
        effect=proficient_in("nature", "survival", how="or expert").plus(_roams(5, slower=1)),
        manual="If the player had already chosen either skill, type its doubled modifier.",
    ),
    Talent(
        "capture-styler",
        f"+{_STYLER_BONUS} on the next throw at a Pokémon that the trainer has run right around.",
        edition="2024",
        level=5,
        use=_CAPTURE_STYLER,
    ),
    Talent(
        "deep-connection",
        "Talk with a willing Pokémon, as often each day as the better of WIS and CHA.",
        edition="2018",
        level=5,
        use=Rule(aims="one", on_hit=says("{user} can talk with a willing Pokémon.")),
        uses=Uses(_wis_or_cha, "long", in_words="WIS or CHA, and at least 1"),
        goes_by=("wis", "cha"),
    ),
    Talent(
        _PARTNERS,
        "One of the team, chosen after a long rest, adds the trainer's WIS to skill checks and attacks on the wild.",
        edition="2024",
        level=9,
        choice=one_of_the_team("a partner"),
        team=Effect(on.testing(_wiser_checks) | on.attacking(_wiser_attacks), when=lambda me: is_picked(me.who, me.id)),
        goes_by=("wis",),
    ),
    Talent("strong-bond", "The trainer may bond with two Pokémon in a long rest.", edition="2018", level=9),
    Talent(
        "poke-assist",
        "Advantage on team attacks of one of the partner's types, and on catching a Pokémon of such a type.",
        name="Poké Assist",
        edition="2024",
        level=15,
        effect=Effect(on.testing(_assisted_throw)),
        team=Effect(on.attacking(_assisted_attack)),
    ),
    Talent(
        "best-friends",
        "Two Pokémon may be out. All three move, and they share one action, one bonus action and one reaction.",
        edition="2018",
        level=15,
    ),
)
