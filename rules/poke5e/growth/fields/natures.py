"""A Pokémon's nature. `nature=` with a number is the skill of that name."""

from functools import partial

from msgspec import Struct

from rules.common.roster.typed import is_typed
from rules.game.play import Play
from rules.grammar.commands import Field
from rules.grammar.kinds import MODIFIER, Choice, Kind
from rules.model.state import Combatant
from rules.poke5e.editions import Edition
from rules.poke5e.growth.species.origins import work_out_typed
from rules.poke5e.growth.tables import Nature, growth_rules
from rules.poke5e.sheet import Stats, set_skill_modifier
from rules.poke5e.training import Rises
from rules.text.refusal import Refusal
from rules.text.words import brief, choose, signed

_ROLL, _NONE = "roll", "none"


class NatureValue(Struct, frozen=True):
    """What `nature=` gave. A Pokémon may have both, as in `nature=calm,3`."""

    word: str | None = None
    skill: int | None = None


DRAWN = NatureValue(_ROLL)


def adjustments(edition: Edition, nature: str | None) -> Nature:
    return growth_rules(edition).natures.get(nature or "", {})


def with_nature_and_talents(edition: Edition, who: Combatant, listed: dict[str, int]) -> dict[str, int]:
    """A species' scores as they would be for a row that had spent no points."""
    nature, rises = adjustments(edition, Stats.of(who).nature), Rises.of(who)
    return {name: score + nature.get(name, 0) + rises.of_score(name) for name, score in listed.items()}


def effect_text(edition: Edition, nature: str) -> str:
    """Return "+1 STR, −1 WIS"."""
    parts = [f"{signed(amount)} {name.upper()}" for name, amount in adjustments(edition, nature).items()]
    return ", ".join(parts) or "no change"


def give_nature(edition: Edition, play: Play, who: Combatant, nature: str | None) -> None:
    """Adjust only the figures that came from the data, since typed ones already count it."""
    work_out_typed(play, who)
    who = play.now(who)
    stats = Stats.of(who)
    old, new = adjustments(edition, stats.nature), adjustments(edition, nature)

    def adjusted(name: str, figure: int) -> int:
        return figure if is_typed(who, name) else figure - old.get(name, 0) + new.get(name, 0)

    scores = {name: adjusted(name, score) for name, score in stats.scores.items()}
    Stats.edit(play, who, nature=nature, scores=scores, ac=None if stats.ac is None else adjusted("ac", stats.ac))


def _read(edition: Edition, play: Play, text: str) -> NatureValue:
    parts = [part.strip() for part in text.split(",")] if any(map(str.isalpha, text)) else [text]
    words = [part for part in parts if part[:1].isalpha()]
    numbers = [part for part in parts if part not in words]
    if len(words) > 1 or len(numbers) > 1:
        raise Refusal(f"{brief(text)} names several: type one nature, or one number for the skill.")
    options = {name: name for name in (*growth_rules(edition).natures, _ROLL, _NONE)}
    what = f"a nature of the {edition.year} rules"
    word = choose(words[0], options, what, "help natures lists them") if words else None
    return NatureValue(word, MODIFIER.parse(play, numbers[0]) if numbers else None)


def _apply(edition: Edition, play: Play, who: Combatant, value: NatureValue | None) -> None:
    if value is None and Stats.of(who).nature:
        give_nature(edition, play, who, None)
        return
    if value is None or value.skill is not None:
        set_skill_modifier("nature", play, who, value.skill if value else None)
    if value is None or value.word is None:
        return
    if who.is_trainer:
        raise Refusal(f"{who.name} is a trainer, whose nature= is the skill: type a number, such as nature=3.")
    nature = value.word
    if nature == _ROLL:
        play.forecast = play.forecast or f"Draw a nature for {who.name}"
        (nature,) = play.draw(f"nature {who.key}", lambda rng: [rng.choice(list(growth_rules(edition).natures))])
    give_nature(edition, play, play.now(who), None if nature == _NONE else nature)


def _value(who: Combatant) -> tuple[str, ...] | None:
    stats = Stats.of(who)
    return tuple(str(part) for part in (stats.nature, stats.modifiers.get("nature")) if part is not None) or None


def nature_field(edition: Edition) -> Field:
    def choices(play: Play) -> list[Choice]:
        natures = sorted(growth_rules(edition).natures)
        return [*(Choice(name, effect_text(edition, name)) for name in natures), Choice(_ROLL, "draw one")]

    kind = Kind("NATURE|N", partial(_read, edition), choices)
    help = "such as adamant, or roll; a number is the Nature skill"
    return Field("nature", help, kind, partial(_apply, edition), kept=True, individual=True, value=_value)
