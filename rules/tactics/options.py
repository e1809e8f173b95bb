"""What a row could do, as planned on sketches."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice, product

from msgspec import Struct

from rules.game.actions import Action, Aim
from rules.game.play import Play
from rules.game.prospects import ATTACKER, BARE, DEFENDER, Prospect
from rules.grammar.proposals import Proposal
from rules.model.measures import Distance
from rules.model.state import Combatant
from rules.tactics.sides import is_party
from rules.tactics.sketches import Seen, Setting, Sketch, Sketchbook
from rules.text.refusal import Refusal

MOST_PICKS = 6  # Of those that an action leaves to its user, so many are considered.

Picked = tuple[str, tuple[str, ...]]
"""An action's id, and a word for each of its choices."""


class Option(Struct, eq=False):
    """An action, with its choices made."""

    id: str
    picked: Picked
    unaimed: Proposal
    aim: Aim
    is_aimed: bool  # At the target that it was planned against. If not, it is for its user, its side or the field.
    spends: str
    is_barred: bool
    falls_short: Distance | None  # Its reach, where only its target's height is in the way.
    approach: Proposal | None  # What brings its user within that reach first.
    prospect: Prospect
    mean: float  # Its damage.
    is_feature: bool
    _against: dict[int, tuple[float, float]] = {}

    def against(self, hp: int) -> tuple[float, float]:
        """Return the HP that it takes on average from one that has so much, and the chance that it takes all."""
        damage = self.prospect.damage
        if damage is None:
            return 0, 0
        if hp not in self._against:
            fatal = [(amount, ways) for amount, ways in damage.ways.items() if amount >= hp]
            wasted = sum([(amount - hp) * ways for amount, ways in fatal])
            self._against[hp] = self.mean - wasted / damage.total, sum([ways for _, ways in fatal]) / damage.total
        return self._against[hp]


class Repertoire(Struct, frozen=True):
    """What a row could do, whoever is against it."""

    spends: set[str]  # The kinds of action for which it has anything.
    aims_with: set[str]  # And anything that needs a target.
    helps_with: set[str]  # And anything that could be for an ally.
    for_itself: list[Option]  # Only those that are not barred.


def listed(play: Play, user: Sketch, target: Sketch | None, others: bool) -> Iterator[Action]:
    """Yield a row's moves for its turn, or else its `others`."""
    kinds, at = play.game.mechanics.turn_actions, target.row if target else None
    is_an_ally = at is not None and is_party(user.row) == is_party(at)
    for ruleset in play.game.rulesets:
        for action in (
            ruleset.other_actions(play, user.row, at) if others and at else ruleset.actions(play, user.row, at)
        ):
            is_for_them = not (is_an_ally and action.aim.side == "opponent")
            if action.spends in kinds and is_for_them and (others or not action.is_last_resort):
                yield action


def prospect_for(action: Action, words: tuple[str, ...]) -> Prospect:
    return action.prospect(**_chosen(action, words))


def _chosen(action: Action, words: tuple[str, ...]) -> dict[str, str]:
    names = [name for name, open in action.choices.items() if open] or ["pick"]
    return dict(zip(names, words, strict=False))


def _prospects(action: Action) -> Iterator[tuple[tuple[str, ...], Prospect]]:
    for words in islice(product(*filter(None, action.choices.values())), MOST_PICKS):
        yield words, prospect_for(action, words)
    for gamble in action.gambles:
        with suppress(Refusal):
            yield (gamble,), prospect_for(action, (gamble,))


def _options(play: Play, user: Combatant, actions: Iterable[Action]) -> Iterator[Option]:
    for action in actions:
        target, reach = action.target, action.falls_short
        approach = play.game.mechanics.approach(play, user, target, reach) if target and reach else None
        for words, prospect in _prospects(action):
            yield Option(
                action.id,
                (action.id, words),
                action.unaimed.plus(**_chosen(action, words)) if words else action.unaimed,
                action.aim,
                target is not None,
                action.spends,
                bool(action.barred) and not approach,
                reach,
                approach,
                prospect,
                prospect.damage.mean if prospect.damage else 0,
                action.is_feature,
            )


