"""The scene: where and when the fight is, and whatever a game adds to that, such as the weather."""

import re
from collections.abc import Sequence

from rules.game.play import Play
from rules.grammar.commands import command, required
from rules.grammar.kinds import Choice, Kind, every_word
from rules.text.refusal import Refusal
from rules.text.words import choose, listed

_SETTING = ("night", "dark", "underwater", "fishing")  # These may hold together, and are set as one.
_CLEARS = {"day": "setting", "clear": "weather"}


def _group(play: Play, tag: str) -> str:
    return _CLEARS.get(tag) or play.game.scene_tags.get(tag, "setting")


def _words(play: Play) -> list[str]:
    groups = {"setting", *play.game.scene_tags.values()}
    return [*_SETTING, *play.game.scene_tags, "none", *(word for word, group in _CLEARS.items() if group in groups)]


def is_scene_word(play: Play, word: str) -> bool:
    return word in (*_SETTING, *play.game.scene_tags, *play.game.scene_aliases)


def _tags(play: Play, text: str) -> tuple[str, ...]:
    for group in set(play.game.scene_tags.values()):  # `electric terrain` is one tag.
        text = re.sub(rf"(?i) +{group}\b", "", text)
    options = {tag: tag for tag in _words(play)} | play.game.scene_aliases
    tags = tuple(dict.fromkeys(choose(word, options, "a scene") for word in re.findall(r"[^, ]+", text)))
    if not tags:
        raise Refusal(f"That names no scene: type {listed(_words(play), 'or')}.")
    return tags


def _choices(play: Play) -> list[Choice]:
    return [Choice(word, play.game.scene_tags.get(word, "")) for word in _words(play)]


def set_scene(play: Play, tags: Sequence[str]) -> None:
    """Put tags in place of those of their own groups, and keep the rest."""
    groups = {_group(play, tag) for tag in tags}
    kept = [tag for tag in play.encounter.scene if _group(play, tag) not in groups]
    play.edit_encounter(scene=(*kept, *(tag for tag in tags if tag not in _CLEARS)))


def _refuse_rivals(play: Play, tags: Sequence[str]) -> None:
    if "none" in tags and len(tags) > 1:
        raise Refusal("The scene cannot be none and something too: type one or the other.")
    for tag in tags:
        rivals = [other for other in tags if _group(play, other) == _group(play, tag)]
        if len(rivals) > 1 and tag not in _SETTING:
            raise Refusal(f"There is one {_group(play, tag)} at a time: type {listed(rivals, 'or')}.")


@command(
    "scene",
    "Set the scene: night, dark, underwater, fishing, the game's weather and terrain, or none",
    "scene night fishing",
    required("tags", Kind("TAGS", _tags, _choices, every_word)),
)
def scene(play: Play, tags: Sequence[str]) -> None:
    _refuse_rivals(play, tags)
    if "none" in tags:
        play.edit_encounter(scene=())
    else:
        set_scene(play, tags)
    play.say(f"The scene is {listed(play.encounter.scene) or 'plain'}.")
