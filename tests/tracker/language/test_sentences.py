"""A plain sentence does what it says, or is refused."""

import re
from random import Random

import pytest

from rules.text.refusal import Refusal
from scripts.make_reference import PLAIN_WORDS
from tests import offers
from tests.tracker.language import sentences
from tracker.language.parser import parse
from tracker.language.plain.forms import FORMS
from tracker.language.plain.slots import SLOTS

GAMES = {
    "site_2024": (sentences.FIFTH_TABLE, sentences.FIFTH),
    "pte": (sentences.PTE_TABLE, sentences.PTE),
    "gm": (sentences.ROCKET_TABLE, sentences.ROCKET),
}


def rows_of(text):
    for row in text.strip().splitlines():
        row, _, first = row.partition(" after ")
        sentence, _, exact = row.partition(" | ")
        yield sentence, exact, first


ROWS = [pytest.param(game, *row, id=row[0]) for game, (_, text) in GAMES.items() for row in rows_of(text)]


def seated(request, game):
    gm = request.getfixturevalue(game)
    gm(*GAMES[game][0])
    return gm


def outcome(gm, line):
    """Return the table after a line, with what it logged, and take the line back."""
    before, gm.workspace.rng = gm.table, Random(3)
    reply = gm(line)
    after = gm.table
    gm("redo" if line.startswith("undo") else "undo")
    assert before == gm.table
    assert after != before or reply.logged
    return after, reply.text


@pytest.mark.parametrize(("game", "sentence", "exact", "first"), ROWS)
def test_a_sentence_does_what_it_says_or_is_refused(request, game, sentence, exact, first):
    gm = seated(request, game)
    gm(first)

    if exact:
        assert outcome(gm, sentence) == outcome(gm, exact)
        return
    said = gm.refusal(sentence)
    with pytest.raises(Refusal) as refused:
        gm(sentence)
    for verb in re.findall(r"something that (\w+) takes|^(\w+) needs [A-Z]{3}", said):
        assert "".join(verb) in sentence.lower().split()
    if fix := refused.value.fix:
        assert offers.why_it_never_runs(gm.workspace, fix) is None if fix[-1] in " =" else gm(fix)


def reading(gm, line):
    try:
        return parse(gm.workspace.vocabulary, gm.workspace.draft(), line)
    except Refusal:
        return None


MEANINGFUL = ("not", "never", "doesn't", "no", "misses", "if", "would", "tries", "twice", "half", "or", "13", "himself")


@pytest.mark.parametrize("game", GAMES)
def test_no_word_that_carries_meaning_is_passed_over(request, game):
    gm, rng, tried = seated(request, game), Random(19), 0
    gm("trainer Giovanni")
    for sentence, exact, first in rows_of(GAMES[game][1]):
        if not exact or first:
            continue
        words, meant = sentence.split(), reading(gm, sentence)
        for word in (*MEANINGFUL, "Giovanni", "Giovanni's", "from Giovanni", "to Giovanni"):
            at = rng.randint(0, len(words))
            if word == "from Giovanni" and words[at - 1] in ("damage", "away"):
                continue  # A cause, of which the table keeps no record.
            longer = " ".join([*words[:at], word, *words[at:]])
            assert reading(gm, longer) != meant, longer
            tried += 1

    assert tried > 100


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form.pattern[:60])
def test_a_forms_line_has_every_slot_of_its_pattern(form):
    said, kept = (set(re.findall("[A-Z]+", text)) for text in (form.pattern, form.line))

    assert said <= SLOTS.keys()
    if not form.doubt and form.line.split()[0] not in ("show", "help"):  # Those change nothing.
        checked = {"CAUSE", *(["OWNER"] if "THEIRS" in said else []), *(["SCENE"] if "clear" in form.line else [])}
        assert said - checked <= kept


@pytest.mark.parametrize(
    ("sentence", "verb"),
    [("save the game", "save"), ("what's in ash's bag?", "bag"), ("how much hp does ash have?", "show")],
)
def test_a_sentence_that_only_looks_changes_nothing(gm, sentence, verb):
    gm("trainer Ash hp=9")
    files = gm.files()

    gm(sentence)
    assert (reading(gm, sentence).command.name, gm.files()) == (verb, files)


@pytest.mark.parametrize(
    ("sentence", "words", "fix"),
    [
        ("ash buys some ultra balls", "type buy 1 ultra N", None),
        ("give ash 500", "set 1 money=+500", "set 1 money=+500"),
        ("it begins hailing frogs", '"frogs" is not understood after "it begins hailing"', None),
        ("ash recalls zubat", "one of their own Pokémon", None),
        ("zubat tkaes 5", "did you mean takes", "zubat takes 5"),
        ("zubat doesn't faint", "type only what did", None),
        ("hti 9 5", '"hti" is not', None),
    ],
)
def test_a_refusal_speaks_of_the_gms_words_and_offers_only_what_runs(gm, sentence, words, fix):
    gm("trainer Ash money=5; add zubat hp=9")

    with pytest.raises(Refusal, match=re.escape(words)) as refused:
        gm(sentence)

    assert refused.value.fix == fix


def test_a_small_word_is_still_short_for_a_name_where_the_line_is_no_sentence(gm):
    gm("trainer Ash hp=9; add onix hp=9; hit a 2; hit on 3")

    assert (gm.row(1, "hp"), gm.row(2, "hp")) == (7, 6)


def test_each_sentence_in_the_reference_is_the_verb_beside_it(site_2024):
    gm = site_2024
    gm("trainer Ash; add 2 pidgey; add pikachu owner=ash; add eevee owner=ash; trainer Misty; add onix")

    for verbs, said in PLAIN_WORDS.items():
        assert {reading(gm, one).command.name for one in said.split("; ")} == set(verbs.split())
