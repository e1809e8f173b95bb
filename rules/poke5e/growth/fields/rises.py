"""Keeping a row's ability scores in step with its talents' `Rise`s.

They go as a nature does: a score from the data moves, and a typed one, as all a trainer's are, already counts them.
"""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from rules.common.roster.typed import is_typed
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.engine.effects.talents import Rise, Talent, feats_and_features, trainers_talents
from rules.poke5e.growth.fields.hit_points import follow_con, follow_data
from rules.poke5e.growth.fields.points import points_due
from rules.poke5e.growth.species.origins import work_out_typed
from rules.poke5e.sheet import ABILITIES, Stats
from rules.poke5e.training import Risen, Rises, Training
from rules.text.words import listed


def _held(play: Play, who: Combatant) -> Iterator[tuple[Talent, Rise, int]]:
    for talent, times in feats_and_features(play, who).items():
        yield from ((talent, rise, times) for rise in talent.raises if not rise.team)
    for talent, times in trainers_talents(play, who).own.items():
        yield from ((talent, rise, times) for rise in talent.raises if rise.team)


def _due(play: Play, who: Combatant) -> dict[str, Risen]:
    trainer = play.table.get(who.owner) or who
    choices, due = Training.of(trainer).choices | Training.of(who).choices, {}
    for talent, rise, times in _held(play, who):
        scores = (rise.score,) * times if rise.score else choices.get(talent.id, ())[:times]
        for index, score in enumerate(scores):
            if score in ABILITIES:
                repeat = scores[:index].count(score)
                due[f"{talent.id} {score} {repeat}"] = Risen(talent.name, score, rise.by, rise.up_to, rise.lifts_cap)
    return due


def _is_given(who: Combatant, score: str) -> bool:
    return who.is_trainer or is_typed(who, score)


def _within_its_limit(rise: Risen, score: int) -> Risen:
    return rise if rise.up_to is None else replace(rise, by=max(min(rise.by, rise.up_to - score), 0))


def _say_what_stays(play: Play, who: Combatant, gained: list[Risen]) -> None:
    """A score that this very line has typed needs no word."""
    before, more, names = play.began.get(who.key), Counter[str](), []
    had = Stats.of(before).scores if before else {}
    stays = {
        name: score for name, score in Stats.of(who).scores.items() if had.get(name) == score and _is_given(who, name)
    }
    for rise in gained:
        if rise.score in stays and (by := _within_its_limit(rise, stays[rise.score] + more[rise.score]).by):
            more[rise.score] += by
            names.append(rise.name)
    if more:
        line = f"set {who.number} {' '.join(f'{score}=+{by}' for score, by in more.items())}"
        typed = f"What was typed for {who.name}'s {listed(map(str.upper, more))}"
        first = "spend the points that are due, and then " if points_due(who) else ""  # Or the rise would cost one.
        play.say(f"{typed} is taken to count {listed(dict.fromkeys(names))}: if it does not, {first}type {line}.")


def follow_rises(play: Play, who: Combatant) -> None:
    had, due = Rises.of(play.now(who)).counted, _due(play, play.now(who))
    if had.keys() == due.keys():
        return
    work_out_typed(play, play.now(who))
    who = play.now(who)
    scores, counted = dict(Stats.of(who).scores), {key: rise for key, rise in had.items() if key in due}
    movable = [score for score in scores if not _is_given(who, score)]
    for rise in (rise for key, rise in had.items() if key not in due and rise.score in movable):
        scores[rise.score] = max(scores[rise.score] - rise.by, 1)
    gained = {key: rise for key, rise in due.items() if key not in had}
    for key, rise in gained.items():
        counted[key] = _within_its_limit(rise, scores[rise.score]) if rise.score in movable else rise
        if rise.score in movable:
            scores[rise.score] += counted[key].by
    Rises.edit(play, who, counted=counted)
    Stats.edit(play, who, scores=scores)
    follow_data(play, who, Stats.of(who).growth)
    began = play.began.get(who.key)
    if "con" in movable and who.level and began and began.max_hp == who.max_hp:  # HP typed on this line counts it.
        follow_con(play, who)
    _say_what_stays(play, who, list(gained.values()))
