"""Write docs/commands.md from the command table: python -m scripts.make_reference"""

from collections import defaultdict

from rules import catalog
from rules.text import limits
from tests.places import ROOT
from tracker.language.help.finding import in_groups
from tracker.language.vocabulary import Vocabulary
from tracker.verbs import own_verbs
from tracker.views.help import KEYS, SHORT_FORMS

PAGE = ROOT / "docs" / "commands.md"
_LANGUAGE = f"""\
# Command reference

<!-- Made by scripts/make_reference.py from the command table. Edit that, not this. -->

A line is `VERB [WHO] ARGUMENTS`, and is the same at the prompt, in `tallgrass do` and in a prep file. It runs whole or
not at all, and is one undo step.

- **Words.** Case and accents do not matter. Any word may be cut to a prefix that only it has in that place, except the
  NAME of `new`, `encounter`, `trainer` and `define`. Quotes or hyphens hold spaces. A line that starts with `#` is a
  comment.
- **Which word wins.** A row's whole name comes before the prefix of a verb, a verb or a status before a move, and a
  ball before another item. A prefix that still fits several words is refused, with its choices. Words such as `no`,
  `me`, `it`, `the` and `with` are never prefixes.
- **WHO** is a row number, a name, a list such as `2,4`, or `wild`, `foes`, `party` or `all`. In the app, leave it out
  for the selected row. A row keeps its number whatever the order.
- **Moves** that a row knows are verbs: `4 gust 3`, or `gust 3` for the selected row. One that is also a verb or a
  status, such as `fly`, is refused with both lines. A trainer's feature is a verb too, if typed whole: `ann sabotage`.
- **Amounts** may be dice: `2d6+3`, `d20`, `4d6kh3`, `2d20kl`. They are rolled once for all targets.
- **Units.** Weights are `lb` unless you type `kg`. Distances are `m` unless you type `ft`; a 5e `dist=` is in feet.
- **Real dice.** `roll=9,14` gives the natural faces, and one face stands for the die that counts. `total=19` gives a
  finished total. With neither, the tracker rolls.
- **Overruling.** A line that breaks a game rule is refused. End it with `!` to run it anyway; the log says so.
- **Limits.** A line {limits.LINE:,} characters, a name {limits.NAME}, {limits.ADDED_AT_ONCE} Pokémon in one `add`,
  {limits.ROWS} rows in an encounter, {limits.DICE:,} dice of {limits.SIDES:,} sides, {limits.HP:,} HP, a prep file
  {limits.PREP_FILE_MB} MB, a data file {limits.DATA_FILE_MB} MB, an exported session {limits.EXPORT_FILE_MB} MB,
  a rehearsal {limits.RUNS:,} runs and {limits.REHEARSED_ROWS} rows.
"""


_PLAIN = """\
A sentence like these is read as the verb beside it. **Every word must have its place in the form, or the sentence is
refused**: so is one with `not`, `if` or `misses`, with two actions, or about buying or selling. It may have `key=value`
words anywhere and a `!` at its end. Verbs may have their endings, and a row may be `the wild pidgey`, `ash's pikachu`,
`both zubats` or `onix and eevee`. A number that is `rolled` is the die's face, but for initiative it is the total.

"""
PLAIN_WORDS = {
    "hit heal": "pidgey a takes 5; deal 5 fire damage to onix; onix hits pikachu for 7; pikachu regains 5 hp",
    "status cure faint": "3 is poisoned; poison onix; onix is no longer poisoned; onix wakes up; onix faints",
    "use": "pikachu uses tackle on onix and rolls 17; ash uses a potion on himself; misty drinks a potion",
    "ball": "ash throws a great ball at onix; ash rolled 15 to catch onix",
    "bag": "give ash 3 potions; ash gives misty 2 pokeballs; ash loses a potion; ash has 4 potions left",
    "set": "onix has 5 hp; onix's ac is 14; pikachu gains 100 xp; give ash $500; rename eevee Eve",
    "set use": "ash becomes an ace trainer; pikachu takes ac up; raise pikachu's bond; pikachu spends a bond point",
    "add trainer": "add 2 wild pidgeys; a wild zubat appears; misty has a staryu; add trainer Brock",
    "send recall flee": "ash recalls pikachu; ash swaps pikachu for eevee; onix runs away",
    "init check save": "ash rolled 18 for initiative; ash rolls perception 14; onix makes a dex save",
    "next end rest scene": "start the fight; end turn; the fight is over; take a long rest; it starts raining",
}


def _table(title, heading, rows, introduction=""):
    lines = (heading, ["---"] * len(heading), *rows)
    return f"\n## {title}\n\n{introduction}" + "".join(
        "| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |\n" for row in lines
    )


def _plain_words():
    for verbs, said in PLAIN_WORDS.items():
        yield tuple(", ".join(f"`{one}`" for one in cell) for cell in (verbs.split(), said.split("; ")))


def _with_games(rows_of):
    """Yield each distinct row, ending in the games that have it unless all do."""
    games = defaultdict(list)
    for id in catalog.GAMES:
        for row in dict.fromkeys(rows_of(catalog.game(id))):
            games[row].append(id)
    return ((*row, ", ".join(ids) if len(ids) < len(catalog.GAMES) else "") for row, ids in games.items())


def _also(aliases):
    return "".join(f", `{alias}`" for alias in aliases)


def reference():
    def verbs(game):
        return (
            (f"`{one.usage}`{_also(one.aliases)}", one.help, f"`{one.example}`")
            for one in in_groups(Vocabulary(game, own_verbs()))
        )

    def fields(game):
        return ((f"`{one.usage}`{_also(one.aliases)}", one.help) for one in game.fields.values())

    return (
        _LANGUAGE
        + _table("Keys", KEYS[0], ((f"`{key}`", does) for key, does in KEYS[1:]))
        + _table("Short forms", SHORT_FORMS[0], ((f"`{form}`", does) for form, does in SHORT_FORMS[1:]))
        + _table("Plain words", ("For", "Say"), _plain_words(), _PLAIN)
        + _table("Verbs", ("Line", "Does", "Example", "Only in"), _with_games(verbs))
        + _table(
            "Fields", ("Field of `add`, `trainer`, `set` and `define species`", "Holds", "Only in"), _with_games(fields)
        )
    )


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
