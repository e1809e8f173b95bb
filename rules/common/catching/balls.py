"""The names of the balls, and whether they are counted. What a ball does belongs to each game."""

from collections.abc import Iterable, Sequence

from rules.game.play import Play
from rules.grammar.kinds import Choice, Kind
from rules.model.state import Combatant
from rules.text.words import choose, fold

BOOK_BALLS = (
    "poke", "great", "ultra", "master", "safari", "fast", "level", "lure", "heavy", "love", "friend", "moon",
    "sport", "net", "dive", "nest", "repeat", "timer", "luxury", "premier", "dusk", "heal", "quick", "dream",
)  # fmt: skip
AUTO = "auto"


def short_name(ball: str) -> str:
    return "Poké" if ball == "poke" else ball.title()


def ball_name(ball: str) -> str:
    return f"{short_name(ball)} Ball"


def ball_id(name: str) -> str:
    """`Beast Ball` and `beastball` are `beast`."""
    return fold(name).removesuffix("balls").removesuffix("ball") or fold(name)


def house_bonus(play: Play, ball: str) -> str | None:
    """Return the number, or `auto`, that the table has defined for a ball."""
    rule = play.table.definitions.get(f"ball:{ball}")
    return rule.fields["bonus"] if rule else None


def known_balls(play: Play) -> list[str]:
    capture = play.game.mechanics.capture
    return list(dict.fromkeys((*(capture.balls if capture else BOOK_BALLS), *play.table.defined("ball"))))


def _parse(play: Play, text: str) -> str:
    balls = known_balls(play)
    word = ball_id(text) if ball_id(text) in balls else text
    return choose(word, {ball: ball for ball in balls}, "a ball", "help balls lists them")


def _choices(play: Play) -> Iterable[Choice]:
    balls = known_balls(play)
    carried = [id for who in play.table.party_trainers for id, left in who.bag.items() if left and id in balls]
    return (Choice(ball, ball_name(ball)) for ball in dict.fromkeys((*carried, *balls)))


def with_its_noun(play: Play, words: Sequence[str]) -> int:
    return 2 if len(words) > 1 and words[1].lower() in ("ball", "balls") else 1


BALL = Kind("BALL", _parse, _choices, with_its_noun)


def counts_balls(play: Play, by: Combatant) -> bool:
    """Whether a trainer has ever been given a ball. Until then they have any ball that they throw."""
    return bool(by.bag) and any(ball in by.bag for ball in known_balls(play))


def spend(play: Play, by: Combatant, ball: str) -> None:
    by = play.now(by)
    if by.bag.get(ball):
        play.edit(by, bag={**by.bag, ball: by.bag[ball] - 1})
