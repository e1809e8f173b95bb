"""Where a trainer comes from. Nothing of an origin is for the team."""

from msgspec.structs import replace

from rules.game.rolls import a_further_die
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import user_gets
from rules.poke5e.engine.changes.giving import THIS_MOVE
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.figures import modifier
from rules.poke5e.engine.effects.memos import Memo
from rules.poke5e.engine.effects.rule import Rule, Uses
from rules.poke5e.engine.effects.talents import Rise, Talent, talents
from rules.poke5e.engine.records.harm import Harm
from rules.poke5e.engine.records.strike import Outcome
from rules.poke5e.sheet import skill_name
from rules.poke5e.talents.turning import attacks, checks, reacting, rolled_by, saves, turn
from rules.poke5e.talents.vocabulary import proficient_in
from rules.poke5e.vocabulary.consequences import says
from rules.poke5e.vocabulary.reactions import when_damaged


def _origin(id: str, scores: tuple[str, str] | str, skill: str, trait: str, *saves: str) -> Talent:
    """Its `scores` are those that rise by 2 and by 1, or else words for the player's choice."""
    rises = () if isinstance(scores, str) else (Rise(scores[0], 2), Rise(scores[1]))
    words = scores if isinstance(scores, str) else ", ".join(f"+{one.by} {one.score.upper()}" for one in rises)
    about = f"{words}; proficient in {skill_name(skill)}. {trait}"
    return Talent(id, about, raises=rises, effect=proficient_in(skill, *saves))


class _Shrugged(Memo, frozen=True):
    amount: int = 0


def _takes_less(me: Active, harm: Harm) -> None:
    harm.reduce(me.recall(_Shrugged).amount)


def _shrugged(outcome: Outcome) -> _Shrugged:
    use = outcome.use
    con = modifier(use.battle, use.need, use.user, "con")
    use.need.met()
    return _Shrugged(use.roll(use.move.id, 1, 12) + con)


_SHRUG_OFF = Rule(
    aims="self",
    time="reaction",
    reaction=replace(when_damaged(before=True), to_hits=True),
    rolls=lambda use: [a_further_die(use.move.name, 12)],
    on_hit=user_gets(Effect(on.defending(_takes_less), remembers=_Shrugged), THIS_MOVE, memo=_shrugged),
)


def _rolled_a_1(who: Combatant, outcome: Outcome) -> Combatant | None:
    cast = outcome.cast
    if cast is None or cast.rolled is None or cast.rolled.natural != 1 or any(one.rerolls for one in cast.turns):
        return None
    return rolled_by(attacks, saves, checks, team=False, holder=True)(who, outcome)


_REROLL = Rule(
    lands="auto",
    reaction=reacting(_rolled_a_1, lambda outcome: outcome.cast and not outcome.cast.passed),
    then=lambda outcome: turn(outcome.use, again=True),
)

talents(
    "origin",
    replace(
        _origin("alolan", ("int", "cha"), "nature", "Can talk with Pokémon, once each long rest."),
        use=Rule(aims="self", on_hit=says("{user} can talk with Pokémon for a while.")),
        uses=Uses(1, "long"),
    ),
    replace(
        _origin("galarian", "+2 and +1 to STR and DEX", "intimidation", "Reaction: take d12 + CON less damage."),
        use=_SHRUG_OFF,
        uses=Uses(1, "short"),
        goes_by=("con",),
        manual="Type the scores, in the order that the player chooses.",
    ),
    replace(
        _origin("hoennian", ("wis", "int"), "survival", "Is at home in one kind of land."),
        manual="Its gift is yours to apply. Coast: swims at walking speed. Desert: needs no save against heat. "
        "Forest: can hide in light natural cover. Mountain: climbs 10 ft.",
    ),
    replace(
        _origin("johtoan", ("int", "str"), "history", "A weapon's critical hit rolls one more die."),
        manual="Weapons are not tracked: count that die in the damage that you give to hit.",
    ),
    replace(
        _origin("kalosian", ("cha", "int"), "persuasion", "May roll their own natural 1 again."),
        use=_REROLL,
        manual="For a natural 1 on their own initiative, type init again.",
    ),
    replace(
        _origin("kantoan", "+2 and +1 to any two scores", "investigation", "Has one feat."),
        manual="Type the scores, and the feat with feats=+.",
    ),
    _origin("sinnoan", ("con", "str"), "athletics", "Proficient in CON saves.", "con"),
    replace(
        _origin("unovan", ("dex", "wis"), "insight", "Has two more skills."), manual="Type those two with skills=+."
    ),
)
