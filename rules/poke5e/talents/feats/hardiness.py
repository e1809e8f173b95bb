"""The feats that add to what a Pokémon has."""

from rules.poke5e.engine.effects.talents import Gains, Talent, talents

talents(
    "feat",
    Talent(
        "ac-up",
        "+1 AC, which it keeps when it evolves.",
        name="AC Up",
        gains=Gains(ac=1),
        for_pokemon=True,
        most_times=0,
    ),
    Talent("tireless", "+1 PP for each of its moves.", gains=Gains(pp=1), for_pokemon=True, most_times=0),
)
