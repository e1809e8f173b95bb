"""Random lines made from the command table, most of them sensible and some not."""

import re
from contextlib import suppress

from rules.text.refusal import Refusal
from rules.text.words import slug
from tracker.language.parser import parse
from tracker.language.plain.forms import FORMS
from tracker.language.plain.slots import SLOTS
from tracker.language.words import tidy

LONG_NOTE = "note " + "x" * 1_900  # A few of these seal a history file.
TABLES = {
    "5e": "trainer Ash lv=9 handling=2 hp=30 init=9 weight=90; add eevee owner=ash lv=4 hp=20 str=9 dex=9 power=2",
    "pte": "trainer Ash lv=9 hp=30 speed=9 weight=90; add eevee owner=ash lv=4 hp=20 speed=12 power=2",
    "rocket": "trainer Ash weight=90; add eevee owner=ash power=2",
}
TABLES["pte"] += "; define move chop ac=2 damage=1d6"
TABLES["5e-2018"] = TABLES["5e"]
_WILD = {"5e": "sr=1 ac=9 dex=9", "5e-2018": "sr=1 ac=9 dex=9", "pte": "rarity=1 speed=7", "rocket": ""}
_NUMBERS = ("0", "1", "1", "2", "2", "3", "4", "5", "6", "6", "9", "14", "20", "45", "90", "300", "99999")
_SAMPLES = {
    "AMOUNT": (*_NUMBERS, "2d6+3", "d20", "4d6kh3"),
    "NAME": ("Bo", "May", "Cave", "Ash", '"Mr. [b]X[/]"', "皮卡丘", "beast"),
    "SPECIES": ("pidgey", "onix", "mr mime", "voltmoth", "pebblit", "lugia"),
    "WEIGHT": (*_NUMBERS, "30kg"),
    "TEXT": ("hello", '"a b"'),
    "LINE": ("2-7", "ball", "next", "preview a pidgey"),
    "LABEL": ("crate",),
    "WORDS": ("hit", "set", "add", "status", "use", "next", "2"),
    "ITEM:N": ("poke:3", "fizz-tonic:2,great"),
    "N|dN": ("2", "d8", "3d6"),
    "N/SIZE|+N|-N|none": ("1/4", "+1", "-1", "none"),
}
_JUNK = (
    *(
        "",
        " ",
        "!",
        "=",
        ",",
        '"',
        "'",
        "-",
        "+",
        ".",
        "/",
        "#",
        "?",
        "<",
        "d",
        "1e9",
        "-1",
        "0.5",
        "1/0",
        "nan",
        "٣",
        "²",
    ),
    *(
        "9" * 30,
        "\x1b[2J",
        "\x00",
        "\u202e",
        "e\u0301",
        "\u0301",
        "🙂",
        "[/]",
        "\udc80",
        "ß",
        "İ",
        "{}",
        "%s",
        "\t",
        "~",
        "ǆ",
    ),
)
WHOS = (
    *("wild", "foes", "party", "all", "everyone", "pidgeys", "1,3", "wild,party", "99", "nobody"),
    *(
        "ash",
        "gary",
        "eevee",
        "pidgey-a",
        "benched",
        "stored",
        "fallen",
        "runaway",
        "lurker",
        "lapras",
        "rival",
        "bare",
    ),
)
"""Every way of naming rows, and every kind of row that `full_table` has."""
_SMALL_WORDS = ("a", "the", "is", "to", "at", "on", "for", "by", "from", "and", "all", "ash's", "pidgeys", "hp", "two")
# They leave the session, reach outside it, or may take minutes.
LEFT_OUT = ("quit", "fetch", "new", "open", "demo", "load", "recap", "book", "write", "players", "rehearse")


def opening(game):
    return f"new Fuzz {game}; {TABLES[game]}; add 2 pidgey lv=3 hp=20 sky=8 power=3 size=small {_WILD[game]}"