def _in_brief(options: list[Option]) -> object:
    return [(one.picked, one.mean, one.is_barred) for one in options]


class Options(Sketchbook):
    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._repertoires: dict[tuple[Setting, Sketch], Repertoire] = {}
        self._planned: dict[tuple[Setting, Sketch, Sketch, bool], list[Option]] = {}
        self._options_at: dict[tuple[Setting, Seen, Seen], list[Option]] = {}
        self._rates: dict[tuple[Setting, Sketch, Sketch], float] = {}
        self._features_spend: dict[int, set[str]] = {}

    def repertoire(self, setting: Setting, user: Sketch) -> Repertoire:
        found = self._repertoires.get((setting, user))
        if found is None:
            play = self.stage(setting, [user])
            actions = list(listed(play, user, None, others=False))
            own = (one for one in actions if not (one.aim.least or one.barred))
            found = self._repertoires[setting, user] = Repertoire(
                {one.spends for one in actions},
                {one.spends for one in actions if one.aim.least},
                {one.spends for one in actions if one.aim.side != "opponent" and one.aim.most != 0},
                list(_options(play, user.row, own)),
            )
        return found

    def planned(self, setting: Setting, user: Sketch, target: Sketch, others: bool = False) -> list[Option]:
        """Return all that a row could aim at a target on its turn."""
        key = setting, user, target, others
        found = self._planned.get(key)
        if found is None:
            play = self.stage(setting, (user, target))
            aimed = (one for one in listed(play, user, target, others) if one.target or one.is_feature)
            found = self._planned[key] = list(_options(play, user.row, aimed))
        return found

    def features_spend(self, trainer: Combatant, pokemon: Combatant) -> set[str]:
        """Return the kinds of action for which a trainer has a feature, whether or not it could be used now."""
        if trainer.key not in self._features_spend:
            user, target = self.see(trainer).bare, self.see(pokemon).bare
            actions = listed(self.stage(self.plain, (user, target)), user, target, others=True)
            self._features_spend[trainer.key] = {one.spends for one in actions if one.is_feature}
        return self._features_spend[trainer.key]

    def _hp_matters(self, user: Seen, target: Seen, hurt: Seen) -> bool:
        """It seldom does. Whether it does for one of two rows is judged with nothing else on either."""
        attacker, defender = (self.view(one.now, BARE, with_hp=one is hurt) for one in (user, target))
        usual = self.planned(self.plain, user.bare, target.bare)
        return _in_brief(self.planned(self.plain, attacker, defender)) != _in_brief(usual)

    def _roles(self, user: Seen, target: Seen) -> tuple[Sketch, Sketch]:
        attacker = self.view(user.now, ATTACKER, user.is_hurt and self._hp_matters(user, target, user))
        return attacker, self.view(target.now, DEFENDER, target.is_hurt and self._hp_matters(user, target, target))

    def at(self, setting: Setting, user: Seen, target: Seen) -> list[Option]:
        """Return what is `planned` for two rows, as they are now."""
        options = self._options_at.get((setting, user, target))
        if options is None:
            options = self._options_at[setting, user, target] = self.planned(setting, *self._roles(user, target))
        return options

    def in_hindsight(self, setting: Setting, option: Option, user: Combatant, target: Combatant) -> Option:
        """Return an option that goes by more than a sketch has, planned again with that."""
        topic, (attacker, defender) = option.prospect.recalls, self._roles(self.see(user), self.see(target))
        roles = self.recalling(attacker, user, topic, True), self.recalling(defender, target, topic, False)
        return next((one for one in self.planned(setting, *roles) if one.picked == option.picked), option)

    def rate(self, setting: Setting, user: Sketch, target: Sketch) -> float:
        """Return the damage that one deals another in a round, with its best of each kind of action."""
        key = setting, user, target
        if key not in self._rates:
            self._rates[key] = _best_of_each(self.planned(*key)) or _best_of_each(self.planned(*key, others=True))
        return self._rates[key]


def _best_of_each(options: list[Option]) -> float:
    best: dict[str, float] = {}
    for one in options:
        if not one.is_barred:
            best[one.spends] = max(best.get(one.spends, 0), one.mean * one.prospect.goes_ahead / one.prospect.turns)
    return sum(best.values())
