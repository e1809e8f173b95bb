"""A line and its form, made into the words that the GM will run and the sentence that its player reads."""

from collections.abc import Iterator, Sequence

from rules.game.forms import Form, Pick
from rules.game.rolls import Roll, shared_out
from rules.model.state import Combatant
from rules.text.refusal import Refusal
from rules.text.words import listed
from saves.players.requests import Word
from tracker.players.reading import Reading
from tracker.views.public.forms import word_of, words_of

DICE = ("aim", "roll", "dice", "damage")
_CHOICES = ("pick", "type", "hits")


def _faces(reading: Reading, key: str) -> Sequence[int]:
    given = reading.call.arguments.get(key, ())
    return (given,) if isinstance(given, int) else given


def _need_possible(roll: Roll, faces: Sequence[int]) -> None:
    for face in faces:
        if not roll.least <= face <= roll.most:
            if roll.key == "damage":
                raise Refusal(f"{roll.dice} cannot make {face}: give the sum of the dice alone.")
            raise Refusal(f"A {roll.dice} cannot show {face}: give a face from 1 to {roll.most}.")


def _shares(form: Form, key: str, faces: Sequence[int]) -> list[tuple[Roll, Sequence[int]]]:
    """A line may give fewer faces, or its sums in another way. The game judges those, once it knows what has hit."""
    rolls = [roll for roll in form.rolls if roll.key == key]
    if shared := shared_out(faces, rolls):
        return list(zip(rolls, shared, strict=True))
    if key == "damage":
        return []
    if not rolls:
        raise Refusal(f"You roll no {'d20' if key == 'roll' else 'such die'} for that: leave out {key}=.")
    if len(faces) > len(rolls):
        raise Refusal(f"That takes {listed(f'a {roll.dice}' for roll in rolls)}: give a face for each, or fewer.")
    return [(roll, [face]) for roll, face in zip(rolls, faces, strict=False)]


def _need_filled_in(reading: Reading) -> None:
    """A move may go without a target, as the GM's may."""
    arguments, form = reading.call.arguments, reading.form
    offered = {one.value.key for pick in form.picks for one in pick.options if isinstance(one.value, Combatant)}
    named = [*arguments.get("targets", ()), *filter(None, [arguments.get("for_")])]
    if reading.call.command.name == "ball" and "who" in arguments:
        named.append(arguments["who"])
    if stray := next((who for who in named if who.key not in offered), None) if offered else None:
        raise Refusal(f"{stray.name} cannot be chosen for that: name another.")
    for pick in form.picks:
        is_open = pick.least and not (pick.chosen or pick.key in arguments)
        if is_open and not pick.options:
            raise Refusal(f"{form.barred or 'There is nothing to choose'}: wait, or tell the GM.")
        if is_open and (pick.key or form.line.verb != "use"):
            raise Refusal(f"It could be {listed((one.label for one in pick.options), 'or')}: say which.")
    if form.line.verb == "set" and not arguments["fields"]:
        raise Refusal("Nothing is chosen: choose something first.")
    for key in DICE:
        for roll, faces in _shares(form, key, _faces(reading, key)) if key in arguments else ():
            _need_possible(roll, faces)


def _picked(picks: Sequence[Pick]) -> Iterator[Word]:
    yield from (word_of([one.value for one in pick.chosen]) for pick in picks if pick.chosen and not pick.key)
    for key in dict.fromkeys(pick.key for pick in picks if pick.chosen and pick.key):
        yield word_of([one.value for pick in picks if pick.key == key for one in pick.chosen], key)


def request_words(reading: Reading) -> tuple[Word, ...]:
    """Return it all spelt out, since a prefix may mean another thing to the GM; or refuse it."""
    _need_filled_in(reading)
    arguments, (verb, *begun) = reading.call.arguments, words_of(reading.form.line)
    words = sorted((*begun, *_picked(reading.form.picks)), key=lambda word: bool(word.name))
    given = {word.name for word in words}
    rest = (word_of(arguments[key], key) for key in (*_CHOICES, *DICE) if key in arguments and key not in given)
    return verb, *words, *rest


def _short_name(form: Form, roll: Roll) -> str:
    return "rolled" if roll.name.lower() in form.title.lower() else roll.name.partition(" (")[0]


def sentence(reading: Reading) -> str:
    """Return such as "Sparky uses Ember on Pidgey A (Attack 14, Damage 5)"."""
    form, text = reading.form, ""
    for pick in (pick for pick in form.picks if pick.chosen and pick.says):
        text += (", " if text and pick.key else " ") + pick.says.format(listed(one.label for one in pick.chosen))
    dice = []
    for key in (key for key in DICE if key in reading.call.arguments):
        shares = _shares(form, key, faces := _faces(reading, key))
        named = [(_short_name(form, roll), own) for roll, own in shares] or [(key.title(), faces)]
        dice += [f"{name} {listed(map(str, own))}" for name, own in named]
    return form.title + text + (f" ({', '.join(dice)})" if dice else "")
