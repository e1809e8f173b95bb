"""The fight as the screen shows it now. Each part is worked out once, and only if a pane asks for it."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from rules.common.dues import dues
from rules.common.suggestions import actions_of, suggestions
from rules.common.targets import out_of_the_fight
from rules.common.turns import order
from rules.common.turns.spent import has_acted_ahead, spent
from rules.game.display import Due
from rules.grammar.proposals import Proposal, propose
from rules.model.state import Combatant
from rules.tactics.danger import Danger
from rules.tactics.styles import is_a_players_roll, is_for_auto
from rules.text.refusal import Refusal
from tracker.players.answering import asked
from tracker.running import refusing
from tracker.views.actions import ActionCard, card_of, targets
from tracker.workspace import Workspace

if TYPE_CHECKING:
    from rules.tactics.choice import Choice

_ROWS_ASKED = 16
CROWD = 12  # Opponents. Against more, a player is offered a move at the likeliest, since to weigh them all is slow.


class Snapshot:
    def __init__(self, workspace: Workspace, aims: Mapping[int, int], likely: dict[int, int]) -> None:
        """`aims` has the target that the GM chose for an actor, by key, and `likely` that of its latest choice."""
        self.session, self._workspace, self._home, self._aims = workspace.session, workspace, workspace.home, aims
        self.play = workspace.draft()
        self.rows = order.rows(self.play.table)
        self.choice: Choice | None = None  # What `auto` would do first, once `choose` has been called.
        self.has_chosen = False
        self._tactics_can_say = True
        self._likely = likely

    @property
    def has_turns(self) -> bool:
        """A game that has none takes them too, once the GM has typed `next`."""
        return self.play.game.has_turns or bool(self.play.encounter.round)

    @property
    def danger(self) -> Danger | None:
        """A rehearsal may find it while the table stays as it is."""
        return self._workspace.ratings.of(self.play.table)

    @cached_property
    def subject(self) -> Combatant | None:
        """The selected row, or else the one whose turn it is."""
        turn = order.current_turn(self.play.table)
        return self.play.table.get(self.play.selected) or (turn.members[0] if turn else None)

    @cached_property
    def actor(self) -> Combatant | None:
        """Whose card and moves are shown: for a trainer, those of the Pokémon that shares their turn, if one does."""
        who = self.subject
        turn = order.turn_of(self.play.table, who.key) if who and who.is_trainer and self.play.game.has_turns else None
        partners = (one for one in turn.members if not one.is_trainer) if turn else ()
        return min(partners, key=lambda one: (one.fainted, one.arrival), default=who)

    @cached_property
    def targets(self) -> list[Combatant]:
        return targets(self.play, self.actor) if self.actor and self.play.game.has_turns else []

    def _standing(self, targets: Mapping[int, int]) -> Combatant | None:
        who = self.play.table.get(targets.get(self.actor.key)) if self.actor else None
        return who if who and who.place == "out" and not who.fainted else None

    @property
    def aimed_at(self) -> Combatant | None:
        return self._standing(self._aims)

    @property
    def target(self) -> Combatant | None:
        likely = self._standing(self._likely)
        return self.aimed_at or (likely if likely in self.targets else None) or next(iter(self.targets), None)

    def choose(self) -> None:
        """Work out the offer. It may take some milliseconds, and so no result waits for it."""
        if self.has_chosen:
            return
        self.has_chosen, play, actor = True, self.play, self.actor
        if not (actor and play.encounter.round and "auto" in play.game.verbs and self.has_moves):
            return
        from rules.tactics.offering import offer_for
        from rules.tactics.sides import is_over

        target = self.target if actor.side == "party" and len(self.targets) > CROWD else self.aimed_at
        try:
            with refusing(self._home, "choosing a move"):
                self.choice, self._tactics_can_say = offer_for(play, actor, target), not is_over(play.table)
        except Refusal:  # A move's own preview names any figure that it lacks.
            self._tactics_can_say = False
        if (choice := self.choice) and choice.who.key == actor.key:
            self.__dict__.pop("actions", None)
            if choice.targets and choice.targets[0].key in (who.key for who in self.targets):
                self._likely[actor.key] = choice.targets[0].key

    @cached_property
    def why(self) -> str:
        """The reason for a choice of the GM's side."""
        from rules.tactics.reasons import why

        with suppress(Refusal), refusing(self._home, "giving a reason"):
            return why(self.play, self.choice) if self.choice and self.choice.who.side != "party" else ""
        return ""

    @property
    def why_none(self) -> str:
        """Why there is no move to offer."""
        from rules.tactics.reasons import why_idle

        with suppress(Refusal), refusing(self._home, "giving a reason"):
            if self.actor and self.actions and self._tactics_can_say and (reason := why_idle(self.play, self.actor)):
                return f"No move, as {reason}"
        return "No move to offer"

    @property
    def is_for_auto(self) -> bool:
        return "auto" in self.play.game.verbs and self.has_moves and is_for_auto(self.play.table)

    @cached_property
    def holding_up_auto(self) -> list[Due]:
        """The rolls that players owe on the GM's turn."""
        owed = [due for due in self.dues if is_a_players_roll(due)]
        return owed if owed and self.is_for_auto else []

    @cached_property
    def has_moves(self) -> bool:
        """Whether anybody has, so that the panes do not come and go with the turn."""
        return any(self._knows_moves(who) for who in (self.actor, *self.rows[:_ROWS_ASKED]) if who)

    def _knows_moves(self, who: Combatant) -> bool:
        return any(any(ruleset.known_moves(self.play, who)) for ruleset in self.play.game.rulesets)

    @cached_property
    def actor_has_moves(self) -> bool:
        """For the first frame, which does not wait for their odds."""
        return self.actor is not None and not out_of_the_fight(self.actor) and self._knows_moves(self.actor)

    @cached_property
    def actions(self) -> list[ActionCard]:
        """The actor's, and then those of its trainer."""
        trainer = self.play.table.get(self.actor.owner) if self.actor else None
        own = self._own_actions()
        return [*own, *self._trainers_actions(trainer)] if own and trainer else own

    def _trainers_actions(self, trainer: Combatant) -> list[ActionCard]:
        """None is the turn's own action, which Enter would offer."""
        with suppress(Refusal), refusing(self._home, "listing a trainer's features"):
            usable = (one for one in actions_of(self.play, trainer, self.target) if not one.barred)
            return [card_of(one)._replace(spends="") for one in usable]
        return []

    def _own_actions(self) -> list[ActionCard]:
        if not self.actor or self.actor.place != "out" or self.actor.fainted:
            return []
        try:
            with refusing(self._home, "listing the moves"):
                return [self._as_chosen(card_of(one)) for one in actions_of(self.play, self.actor, self.target)]
        except Refusal as fault:
            return [ActionCard("Moves", barred=str(fault))]

    def _as_chosen(self, action: ActionCard) -> ActionCard:
        """The chosen move has all its targets, or else is the line that brings it within reach."""
        choice = self.choice
        is_chosen = choice and self.actor and (choice.who.key, choice.action) == (self.actor.key, action.id)
        return action._replace(line=str(choice.lines[0])) if choice and is_chosen else action

    @property
    def has_acted(self) -> bool:
        play, actor, chief = self.play, self.actor, self.play.game.mechanics.turn_actions[:1]
        return actor is not None and (has_acted_ahead(play, actor) or any(name in spent(play, actor) for name in chief))

    @property
    def first_usable(self) -> ActionCard | None:
        """What is offered where tactics have no say: a trainer's own move, say, or one at an ally."""
        actor = self.actor
        if actor is None or self.target is None or not self.has_chosen or self.has_acted:
            return None
        is_left_to_the_gm = not self._tactics_can_say or self.aimed_at or actor.is_trainer or actor.side == "party"
        kinds = self.play.game.mechanics.turn_actions[:1]
        usable = (one for one in self.actions if not one.barred and one.spends in kinds)
        return next(usable, None) if is_left_to_the_gm else None

    @cached_property
    def dues(self) -> list[Due]:
        """Players' requests come first, and then those that hold up play."""
        try:
            with refusing(self._home, "listing the dues"):
                return [*asked(self._workspace), *sorted(dues(self.play), key=lambda due: not due.blocks)]
        except Refusal as fault:
            return [Due("fault", None, str(fault), (propose("undo"),))]

    @property
    def requests(self) -> list[Due]:
        return [due for due in self.dues if due.kind == "ask"]

    @cached_property
    def suggestions(self) -> list[Proposal]:
        try:
            with refusing(self._home, "suggesting lines"):
                lines = suggestions(self.play, self.subject.key if self.subject else None)
                return list({str(line): line for line in lines}.values())
        except Refusal:
            return [propose("undo")]
