"""An effect in a few words, made from its figures."""

from rules.poke5e.effects.active import effect_name
from rules.poke5e.effects.effect import Active
from rules.poke5e.effects.records.d20 import die_text
from rules.text.words import counted, listed, signed

_FIGURES = {
    "attack": "to hit",
    "ac": "AC",
    "damage": "damage",
    "damage_once": "damage",
    "saves": "saves",
    "dc": "DC",
    "critical_range": "critical range",
    "initiative": "initiative",
    "to_be_hit": "to be hit",
    "speed": "ft speed",
}
_EDGES = {
    "attack_edge": "{} on attacks",
    "to_be_hit_edge": "attacked with {}",
    "save_edge": "{} on saves",
    "check_edge": "{} on checks",
    "targets_save_edge": "its targets save with {}",
}
_TYPES = {"immune_to": "immune to", "absorbs": "absorbs", "resists": "resists", "resists_further": "resists"}
_SPENT = {
    "attack": "next attack",
    "roll": "next attack",
    "move": "next move",
    "damage": "next damage",
    "attacked": "next attack on it",
}


def _about(me: Active) -> str:
    borne, about = me.borne, me.effect.about
    word = borne.word.replace("-", " ") or "none"
    name = effect_name(me.play, borne.word) if borne.word and "{name}" in about else word
    figure = signed(me.figure(borne.number))
    return about.format(word=word, name=name, number=borne.number, figure=figure, dc=borne.dc, row=me.who.number)


def summary(me: Active) -> str:
    """Return "−2 to hit", or "+2 AC, resists normal"."""
    effect = me.effect
    parts = [f"{signed(n)} {label}" for name, label in _FIGURES.items() if (n := me.figure(getattr(effect, name)))]
    parts += [f"{signed(n)} {name.upper()}" for name, number in effect.scores.items() if (n := me.figure(number))]
    for label, die in (("to hit", effect.attack_die), ("saves", effect.save_die)):
        if me.figure(die):
            parts.append(f"{die_text(me.figure(die))} {label}")
    if effect.speed_times != 1:
        parts.append(f"speed ×{me.speed_times}")
    parts += [words.format(getattr(effect, name)) for name, words in _EDGES.items() if getattr(effect, name)]
    for name, words in _TYPES.items():
        if types := getattr(effect, name):
            parts.append(f"{words} {listed(types) if len(types) < 9 else 'everything'}")
    parts += [*effect.conditions, effect.holds_status]
    if effect.repeat_save:
        parts.append(f"{effect.repeat_save[0].upper()} {me.borne.dc} ends it")
    if effect.traps:
        parts.append("cannot leave")
    parts.append(_about(me))
    return ", ".join(filter(None, parts))


def time_left(me: Active) -> str:
    borne = me.borne
    if me.effect.spent_by in _SPENT:
        return _SPENT[me.effect.spent_by]
    if borne.rounds is None:
        return ""
    if borne.rounds > 1:
        return counted(borne.rounds, "round")
    timer = me.play.table.get(borne.timed_by)
    whose = f"{timer.name}'s" if timer and timer.key != me.who.key else "its"
    if borne.counts_at == "start":
        return f"until {whose} next turn"
    return f"through {whose} next turn" if borne.fresh else "this turn"


def described(me: Active) -> str:
    """Return what it does and for how long, in brackets."""
    parts = "; ".join(filter(None, (summary(me), time_left(me))))
    return f" ({parts})" if parts else ""
