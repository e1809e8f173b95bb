"""The Ace Trainer, whose team hits more often and harder."""

from msgspec.structs import replace

from rules.common.party.team import send
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import user_gets
from rules.poke5e.engine.changes.giving import THIS_MOVE, THIS_TURN
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.memos import Memo
from rules.poke5e.engine.effects.registry import lasting
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.effects.talents import Choosing, Rise, Talent, path
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.sheet import ABILITIES
from rules.poke5e.talents.turning import (
    attacks,
    die_for,
    either,
    is_short_by_at_most,
    its_die,
    reacting,
    rolled_by,
    turn,
)
from rules.poke5e.talents.vocabulary import can_be_raised, growing_die, is_of_its_team, one_more_than
from rules.poke5e.vocabulary.reactions import first_hit, give_to


class _BattleDie(Memo, frozen=True):
    face: int = 0
    attack: int = 0


def _adds_its_die(me: Active, strike: Strike) -> None:
    die = me.recall(_BattleDie)
    strike.add_damage(die.face if strike.index == die.attack else 0)


_ON_DAMAGE = lasting("battle-master", Effect(on.attacking(_adds_its_die), remembers=_BattleDie))


def _damage_by_its_team(who: Combatant, outcome: Outcome) -> Combatant | None:
    """It must be a roll, and one that an effect can raise."""
    strike = outcome.strike
    if outcome.cast or not (outcome.rolled and strike.damaging and strike.dice[0]):
        return None
    return strike.user if is_of_its_team(who, strike.user) and can_be_raised(strike) else None


def _battle_master(year: str) -> Rule:
    sides = growing_die(year)

    def helps(who: Combatant, outcome: Outcome) -> bool:
        """It is offered for damage only where the target might then faint."""
        if outcome.cast or outcome.strike.harm is None:
            return is_short_by_at_most(outcome, sides(who))
        return 0 < (outcome.target.hp or 0) <= sides(who) * outcome.strike.harm.multiplier

    def spend(outcome: Outcome) -> None:
        use, answered = outcome.use, outcome.use.answering[0]
        face = die_for(use, sides(use.user))
        if answered.cast:
            turn(use, adds=face)
        else:
            give_to(outcome, use.target, _ON_DAMAGE, THIS_MOVE, memo=_BattleDie(face, first_hit(answered)))

    reaction = reacting(either(rolled_by(attacks), _damage_by_its_team))
    reaction = replace(reaction, helps=helps, pick=lambda outcome: "attack" if outcome.cast else "damage")
    return Rule(
        lands="auto", reaction=reaction, picks=("attack", "damage"), default_pick="", rolls=its_die(sides), then=spend
    )


def _one_in_its_ball(use: Use) -> str | None:
    named = [who for who in use.targets if is_of_its_team(use.user, who) and who.place == "benched"]
    is_clear = len(named) == len(use.targets) <= 1
    return None if is_clear else f"{use.move.name} sends out one of {use.user.name}'s benched Pokémon"


def _switch(outcome: Outcome) -> None:
    """With none named, it waits for the turn's `send`."""
    use, play = outcome.use, outcome.use.play
    user_gets(_QUICK, THIS_TURN)(outcome)
    for who in use.targets:
        send.run(play, play.now(who), for_=play.table.active(use.user))


_QUICK = lasting("rapid-switching", Effect(traits=("switches-quickly",), about="its next switch takes no action"))


def _ten_feet_faster(me: Active, speeds: dict[str, int]) -> dict[str, int]:
    return {mode: feet and feet + 10 for mode, feet in speeds.items()}


path(
    "ace-trainer",
    Talent(
        "ace-trainer",
        "The team has +1 to attack and damage rolls.",
        team=Effect(on.attacking(lambda me, strike: strike.add_damage_as_stab(1)), attack=1),
    ),
    Talent(
        "battle-master",
        "A d6 to add to a team attack or damage roll once it is seen; a d8 from level 9, and a d10 from 15.",
        edition="2024",
        level=5,
        use=_battle_master("2024"),
        uses=one_more_than("dex"),
        goes_by=("dex",),
    ),
    Talent(
        "battle-master",
        "A d6 to add to a team attack or damage roll once it is seen.",
        edition="2018",
        level=5,
        use=_battle_master("2018"),
        uses=one_more_than("wis"),
        goes_by=("wis",),
    ),
    Talent(
        "tactical-mastery",
        "The whole team, and each later catch, has +1 to one score.",
        edition="2024",
        level=9,
        choice=Choosing("a score", lambda play, who: ABILITIES),
        raises=(Rise(up_to=None, team=True),),
    ),
    Talent(
        "max-potential",
        "The whole team has +10 ft of speed, or else +1 to one of STR, DEX and CON.",
        edition="2018",
        level=9,
        choice=Choosing("speed or a score", lambda play, who: ("speed", "str", "dex", "con")),
        raises=(Rise(up_to=None, team=True),),
        team=Effect(on.speeds(_ten_feet_faster), when=lambda me: "speed" in me.chosen),
    ),
    Talent(
        "rapid-switching",
        "One that has just been switched in may act or move, but not both, and has no bonus action or reaction.",
        edition="2024",
        level=15,
    ),
    Talent(
        "rapid-switching",
        "Switch as a bonus action.",
        manual="The GM judges that the one recalled has had a whole turn in the fight.",
        edition="2018",
        level=15,
        use=Rule(lands="auto", time="bonus action", needs=_one_in_its_ball, then=_switch),
        uses=one_more_than("wis"),
        goes_by=("wis",),
    ),
)
