"""Evolving: by `evolve`, by a stone, or by `set species=`. Any other change of species is a correction."""

from collections.abc import Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from rules.common.dues import marked
from rules.common.party.bag import item_name, take_from_bag
from rules.common.roster.applying import apply_fields, as_listed
from rules.common.roster.fields import SPECIES_FIELD
from rules.common.roster.naming import give_letters
from rules.common.roster.species import KNOWN_SPECIES, find_species
from rules.common.roster.who import ONE, label, subject
from rules.dex import Species
from rules.game.display import Due
from rules.game.play import Play
from rules.grammar.commands import Command, Given, command, optional
from rules.grammar.kinds import Choice, Kind
from rules.grammar.proposals import propose
from rules.model.log import public
from rules.model.state import Combatant
from rules.poke5e.data.lineage import block_of, evolutions_of, stages_in_line
from rules.poke5e.data.records import Evolution
from rules.poke5e.editions import Edition
from rules.poke5e.growth.bonding import say_if_past_max_sr
from rules.poke5e.growth.changes import say_changes
from rules.poke5e.growth.fields.moves import offer_moves
from rules.poke5e.growth.fields.traits import abilities_of
from rules.poke5e.growth.rewards.features import say_gains
from rules.poke5e.growth.species import conditions
from rules.poke5e.growth.species.growing import grow, hp_for_new_die
from rules.poke5e.growth.species.origins import work_out_typed
from rules.poke5e.growth.species.shedding import leave_behind
from rules.poke5e.growth.species.stat_blocks import keep_letter, take_figures
from rules.poke5e.growth.tables import growth_rules
from rules.poke5e.last_level import just_gained
from rules.poke5e.sheet import Stats
from rules.poke5e.traits import ability_name, ability_of
from rules.text.refusal import Refusal
from rules.text.words import a, choose, fold, listed, matching, signed, slug


def _evolution_between(play: Play, old: str | None, new: str | None) -> Evolution | None:
    """A plain name and the form that it stands for are one species, and have one stat block."""
    evolutions = [one for one in evolutions_of(play, old) if not one.beside]
    named = (one for one in evolutions if fold(one.to) == fold(new or ""))
    alike = (one for one in evolutions if block_of(play, one.to) == block_of(play, new))
    return next(named, None) or next(alike, None)


def on_species(edition: Edition, play: Play, before: Combatant, species: Species) -> None:
    work_out_typed(play, before)
    Stats.edit(play, before, moon_stone=species.moon_stone)
    evolution = _evolution_between(play, before.species, species.name)
    old, new = block_of(play, before.species), block_of(play, species.name)
    if evolution and old and new:
        grow(edition, play, before, evolution, old, new)
    else:
        take_figures(edition, play, before)
        keep_letter(play, before)


def _say_what_stays(play: Play, who: Combatant) -> None:
    fresh = as_listed(play, who)
    pairs = {
        "types": (who.types, fresh.types),
        "size": (who.size, fresh.size),
        "SR": (Stats.of(who).sr, Stats.of(fresh).sr),
    }
    if own := [name for name, (has, usual) in pairs.items() if usual and has != usual]:
        play.say(f"It keeps the {listed(own)} that you gave it.")


def _say_other_abilities(edition: Edition, play: Play, before: Combatant) -> None:
    """The tracker has chosen for a player whose Pokémon lost its ability."""
    who = play.now(before)
    had, has, block = ability_of(before), ability_of(who), block_of(play, who.species)
    choices = abilities_of(block, growth_rules(edition).evolves_into_hidden_ability) if block else []
    if had and had != has and (others := [id for id in choices if id != has]):
        names = listed((ability_name(play, id) for id in others), "or")
        play.say(f"It may have {names} instead: set {label(who)} ability={others[0]}.")


def _tell(edition: Edition, play: Play, before: Combatant, but: Iterable[str] = ()) -> None:
    who = play.now(before)
    seen = public("{} evolves into {}!", before, replace(who, nickname=None))
    if who.nickname and who.side != "party":  # Its species is the GM's to tell.
        seen = public("{} evolves!", who)
    play.say(f"{before.name} evolves into {who.species}!", () if who.shown else seen, "evolution")
    say_changes(edition, play, before, tuple(but))
    if who.max_hp != before.max_hp and (more := hp_for_new_die(edition, play, before)):
        play.say(f"That counts {signed(more)} HP for gaining level {who.level} with its new hit die.")
    _say_what_stays(play, who)
    _say_other_abilities(edition, play, before)
    gained = just_gained(play, who)
    offer_moves(play, who, since=replace(before, level=gained.level - 1) if gained else before)


def _spend_items(play: Play, who: Combatant, evolution: Evolution) -> None:
    for item in conditions.items_of(evolution):
        if (id := conditions.in_bag(play, who, item)) and (trainer := play.table.get(who.owner)):
            take_from_bag(play, trainer, id)


def after_set(edition: Edition, play: Play, before: Combatant) -> None:
    """Say what else a `set` has changed. Its own answer has the HP."""
    who = play.now(before)
    if evolution := _evolution_between(play, before.species, who.species):
        _tell(edition, play, before, but=["HP"])
        _spend_items(play, who, evolution)
        return
    say_changes(edition, play, before, but=["HP"])
    say_gains(play, before)
    if who.species != before.species and block_of(play, who.species) and not stages_in_line(play, who.species):
        play.say("That was a correction, as the data has no evolutions: to evolve it, undo and fetch.")


