"""Teaching a move with a TM."""

from collections.abc import Collection

from rules.common.party.bag import HalfUsed, half_use, item_name, take_from_bag
from rules.common.roster.who import Rows
from rules.game.play import Play
from rules.model.log import public_if_party
from rules.model.state import Combatant
from rules.poke5e.data.lineage import tms_of
from rules.poke5e.data.lookup import move_of
from rules.poke5e.engine.effects.talents import has_talent
from rules.poke5e.growth.fields.moves import learn, most_known, move_name
from rules.poke5e.sheet import Stats
from rules.poke5e.shopping.tm_names import tm_of
from rules.text.refusal import Refusal
from rules.text.words import choose, listed


def _pupil(play: Play, trainer: Combatant, id: str, targets: Rows) -> Combatant:
    if not trainer.is_trainer:
        owner = play.table.get(trainer.owner)
        line = f"use {owner.number if owner else 'TRAINER'} {id} {trainer.number}"
        raise Refusal(f"A trainer teaches with a TM: type {line}.", line if owner else None)
    if len(targets) != 1 or targets[0].is_trainer:
        begun = f"use {trainer.number} {id} "
        raise Refusal(f"A TM teaches one Pokémon: type {begun}WHO.", begun)
    if targets[0].side != trainer.side:
        play.forbid(f"{targets[0].name} is not on {trainer.name}'s side", "name a Pokémon that is")
    return targets[0]


def _to_forget(play: Play, who: Combatant, pick: str, line: str) -> str | None:
    known = {id: id for id in Stats.of(who).pp}
    choices = f"type {listed(known, 'or')}"
    if len(known) >= most_known(play, who) and not pick:
        cause = f"{who.name} knows {len(known)} moves, and must forget one"
        raise Refusal(f"{cause}: {choices} after pick=.", f"{line} pick=")
    picked = (
        choose(pick, known, f"a move that {who.name} knows", choices if known else "leave out pick=") if pick else None
    )
    return picked if len(known) >= most_known(play, who) else None


def _spend(play: Play, trainer: Combatant, id: str) -> None:
    """A Poké Mentor's lasts for two lessons. One that is half used goes first."""
    is_whole = trainer.bag.get(id) != 0 and id not in HalfUsed.of(trainer).counts
    if is_whole and has_talent(play, trainer, "poke-mentor"):
        play.say("Poké Mentor: the TM can teach once more.")
        half_use(play, trainer, id)
    else:
        take_from_bag(play, trainer, id)


def teach(play: Play, trainer: Combatant, id: str, targets: Rows, pick: str = "", others: Collection[str] = ()) -> None:
    """`others` are whatever else the line gave."""
    who, tm, name = _pupil(play, trainer, id, targets), tm_of(play, id), item_name(play, id)
    if others:
        raise Refusal(f"A TM takes only pick=, for a move to forget: leave out {listed(others)}.")
    move = move_of(play, tm.move) if tm else None
    if tm is None or move is None:
        by_hand = f"set {who.number} moves=+MOVE teaches one by hand"
        raise Refusal(f"The data does not have {name}'s move: fetch downloads the TMs, or {by_hand}.", "fetch")
    known = Stats.of(who).pp
    if move.id in known:
        raise Refusal(f"{who.name} already knows {move.name}: name another Pokémon.")
    forgotten = _to_forget(play, who, pick, f"use {trainer.number} {id} {who.number}")
    learn(play, who, [*(one for one in known if one != forgotten), move.id])
    lesson = move.name + (f" in place of {move_name(play, forgotten)}" if forgotten else "")
    seen = public_if_party(who, "{} learns {} from a TM.", lesson)
    play.say(f"{who.name} learns {lesson}, from TM{tm.number:02}.", seen)
    if pick and not forgotten:
        play.say("It had room, so it forgets nothing.")
    if (allowed := tms_of(play, who.species)) is not None and tm.number not in allowed:
        play.say(f"TM{tm.number:02} is not on {who.species}'s list: undo takes this back.")
    _spend(play, trainer, id)
