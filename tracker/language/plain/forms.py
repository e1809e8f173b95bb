"""The sentences that are understood, each beside the exact line that it is. The first that fits is taken.

A line has every slot of its pattern, but for two: a CAUSE is someone whom the table keeps no record of, and an OWNER
has been checked against THEIRS. A word of a line is left out if its slot was. `IMPLIED` has a line's other capitals.
"""

from collections.abc import Callable

from msgspec import Struct

from rules.common.roster.species import find_species
from rules.game.play import Play
from rules.model.state import Combatant
from rules.text.words import fold
from tracker.language.known_moves import known_moves
from tracker.language.plain.speech import Meanings


class Form(Struct, frozen=True):
    """With a `doubt` it is refused, and `line` has what may have been meant, with " | " between."""

    pattern: str
    line: str
    when: Callable[[Play, Meanings], object] = lambda play, said: True
    doubt: str = ""


def _of_species(play: Play, said: Meanings) -> list[Combatant]:
    species = find_species(play, (said.get("KIN") or said["SPECIES"]).text)
    return [who for who in play.table.combatants.values() if species and who.species == species.name]


def _one_is_hidden(play: Play, said: Meanings) -> bool:
    return any(who.hidden and who.side == "wild" for who in _of_species(play, said))


def _has_none_yet(play: Play, said: Meanings) -> bool:
    return all(who.owner != said["TRAINER"].rows[0].key for who in _of_species(play, said))


def _is_benched(slot: str) -> Callable[[Play, Meanings], bool]:
    return lambda play, said: said[slot].rows[0].place == "benched"


def _holds_now(play: Play, said: Meanings) -> bool:
    tag = said["SCENE"].text
    return tag in play.encounter.scene and play.game.scene_tags.get(tag) == "weather"


def _before_the_fight(play: Play, said: Meanings) -> bool:
    return not play.encounter.round


def _is_hidden(play: Play, said: Meanings) -> bool:
    return all(who.hidden for who in said["WHO"].rows)


def _is_a_tm(play: Play, said: Meanings) -> bool:
    return fold(said["ITEM"].text).startswith("tm")


def _number(who: Combatant | None) -> str | None:
    return str(who.number) if who else None


def _selected(play: Play, said: Meanings) -> str | None:
    return _number(play.table.get(play.selected))


def _keeper(play: Play, said: Meanings) -> str | None:
    """The trainer named first, or that Pokémon's own, unless the selection points to another."""
    who, selected = next(meant.rows[0] for meant in said.values() if meant.rows), play.table.get(play.selected)
    keeper = who if who.is_trainer else play.table.get(who.owner)
    is_disputed = "TRAINER" not in said and selected and selected.is_trainer and selected != keeper
    return None if is_disputed else _number(keeper)


def _active(play: Play, said: Meanings) -> str | None:
    return _number(play.table.active(said["OWNER"].rows[0]))


def _setting(play: Play, said: Meanings) -> str:
    """`scene` sets these tags as one, and `it is dark` does not say that the rest have ended."""
    return " ".join(tag for tag in play.encounter.scene if tag not in play.game.scene_tags)


# A form fits only if these are known.
IMPLIED = {"SELECTED": _selected, "KEEPER": _keeper, "ACTIVE": _active, "SETTING": _setting}

_IS = "(is | are | 's | was | were | get* | got) [now]"
_ITS = "[a | an | the | its | his | her | their]"
_HP = "(hp | hit point* | health)"
_XP = "(xp | exp | experience)"
_DAMAGE = "AMOUNT [(point* | hp) of] [TYPE] (damage | dmg)"
_HURT = f"({_DAMAGE} | AMOUNT [TYPE | point*])"
_FOR = "[for N (round* | turn*)]"
_GETS = "(get* | got | gain* | receive* | earn*)"
_GIVES = "(give* | gave | hand*)"
_FIGHT = "[the] (fight | battle | combat | encounter)"
_STARTS = f"(start | begin) {_FIGHT} | {_FIGHT} (starts | begins)"
_CLEARS = "it stops SCENE | [the] SCENE (stops | ends)"
_ROLLED = "[a | an] ([natural | nat] DIE | total of TOTAL)"
_HOW = f"[with EDGE] [[,] (([and] roll* | rolling) {_ROLLED} | with (a | an) [natural | nat] DIE)]"
_DICE = "EDGE roll=DIE total=TOTAL"
_TEST = f"[dc DC] ({_ROLLED} | {_HOW}) [dc DC]"
_SAVE = "SKILL (save | saving throw)"
_THROWS = "(throw* | threw | toss* | use*)"
_A_BALL = "[a | an | one] (BALL | ball)"
_AT = "(on | at | against)"
_USE = f"use ROW MOVE KNOWN MOVES TARGETS SELF {_DICE}"
_LEVEL = "[(level | lv) LEVEL]"
_SORT = f"[new] [FLAG] ([wild] {_LEVEL} | {_LEVEL} wild)"
_NEW = f"(COUNT {_SORT} KIN | {_SORT} SPECIES)"
_DETAILS = f"[(named | called) NAME] [[at] (level | lv) LEVEL] [with HP {_HP}]"
_ADD = "add COUNT KIN SPECIES FLAG lv=LEVEL name=NAME hp=HP"


