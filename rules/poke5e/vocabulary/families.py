"""Kinds of move that abilities, items and other moves ask about."""

import re

from rules.poke5e.data.move_record import Move


def _ids(text: str) -> frozenset[str]:
    return frozenset(text.split())


_SOUND = _ids(
    """
    alluring-voice boomburst bug-buzz chatter clanging-scales clangorous-soul confide disarming-voice echoed-voice
    eerie-spell grass-whistle growl heal-bell howl hyper-voice metal-sound noble-roar overdrive parting-shot
    perish-song psychic-noise relic-song roar round screech sing snarl snore sparkling-aria supersonic torch-song uproar
    """
)
_WIND = _ids(
    """
    aeroblast air-cutter bleakwind-storm blizzard fairy-wind gust heat-wave hurricane icy-wind petal-blizzard
    sandsear-storm sandstorm springtide-storm tailwind twister whirlwind wildbolt-storm
    """
)
_UNNAMED_PUNCHES = _ids(
    """
    double-iron-bash hammer-arm headlong-rush ice-hammer meteor-mash plasma-fists rage-fist sky-uppercut
    surging-strikes wicked-blow
    """
)


_OTHER_RECOIL = _ids("light-of-ruin steel-beam submission")
_BY_THE_WEATHER = _ids(
    """
    bleakwind-storm electro-shot hurricane hydro-steam sandsear-storm solar-beam solar-blade synthesis weather-ball
    wildbolt-storm
    """
)


def has_other_recoil(move: Move) -> bool:
    """Whether it has a recoil that is no plain share of its damage."""
    return move.id in _OTHER_RECOIL


def goes_by_the_weather(move: Move) -> bool:
    return move.id in _BY_THE_WEATHER


def _is_named(move: Move, *words: str) -> bool:
    return any(word in words for word in move.id.split("-"))


def is_sound(move: Move) -> bool:
    return move.id in _SOUND


def is_wind(move: Move) -> bool:
    return move.id in _WIND


def is_punch(move: Move) -> bool:
    """Ruling: the data's punching moves, and any other that is named for a punch."""
    return move.id in _UNNAMED_PUNCHES or _is_named(move, "punch")


def is_bite(move: Move) -> bool:
    """Ruling: the data's biting moves, and any other that is named for a bite or a fang."""
    return move.id in ("jaw-lock", "fishious-rend") or _is_named(move, "bite", "crunch", "fang", "fangs")


def is_dance(move: Move) -> bool:
    return _is_named(move, "dance")


def is_pulse(move: Move) -> bool:
    return _is_named(move, "aura", "pulse")


def is_ballistic(move: Move) -> bool:
    return _is_named(move, "bullet", "ball", "bomb")


def is_slicing(move: Move) -> bool:
    return bool(re.search(r"\b(cut|slash|edge|cleave|razor|sword|axe\b)|blade", move.id))
