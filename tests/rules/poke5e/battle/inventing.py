"""Invented moves with rules of their own, so that the whole engine is tested with no data installed."""

from random import Random

from msgspec.structs import replace

from rules.poke5e.data import lookup
from rules.poke5e.engine.changes.consequences import target_gets
from rules.poke5e.engine.effects import index, registry
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.planning.move_rules import rule_for
from rules.text.words import fold

JAB = "use 1 jab 2 roll=15 damage=6"
"""A hit for 8."""
GALE = "use 1 gale 2 damage=7"
"""9 on a failed save, which is a 10 or less."""


class Inventor:
    """It stands in for the data and the declarations. Rows 1 and 2 know every move that it makes."""

    def __init__(self, gm, monkeypatch):
        self.gm, self.rules, self.records = gm, {}, {}
        index.load_every("effects")
        defined = lookup.house_move
        monkeypatch.setattr(registry, "_EFFECTS", dict(registry._EFFECTS))
        monkeypatch.setattr(registry.MOVES, "for_text", lambda id, fingerprint: self.rules.get(id))
        monkeypatch.setattr(
            lookup, "house_move", lambda name, typed: replace(defined(name, typed), **self.records[fold(name)])
        )
        self.move("Jab", "damage=1d12 attack=melee type=water pp=99")
        self.move("Gale", "damage=2d6 save=dex type=flying pp=99")

    def move(self, name, fields="", rule=None, **record):
        """`fields` are those of `define move`, and `record` those that only the data has, such as `rounds`."""
        id = fold(name)
        self.records[id] = {"fingerprint": "invented", **record}
        registry._EFFECTS.pop(id, None)  # A real move may have that name.
        self.rules[id] = rule and registry.named(id, rule)
        rule_for.cache_clear()
        self.gm(f"define move {name} {fields}", f"set 1,2 moves=+{id} !")

    def charm(self, name, effect, lasts=None, remembered=None, **record):
        """A move that gives its targets an effect, with no roll."""
        self.move(name, rule=Rule(on_hit=target_gets(effect, lasts, **(remembered or {}))), **record)

    def put(self, rows, effect, name="Charm", **remembered):
        """Have each of some rows give itself an effect for the fight."""
        self.charm(name, effect, remembered=remembered)
        for row in str(rows).split(","):
            self.gm(f"use {row} {name} {row} !")


class Loaded(Random):
    """Dice that show these faces, in order."""

    def __init__(self, *faces):
        super().__init__(0)
        self.faces = list(faces)

    def randint(self, low, high):
        assert low <= self.faces[0] <= high
        return self.faces.pop(0)


def load(gm, *faces):
    gm.workspace.rng = Loaded(*faces)


def hp(gm, *rows):
    return [gm.row(row, "hp") for row in rows]


def give_to_ann(gm, rows):
    gm(f"trainer Ann lv=5 init=1; set {rows} owner=ann")
