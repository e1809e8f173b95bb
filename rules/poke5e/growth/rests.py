"""The three rests: short, long and at a Pokécenter."""

from functools import partial

from rules.common.health.statuses import kept_through_a_rest, title
from rules.common.party.team import recover, resting_party, tell_rulesets
from rules.common.roster.who import SEVERAL, Rows
from rules.engine.needs import Needs
from rules.game.play import Play
from rules.game.ruleset import Rest
from rules.grammar.commands import Command, command, keyed, optional
from rules.grammar.kinds import one_of, whole
from rules.model.state import Combatant
from rules.poke5e.editions import Edition
from rules.poke5e.growth.changes import changes
from rules.poke5e.growth.fields.choices import after_a_long_rest
from rules.poke5e.growth.fields.hit_points import hit_dice_left, need_hit_die
from rules.poke5e.growth.fields.moves import refill
from rules.poke5e.growth.species.stat_blocks import fill_skills
from rules.poke5e.growth.tables import growth_rules
from rules.poke5e.sheet import Stats, modifier
from rules.text.refusal import Refusal
from rules.text.words import listed, signed

_ANNOUNCED = {
    "short": "The party takes a short rest.",
    "long": "The party takes a long rest.",
    "center": "The party's Pokémon are healed at a Pokécenter.",
}


def on_rest(edition: Edition, play: Play, who: Combatant, kind: Rest) -> None:
    Stats.edit(play, who, grace={})
    fill_skills(play, who)
    if kind == "long":
        after_a_long_rest(play, who)
    if kind == "long" or (kind == "center" and growth_rules(edition).center_restores_all):
        refill(play, who)
        Stats.edit(play, who, hit_dice_spent=0)


def _hit_dice(count: int) -> str:
    return f"{count} hit {'die' if count == 1 else 'dice'}"


def _roll(edition: Edition, play: Play, who: Combatant, count: int, die: int) -> int:
    faces = play.roll("hit dice", count, die, who)
    if who.ball == "heal" and growth_rules(edition).balls_help_rests:
        faces = list(map(max, faces, play.roll("hit dice", count, die, who)))
    return sum(faces)


def _need_dice_to_spend(play: Play, who: Combatant, count: int, left: int) -> None:
    if who.fainted:
        play.forbid(f"{who.name} has fainted, and a short rest does not wake it", "rest center")
    if count > left:
        play.forbid(f"{who.name} has {_hit_dice(left)} left", "spend fewer" if left else "take a long rest")


def _spend_hit_dice(edition: Edition, play: Play, who: Combatant, count: int, total: int | None) -> None:
    if who.side != "party":
        raise Refusal(f"{who.name} is not the party's: name one that is.")
    die, need = need_hit_die(edition, who), Needs(play)
    con = modifier(need, who, "con")
    had, maximum = need.hp(who)
    need.level(who)
    need.met()
    left = hit_dice_left(edition, who) or 0
    _need_dice_to_spend(play, who, count, left)
    if total is not None and not count <= total <= count * die:
        raise Refusal(f"{count}d{die} cannot make {total}: type the dice's sum, from {count} to {count * die}.")
    play.forecast = f"A short rest, in which {who.name} regains {count}d{die}{signed(count * con)} HP"
    total = total or _roll(edition, play, who, count, die)
    healed = had + max(total + count * con, 0)
    hp = min(healed, maximum)
    play.edit(who, hp=hp, fainted=hp <= 0)
    Stats.edit(play, who, hit_dice_spent=Stats.of(who).hit_dice_spent + min(count, left))
    play.announce("{} spends {}.", who, f"{_hit_dice(count)}: {total} on {count}d{die}, {signed(count * con)} CON")


def _say_recovery(edition: Edition, play: Play, before: Combatant) -> None:
    who = play.now(before)
    parts = changes(edition, play, before)
    if before.fainted and not who.fainted:
        parts.insert(0, "back up")
    if ended := [status.id.replace("-", " ") for status in before.statuses if not who.has(status.id)]:
        parts.append(f"no longer {listed(ended)}")
    parts += [f"down to {title(play, status)}" for status in who.statuses if status not in before.statuses]
    if parts:
        play.say(f"{who.name}: {', '.join(parts)}.")


def _rest(
    edition: Edition, play: Play, kind: Rest = "long", spender: Rows = (), count: int = 1, damage: int | None = None
) -> None:
    if kind != "short" and spender:
        raise Refusal("That rest is for the whole party: leave out the name, or type rest short to spend hit dice.")
    if damage is not None and len(spender) != 1:
        raise Refusal("damage= is the sum of one row's hit dice: type a line such as rest short 2 3 damage=11.")
    resting = [who for who in resting_party(play) if not (kind == "center" and who.is_trainer)]
    play.announce(_ANNOUNCED[kind])
    for who in spender:
        _spend_hit_dice(edition, play, who, count, damage)
    for who in resting:
        if kind != "short":
            recover(play, who)
        elif who.statuses:
            play.edit(who, statuses=kept_through_a_rest(play, who))
        tell_rulesets(play, who, kind)
        _say_recovery(edition, play, who)


def rest_command(edition: Edition) -> Command:
    return command(
        "rest",
        "Rest the party: long, short with WHO spending N hit dice, or at a Pokécenter",
        "rest short 2 1",
        optional("kind", one_of("short|center", "a rest", _ANNOUNCED, {"centre": "center", "pokecenter": "center"})),
        optional("spender", SEVERAL),
        optional("count", whole(1, 21)),
        keyed("damage", whole(1, 999)),
    )(partial(_rest, edition))
