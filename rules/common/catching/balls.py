"""The names of the balls, and a trainer's bag of them. What a ball does belongs to each game."""

from collections.abc import Iterable, Sequence

from rules.common.roster.who import TRAINER
from rules.game.play import Play
from rules.grammar.commands import Param, command, required
from rules.grammar.kinds import Change, Choice, Kind, change
from rules.model.state import Combatant
from rules.text.refusal import Refusal
from rules.text.words import choose, counted, fold

BOOK_BALLS = (
    *("poke", "great", "ultra", "master", "safari", "fast", "level", "lure", "heavy", "love", "friend", "moon"),
    *("sport", "net", "dive", "nest", "repeat", "timer", "luxury", "premier", "dusk", "heal", "quick", "dream"),
)
AUTO = "auto"
_MOST = 9_999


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
    carried = [ball for who in play.table.party_trainers for ball, left in who.bag.items() if left]
    return (Choice(ball, ball_name(ball)) for ball in dict.fromkeys((*carried, *known_balls(play))))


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


@command(
    "bag",
    "Set how many of a ball a trainer has; +N and -N change it",
    "bag 1 great 3",
    Param("who", TRAINER, "required", takes_selected=True),
    required("ball", BALL),
    required("count", change(_MOST)),
)
def bag(play: Play, who: Combatant, ball: str, count: Change) -> None:
    had = who.bag.get(ball, 0)
    if not 0 <= count.of(had) <= _MOST:
        raise Refusal(f"{who.name} has {counted(had, ball_name(ball))}, and a bag holds 0 to {_MOST:,}: type less.")
    play.edit(who, bag={**who.bag, ball: count.of(had)})
    play.say(f"{who.name} has {counted(count.of(had), ball_name(ball))}.")
