"""The forms for between fights: a level, an evolution, what those leave to choose, and hit dice."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.common.roster.who import Rows, label
from rules.game.forms import Button, Form, Option, one_of
from rules.game.play import Play
from rules.game.rolls import a_die, a_sum
from rules.grammar.commands import Given
from rules.grammar.proposals import propose
from rules.model.state import Combatant
from rules.poke5e.data.lineage import evolutions_of
from rules.poke5e.engine.records.battle import battle_of
from rules.poke5e.forms.gains import gains, moves_to_learn
from rules.poke5e.growth.fields import choices, points
from rules.poke5e.growth.fields.hit_points import average, hit_dice_left, hit_die
from rules.poke5e.growth.fields.points import points_due
from rules.poke5e.growth.rewards import leveling
from rules.poke5e.growth.species import conditions, evolution
from rules.poke5e.growth.summary import xp_text
from rules.poke5e.growth.tables import TOP_LEVEL
from rules.poke5e.last_level import just_gained
from rules.poke5e.sheet import Stats
from rules.poke5e.training import Training
from rules.text.refusal import Refusal
from rules.text.words import counted, fold, listed, slug


def _kinds_due(play: Play, who: Combatant) -> set[str]:
    raised = (due for part in (leveling, evolution, points, choices) for due in part.dues(play))
    return {due.kind for due in raised if due.key == who.key and due.token not in play.encounter.dismissed}


def _only(rows: Rows, verb: str) -> Combatant:
    if len(rows) > 1:
        raise Refusal(f"A request to {verb} is for one row: name just one.")
    return rows[0]


def awaited(play: Play, who: Combatant, what: str) -> Iterator[str]:
    """Each is named for all that it rests on, so that it lapses once the GM has settled it or taken its cause back."""
    training = Training.of(who)
    if what == "level":
        yield str(who.level)
    elif what == "evolve":
        yield str(who.species)
    elif what == "set":
        yield str((who.level, who.species, points_due(who), list(Stats.of(who).pp), training.feats, training.choices))


def _between_fights(play: Play, form: Form, is_due: bool) -> Form:
    verb = form.line.verb
    return replace(form, awaits=verb, topic=f"{verb} {form.who.key}", is_routine=is_due and not play.encounter.round)


def level_form(play: Play, who: Rows, **dice: object) -> Form:
    """An evolution that is due comes first, since the level would otherwise miss its new hit die."""
    one = _only(who, "level")
    if one.level is None or one.level == TOP_LEVEL:
        raise Refusal(f"{one.name} has no next level: tell the GM.")
    due, die = _kinds_due(play, one), hit_die(battle_of(play).edition, one) if one.max_hp else None
    form = Form(
        f"{one.name} goes up to level {one.level + 1}",
        propose("level", [one]),
        one,
        rolls=[a_die("Hit die", die)] if die else [],
        facts=[] if one.is_trainer else [f"XP {xp_text(one)}"],
        text=f"With no roll, it takes the average of {average(die)}." if die else "",
        barred="" if "level" in due or one.is_trainer else f"{one.name} has not the XP for it",
    )
    return _between_fights(play, form, "level" in due and "evolve" not in due)


def evolve_form(play: Play, who: Combatant, species: str = "") -> Form:
    """What the tracker cannot know, such as the time of day, is the GM's to judge."""
    every = {slug(one.to): one for one in evolutions_of(play, who.species)}
    ready = conditions.ready_for(play, who)
    if not every:
        raise Refusal(f"{who.name} has no evolution: tell the GM.")
    options = []
    for word, one in every.items():
        needs = ", ".join(conditions.wording(play, condition) for condition in one.conditions)
        options.append(Option(word, conditions.outcome(one), needs, "" if one in ready else "Not yet"))
    meant = next((word for word in every if fold(word) == fold(species)), species)
    pick = one_of("", "Into", options, meant, "into {}")
    if species and not pick.chosen:
        raise Refusal(f"{who.name} evolves into {listed((one.to for one in every.values()), 'or')}: name that.")
    chosen = every[str(pick.chosen[0].value)] if pick.chosen else None
    barred = f"{who.name} is not ready for that" if chosen and chosen not in ready else ""
    is_due = chosen in ready and "evolve" in _kinds_due(play, who) and not conditions.reminders(play, who, chosen)
    return _between_fights(
        play, Form(f"{who.name} evolves", propose("evolve", who), who, [pick], barred=barred), is_due
    )


