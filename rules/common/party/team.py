"""A trainer's Pokémon: out, benched or in the PC; and resting."""

from collections.abc import Iterator

from rules.common.health.statuses import drop_statuses, kept_through_a_rest, status_kinds
from rules.common.roster.naming import give_letters, new_numbers, told_apart
from rules.common.roster.rows import need_room
from rules.common.roster.who import BENCHED, IN_PC, ONE, Rows, subject
from rules.common.turns.spent import spend, spent_this_round
from rules.game.display import Due
from rules.game.play import Play
from rules.game.ruleset import Rest
from rules.grammar.commands import command, keyed, required
from rules.grammar.proposals import propose
from rules.model.state import Combatant
from rules.text.refusal import Refusal


def _trainer_of(play: Play, who: Combatant) -> Combatant:
    trainer = play.table.get(who.owner)
    if trainer is None:
        raise Refusal(f"{who.name} is not a trainer's Pokémon: name one that is.")
    return trainer


def _hand_over(play: Play, old: Combatant, new: Combatant) -> None:
    """Put the newcomer in the other's place in the order, and in what is left of its turn."""
    play.edit(old, place="benched", initiative=None, arrival=new.arrival)
    play.edit(new, initiative=old.initiative, arrival=old.arrival)
    for name in spent_this_round(play, old) if play.encounter.round else ():
        spend(play, new, name)
    if play.encounter.turn == old.key:
        play.edit_encounter(turn=new.key)


@command(
    "send",
    "Send out a benched Pokémon, in place of another with for=; or bring back a row that fled",
    "send 4 for=3",
    subject(BENCHED),
    keyed("for", ONE),
)
def send(play: Play, who: Combatant, for_: Combatant | None = None) -> None:
    if who.place == "out":
        raise Refusal(f"{who.name} is already out: name a benched Pokémon.")
    if who.place == "fled" and not for_:
        play.announce("{} comes back.", play.edit(who, place="out"))
        return
    trainer = _trainer_of(play, who)
    out = [one for one in play.table.team(trainer) if one.place == "out"]
    if for_ and for_ not in out:
        raise Refusal(f"{for_.name} is not a Pokémon that {trainer.name} has out: name one that is, or leave out for=.")
    if who.fainted:
        play.forbid(f"{who.name} has fainted", f"revive {who.number}")
    old = for_ or next((one for one in out if one.fainted), None)
    if old:
        play.announce("{} recalls {}.", trainer, old)
        _hand_over(play, old, who)
    elif out:
        play.edit(who, arrival=play.new_key())
    play.edit(who, place="out")
    give_letters(play)
    play.announce("{} sends out {}.", trainer, play.now(who))


@command("recall", "Return a Pokémon to its ball", "recall 3", subject())
def recall(play: Play, who: Rows) -> None:
    for one in [one for one in who if not one.is_trainer] or who:
        one = play.table.battler(one)
        trainer = _trainer_of(play, one)
        if one.place == "benched":
            raise Refusal(f"{one.name} is already in its ball: name one that is out.")
        play.announce("{} recalls {}.", trainer, one)
        play.edit(one, place="benched")


def leave_the_fight(play: Play, who: Combatant) -> None:
    """Clear what cannot outlast an encounter."""
    kinds = status_kinds(play)
    passing = [s.id for s in who.statuses if s.until or (s.id in kinds and kinds[s.id].volatile)]
    drop_statuses(play, who, passing, say=False)
    if who.stages or who.initiative is not None:
        play.edit(who, stages={}, initiative=None)


@command("pc", "Send a party Pokémon to the PC", "pc 4", subject())
def pc(play: Play, who: Rows) -> None:
    for one in who:
        if _trainer_of(play, one).side != "party":
            raise Refusal(f"{one.name} is not the party's: name one that is.")
        play.announce("{} goes to the PC.", one)
        leave_the_fight(play, one)
        stored = told_apart(play, play.edit(one, place="pc", number=None), play.table.pc.values())
        if stored.name != one.name:
            play.say(f"There it is {stored.name}.")


@command("withdraw", "Take a Pokémon from the PC", "withdraw eevee", required("name", IN_PC))
def withdraw(play: Play, name: Combatant) -> None:
    trainer = _trainer_of(play, name)
    slots = play.game.mechanics.slots(trainer)
    if slots is not None and len(play.table.team(trainer)) >= slots:
        play.forbid(f"{trainer.name}'s {slots} Pokéslots are full", "pc another first")
    need_room(play.table, 1)
    who = play.edit(name, place="benched", number=new_numbers(play, 1)[0])
    who = told_apart(play, who, play.table.combatants.values())
    play.announce("{} withdraws {}.", trainer, who)
    play.say(f"It is number {who.number}.")


def resting_party(play: Play) -> list[Combatant]:
    party = [who for who in play.table.here_and_in_pc if who.side == "party"]
    if not party:
        raise Refusal("There is no party to rest: add a trainer first.")
    return party


def recover(play: Play, who: Combatant) -> None:
    """Bring back to full HP, with nothing lingering."""
    hp, statuses = play.game.mechanics.hp_cap(who), kept_through_a_rest(play, who)
    if (who.hp, who.temp_hp, who.fainted, who.statuses, who.stages) != (hp, 0, False, statuses, {}):
        play.edit(who, hp=hp, temp_hp=0, fainted=False, statuses=statuses, stages={})


def tell_rulesets(play: Play, who: Combatant, kind: Rest) -> None:
    for ruleset in play.game.rulesets:
        ruleset.on_rest(play, play.now(who), kind)


@command("rest", "Long rest for the party: HP, PP, statuses and fainting", "rest")
def rest(play: Play) -> None:
    for who in resting_party(play):
        recover(play, who)
        tell_rulesets(play, who, "long")
    play.announce("The party takes a long rest.")


def over_slots(play: Play) -> Iterator[Due]:
    for trainer in play.table.party_trainers:
        slots, team = play.game.mechanics.slots(trainer), play.table.team(trainer)
        if slots is not None and len(team) > slots:
            text = f"{trainer.name} carries {len(team)} Pokémon in {slots} Pokéslots"
            yield Due("pc", trainer, text, (propose("pc", [team[-1]]),), str(len(team)))
