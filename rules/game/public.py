"""What a game lets the players know."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from rules.engine.draft import AnyDraft


class PublicFact(Struct, frozen=True):
    """One key of a ruleset's `facts` that players may know. Any key that no ruleset lists is a secret."""

    key: str
    of: Literal["anyone", "party"]
    label: str = ""  # With one, it is also on the card that its own player sees.
    name_of: Callable[[AnyDraft, str], str] | None = None  # For that card, where its value has ids.