def _is_for_one(play: Play, said: Meanings) -> bool:
    return all(said[slot].text == "1" for slot in ("COUNT", "N") if slot in said)


def _trades(verb: str, said: str) -> tuple[Form, ...]:
    deal = f"(TRAINER {said} [COUNT] WARES | {verb} (COUNT WARES for TRAINER | TRAINER (COUNT WARES | WARES N)))"
    line = f"{verb} TRAINER WARES COUNT N"
    return (
        Form(f"{deal} [(for | at) CASH (each | apiece)]", f"{line} price=CASH"),
        Form(f"{deal} (for | at) CASH", f"{line} price=CASH", _is_for_one),
        Form(f"{deal} (for | at) CASH", f"{line} price=AMOUNT", doubt="Say what one of them costs"),
    )


_HIT_POINTS = (
    Form(f"WHO [each] (take* | took | suffer*) {_HURT} [each]", "hit WHO AMOUNT TYPE"),
    Form(f"take* {_HURT}", "hit SELECTED AMOUNT TYPE"),
    Form(f"WHO (take* | took | suffer*) {_DAMAGE} from CAUSE", "hit WHO AMOUNT TYPE"),
    Form(f"WHO [each] (lose* | lost) AMOUNT {_HP} [each]", "hit WHO AMOUNT"),
    Form(f"WHO {_IS} hit (for {_HURT} [by CAUSE] | by CAUSE for {_HURT})", "hit WHO AMOUNT TYPE"),
    Form(f"[CAUSE] (deal* | dealt) {_HURT} to (WHO | SELF)", "hit WHO SELF AMOUNT TYPE"),
    Form(f"[[CAUSE] (do | does | did)] {_DAMAGE} to WHO", "hit WHO AMOUNT TYPE"),
    Form(f"[CAUSE] (hit* | hurt* | damage*) (WHO | SELF) for {_HURT}", "hit WHO SELF AMOUNT TYPE"),
    Form(f"WHO (heal* [for] | regain* | recover* | {_IS} healed (for | by)) AMOUNT [{_HP}]", "heal WHO AMOUNT"),
    Form(f"WHO {_GETS} AMOUNT {_HP} [back]", "heal WHO AMOUNT"),
    Form(f"[CAUSE] heal* (WHO | SELF) ((for | by) AMOUNT [{_HP}] | AMOUNT {_HP})", "heal WHO SELF AMOUNT"),
    Form(f"give (WHO AMOUNT {_HP} | AMOUNT {_HP} to WHO)", "heal WHO AMOUNT"),
    Form(f"heal WHO (fully | to full [{_HP}]) | fully heal WHO | WHO {_IS} fully healed", "heal WHO"),
    Form(f"(WHO {_GETS} | give WHO) AMOUNT (temp | temporary) {_HP}", "temp WHO AMOUNT"),
    Form(f"WHO ((has | have) HP {_HP} [left | remaining] | {_IS} (at | on | down to) HP {_HP})", "set WHO hp=HP"),
    Form(f"WHO ([has | have] faint* | die* | {_IS} (knocked out | defeated | fainted | dead))", "faint WHO"),
    Form(f"[CAUSE] knock* (out WHO | WHO out) | WHO {_IS} knocked out by CAUSE", "faint WHO"),
    Form(f"WHO {_IS} revived", "revive WHO"),
)
_STATUSES = (
    Form(f"WHO ({_IS} [knocked] | become* | became | fall* | fell) STATUS [by CAUSE] {_FOR}", "status WHO STATUS N"),
    Form("WHO flinch*", "status WHO flinched"),
    Form(f"(STATUS WHO | (make | give) WHO STATUS) {_FOR}", "status WHO STATUS N"),
    Form(f"[CAUSE] put* WHO to sleep {_FOR}", "status WHO asleep N"),
    Form(f"WHO {_IS} (no longer STATUS | not STATUS (anymore | any more) | cured of STATUS)", "cure WHO STATUS"),
    Form("cure WHO ('s | of) STATUS | (cure | remove | clear) STATUS (from | on) WHO", "cure WHO STATUS"),
    Form("WHO (wake* | woke) [up] | wake (up WHO | WHO [up])", "cure WHO asleep"),
    Form("WHO thaw* [out]", "cure WHO frozen"),
    Form("WHO (stand* | stood) up", "cure WHO prone"),
)
_MOVES_AND_BALLS = (
    Form(f"[TRAINER] {_THROWS} {_A_BALL} [(at | on) ROW [DIE]] {_HOW}", f"ball ROW BALL by=TRAINER {_DICE}"),
    Form(f"(catch | TRAINER try* to catch) ROW [with {_A_BALL}] {_HOW}", f"ball ROW BALL by=TRAINER {_DICE}"),
    Form(f"TRAINER roll* {_ROLLED} to catch ROW [with {_A_BALL}]", f"ball ROW BALL by=TRAINER {_DICE}"),
    Form("BALL [at | on] ROW [DIE]", "ball ROW BALL roll=DIE"),
    Form(
        "TRAINER (catch* | caught | capture*) ROW",
        "ball ROW by=TRAINER | befriend ROW by=TRAINER",
        doubt="Say whether a ball is thrown, or it joins with no roll",
    ),
    Form("TRAINER befriend* ROW | ROW join* TRAINER", "befriend ROW by=TRAINER"),
    Form(f"ROW [,] use* {_ITS} MOVE [[{_AT}] (TARGETS | SELF)] {_HOW}", _USE),
    Form(f"(use ROW MOVE | ROW KNOWN) [{_AT}] TARGETS {_HOW}", _USE),
    Form(f"ROW (attack* TARGETS with MOVE | MOVES [[at | against] TARGETS]) {_HOW}", _USE),
    Form(f"([use] MOVE {_AT} TARGETS | attack TARGETS with MOVE) {_HOW}", f"use SELECTED MOVE TARGETS {_DICE}"),
    Form(
        "ROW hit* TARGETS with MOVE",
        "use ROW MOVE TARGETS | hit TARGETS AMOUNT",
        doubt="Say whether it is still to be rolled, or how much damage it did",
    ),
    Form(f"CAUSE AFFLICTS WHO {_FOR}", "status WHO AFFLICTS N"),
)
_ITEMS = (
    Form(f"ROW use* {_ITS} ITEM [on (OTHER | SELF)]", "use ROW ITEM OTHER SELF"),
    Form(f"TRAINER (drink* | drank | eat* | ate) {_ITS} ITEM", "use TRAINER ITEM TRAINER"),
    Form(f"POKEMON (drink* | drank | eat* | ate) {_ITS} ITEM", "use POKEMON ITEM"),
    Form("[use] [a | an] ITEM on ROW", "use KEEPER ITEM ROW"),
    Form("use (a | an) ITEM", "use SELECTED ITEM"),
    Form("use (a | an) ITEM [on ROW]", "use WHO ITEM ROW", doubt="Say who uses it"),
    Form("TRAINER (teach* | taught) POKEMON ITEM", "use TRAINER ITEM POKEMON", _is_a_tm),
    Form("(teach POKEMON | POKEMON (learn* | learnt)) ITEM", "use KEEPER ITEM POKEMON", _is_a_tm),
    Form("POKEMON (hold* | is holding) [a | an | the] ITEM", "set POKEMON item=ITEM"),
    Form(
        f"(TRAINER {_GIVES} | give) (POKEMON [a | an] ITEM | [a | an] ITEM to POKEMON)",
        "use KEEPER ITEM POKEMON | set POKEMON item=ITEM",
        doubt="Say whether it is used or held",
    ),
    Form(f"GIVER {_GIVES} (TRAINER COUNT GOODS | COUNT GOODS to TRAINER)", "bag TRAINER GOODS +COUNT from=GIVER"),
    Form(f"TRAINER ({_GETS} | take* | took) COUNT GOODS from GIVER", "bag TRAINER GOODS +COUNT from=GIVER"),
    Form(f"TRAINER ({_GETS} | find* | found | pick* up) COUNT GOODS", "bag TRAINER GOODS +COUNT"),
    Form("give TRAINER COUNT GOODS | (give | add) COUNT GOODS to TRAINER ['s bag]", "bag TRAINER GOODS +COUNT"),
    Form("TRAINER (lose* | lost) COUNT GOODS | (take | remove) COUNT GOODS from TRAINER", "bag TRAINER GOODS -COUNT"),
    Form("TRAINER has N GOODS [left]", "bag TRAINER GOODS N"),
    Form("[show] TRAINER 's bag | what (is | 's) in TRAINER 's bag [?]", "bag TRAINER"),
)
_SHOPPING = (*_trades("buy", "(buy* | bought | purchase*)"), *_trades("sell", "(sell* | sold)"))
_SHEETS = (
    Form(f"(ROW {_GETS} | (give | award) ROW) N {_XP} | (give | award) N {_XP} to ROW", "set ROW xp=+N"),
    Form(f"(TRAINER ({_GETS} | find* | found) | give TRAINER) CASH | give CASH to TRAINER", "set TRAINER money=+CASH"),
    Form("TRAINER (spend* | spent | pay* | paid | lose* | lost) CASH", "set TRAINER money=-CASH"),
    Form("TRAINER has CASH [left]", "set TRAINER money=CASH"),
    Form(
        f"GIVER ({_GIVES} | pay* | paid) (TRAINER CASH | CASH to TRAINER)",
        "set GIVER money=-CASH",
        doubt="Money changes hands in two lines, a minus for the one and a plus for the other",
    ),
    Form(f"(give ROW | ROW {_GETS}) N", "set ROW money=+N | set ROW xp=+N | heal ROW N", doubt="Say what of"),
    Form("WHO (has | have) N FIGURE [left]", "set WHO FIGURE=N"),
    Form("ROW 's FIELD is [now] VALUE | (set | change) ROW ['s] FIELD to VALUE", "set ROW FIELD=VALUE"),
    Form("SETS WHO VALUE | WHO SETS HP", "set WHO SETS=VALUE SETS=HP"),
    Form(f"WHO {_IS} (level | lv) N", "set WHO lv=N"),
    Form("rename ROW [to] NAME | ROW is [now] (named | called) NAME", "set ROW name=NAME"),
    Form("(POKEMON (learn* | learnt) | teach POKEMON) (MOVE | NAME)", "set POKEMON moves=+MOVE moves=+NAME"),
    Form("POKEMON (forget* | forgot) MOVE", "set POKEMON moves=-MOVE"),
    Form("WHO (level* up | gain* a level) | level (up WHO | WHO up)", "level WHO"),
    Form("(ROW evolve* | evolve ROW) [(into | to) [a | an] SPECIES]", "evolve ROW SPECIES"),
)
_SPENT = "[(for | with) N point*] [[,] ([and] roll* | rolling) [a | an] DIE]"
_TAKES = "(take* | took | choose* | chose | pick*)"
_BECOMES = "(become* | became | is now) [a | an]"
_BOND = "POKEMON 's (bond | loyalty)"
_RAISED = f"(raise | increase) {_BOND} | {_BOND} (rise* | rose | increase* | (goes | went) up)"
_LOWERED = f"(lower | decrease | reduce) {_BOND} | {_BOND} (fall* | fell | drop* | decrease* | (goes | went) down)"
_TRAINING = (
    Form(
        f"ROW [use* {_ITS}] FEATURE [[on | for] (TARGETS | SELF)] {_SPENT}",
        "use ROW FEATURE TARGETS SELF pick=N dice=DIE",
        lambda play, said: said["FEATURE"].text not in known_moves(play, said["ROW"].rows[0]),
    ),
    Form("OWNER (spend* | spent | use*) a bond point (on | for) THEIRS", "use OWNER bond THEIRS"),
    Form(f"POKEMON (spend* | spent | use*) {_ITS} bond point", "use KEEPER bond POKEMON"),
    Form(f"TRAINER ({_BECOMES} PATH | {_TAKES} the (PATH path | path of [the] PATH))", "set TRAINER path=PATH"),
    Form(
        f"TRAINER ({_BECOMES} SPECIALTY | {_TAKES} the SPECIALTY (specialization | specialisation))",
        "set TRAINER specializations=+SPECIALTY",
    ),
    Form("TRAINER (specialize* | specialise*) in TYPE [type*]", "set TRAINER specializations=+TYPE"),
    Form(f"ROW ({_TAKES} FEAT | ({_TAKES} | {_GETS} | learn*) [the] FEAT feat)", "set ROW feats=+FEAT"),
    Form(f"({_RAISED}) by N | POKEMON gain* N (bond | loyalty)", "set POKEMON bond=+N"),
    Form(f"({_LOWERED}) by AMOUNT | POKEMON (lose* | lost) AMOUNT (bond | loyalty)", "set POKEMON bond=-AMOUNT"),
    Form(_RAISED, "set POKEMON bond=+1"),
    Form(_LOWERED, "set POKEMON bond=-1"),
)
_COMING_AND_GOING = (
    Form(f"WHO (appear* | {_IS} revealed)", "reveal WHO", _is_hidden),
    Form(f"{_NEW} appear*", "reveal WHO | add COUNT KIN SPECIES", _one_is_hidden, "One is here already, and hidden"),
    Form(f"{_NEW} {_DETAILS} appear*", _ADD, lambda play, said: "COUNT" in said or not _of_species(play, said)),
    Form(f"(add | spawn | a) {_NEW} {_DETAILS} [MARK]", f"{_ADD} MARK"),
    Form(f"(add TRAINER 's {_NEW} {_DETAILS} | add {_NEW} {_DETAILS} (to | for) TRAINER)", f"{_ADD} owner=TRAINER"),
    Form(f"give TRAINER COUNT {_LEVEL} KIN {_DETAILS}", f"{_ADD} owner=TRAINER"),
    Form(f"TRAINER has COUNT [FLAG] {_LEVEL} KIN {_DETAILS}", f"{_ADD} owner=TRAINER", _has_none_yet),
    Form("TRAINER has COUNT KIN", "add COUNT KIN owner=TRAINER", doubt="They have one already, so say if this is more"),
    Form("(add | new) [a] [new] (trainer | player) [named | called] NAME [ARGUMENTS]", "trainer NAME ARGUMENTS"),
    Form(f"WHO {_IS} hidden", "hide WHO"),
    Form("WHO (flee* | fled | (run* | ran) away) [from CAUSE]", "flee WHO"),
    Form("OWNER (recall* | return* | call* back) THEIRS", "recall THEIRS"),
    Form(f"POKEMON ({_IS} recalled | [,] return) | (return | call back) POKEMON", "recall POKEMON"),
    Form("OWNER (send* | sent) [out | in] THEIRS [out | in] [(for | instead of) OLD]", "send THEIRS for=OLD"),
    Form("(send (out | in) | go [,]) POKEMON [for PARTNER] | send POKEMON (out | in)", "send POKEMON for=PARTNER"),
    Form("OWNER (switch* | swap*) [out] OLD (for | with | to) THEIRS", "send THEIRS for=OLD", _is_benched("THEIRS")),
    Form("OWNER (switch* | swap*) (to | in) THEIRS", "send THEIRS for=ACTIVE"),
    Form("(switch | swap) PARTNER (for | with | to) POKEMON", "send POKEMON for=PARTNER", _is_benched("POKEMON")),
    Form("(switch | swap) POKEMON (for | with) PARTNER", "send POKEMON for=PARTNER"),
)
_ROLLS = (
    Form("[everyone | everybody | all] roll* [for] (initiative | init)", "init all"),
    Form("WHO roll* [for] (initiative | init) | roll (initiative | init) for WHO", "init WHO"),
    Form("ROW (roll* | get* | got) [a | an] N [for | on] (initiative | init)", "init ROW N"),
    Form("ROW roll* [a | an] (natural | nat) DIE (for | on) (initiative | init)", "init ROW roll=DIE"),
    Form("(initiative ROW | ROW initiative) N", "init ROW N"),
    Form(f"ROW (make* | roll*) (a | an) {_SAVE} {_TEST}", f"save ROW SKILL dc=DC {_DICE}"),
    Form(f"ROW roll* {_ROLLED} (for | on) {_ITS} {_SAVE}", f"save ROW SKILL {_DICE}"),
    Form(f"(ROW make* (a | an) SKILL check | roll SKILL for ROW) {_TEST}", f"check ROW SKILL dc=DC {_DICE}"),
    Form(f"ROW (roll* | try*) [a | an | for] SKILL [check] {_TEST}", f"check ROW SKILL dc=DC {_DICE}"),
    Form(f"ROW roll* {_ROLLED} (for | on) {_ITS} SKILL [check]", f"check ROW SKILL {_DICE}"),
    Form(f"ROW roll* {_ROLLED} [(for | on) {_ITS} save]", "check ROW roll=DIE total=TOTAL"),
    Form("roll a AMOUNT", "roll AMOUNT"),
    Form("ROW roll* RATING | roll RATING for ROW", "action ROW RATING"),
    Form("ROW battle* (OTHER | [a | an] SPECIES)", "battle ROW vs=OTHER vs=SPECIES"),
    Form("WHO (take* | took | suffer*) N harm", "harm WHO +N"),
)
_MOVEMENT = (
    Form("ROW (move* | walk*) DISTANCE", "move ROW DISTANCE"),
    Form("ROW ((fly* | flew) [up | down] to DISTANCE | (take* | took) off)", "fly ROW DISTANCE"),
    Form("ROW land*", "land ROW"),
    Form("ROW (fall* | fell)", "fall ROW"),
    Form("ROW sprint*", "sprint ROW"),
    Form("ROW (lift* | carry* | pick* up) (NAMED | WEIGHT)", "lift ROW NAMED WEIGHT"),
    Form("ROW (drop* | put* down) (NAMED | [the] NAME)", "drop ROW NAMED NAME"),
)
_THE_TABLE = (
    Form(_STARTS, "next", _before_the_fight),
    Form(_STARTS, "next | end", doubt="The fight has begun already"),
    Form("new (round | turn)", "next", doubt="That would start a session of that name, which needs quotes"),
    Form("new encounter", "encounter NAME", doubt="That would start a session of that name, which needs quotes"),
    Form(f"encounter (a | an) {_SORT} SPECIES", "add SPECIES FLAG lv=LEVEL"),
    Form("[a] trainer appear*", "trainer NAME | trainer NAME foe", doubt="A trainer needs a name"),
    Form("(play | run) [the] (wild | foe* | enemy | enemies | npc*) [pokemon] ['s] [turn* | side]", "auto"),
    Form("[the] (wild [pokemon] | foes | enemies) (attack | act | take their turn*)", "auto"),
    Form("play (for ROW | ROW 's turn)", "auto ROW"),
    Form("put WHO on TACTICS [tactics]", "set WHO tactics=TACTICS"),
    Form("(next | (end | pass | finish) [the | of]) turn", "next"),
    Form(f"(end | finish | stop) [of] {_FIGHT} | {_FIGHT} (ends | (is | 's) over)", "end"),
    Form("[[[the] party | everyone | we] take*] [a] long rest | ([the] party | everyone) rests", "rest"),
    Form("[[[the] party | everyone | we] take*] [a] short rest", "rest short"),
    Form("pokecenter | pokecentre | pokemon (center | centre)", "rest center"),
    Form("[it ['s | is [now] | get* | (start* | begin*) [to]]] SCENE", "scene SETTING SCENE"),
    Form("[a | the] SCENE (starts | begins | falls) | [the] weather [is] SCENE", "scene SETTING SCENE"),
    Form(_CLEARS, "scene clear", _holds_now),
    Form(_CLEARS, "scene clear | scene none", doubt="That is not the weather now"),
    Form("undo (that | it | this)", "undo"),
    Form("redo (that | it | this)", "redo"),
    Form("save [the] (game | session)", "save"),
    Form("(look at | inspect | show me) WHO | what (is | 's) WHO 's FIELD [?]", "show WHO"),
    Form(f"how (much | many) {_HP} does WHO have [left] [?]", "show WHO"),
)
FORMS = (
    *_HIT_POINTS,
    *_THE_TABLE,
    *_STATUSES,
    *_TRAINING,
    *_MOVES_AND_BALLS,
    *_ITEMS,
    *_SHOPPING,
    *_SHEETS,
    *_COMING_AND_GOING,
    *_ROLLS,
    *_MOVEMENT,
    Form("(what (is | does) | how do i | look up | explain) QUESTION", "help QUESTION"),
    Form("VERB WHO [ARGUMENTS]", "VERB WHO ARGUMENTS"),
)