def full_table(game):
    more = (
        "add onix name=Benched owner=ash hp=9; add onix name=Stored owner=ash; pc stored; trainer Gary foe",
        "add onix name=Rival owner=gary hp=9; add onix name=Fallen hp=9; faint fallen; add onix name=Runaway",
        "flee runaway; add onix name=Lurker hidden; add ditto shown=Lapras; add onix name=Bare",
    )
    return "; ".join((opening(game), *more))


def word(rng, play, kind):
    words = list(_SAMPLES.get(kind.label, ()))
    with suppress(Refusal):
        words = words or [choice.word for choice in kind.choices(play)][:60]
    if kind.label in ("WHO", "TRAINER") and rng.random() < 0.15:  # Completion offers only those that make sense.
        return rng.choice(WHOS)
    if kind.label == "WHO" and rng.random() < 0.5:
        return ",".join(str(rng.randint(1, 6)) for _ in range(rng.choice((1, 1, 1, 2))))
    return rng.choice(words or _NUMBERS)


def placed(param, given):
    return given if param.positional else param.name if param.form == "flag" else f"{param.name}={given}"


def sensible(rng, workspace):
    play = workspace.draft()
    commands = [one for one in workspace.vocabulary.commands.values() if one.name not in LEFT_OUT]
    often = [name for name in ("next", "hit", "add", "use") if name in workspace.vocabulary.commands]
    command = rng.choice([*commands, *[workspace.vocabulary.commands[name] for name in often] * 4])
    words = [command.name]
    for param in command.params:
        if param.form == "required" or rng.random() < (0.5 if param.positional else 0.1):
            given = word(rng, play, param.kind)
            if param.name == "who":  # Later places offer what this row has, such as its moves.
                named = (who for who in play.table.combatants.values() if given in (str(who.number), slug(who.name)))
                play.subject = next(map(play.table.battler, named), None)
            words.append(placed(param, given))
    for field in rng.sample(list(play.game.fields.values()), rng.randint(0, 2) if command.takes_fields else 0):
        words.append(
            f"{field.name}={'' if rng.random() < 0.2 else 'yes' if field.is_flag else word(rng, play, field.kind)}"
        )
    return " ".join([*words, "!"] if rng.random() < 0.2 else words)


def plain(rng, workspace):
    """A sentence of one of the forms that are understood, or nearly: some have a small word too many."""
    text = f"({rng.choice(FORMS).pattern})"
    while group := re.search(r"[(\[]([^()\[\]]*)([)\]])", text):
        choices = [*group[1].split("|"), *([""] if group[2] == "]" else [])]
        text = text[: group.start()] + rng.choice(choices) + text[group.end() :]
    words = [_in_a_slot(rng, workspace, one) if one in SLOTS else one.replace("*", "s") for one in text.split()]
    if rng.random() < 0.2:
        words.insert(rng.randint(0, len(words)), rng.choice(_SMALL_WORDS))
    return " ".join(words)


def _in_a_slot(rng, workspace, slot):
    play = workspace.draft()
    choices = [one.word for one in SLOTS[slot].choices(play, rng.choice([None, *play.table.out]), "")]
    return rng.choice(choices if choices and rng.random() < 0.8 else rng.choice((WHOS, _NUMBERS)))


def any_line(rng, workspace):
    """Return a line of any sort that stays inside the session."""
    line = rng.choice((sensible, sensible, plain, mangled))(rng, workspace)
    return line if line.strip() and stays_inside(workspace, line) else "next"


def mangled(rng, workspace):
    line = sensible(rng, workspace)
    for _ in range(rng.randint(1, 3)):
        at = rng.randint(0, len(line))
        line = line[:at] + rng.choice((*_JUNK, *_NUMBERS)) + line[at + rng.choice((0, 0, 1, 3, 99)) :]
    return line


def stays_inside(workspace, line):
    """Whether a mangled line has not become one of those that are left out."""
    with suppress(Refusal):
        return parse(workspace.vocabulary, workspace.draft(), tidy(line)).command.name not in LEFT_OUT
    return True
