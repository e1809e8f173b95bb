"""Forms. Each is a line with blanks, and does nothing but write it."""

import re
from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from rules.common.roster.species import SPECIES
from rules.game.play import Play
from rules.grammar.kinds import Kind
from rules.text.words import slug

_LABELS = {"lv": "Level", "init": "Initiative", "name": "Nickname", "owner": "Trainer", "maxhp": "Maximum HP"}
_HELP = {
    "hp": "hit points: 20, or 7/20 if hurt",
    "init": "the highest acts first; it can wait",
    "lv": "from 1 to 20",
    "name": "if it has one",
    "moves": "such as ember, growl; blank for the usual",
    "ability": "Tab completes it; it can wait",
    "nature": "such as adamant, or roll; it can wait",
    "owner": "whose it is",
    "tactics": "for auto: sharp, timid or manual; blank for instinct",
}
_CHOICE = "choice."
_EXTRA_HELP = {
    "path": "such as ace-trainer, from level 2",
    "specializations": "names or types: kindler, water",
    "origin": "such as kantoan",
    "feats": "such as ac-up, tireless",
    "bond": "from -3 to 3",
}


class Blank(Struct, frozen=True):
    label: str
    help: str
    key: str = ""  # None of its own for a word that goes by its position.
    value: str = ""
    kind: Kind | None = None  # For a word that a line could take for something else.
    begun: str = ""  # The + of one that adds to a list.
    is_extra: bool = False  # Most lines do without it, so Enter finishes the form above it.

    @property
    def lists_its_choices(self) -> bool:
        """While it is empty, since few know them by heart."""
        return self.key in _EXTRA_HELP or self.key.startswith(_CHOICE)


class Form(Struct, frozen=True):
    title: str
    start: str
    blanks: tuple[Blank, ...]

    def ends_at(self, index: int) -> bool:
        """Whether Enter in this blank runs the line."""
        return index + 1 == len(self.blanks) or self.blanks[index + 1].is_extra > self.blanks[index].is_extra

    def line(self, values: Sequence[str]) -> str:
        """Return the line for the values so far. What is left blank is left out."""
        words = [self.start]
        for blank, value in zip(self.blanks, map(str.strip, values), strict=False):
            if value:
                value = blank.begun + value.removeprefix(blank.begun)
                word = '"{}"'.format(value.replace('"', '""')) if re.search(r"""[\s"“'=!]""", value) else value
                words.append(f"{blank.key}={word}" if blank.key else word)
        return " ".join(words)


def _label(key: str) -> str:
    """`choice.storing-power` is Storing power."""
    name = key.rpartition(".")[2]
    return _LABELS.get(key, name.upper() if len(key) <= 3 else name.replace("-", " ").capitalize())


def _blanks(play: Play, keys: Iterable[str]) -> list[Blank]:
    fields = {key: field for key in keys if (field := play.game.fields.get(key.partition(".")[0]))}
    helps = _HELP | {key: "one of those listed below" for key in fields if key.startswith(_CHOICE)}
    return [Blank(_label(key), helps.get(key, field.help), key) for key, field in fields.items()]


def _extras(play: Play, *keys: str) -> list[Blank]:
    return [replace(blank, help=_EXTRA_HELP[blank.key], is_extra=True) for blank in _blanks(play, keys)]


def _usual(play: Play, verb: str) -> list[str]:
    """The fields that this game's own sample line gives."""
    return [key for line in play.game.starters if line.startswith(verb) for key in re.findall(r"(\S+)=", line)]


def _offered(play: Play, *keys: str) -> list[str]:
    return [key for key in keys if key not in play.game.unoffered]


def _trainer(play: Play) -> Form:
    name = Blank("Name", "what the table calls them")
    usual = _blanks(play, [*_usual(play, "trainer"), *_offered(play, "hp", "init")])
    return Form("A new trainer", "trainer", (name, *usual, *_extras(play, "path", "specializations", "origin")))


def _pokemon(play: Play, owner: str | None) -> Form:
    species = Blank("Species", "such as pidgey; Tab completes it", kind=SPECIES)
    usual = [key for key in _usual(play, "add") if key != "owner"]
    if play.data:  # It brings the rest.
        usual = ["lv"] if owner is None else ["lv", "moves", "ability", "nature"]
    if owner is None:
        count = Blank("How many", "each gets a letter", value="1")
        fields = [*usual, *_offered(play, "init", "tactics")]
        return Form("Wild Pokémon", "add", (count, species, *_blanks(play, fields)))
    whose = Blank(_LABELS["owner"], _HELP["owner"], "owner", owner)
    blanks = (species, whose, *_blanks(play, ["name", *usual]), *_extras(play, "feats", "bond"))
    return Form("A trainer's Pokémon", "add", blanks)


def form_named(play: Play, name: str) -> Form:
    """`name` is "trainer", "wild", or "partner" and perhaps its trainer."""
    kind, _, owner = name.partition(" ")
    if kind == "trainer":
        return _trainer(play)
    if kind == "wild":
        return _pokemon(play, None)
    return _pokemon(play, owner or next((slug(who.name) for who in reversed(play.table.party_trainers)), ""))


def form_for(play: Play, line: str) -> Form | None:
    """Return the form for a line such as `set 4 sr= hp=`, which supplies what a rule lacks."""
    match = re.fullmatch(r"(set (\S+))((?: \S+=\+?)+)", line.strip())
    keys = dict(re.findall(r"(\S+)=(\+?)", match[3] if match else ""))
    if not match or any(key.partition(".")[0] not in play.game.fields for key in keys):
        return None
    name = next((who.name for who in play.table.combatants.values() if str(who.number) == match[2]), match[2])
    blanks = tuple(replace(blank, begun=keys[blank.key]) for blank in _blanks(play, keys))
    return Form(f"What {name} lacks", match[1], blanks)
