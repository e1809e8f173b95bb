"""The core and the screens know no game: one invented here plays without a change to them."""

from rules import catalog
from rules.common.roster.who import ONE, subject
from rules.common.ruleset import COMMON
from rules.engine.sheet import Sheet
from rules.game.display import Cell, Column, Due, Note
from rules.game.ruleset import Game, Mechanics, Ruleset
from rules.grammar.commands import command, sheet_field
from rules.grammar.kinds import whole


class Pouch(Sheet, frozen=True):
    slot = "pouch"
    berries: int = 0


@command("munch", "Eat a berry", "munch 1", subject(ONE))
def munch(play, who):
    Pouch.edit(play, who, berries=Pouch.of(who).berries - 1)
    play.announce("{} munches.", who)


PICNIC = Ruleset(
    sheets=(Pouch,),
    commands=(munch,),
    fields=(sheet_field(Pouch, "berries", "how many it holds", whole(0, 9)),),
    mechanics=Mechanics(hp_floor=None),
    on_turn_start=lambda play, who: Pouch.edit(play, who, berries=Pouch.of(who).berries + 2),
    columns=(Column("Berries", "extra", lambda play, who: [Cell("o" * Pouch.of(who).berries)]),),
    notes=lambda play, who: [Note(f"Holds {Pouch.of(who).berries}")],
    facts=lambda play, who: {"berries": Pouch.of(who).berries},
    dues=lambda play: [Due("full", who, "It is full") for who in play.table.out if Pouch.of(who).berries > 3],
)


def test_an_invented_game_plays_saves_and_draws(gm, monkeypatch):
    monkeypatch.setitem(catalog.GAMES, "picnic", ("A picnic", lambda: Game("picnic", "Picnic", (*COMMON, PICNIC))))

    gm("new Park picnic; add snorlax berries=3 hp=5; next; 1mu; 1-9")
    gm.restart()
    screen = "".join(map(gm.page, ("show", "show 1", "log")))

    assert gm.row(1, "berries", "hp") == (4, -4)
    assert all(part in screen for part in ("Picnic", "Berries", "oooo", "Holds 4", "! It is full", "Snorlax munches."))
    assert "munch WHO" in gm.page("help")
    assert "Berries" not in gm.players()[1]
    gm("undo; undo")
    assert gm.row(1, "berries") == 5
