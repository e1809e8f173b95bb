"""`use`: a move's attack roll or saves, its damage, and its PP."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from rules.common.health import hit_points
from rules.common.roster.who import ONE, SEVERAL, Rows, names, offered, subject
from rules.dex.types import TYPES
from rules.dice.checks import Breakdown, Check, Term, d20, percent
from rules.engine.needs import Needs
from rules.game.play import Play
from rules.grammar.commands import MOD, ROLL, TOTAL, Command, command, flag, keyed, optional, required
from rules.grammar.kinds import whole
from rules.model.log import public
from rules.model.state import Combatant
from rules.poke5e.battle.figures import PLAIN_DICE, Figures, dice_at, figures
from rules.poke5e.battle.statuses import save_disadvantage
from rules.poke5e.catching.capture import HAMPERED, among
from rules.poke5e.data.move_record import Move
from rules.poke5e.editions import Edition
from rules.poke5e.growth.moves import STRUGGLE, USED_MOVE
from rules.poke5e.sheet import Stats, save_bonus
from rules.text import limits
from rules.text.refusal import Refusal
from rules.text.words import signed


def _attack_check(who: Combatant, to_hit: int, ac: int, adv: bool, dis: bool) -> Check:
    # A natural 1 always misses and a natural 20 always hits.
    return d20(max(2, min(ac - to_hit, 20)), adv, dis or bool(among(who, HAMPERED)))


class Use:
    """One use of a move, from the figures to the damage dealt."""

    def __init__(self, edition: Edition, play: Play, who: Combatant, move: Move, targets: Rows, mod: int) -> None:
        self.play, self.who, self.move, self.targets = play, who, move, targets
        self.need = Needs(play)
        self.figures = figures(edition, self.need, who, move)
        self.to_hit = None if self.figures.to_hit is None else self.figures.to_hit + mod
        self.type = move.damage_type if move.effect == "damage" and move.damage_type in TYPES else None
        self.critical = False
        for target in targets if self.figures.bonus else ():
            self.need.hp(target)
            self.need(target, "types", target.types or (() if target.is_trainer or not self.type else None), ())

    def armour(self, target: Combatant) -> int:
        return self.need(target, "ac", Stats.of(target).ac, 10)

    def save(self, target: Combatant) -> tuple[Check, int]:
        """The target's best save among those that the move allows."""
        bonus, ability = max((save_bonus(self.need, target, one), one) for one in self.move.save)
        return d20((self.figures.save_dc or 0) - bonus, disadvantage=save_disadvantage(target, ability)), bonus

    def attack(self, adv: bool, dis: bool, roll: Sequence[int] | None, total: int | None) -> dict[int, int]:
        """Roll once for all the targets, and return who is hit, with 1 as the divisor of its damage."""
        assert self.to_hit is not None
        natural = None
        if total is None:
            check = _attack_check(self.who, self.to_hit, 0, adv, dis)
            faces = self.play.result["dice"] = self.play.make(check, roll)
            natural, total = check.kept(faces), check.kept(faces) + self.to_hit
            self.critical = natural == 20
            working = f"natural {check.reading(faces)} {signed(self.to_hit)} = {total}"
        else:
            self.play.chance()
            working = f"{total} in all"
        self.play.say(f"Attack: {working}{', a critical hit' * self.critical}.")
        hits = [one for one in self.targets if self.critical or (natural != 1 and total >= self.armour(one))]
        for target in self.targets:
            if target not in hits:
                self.play.say(
                    f"It misses {target.name} (AC {self.armour(target)}).", public("{} misses {}.", self.who, target)
                )
        decided = self.targets or natural in (1, 20)
        self.play.result["success"] = (bool(hits) or self.critical) if decided else None
        return {target.key: 1 for target in hits}

    def saves(self, rolled_for: Rows, saved: Rows, roll: Sequence[int] | None) -> dict[int, int]:
        """Return each target with the divisor of its damage: 2 for those that saved."""
        safe = {target.key for target in saved}
        self.play.real_faces = list(roll or ())
        for target in rolled_for:
            check, bonus = self.save(target)
            faces = self.play.roll(1 if len(roll or ()) == len(rolled_for) else check.count, 20)
            safe |= {target.key} if check.passes(faces) else set()
            verdict = "saves" if check.passes(faces) else "fails its save"
            working = f"{check.reading(faces)} {signed(bonus)} against DC {self.figures.save_dc}"
            self.play.say(
                f"{target.name} {verdict}: {working}.", public("{} {} against {}.", target, verdict, self.who)
            )
        self.play.result["success"] = any(one.key not in safe for one in self.targets) if self.targets else None
        return {target.key: 2 if target.key in safe else 1 for target in self.targets}

    def amount(self, real_sum: int | None) -> int:
        bonus, match = self.figures.bonus, PLAIN_DICE.fullmatch(self.figures.dice or "")
        assert bonus
        count, sides = (int(match[1]) * (1 + self.critical), int(match[2])) if match else (0, 1)
        twice = self.who.has("burned") and self.move.effect == "damage" and real_sum is None
        if real_sum is not None and not count <= real_sum <= count * sides:
            raise Refusal(f"{count}d{sides} cannot make {real_sum}: damage= is the sum of the dice alone.")
        self.play.real_faces = []
        sums = [sum(self.play.roll(count, sides)) for _ in range(1 + twice)] if real_sum is None else [real_sum]
        dice = [Term(f"on {count}d{sides}{' (burned: the lower of two)' * twice}", min(sums))] * bool(count)
        whole = Breakdown(self.move.effect.title(), (*dice, *bonus.terms))
        self.play.say(f"{whole}.")
        return max(whole.total, 0)

    def apply(self, divisors: dict[int, int], real_sum: int | None) -> None:
        missed = not divisors and (self.targets or self.play.result.get("success") is False)
        amount = 0 if missed else self.amount(real_sum)
        dealt = 0
        for target in (target for target in self.targets if target.key in divisors):
            if self.move.effect == "healing":
                hit_points.restore(self.play, target, amount)
            else:
                dealt += hit_points.damage(self.play, target, amount // divisors[target.key], self.type)
        self.play.result["dealt"] = dealt


def _spend_pp(play: Play, who: Combatant, move: Move) -> None:
    if who.is_trainer:
        raise Refusal(f"{who.name} has no Pokémon out: send one, or name the Pokémon that uses the move.")
    if who.fainted or who.place != "out":
        play.forbid(f"{who.name} {'has fainted' if who.fainted else 'is not out'}")
    for state in among(who, ("asleep", "frozen")):
        play.forbid(f"{who.name} is {state} and cannot act")
    pp = Stats.of(who).pp
    if move.id in pp:
        left = move.pp if pp[move.id] is None else pp[move.id] or 0
        if left < 1:
            play.forbid(f"{who.name} has no PP left for {move.name}", f"use {who.number} struggle")
        Stats.edit(play, who, pp={**pp, move.id: max(left - 1, 0)})
    elif move is not STRUGGLE:
        play.forbid(f"{who.name} does not know {move.name}", f"set {who.number} moves=")


def _use(
    edition: Edition,
    play: Play,
    who: Combatant,
    move: Move,
    targets: Rows = (),
    adv: bool = False,
    dis: bool = False,
    mod: int = 0,
    damage: int | None = None,
    saved: Rows | bool | None = None,
    roll: Sequence[int] | None = None,
    total: int | None = None,
) -> None:
    _spend_pp(play, who, move)
    use = Use(edition, play, who, move, targets or [who] * (move.effect == "healing" and move.reach == "self"), mod)
    shown = Figures(use.to_hit, use.figures.save_dc, use.figures.dice, use.figures.bonus)
    by_save = use.to_hit is None and shown.save_dc is not None  # A move with both: the attack decides the damage.
    rolled_for = [one for one in targets if one.side != "party" and by_save and saved is None]
    odds = [
        f"AC {use.armour(one)}, {percent(_attack_check(who, use.to_hit, use.armour(one), adv, dis).odds)}"
        for one in targets
        if use.to_hit is not None
    ] + [f"saves {percent(use.save(one)[0].odds)}" for one in rolled_for]
    use.need.met()
    safe = (targets if saved else ()) if isinstance(saved, bool) or saved is None else saved
    if (safe and not by_save) or any(one not in targets for one in safe):
        raise Refusal("Only a target of a save move can have saved: leave out saved, or name a target.")
    if (total is not None and (roll or use.to_hit is None)) or (roll and use.to_hit is None and not rolled_for):
        raise Refusal(f"{move.name} has no such roll to give here: leave out roll= or total=.")

    play.result |= {"to_hit": shown.to_hit, "save_dc": shown.save_dc, "damage_dice": shown.dice}
    play.result["damage_bonus"] = shown.bonus and shown.bonus.total
    saving = f" ({'/'.join(move.save).upper()})" if shown.save_dc else ""
    opening = f"{who.name} uses {move.name}{f' on {names(targets)}' if targets else ''}"
    play.forecast = f"{opening}: {shown or 'see its text'}{saving}{''.join(f'; {one}' for one in odds[:3])}"
    if by_save and saved is None and len(rolled_for) < len(targets):
        play.forecast += "; add saved=WHO for the party's saves"
    play.chance()
    play.say(f"{opening}{f': {shown}{saving}' if str(shown) else ''}.", public("{} uses {}.", who, move.name))
    if use.to_hit is not None:
        divisors = use.attack(adv, dis, roll, total)
    elif by_save:
        divisors = use.saves(rolled_for, safe, roll)
    else:
        divisors, play.result["success"] = {target.key: 1 for target in use.targets}, True
    if shown.bonus:
        use.apply(divisors, damage)
    elif damage is not None:
        raise Refusal(f"{move.name} has no plain dice: leave out damage=, and apply its damage with hit.")
    if move.text:
        play.result["text"] = move.text.replace("{dice}", dice_at(move, who.level or 1) or "its dice")
        play.say(play.result["text"], topic="aside")


def _user(play: Play, text: str) -> Combatant:
    """A trainer's name means their active Pokémon, so that `use` fits the row that the turn selects."""
    return play.table.battler(ONE.parse(play, text))


def use_command(edition: Edition) -> Command:
    return command(
        "use",
        "Use a move: rolls to hit or saves, deals damage and spends PP",
        "use 3 struggle 2",
        subject(replace(ONE, parse=_user, choices=offered(lambda who: who.place == "out" and who.species))),
        required("move", USED_MOVE),
        optional("targets", SEVERAL),
        flag("adv"),
        flag("dis"),
        MOD,
        keyed("damage", whole(0, limits.HP)),
        flag("saved", SEVERAL),
        ROLL,
        TOTAL,
        aliases=("attack",),
    )(partial(_use, edition))
