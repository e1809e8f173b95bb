"""The Pokémon feats that add to what it has."""

from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.data.lineage import block_of
from rules.poke5e.engine import on
from rules.poke5e.engine.effects.effect import Effect
from rules.poke5e.engine.effects.talents import Gains, Rise, talents
from rules.poke5e.talents.feats.vocabulary import a_score, pokemon_feat


def _its_hidden_ability(play: Play, who: Combatant) -> list[str]:
    block = block_of(play, who.species)
    return [block.hidden_ability] if block and block.hidden_ability else []


def _needs_a_hidden_ability(play: Play, who: Combatant) -> str | None:
    block = block_of(play, who.species)
    return f"a hidden ability, and {who.species} has none" if block and not block.hidden_ability else None


talents(
    "feat",
    pokemon_feat(
        "able-bodied",
        "Once rid of a status, it is safe from that one for 2 more rounds than usual.",
        name="Able-Bodied",
        effect=Effect(on.recovering(lambda me: 2)),
    ),
    pokemon_feat("ac-up", "+1 AC, which it keeps when it evolves.", name="AC Up", most_times=0, gains=Gains(ac=1)),
    pokemon_feat(
        "ambidextrous",
        "It holds two items, as in item=leftovers,oran-berry. What takes or throws one goes by the first.",
        edition="2024",
    ),
    pokemon_feat("extra-move", "It knows a fifth move; taken again, a sixth.", edition="2024", most_times=2),
    pokemon_feat("extra-move", "It knows a fifth move.", edition="2018"),
    pokemon_feat(
        "gifted",
        "+1 to a score, which can then reach 22.",
        edition="2024",
        level=10,
        most_times=0,
        choice=a_score(),
        raises=(Rise(up_to=22, lifts_cap=True),),
    ),
    pokemon_feat(
        "hidden-ability",
        "It has its species' hidden ability as well as its own.",
        needs=_needs_a_hidden_ability,
        abilities=_its_hidden_ability,
        manual="Where the data lacks its species, that ability is yours to apply.",
    ),
    pokemon_feat(
        "natural-mount",
        "It shields whoever rides it.",
        edition="2024",
        manual="It may take an attack that was meant for its rider: name it as the target. On a DEX save for half, "
        "it may have one of the two take nothing, or half on a failure: mend the difference with heal.",
    ),
    pokemon_feat("tireless", "+1 PP for each of its moves.", most_times=0, gains=Gains(pp=1)),
)
