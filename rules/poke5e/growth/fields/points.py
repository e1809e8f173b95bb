"""Points of ability scores that a level or an evolution has given, and that are still to be spent."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from rules.engine.sheet import Sheet
from rules.game.display import Due
from rules.game.play import Play
from rules.grammar.commands import Field
from rules.grammar.kinds import Change, change
from rules.grammar.proposals import Proposal, propose
from rules.model.state import Combatant, Record
from rules.poke5e.data.lineage import stages_in_line
from rules.poke5e.editions import Edition
from rules.poke5e.engine.effects.talents import FEAT_COST, has_talent
from rules.poke5e.growth.tables import POINTS_BY_STAGES, SCORE_CAP, TOP_LEVEL, growth_rules
from rules.poke5e.sheet import Stats
from rules.poke5e.training import Rises
from rules.poke5e.traits import ability_of
from rules.text.refusal import Refusal
from rules.text.words import counted

MOST_POINTS = 99
_UP_TO_22 = {"protosynthesis": ("str", "con"), "quark-drive": ("dex", "wis")}


class Grant(Record, frozen=True):
    """Points that came together, and share their limits."""

    left: int
    cap: int = SCORE_CAP
    most_into_one: int | None = None
    spent: dict[str, int] = {}
    tops: dict[str, int] = {}  # Where each score stops, not counting what levels have put into it.

    @property
    def is_from_a_level(self) -> bool:
        return not (self.most_into_one or self.tops)

    def highest(self, who: Combatant, name: str) -> int:
        cap = max(self.cap, _own_cap(who, name))
        return min(cap, self.tops.get(name, cap) + Points.of(who).from_levels.get(name, 0))

    def room_in(self, name: str) -> int:
        """How many of them may still go into one score."""
        return min(self.left, self.most_into_one - self.spent.get(name, 0)) if self.most_into_one else self.left

    def can_raise(self, who: Combatant, name: str, score: int) -> bool:
        return self.room_in(name) > 0 and score < self.highest(who, name)

    def spent_on(self, name: str) -> "Grant":
        spent = {**self.spent, name: self.spent.get(name, 0) + 1} if self.most_into_one else {}
        return replace(self, left=self.left - 1, spent=spent)


class Points(Sheet, frozen=True):
    slot = "5e-points"
    grants: tuple[Grant, ...] = ()  # The narrowest first, which is the order in which they are spent.
    from_levels: dict[str, int] = {}  # How many of its levels' points each score has had. Kept once it has evolved.
    cheaper: dict[str, int] = {}  # The times that each feat came a point cheaper, or had that point given back.


def points_due(who: Combatant) -> int:
    return sum(grant.left for grant in Points.of(who).grants)


def _keep(play: Play, who: Combatant, grants: Sequence[Grant]) -> None:
    unspent = (grant for grant in grants if grant.left)
    Points.edit(play, who, grants=tuple(sorted(unspent, key=lambda grant: (grant.cap, grant.is_from_a_level))))


def give_points(play: Play, who: Combatant, grant: Grant) -> None:
    _keep(play, who, (*Points.of(play.now(who)).grants, grant))


def _level_cap(edition: Edition, who: Combatant, level: int | None) -> int:
    """The highest score that the points of a level can buy."""
    if level != TOP_LEVEL or who.is_trainer:
        return SCORE_CAP
    usual, mighty = growth_rules(edition).peak_caps
    return mighty if (Stats.of(who).sr or 0) >= 15 else usual


def give_level_points(edition: Edition, play: Play, who: Combatant, level: int) -> None:
    if stages := stages_in_line(play, who.species):
        give_points(play, who, Grant(POINTS_BY_STAGES[stages], _level_cap(edition, who, level)))
    else:
        play.say(f"A line of 1, 2 or 3 stages gains 4, 3 or 2 points now: set {who.number} points=+N gives them.")


def _own_cap(who: Combatant, name: str) -> int:
    """Two abilities let two scores go higher, and so may a talent."""
    cap = 22 if name in _UP_TO_22.get(ability_of(who) or "", ()) else SCORE_CAP
    lifted = (one.up_to or 0 for one in Rises.of(who).counted.values() if one.score == name and one.lifts_cap)
    return max([cap, *lifted])


def _why_not(who: Combatant, name: str, score: int, grants: Sequence[Grant]) -> str:
    unspent = [grant for grant in grants if grant.left]
    if not unspent:
        return f"That is more points than {who.name} has to spend"
    under_cap = [grant for grant in unspent if score < grant.highest(who, name)]
    if not under_cap:
        return f"These points cannot raise {name.upper()} above {max(grant.highest(who, name) for grant in unspent)}"
    return f"At most {under_cap[0].most_into_one} of an evolution's points go into {name.upper()}"


def spend_points(play: Play, who: Combatant, name: str, old: int, new: int) -> None:
    """Pay for a rise, a point at a time. With none due as its line began, a score is the GM's to set."""
    grants, before = list(Points.of(who).grants), play.start.get_here_or_in_pc(who.key)
    if not (grants or (before and points_due(before))):
        return
    for score in range(old, new):
        who = play.now(who)
        able = [index for index, grant in enumerate(grants) if grant.can_raise(who, name, score)]
        if not able:
            play.forbid(_why_not(who, name, score, grants), "type a smaller rise")
            able = [index for index, grant in enumerate(grants) if grant.left]
        if able:
            grants[able[0]] = grants[able[0]].spent_on(name)
            if grants[able[0]].is_from_a_level and Stats.of(who).evolved:
                had = Points.of(who).from_levels
                Points.edit(play, who, from_levels={**had, name: had.get(name, 0) + 1})
    _keep(play, who, grants)


