"""An effect in a few words, made from its figures."""

from msgspec.structs import asdict

from rules.poke5e.engine.effects.carried import effect_name
from rules.poke5e.engine.effects.effect import Active
from rules.poke5e.engine.records.d20 import die_text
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
    """It may hold a field of its memo, the `name` or the `figure` that the first of those gives, `dc` and `row`."""
    effect, words = me.effect, dict[str, object](dc=me.state.dc, row=me.who.number)
    for name, value in reversed(asdict(me.recall(effect.remembers)).items()) if effect.remembers else ():
        text = "/".join(map(str, value)) if isinstance(value, tuple) else str(value)
        if isinstance(value, int):
            words |= {name: value, "figure": signed(me.figure(value))}
        else:
            words[name] = words["name"] = text.replace("-", " ") or "none"
            if text and "{name}" in effect.about:
                words["name"] = effect_name(me.play, text)
    return effect.about.format(**words)


def summary(me: Active) -> str:
    """Return "−2 to hit", or "+2 AC, resists normal"."""
    effect = me.effect
    parts = [f"{signed(n)} {label}" for name, label in _FIGURES.items() if (n := me.figure(getattr(effect, name)))]
    parts += [f"{signed(n)} {name.upper()}" for name, number in effect.scores.items() if (n := me.figure(number))]
    for label, die in (("to hit", effect.attack_die), ("saves", effect.save_die)):
        if me.figure(die):
            parts.append(f"{die_text(me.figure(die))} {label}")
    if me.speed_times != 1:
        parts.append(f"speed ×{me.speed_times}")
    parts += [words.format(getattr(effect, name)) for name, words in _EDGES.items() if getattr(effect, name)]
    for name, words in _TYPES.items():
        if types := getattr(effect, name):
            parts.append(f"{words} {listed(types) if len(types) < 9 else 'everything'}")
    parts += [*effect.conditions, effect.holds_status]
    if effect.repeat_save:
        parts.append(f"{effect.repeat_save[0].upper()} {me.state.dc} ends it")
    if "trapped" in effect.traits:
        parts.append("cannot leave")
    parts.append(_about(me))
    return ", ".join(filter(None, parts))


def time_left(me: Active) -> str:
    state = me.state
    if me.effect.spent_by in _SPENT:
        return _SPENT[me.effect.spent_by]
    if state.rounds is None:
        return ""
    if state.rounds > 1:
        return counted(state.rounds, "round")
    timer = me.play.table.get(state.timed_by)
    whose = f"{timer.name}'s" if timer and timer.key != me.who.key else "its"
    if state.counts_at == "start":
        return f"until {whose} next turn"
    return f"through {whose} next turn" if state.fresh else "this turn"


def described(me: Active) -> str:
    """Return what it does and for how long, in brackets."""
    parts = "; ".join(filter(None, (summary(me), time_left(me))))
    return f" ({parts})" if parts else ""
