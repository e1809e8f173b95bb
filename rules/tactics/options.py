"""What a row could do at a target, as planned on their sketches."""

from collections.abc import Iterator

from msgspec import Struct

from rules.game.actions import Action, Aim
from rules.game.play import Play
from rules.game.prospects import ATTACKER, BARE, DEFENDER, Prospect
from rules.grammar.proposals import Proposal
from rules.model.state import Combatant
from rules.tactics.sides import is_party
from rules.tactics.sketches import Seen, Setting, Sketch, Sketchbook


class Option(Struct, eq=False):
    id: str
    unaimed: Proposal  # With the first of each choice that it leaves.
    aim: Aim
    is_aimed: bool  # At the target that it was planned against. If not, it is for its user, its side or the field.
    spends: str
    is_barred: bool
    approach: Proposal | None  # What brings its user within reach first.
    prospect: Prospect
    mean: float  # Its damage.
    _against: dict[int, tuple[float, float]] = {}

    def against(self, hp: int) -> tuple[float, float]:
        """Return the HP that it takes on average from one that has so much, and the chance that it takes all."""
        if hp not in self._against:
            ways, total = (damage.ways, damage.total) if (damage := self.prospect.damage) else ({}, 1)
            taken = sum([min(amount, hp) * count for amount, count in ways.items()])
            self._against[hp] = taken / total, sum([count for amount, count in ways.items() if amount >= hp]) / total
        return self._against[hp]


def listed(play: Play, user: Sketch, target: Sketch, others: bool) -> Iterator[Action]:
    """Yield a row's moves for its turn, or else its `others`."""
    kinds, is_an_ally = play.game.mechanics.turn_actions, is_party(user.row) == is_party(target.row)
    for ruleset in play.game.rulesets:
        for action in (ruleset.other_actions if others else ruleset.actions)(play, user.row, target.row):
            is_for_them = not (is_an_ally and action.aim.side == "opponent")
            if action.spends in kinds and is_for_them and (others or not action.is_last_resort):
                yield action


def _option(play: Play, user: Combatant, action: Action) -> Option:
    target, reach = action.target, action.falls_short
    approach = play.game.mechanics.approach(play, user, target, reach) if target and reach else None
    is_barred, prospect = bool(action.barred) and not approach, action.prospect()
    first = {name: words[0] for name, words in action.choices.items() if words}
    unaimed = action.unaimed.plus(**first) if first else action.unaimed
    mean = prospect.damage.mean if prospect.damage else 0
    return Option(
        action.id, unaimed, action.aim, target is not None, action.spends, is_barred, approach, prospect, mean
    )


def _in_brief(options: list[Option]) -> object:
    return [(one.id, one.mean, one.is_barred) for one in options]


class Options(Sketchbook):
    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._planned: dict[tuple[Setting, Sketch, Sketch, bool], list[Option]] = {}
        self._options: dict[tuple[Setting, Seen, Seen], list[Option]] = {}
        self._rates: dict[tuple[Setting, Sketch, Sketch], float] = {}

    def planned(self, setting: Setting, user: Sketch, target: Sketch, others: bool = False) -> list[Option]:
        """Return all that a row could do on its turn: at that target, or else for itself."""
        key = setting, user, target, others
        if key not in self._planned:
            play = self.stage(setting, (user, target))
            self._planned[key] = [_option(play, user.row, one) for one in listed(play, user, target, others)]
        return self._planned[key]

    def _hp_matters(self, setting: Setting, user: Seen, target: Seen, hurt: Seen) -> bool:
        """It seldom does. Whether it does for one of two rows is judged with nothing else on either."""
        if not hurt.is_hurt:
            return False
        attacker, defender = (self.view(one.now, BARE, with_hp=one is hurt) for one in (user, target))
        usual = self.planned(setting, user.bare, target.bare)
        return _in_brief(self.planned(setting, attacker, defender)) != _in_brief(usual)

    def at(self, setting: Setting, user: Seen, target: Seen) -> list[Option]:
        """Return what is `planned` for two rows, as they are now."""
        options = self._options.get((setting, user, target))
        if options is None:
            attacker = self.view(user.now, ATTACKER, self._hp_matters(setting, user, target, user))
            defender = self.view(target.now, DEFENDER, self._hp_matters(setting, user, target, target))
            options = self._options[setting, user, target] = self.planned(setting, attacker, defender)
        return options

    def rate(self, setting: Setting, user: Sketch, target: Sketch) -> float:
        """Return the damage that one deals another in a round, with its best of each kind of action."""
        key = setting, user, target
        if key not in self._rates:
            self._rates[key] = _best_of_each(self.planned(*key)) or _best_of_each(self.planned(*key, others=True))
        return self._rates[key]


def _best_of_each(options: list[Option]) -> float:
    best: dict[str, float] = {}
    for one in options:
        if one.is_aimed and not one.is_barred:
            best[one.spends] = max(best.get(one.spends, 0), one.mean / one.prospect.turns)
    return sum(best.values())