def _buys_feats(play: Play, who: Combatant, grant: Grant) -> bool:
    return grant.is_from_a_level or has_talent(play, play.table.get(who.owner), "evolution-expert")


def points_for_feats(play: Play, who: Combatant) -> int:
    return sum(grant.left for grant in Points.of(who).grants if _buys_feats(play, who, grant))


def spend_on_a_feat(play: Play, who: Combatant, cost: int) -> None:
    """Take as much of its cost as there is."""
    kept = []
    for grant in Points.of(who).grants:
        paid = min(grant.left, cost) if _buys_feats(play, who, grant) else 0
        kept.append(replace(grant, left=grant.left - paid))
        cost -= paid
    _keep(play, who, kept)


def _set_points(edition: Edition, play: Play, who: Combatant, value: Change | None) -> None:
    """A level's points are given up before an evolution's, since only they can buy a feat."""
    had = points_due(who)
    wanted = value.of(had) if value else 0
    if not 0 <= wanted <= MOST_POINTS:
        raise Refusal(f"{who.name} has {counted(had, 'point')} to spend, and may have 0 to {MOST_POINTS}: type less.")
    if wanted >= had:
        give_points(play, who, Grant(wanted - had, _level_cap(edition, who, who.level)))
        return
    kept = []
    for grant in Points.of(who).grants:
        kept.append(replace(grant, left=min(grant.left, wanted)))
        wanted -= kept[-1].left
    _keep(play, who, kept)


def points_field(edition: Edition) -> Field:
    return Field(
        "points",
        "still to spend on scores or a feat",
        change(MOST_POINTS),
        partial(_set_points, edition),
        late=True,
        individual=True,
        value=lambda who: points_due(who) or None,
    )


def _offer(who: Combatant, grants: Sequence[Grant]) -> Proposal:
    """A line that spends a point on its best score that can still rise."""
    scores = Stats.of(who).scores
    able = [name for name, score in scores.items() if any(grant.can_raise(who, name, score) for grant in grants)]
    if not able:
        return propose("set", [who], points=0)
    return propose("set", [who], **{max(able, key=lambda name: scores[name]): "+1"})


def dues(play: Play) -> Iterator[Due]:
    for who in play.table.combatants.values():
        if Points.slot in who.sheets and (points := points_due(who)):
            feat = " or a feat" if points_for_feats(play, who) >= FEAT_COST else ""
            text = f"{who.name} has {counted(points, 'point')} for {'their' if who.is_trainer else 'its'} scores{feat}"
            yield Due("points", who, text, (_offer(who, Points.of(who).grants),), str(points))
