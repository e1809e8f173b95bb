"""`auto` keeps its promises in random fights, and the audit of them catches an `auto` that does not."""

import pytest

from rules.engine.draft import Draft
from rules.grammar.proposals import propose
from rules.tactics import auto, choosing, playing
from rules.tactics.choice import Choice
from tests import stand_ins
from tests.auditing import Audit, Fault
from tests.autoplay import autoplay
from tests.rules.tactics.conftest import pokemon
from tests.soak import Typist


def test_random_fights_in_each_game_meet_no_fault(gm):
    stand_ins.install(gm.home)
    counts, faults = autoplay(gm, range(6))
    assert faults == []
    met = ("auto's use", "auto's send", "autos refused for a player", "autos stopped by reaction", "rehearsals")
    assert min(counts[one] for one in met) > 0


@pytest.fixture
def wild(party):
    """U (5) has the turn, and V (6) is next."""
    party(pokemon("U", init=20), pokemon("V", init=19), "next")
    return party


def audit(gm):
    return Audit(gm).run(Typist(gm).answer)


def script(monkeypatch, *uses, overruling=False):
    """Have each `auto` begin by choosing these, each a user, a move and its targets, and then choose nothing."""

    def choices(book, play, members):
        for number, (user, move, *targets) in enumerate(uses if members and members[0].key == 5 else ()):
            who, aimed = play.table.get(user), [play.table.get(key) for key in targets]
            line = propose("use", who, move, aimed)
            yield Choice(who, (line.overruling() if overruling else line,), "it is told to", str(number))

    monkeypatch.setattr(choosing, "choices", choices)
    monkeypatch.setattr(auto, "why", lambda play, choice: choice.because)


@pytest.mark.parametrize(
    ("first", "uses", "fault"),
    [
        ("", [(5, "jab", 2), (5, "jab", 4)], "spends its action again"),
        ("", [(6, "jab", 2)], "out of turn"),
        ("", [(2, "jab", 5)], "made Ace's roll"),
        ("set 1 ac=10", [(5, "jab", 1)], "by a trainer, at one"),
        ("set 5 moves=gale", [(5, "gale", 2, 4)], "more than an area does"),
        ("set 5 moves=gale", [(5, "gale", 2, 6)], "more than an area does"),
        ("hide 5", [(5, "jab", 2)], "plays a hidden row"),
        ("set 6 tactics=manual", [(6, "jab", 2)], "or one on manual"),
    ],
)
def test_the_audit_catches_a_line_that_it_must_not_play(wild, monkeypatch, first, uses, fault):
    wild(first)
    script(monkeypatch, *uses)
    with pytest.raises(Fault, match=fault):
        audit(wild)


def test_the_audit_catches_a_line_that_needs_overruling(wild, monkeypatch):
    script(monkeypatch, (5, "maul", 2), overruling=True)
    with pytest.raises(Fault, match="refused when typed"):
        audit(wild)


def _with_a_die_more(draft, call, perform=playing.perform):
    draft.chance().random()
    perform(draft, call)


@pytest.mark.parametrize(
    ("first", "broken", "fault"),
    [
        ("set 5 moves=gale", (Draft, "waits_for", lambda play, who: False), "made .* roll"),
        ("set 2,4 item=oran-berry hp=101/200 ac=1", (auto, "open_reactions", lambda play: []), "played on after"),
        ("auto", (auto, "_refuse_unless_free", lambda play, who: None), "on the party's turn"),
        ("", (playing, "perform", _with_a_die_more), "another table"),
    ],
)
def test_the_audit_catches_a_safeguard_that_is_gone(wild, monkeypatch, first, broken, fault):
    wild(first)
    monkeypatch.setattr(*broken)
    with pytest.raises(Fault, match=fault):
        audit(wild)


@pytest.mark.parametrize(("meanwhile", "fault"), [("hit 6 1", "changed the table"), ("", "its preview began")])
def test_the_audit_catches_a_preview_that_is_not_true(wild, monkeypatch, meanwhile, fault):
    def answer(line):
        script(monkeypatch, (5, "jab", 2 if line == "auto" else 4))
        return wild(meanwhile, line)

    with pytest.raises(Fault, match=fault):
        Audit(wild).run(answer)
