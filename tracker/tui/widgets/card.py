"""The card of whoever acts; and, as far as there is room, the offered move's rule, the target and the reserves.

While a word that is being typed can only be one move, item or species, the pane shows that instead.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from rules.common.detail import belongings
from rules.game.display import Note
from rules.game.play import Play
from rules.model.state import Combatant
from tracker.tui.gm.snapshot import Snapshot
from tracker.tui.widgets.gm_pane import GmPane, articles
from tracker.tui.widgets.pane import Contents, divider
from tracker.views import detail
from tracker.views.actions import ActionCard
from tracker.views.roster import TARGET_MARK
from tracker.views.text import Line, Span, cut, width_of, wrapped

Part = Callable[[int, int], list[Line]]
"""Lines under a divider, for a width and for the height that is left."""
_LEAST_PART = 3  # Lines, its title included.
_ROOM_FOR_TAGS, _ROOM_FOR_TWO = 7, 18


def _card(play: Play, who: Combatant, title: Line, notes: list[Note], width: int, height: int) -> Contents:
    """The tags go into the border if they fit there. The foot points to whatever there was no room for."""
    tags = detail.tags(play, who)
    if width_of(title) + width_of(tags) + 5 <= width:
        corner, lines = tags, []
    else:
        corner, lines = [], wrapped(tags, width, 2) if tags and height >= _ROOM_FOR_TAGS else []
    own, is_whole = detail.fitted(notes, width, height - len(lines))
    more = [] if is_whole else [Span(f"more: show {who.number}", "command", f"show {who.number}")]
    return Contents([*lines, *own][:height], title, corner, more)


def _row(play: Play, who: Combatant, title: Line, width: int, height: int, but: Sequence[Note] = ()) -> list[Line]:
    notes = [note for note in detail.notes_of(play, who) if note not in but]
    card = _card(play, who, title, notes, width, height - 1)
    more = [Span(" · ", "dim"), replace(card.foot[0], text="more")] if card.foot else []
    return [divider([*cut(title, width - 3 - width_of(more)), *more]), *card.lines]


def _rule(action: ActionCard, width: int, height: int) -> list[Line]:
    lines = [line for text in filter(None, action.text.splitlines()) for line in wrapped([Span(text)], width)]
    if len(lines) >= height:
        lines[height - 2 :] = [cut([*lines[height - 2], Span(" …")], width)]
    return [divider([Span(action.name, f"{action.type} strong")]), *lines]


def _belongings(play: Play, who: Combatant, width: int, height: int) -> list[Line]:
    lines = detail.labelled(list(belongings(play, who)), width)
    return [divider([Span(who.name, who.side)]), *lines] if len(lines) < height else []


def _target_title(play: Play, who: Combatant) -> Line:
    return [Span(f"{TARGET_MARK} ", "bad"), *detail.title(play, replace(who, level=None))]


def _reserves(snapshot: Snapshot) -> Iterator[Part]:
    for who in snapshot.rows:
        if who.is_trainer and who is not snapshot.subject:
            yield partial(_belongings, snapshot.play, who)


def _filled(lines: list[Line], parts: Iterator[Part], width: int, height: int) -> list[Line]:
    """Add parts while there is room for a start of them. Those for which there is none are never worked out."""
    while height - len(lines) >= _LEAST_PART and (part := next(parts, None)):
        own = part(width, height - len(lines))
        lines = [*lines, *own] if len(own) > 1 else lines
    return lines


class CardPane(GmPane):
    has_target_beside = False

    def sources(self) -> object:
        prompt = self.controller.prompt
        return super().sources(), prompt.is_offered and prompt.editor.value, prompt.only_choice()

    def _rules(self) -> Iterator[Part]:
        if (move := self.controller.offered_action()) is not None:
            yield partial(_rule, self.controller.snapshot.actions[move])

    def _parts(self, carried: list[Note]) -> Iterator[Part]:
        snapshot, is_offered = self.controller.snapshot, self.controller.prompt.is_offered
        if is_offered:
            yield from self._rules()
        if snapshot.target and not self.has_target_beside:
            yield partial(_row, snapshot.play, snapshot.target, _target_title(snapshot.play, snapshot.target))
        if not is_offered:
            yield from self._rules()
        if (trainer := snapshot.subject) and trainer is not snapshot.actor:
            yield partial(_row, snapshot.play, trainer, detail.title(snapshot.play, trainer), but=carried)
        if not snapshot.play.game.has_turns and snapshot.subject:
            team = (who for who in snapshot.rows if who.owner == snapshot.subject.key)
            yield from (partial(_row, snapshot.play, who, detail.title(snapshot.play, who)) for who in team)
        if not self.has_target_beside:
            yield from _reserves(snapshot)
        offered = self.controller.offered_action()
        yield from (partial(_rule, action) for index, action in enumerate(snapshot.actions) if index != offered)

    def contents(self, width: int, height: int) -> Contents:
        snapshot = self.controller.snapshot
        if about := articles(snapshot.play, self.controller.prompt.only_choice(), width):
            return Contents(about[1:], about[0])
        if (who := snapshot.actor) is None:
            return Contents([[Span("No row is selected: ↑ ↓ chooses one.", "dim")]])
        play, trainer = snapshot.play, snapshot.subject
        carried = list(belongings(play, trainer)) if trainer and trainer is not who else []
        shares = snapshot.target and not self.has_target_beside and height >= _ROOM_FOR_TWO
        notes = detail.notes_of(play, who, carried)
        if height < _LEAST_PART:  # The roster has the figure, and what is left of the card is better spent.
            notes = [note for note in notes if note.section != "Catch"]
        card = _card(play, who, detail.title(play, who), notes, width, height * 3 // 5 if shares else height)
        if card.foot and not self.styles.border_bottom[0]:
            card = replace(card, corner=[replace(card.foot[0], text="more")])
        return replace(card, lines=_filled(card.lines, self._parts(carried), width, height))


class TargetPane(GmPane):
    def contents(self, width: int, height: int) -> Contents:
        snapshot = self.controller.snapshot
        if (who := snapshot.target) is None:
            return Contents(_filled([[Span("There is no target.", "dim")]], _reserves(snapshot), width, height))
        card = _card(
            snapshot.play, who, _target_title(snapshot.play, who), detail.notes_of(snapshot.play, who), width, height
        )
        return replace(card, lines=_filled(card.lines, _reserves(snapshot), width, height))
