"""Matching the real dice on a `use` line to the rolls that they are for."""

from collections.abc import Sequence

from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.records.course import course_of
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.strike import NOBODY, Groups, SoFar, Strike, Use
from rules.text.refusal import Refusal
from rules.text.words import counted


def attack_tests(strikes: Sequence[Strike]) -> dict[int, Test]:
    """For each attack by its index, the one with the most dice: against any of its targets, or after a miss."""
    tests: dict[int, Test] = {}
    for strike in strikes:
        for test in filter(None, (strike.attack, strike.after(SoFar(last_missed=True)).attack)):
            if strike.index not in tests or test.check.count > tests[strike.index].check.count:
                tests[strike.index] = test
    return dict(sorted(tests.items()))


def _give_attack_dice(use: Use, strikes: Sequence[Strike], faces: Sequence[int]) -> None:
    counts = {index: test.check.count for index, test in attack_tests(strikes).items()}
    pairs = len(faces) > len(counts)
    if pairs and len(faces) != sum(counts.values()):
        wanted = counted(len(counts), "face")
        wanted += f", or {sum(counts.values())} with the second dice" if sum(counts.values()) > len(counts) else ""
        raise Refusal(f"{use.move.name} does not roll {counted(len(faces), 'd20')} here: type {wanted}.")
    left = list(faces)
    for index, count in list(counts.items())[: len(faces)]:
        size = count if pairs else 1
        use.play.take_faces(f"attack {index}", left[:size], count)
        del left[:size]


def _give_save_dice(use: Use, saves: Sequence[Test], faces: Sequence[int]) -> None:
    if len(saves) == 1 and len(faces) == saves[0].check.count:
        saves[0].take_real(use.play, faces)
        return
    if len(faces) > len(saves):
        raise Refusal(f"{use.move.name} calls for {counted(len(saves), 'save')} here: type one face for each.")
    for save, face in zip(saves, faces, strict=False):
        save.take_real(use.play, [face])


def _give_check_dice(use: Use, check: Test) -> None:
    faces = use.play.dice.take("roll", 999)
    if len(faces) > check.check.count:
        raise Refusal(f"This roll is {check.check.count}d20, not {counted(len(faces), 'face')}: type fewer.")
    if faces:
        check.take_real(use.play, faces)
    elif use.asked.total is not None:
        use.battle.kept[f"{check.name} total"] = (use.asked.total,)


def take_real_d20s(use: Use, groups: Groups) -> None:
    """Put `roll=` and `theirs=` under the names of the rolls that they are for. Any that fit none stay for later."""
    dice, played = use.play.dice, use.play.replayed
    if not any(dice.streams.values()) and use.asked.total is None:
        return
    strikes = [strike for group in groups for strike in group]
    if played and (played.dice or course_of(use.play).facing is None) and not {"roll", "theirs"} & played.words.keys():
        return  # Those in the streams are of the line that plays this one again.
    if check := strikes[0].check:
        _give_check_dice(use, check)
    saves = [save for group in groups if (save := group[0].save) and group[0].target is not NOBODY]
    if saves and dice.left("theirs"):
        _give_save_dice(use, saves, dice.take("theirs", 999))
    elif saves and not strikes[0].attack and dice.left("roll"):
        faces = dice.take("roll", 999)
        theirs = [save for save in saves if save.who.side != "party"]
        _give_save_dice(use, theirs if theirs and len(faces) < len(saves) else saves, faces)
    if strikes[0].attack and dice.left("roll") and not use.battle.has_d20("attack 0"):
        _give_attack_dice(use, [strike for strike in strikes if strike.attack], dice.take("roll", 999))


def refuse_unwanted_dice(use: Use, rule: Rule, strike: Strike) -> None:
    asked, name = use.asked, use.move.name
    calls_for_a_save = strike.save or rule.others == "save"
    if asked.saved and (not calls_for_a_save or not set(asked.saved) <= {who.key for who in use.targets}):
        raise Refusal("Only a target of a save move can have saved: leave out saved, or name a target.")
    if asked.total is not None and (not (strike.attack or strike.check) or use.play.dice.left("roll")):
        raise Refusal(f"{name} has no such roll to give here: leave out roll= or total=.")
    if asked.hits is not None and not (strike.chain.dice[0] or rule.becomes):
        raise Refusal(f"{name} is not a chain of hits: leave out hits=.")
    may_roll = strike.does or rule.reaction or rule.decides or rule.becomes or rule.takes_sums
    if use.play.dice.left("damage") and not may_roll:
        raise Refusal(f"{name} rolls no damage here: leave out damage=, and apply any with hit.")