def _typed(fields: Sequence[Given]) -> dict[str, str]:
    dotted = (one.text.partition("=") for one in fields if one.field.dotted)
    names = (one.field.name for one in fields if one.field.dotted)
    typed = {f"{name}.{part}": text for name, (part, _, text) in zip(names, dotted, strict=True)}
    return typed | {one.field.name: one.text for one in fields if not one.field.dotted}


def gains_form(play: Play, who: Rows, fields: Sequence[Given] = ()) -> Form:
    """Once there has been a fight, a swap of moves is the GM's to allow: one forgotten and learnt again has full PP."""
    one, typed = _only(who, "set"), _typed(fields)
    picks = gains(play, one, typed)
    for key, text in typed.items():
        chosen = [option for pick in picks if pick.key == key for option in pick.chosen]
        words = {label(value) if isinstance(value := option.value, Combatant) else value for option in chosen}
        if sorted(words) != sorted(text.split(",")):
            raise Refusal(f"That {key} is not among what {one.name} has to choose: the GM sets anything else.")
    if not picks:
        raise Refusal(f"{one.name} has nothing to choose just now: the GM sets anything else.")
    facts = [f"{counted(points_due(one), 'point')} to spend"] if points_due(one) else []
    form = Form(f"{one.name} grows:", propose("set", [one]), one, picks, facts=facts)
    forgets = any(word.startswith("-") for word in typed.get("moves", "").split(","))
    return _between_fights(play, form, not forgets or just_gained(play, one) is not None)


def rest_form(play: Play, kind: str = "long", spender: Rows = (), count: int = 1, **dice: object) -> Form:
    """It is the whole party's, and so always the GM's to allow."""
    if kind != "short":
        raise Refusal("A player may ask only for rest short: tell the GM any other.")
    if not spender:
        return Form("The party takes a short rest", propose("rest", kind), play.table.party_trainers[0], topic="rest")
    who, edition = _only(spender, "rest"), battle_of(play).edition
    die, left = hit_die(edition, who), hit_dice_left(edition, who) or 0
    counts = [Option(str(number), str(number)) for number in sorted({count, *range(1, left + 1)})]
    return Form(
        f"{who.name} takes a short rest",
        propose("rest", kind, [who]),
        who,
        [one_of("", "Hit dice to spend", counts, count, "spending {} of its hit dice")],
        [a_sum("Healing", [(count, die)])] if die else [],
        [f"HP {who.hp}/{who.max_hp}", f"{left} left"],
        barred=f"{who.name} has {left} left" if count > left else "",
        topic=f"rest {who.key}",
    )


def _to_choose(who: Combatant, due: set[str]) -> list[str]:
    unspent = [counted(points_due(who), "point")] if "points" in due else []
    return [*unspent, *(["a choice"] if "choice" in due else ())]


def buttons(play: Play, who: Combatant) -> Iterator[Button]:
    if play.encounter.round:
        return
    due, level, gaining = _kinds_due(play, who), propose("level", [who]), propose("set", [who])
    if "evolve" in due:
        yield Button("due", "Evolve", propose("evolve", who), f"{who.name} can evolve")
    elif conditions.ready_for(play, who):
        yield Button("sheet", "Evolve", propose("evolve", who))
    if "level" in due:
        yield Button("due", "Level up", level, f"{who.name} has the XP for a level")
    elif who.is_trainer and who.level and who.level < TOP_LEVEL:
        yield Button("sheet", "Level up", level)
    may_learn = "evolve" not in due and moves_to_learn(play, who)
    if waiting := _to_choose(who, due):
        yield Button("due", "Choose", gaining, f"{who.name} has {listed(waiting)}")
    elif may_learn and just_gained(play, who):
        yield Button("due", "Choose", gaining, f"{who.name} can learn a move")
    elif may_learn:
        yield Button("sheet", "Learn a move", gaining)
    if who.max_hp and not who.fainted and who.hp != who.max_hp and hit_dice_left(battle_of(play).edition, who):
        yield Button("sheet", "Spend hit dice", propose("rest", "short", [who]))
