"""What a row could do at a target, as planned on their sketches."""

from msgspec import Struct

from rules.game.actions import Action, Aim
from rules.game.play import Play
from rules.game.prospects import Prospect
from rules.grammar.proposals import Proposal
from rules.model.state import Combatant
from rules.tactics.sketches import Setting, Sketch, Sketchbook


class Option(Struct, eq=False):
    id: str
    name: str
    unaimed: Proposal  # With the first of each choice that it leaves.
    aim: Aim
    is_aimed: bool  # At the target that it was planned against. If not, it is for its user, its side or the field.
    spends: str
    is_barred: bool
    approach: Proposal | None  # What brings its user within reach first.
    is_last_resort: bool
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


def _option(play: Play, user: Combatant, action: Action) -> Option:
    prospect, target, reach = action.prospect(), action.target, action.falls_short
    approach = play.game.mechanics.approach(play, user, target, reach) if target and reach else None
    first = {name: words[0] for name, words in action.choices.items() if words}
    return Option(
        action.id,
        action.name,
        action.unaimed.plus(**first),
        action.aim,
        target is not None,
        action.spends,
        bool(action.barred) and not approach,
        approach,
        action.is_last_resort,
        prospect,
        prospect.damage.mean if prospect.damage else 0,
    )


class Options(Sketchbook):
    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._options: dict[tuple[Setting, Sketch, Sketch], list[Option]] = {}
        self._rates: dict[tuple[Setting, Sketch, Sketch], float] = {}

    def at(self, setting: Setting, user: Sketch, target: Sketch) -> list[Option]:
        """Return all that a row could do on its turn: at that target, or else for itself."""
        key = setting, user, target
        if key not in self._options:
            play = self.stage(setting, (user, target))
            hooks = [hook for ruleset in play.game.rulesets for hook in (ruleset.actions, ruleset.other_actions)]
            actions = {one.id: one for hook in hooks for one in hook(play, user.row, target.row)}
            kinds = play.game.mechanics.turn_actions
            self._options[key] = [_option(play, user.row, one) for one in actions.values() if one.spends in kinds]
        return self._options[key]

    def rate(self, setting: Setting, user: Sketch, target: Sketch) -> float:
        """Return the damage that one deals another in a round, with its best of each kind of action."""
        key = setting, user, target
        if key not in self._rates:
            best: dict[str, float] = {}
            for one in self.at(setting, user, target):
                if one.mean and one.is_aimed and not one.is_barred:
                    best[one.spends] = max(best.get(one.spends, 0), one.mean / one.prospect.turns)
            self._rates[key] = sum(best.values())
        return self._rates[key]