def _carry_out(edition: Edition, play: Play, who: Combatant, evolution: Evolution) -> None:
    form = evolution.beside or evolution.to
    apply_fields(play, who, [Given(SPECIES_FIELD, find_species(play, form), form)])
    give_letters(play)
    _tell(edition, play, who)
    say_if_past_max_sr(play, who)
    if evolution.beside:
        leave_behind(edition, play, play.now(who), evolution.to)
    if unknown := [*conditions.reminders(play, who, evolution), *evolution.effects]:
        play.say(f"Yours to judge: {'; '.join(unknown)}.")


def _need_evolutions(play: Play, who: Combatant) -> tuple[Evolution, ...]:
    if who.is_trainer:
        raise Refusal(f"{who.name} is a trainer: name a Pokémon.")
    if evolutions := evolutions_of(play, who.species):
        return evolutions
    line = f"set {who.number} species="
    if stages_in_line(play, who.species):
        raise Refusal(f"{who.species} does not evolve: {line} changes its species or form.", line)
    raise Refusal(f"No evolution of {who.species} is installed: fetch downloads them, or type {line}SPECIES.", line)


def _only_choice(play: Play, who: Combatant) -> Evolution:
    evolutions = _need_evolutions(play, who)
    ready = conditions.ready_for(play, who)
    official = [one for one in evolutions if one.official and not one.beside]
    choices = ready or official or evolutions
    if len(choices) == 1:
        return choices[0]
    forms, example = listed((one.to for one in choices), "or"), conditions.evolve_line(who, choices[0])
    if ready:
        forms = listed((_with_reminders(play, who, one) for one in ready), "or")
        raise Refusal(f"{who.name} could become {forms}: say which, such as {example}.", f"evolve {who.number} ")
    _check_held(play, who)
    lookup = f"help {slug(who.species or '')}"
    advice = f"{lookup} lists the conditions, and a line such as {example} ! overrules them"
    raise Refusal(f"{who.name} is not ready to become {forms}: {advice}.", lookup)


def _named_choice(play: Play, who: Combatant, name: str) -> Evolution:
    evolutions = {one.to: one for one in _need_evolutions(play, who)}
    name = name.removeprefix("into ").removeprefix("to ")
    if matching(name, evolutions):
        return choose(name, evolutions, "an evolution")
    species = KNOWN_SPECIES.parse(play, name).name
    if evolution := _evolution_between(play, who.species, species):
        return evolution
    line = f"set {who.number} species={slug(species)}"
    raise Refusal(f"{who.species} evolves into {listed(evolutions, 'or')}: type that, or {line} to correct it.")


def _check_held(play: Play, who: Combatant) -> None:
    if conditions.is_held_back(who):
        line = f"set {who.number} item=none"
        play.forbid(f"{who.name} holds an Eviolite, and cannot evolve", f"type {line}", fix=line)


def _check(play: Play, who: Combatant, evolution: Evolution, has_item: bool = False) -> None:
    _check_held(play, who)
    unmet = [one for one in conditions.unmet(play, who, evolution) if not (has_item and one.kind == "item")]
    if not unmet:
        return
    instead = ""
    if [one.kind for one in unmet] == ["item"] and (trainer := play.table.get(who.owner)):
        instead = f"bag {trainer.number} {slug(str(unmet[0].value))} +1"
    needs = listed(conditions.wording(play, one) for one in unmet)
    needs += "".join(f" ({other})" for other in conditions.other_ways(play, evolution))
    play.forbid(f"{who.name} needs {needs} to become {evolution.to}", instead)


def _evolve(edition: Edition, play: Play, who: Combatant, species: str | None = None) -> None:
    evolution = _named_choice(play, who, species) if species else _only_choice(play, who)
    _check(play, who, evolution)
    _carry_out(edition, play, who, evolution)
    _spend_items(play, who, evolution)


def use_stone(edition: Edition, play: Play, trainer: Combatant, item_id: str, who: Combatant) -> None:
    """Evolve a Pokémon with an item, and take that from the trainer's bag."""
    fitting = [one for one in _need_evolutions(play, who) if fold(item_id) in conditions.items_of(one)]
    if not fitting:
        stone, line = a(item_name(play, item_id)), f"help {slug(who.species or '')}"
        raise Refusal(f"{who.species} does not evolve by {stone}: {line} says how it does.", line)
    evolution = min(fitting, key=lambda one: (len(conditions.unmet(play, who, one)), not one.official))
    _check(play, who, evolution, has_item=True)
    _carry_out(edition, play, who, evolution)
    take_from_bag(play, trainer, item_id)


def _forms(play: Play) -> list[Choice]:
    evolutions = evolutions_of(play, play.subject.species) if play.subject else ()
    return [
        Choice(slug(one.to), ", ".join(conditions.wording(play, condition) for condition in one.conditions))
        for one in sorted(evolutions, key=lambda one: not one.official)
    ]


def evolve_command(edition: Edition) -> Command:
    return command(
        "evolve",
        "Evolve a Pokémon, keeping its scores, moves and all that was typed",
        "evolve 2",
        subject(ONE),
        optional("species", Kind("SPECIES", lambda play, text: text, _forms, KNOWN_SPECIES.span)),
    )(partial(_evolve, edition))


def dues(play: Play) -> Iterator[Due]:
    for _, who in marked(play, "evolve"):
        if ready := conditions.ready_for(play, who):
            lines = [conditions.evolve_line(who, one) for one in ready] if len(ready) > 1 else [propose("evolve", who)]
            forms = listed((_with_reminders(play, who, one) for one in ready), "or")
            yield Due("evolve", who, f"{who.name} can evolve into {forms}", tuple(lines), str(who.level))


def _with_reminders(play: Play, who: Combatant, evolution: Evolution) -> str:
    unknown = conditions.reminders(play, who, evolution)
    return f"{conditions.outcome(evolution)} ({', '.join(unknown)})" if unknown else conditions.outcome(evolution)
