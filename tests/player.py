"""A player at their phone, for tests: the buttons and forms of their page, filled in as the page's script would."""

from rules.text.refusal import Refusal
from tracker.players.reading import read
from tracker.views.public.forms import seen_form
from tracker.views.public.hand import hand_of
from tracker.views.public.table import table_view


def line_of(form, chosen, dice):
    """`chosen` has the words for each pick, and `dice` a face for every box."""
    placed = [",".join(words) for pick, words in zip(form.picks, chosen, strict=True) if words and not pick.key]
    named = {}
    for pick, words in zip(form.picks, chosen, strict=True):
        if words and pick.key:
            named.setdefault(pick.key, []).extend(words)
    for roll in form.rolls if dice else ():
        named.setdefault(roll.key, []).extend([str(dice(roll))] * roll.faces)
    return " ".join([form.line, *placed, *(f"{key}={','.join(words)}" for key, words in named.items())])


def high(roll):
    """A hit that is no critical."""
    return 18 if roll.dice == "d20" else roll.most


class Player:
    def __init__(self, gm, trainer=1):
        self.gm, self.trainer = gm, trainer

    @property
    def hand(self):
        session, play = self.gm.workspace.session, self.gm.workspace.draft()
        return hand_of(session, play, table_view(session, play), self.trainer)

    def card(self, name):
        return next(card for card in self.hand.cards if card.row.name == name)

    def buttons(self, place):
        return {one.label: one.line for card in self.hand.cards for one in card.buttons if one.place == place}

    def told(self):
        return [(one.answer, one.says) for one in self.hand.requests]

    def form(self, line):
        reading = read(self.gm.workspace.draft(), self.trainer, line)
        return seen_form(reading.seen, reading.form)

    def filled_in(self, line, *labels, dice=high):
        """Return the whole line. It takes the options with these labels, and otherwise the first that it must."""

        def choose(pick):
            named = [one for one in pick.options if one.label in labels]
            likely = sorted(pick.options, key=lambda one: bool(one.group))[: pick.least]
            return [one.word for one in named or [one for one in pick.options if one.is_chosen] or likely]

        for _ in range(5):
            form = self.form(line)
            was, line = line, line_of(form, [choose(pick) for pick in form.picks], dice)
            if line == was:
                return line
        raise AssertionError(f"The form for {line} never settles")

    def ask(self, line):
        self.gm.ask(line, self.trainer)

    def why_not(self, line):
        try:
            self.ask(line)
        except Refusal as refusal:
            return str(refusal)
        raise AssertionError(f"{line} was taken")
