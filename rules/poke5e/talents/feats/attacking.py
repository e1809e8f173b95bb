"""The Pokémon feats that change its moves."""

from collections.abc import Callable
from fractions import Fraction

from rules.poke5e.engine import on
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.figures import are_allies
from rules.poke5e.engine.effects.talents import Choosing, Talent, talents
from rules.poke5e.engine.effects.weather import LANDS, in_scene
from rules.poke5e.engine.planning.move_rules import rule_for
from rules.poke5e.engine.planning.reach import area_of
from rules.poke5e.engine.records.strike import Strike
from rules.poke5e.statuses.circumstances import COVER
from rules.poke5e.talents.feats.vocabulary import is_first_attack, is_powered_by, pokemon_feat
from rules.poke5e.talents.vocabulary import can_be_raised
from rules.poke5e.vocabulary.effects import sure_second_hit
from rules.text.refusal import Refusal

Attacking = Callable[[Active, Strike], None]
_TO_HIT, _TO_DAMAGE = -5, 10
_TERRAINS = sorted((*LANDS, "underwater"))


def _seizes_openings(me: Active, strike: Strike) -> None:
    if strike.use.asked.opportunity:
        strike.advantage()


def _masters_melee(me: Active, strike: Strike) -> None:
    _seizes_openings(me, strike)
    if strike.melee and strike.use.time == "action" and is_powered_by(strike.use, "str"):
        strike.add_damage_as_stab(me.pb)


def _ignores_cover(me: Active, strike: Strike) -> None:
    if strike.ranged:
        strike.ignore(lambda one: one.kind == "ac" and one.source.id in COVER)


def _with_a_gamble(scope: str, always: Attacking) -> Effect:
    """Where its line picks it, a move's first attack is less sure and hits harder."""

    def attacking(me: Active, strike: Strike) -> None:
        always(me, strike)
        if me.id not in strike.use.asked.talents or strike.index or strike.target.key != strike.use.target.key:
            return
        if not (is_first_attack(strike) and strike.scope == scope and strike.damaging and can_be_raised(strike)):
            raise Refusal(f"{me.name} cannot add to {strike.move.name}: leave out pick=, or use a {scope} attack.")
        strike.add_to_hit(_TO_HIT)
        strike.add_damage(_TO_DAMAGE)

    return Effect(on.attacking(attacking), tags=("picked",))


def _sculpts(me: Active, strike: Strike) -> None:
    """Ruling: a move of the table's own has an area if it is aimed at several."""
    use = strike.use
    has_an_area = area_of(use, rule_for(use.move)) or (use.move.range is None and len(use.targets) > 1)
    allies = [who.key for who in use.targets if who.key != use.user.key and are_allies(use.user, who)]
    is_spared = has_an_area and strike.target.key in allies[: max(1 + strike.power, 0)]
    if is_spared and strike.save and strike.lands == "save":
        strike.save.pass_at_once()
        if strike.on_save < 1:
            strike.on_save = Fraction(0)


def _terrain_adept(year: str, bonus: int) -> Talent:
    def attacking(me: Active, strike: Strike) -> None:
        if in_scene(me.battle, *me.chosen):
            strike.add_to_hit(bonus)

    return pokemon_feat(
        "terrain-adept",
        f"+{bonus} to attack rolls while the scene is a terrain that it has chosen, as after scene forest. "
        "Taken again, it is for another.",
        edition=year,
        most_times=0,
        choice=Choosing("a terrain", lambda play, who: _TERRAINS),
        effect=Effect(on.attacking(attacking)),
    )


talents(
    "feat",
    pokemon_feat(
        "combo-master",
        "A move that hits on for as long as a d4 allows, such as Fury Swipes, gets its second hit with no d4.",
        effect=Effect(on.attacking(sure_second_hit)),
    ),
    pokemon_feat(
        "melee-master",
        "Advantage on opportunity attacks. A melee move that is its action, and takes MOVE from STR, deals PB more.",
        edition="2024",
        effect=Effect(on.attacking(_masters_melee)),
    ),
    pokemon_feat(
        "melee-master",
        "Advantage on opportunity attacks. With pick=melee-master, a melee move's first attack is −5 for +10 damage.",
        edition="2018",
        effect=_with_a_gamble("melee", _seizes_openings),
    ),
    pokemon_feat(
        "power-sculpter",
        "The first 1 + MOVE allies that its area move names pass the save, and take nothing in place of half.",
        effect=Effect(on.attacking(_sculpts)),
    ),
    pokemon_feat(
        "ranged-master",
        "Its ranged attacks ignore half and ¾ cover, and a foe beside it.",
        edition="2024",
        effect=Effect(on.attacking(_ignores_cover)),
        manual="Type no dis for a foe within 5 ft.",
    ),
    pokemon_feat(
        "ranged-master",
        "Its ranged attacks ignore half and ¾ cover. With pick=ranged-master, a move's first is −5 for +10 damage.",
        edition="2018",
        effect=_with_a_gamble("ranged", _ignores_cover),
    ),
    _terrain_adept("2024", 3),
    _terrain_adept("2018", 2),
)
