"""The form for an action: its targets, its choices and its user's dice."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from rules.common.roster.who import Rows, label
from rules.common.turns.order import rows
from rules.game.actions import Action, Outlook
from rules.game.forms import Form, Option, Pick, one_of, those_named
from rules.game.play import Play
from rules.model.state import Combatant
from rules.text.words import capitalized, fold, matching, slug, titled

Aimed = Callable[[Rows], Action]
"""Gives an action as it would be at some targets."""

_OTHERS = "Others"


def as_an_option(who: Combatant, is_likely: bool = True) -> Option:
    figures = f"{who.hp}/{who.max_hp}" if who.max_hp else ""
    state = "fainted" if who.fainted else "benched" if who.place == "benched" else ""
    return Option(who, who.name, ", ".join(filter(None, (figures, state))), "" if is_likely else _OTHERS)


def _candidates(play: Play, user: Combatant, action: Action) -> list[Combatant]:
    """Its own team come first, and trainers after Pokémon."""
    trainer = play.table.get(user.owner) or user
    bench = (who for who in play.table.team(trainer) if who.place == "benched" and action.aim.side != "opponent")
    here = (who for who in rows(play.table) if who.place == "out" and not play.table.sits_out(who))
    every = (who for who in (*here, *bench) if who.side == "party" or not who.fainted)
    return sorted(every, key=lambda who: (who.is_trainer, trainer.key not in (who.key, who.owner)))


def _is_likely(user: Combatant, action: Action, aimed: Aimed, who: Combatant) -> bool:
    if who.side != "party":
        return action.aim.side != "ally" and not (who.is_trainer or (action.aim.side == "any" and aimed([who]).barred))
    is_its_own = who.key == user.key and action.aim.least > 0
    is_at_hand = who.place == "out" or who.owner == user.key or who.fainted
    return action.aim.side != "opponent" and is_at_hand and not (is_its_own or who.is_trainer or aimed([who]).barred)


def _targets(play: Play, user: Combatant, action: Action, aimed: Aimed, targets: Rows) -> Pick:
    """One that may be left out is still chosen, so that nobody heals the wrong row for want of a tap.

    Where there may be several, none is, since a tap on another would then mean both.
    """
    aim = action.aim
    options = [as_an_option(who, _is_likely(user, action, aimed, who)) for who in _candidates(play, user, action)]
    likely = [one for one in options if not one.group]
    least = 1 if aim.most == 1 and (aim.side != "opponent" or aim.least) else aim.least
    chosen = those_named(options, *targets)
    if least and aim.most == 1 and not targets:
        chosen = likely if len(likely) == 1 else [] if aim.least else those_named(likely, play.table.battler(user))
    title = "Target" if aim.most == 1 else f"Targets: up to {aim.most}" if aim.most else "Targets"
    return Pick("", title, options, chosen, "on {}", least, aim.most)


def choice_of(play: Play, key: str, words: Sequence[str], given: str, least: int) -> Pick:
    """Its words may stand for rows, as `pick=eevee` does. A line may give just the start of one."""
    named = {word: who for who in play.table.combatants.values() for word in (slug(who.name), label(who))}
    is_of_rows = all(word in named or word == "nobody" for word in words)
    options = [
        replace(as_an_option(named[word]) if is_of_rows and word in named else Option(word, titled(word)), word=word)
        for word in words
    ]
    meant = list(matching(given, dict(zip(words, options, strict=True))).values()) if given else []
    exact = [one for one, word in zip(options, words, strict=True) if fold(word) == fold(given)]
    value = next((one.value for one in exact or meant if exact or len(meant) == 1), given)
    return one_of(key, "Type" if key == "type" else "Choose", options, value, "choosing {}", least)


def _choices(play: Play, action: Action, said: dict[str, str]) -> Iterator[Pick]:
    """One that goes by what its target knows is for the GM to make, where the player cannot."""
    optional = {**action.optional_choices}
    if action.gambles:
        optional["pick"] = action.gambles
    for least, choices in ((1, action.choices), (0, optional)):
        for key, words in choices.items():
            if words:
                yield choice_of(play, key, words, said.get(key, ""), least)


def facts_of(action: Action, outlook: Outlook) -> list[str]:
    """`outlook` is for no target, and so has nobody else's figures."""
    wording = outlook.wording()
    roll = f"{wording.roll} to hit" if outlook.lands == "attack" and wording.roll else wording.roll
    save = f"{roll} save" if outlook.lands == "save" and roll[:3].isalpha() else roll
    return [capitalized(one) for one in (action.spends, wording.reach, save) if one]


def barred_for_all(play: Play, user: Combatant, action: Action, aimed: Aimed) -> str:
    """Return why an action that has no target yet cannot be used, if it cannot at any that is likely.

    Where none is, it is why another Pokémon will not do.
    """
    if not action.barred or action.aim.most == 0:
        return action.barred
    rows = _candidates(play, user, action)
    likely = [who for who in rows if _is_likely(user, action, aimed, who)]
    others = [who for who in rows if who.place == "out" and who.key != user.key and not who.is_trainer]
    bars = [aimed([who]).barred for who in likely or others[: action.aim.least]]
    return "" if "" in bars else next(iter(bars), action.barred)


def action_form(
    play: Play, user: Combatant, aimed: Aimed, targets: Rows, roll: Sequence[int] = (), hits: int = 0, **said: str
) -> Form:
    unaimed = aimed(())
    picks = [] if unaimed.aim.most == 0 else [_targets(play, user, unaimed, aimed, targets)]
    targets = targets or [one.value for pick in picks for one in pick.chosen if isinstance(one.value, Combatant)]
    action, plain = aimed(targets), unaimed.outlook()
    choices = list(_choices(play, action, said))
    words = {pick.key: pick.chosen[0].word for pick in choices if pick.chosen}
    outlook = action.outlook(**words, **({"hits": hits} if hits else {}))
    if outlook.hits:
        counts = [Option(str(count), str(count)) for count in outlook.hits]
        choices.append(one_of("hits", "Hits, if you roll for them", counts, hits, "hitting {} times", 0))
    aim, wording = unaimed.aim, plain.wording()
    barred = action.barred if targets else barred_for_all(play, user, unaimed, aimed)
    return Form(
        f"{user.name} uses {action.name}",
        action.unaimed,
        user,
        [*picks, *choices],
        outlook.rolls(roll),
        [one for one in (*facts_of(unaimed, plain), wording.uses_in_full) if one],
        wording.text,
        barred,
        "its turn",
        is_routine=not barred and aim.least <= len(targets) <= (len(targets) if aim.most is None else aim.most),
    )
