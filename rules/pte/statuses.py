"""The PTE statuses that are known. The book's own table was not available, so the GM defines the rest."""

from rules.game.ruleset import StatusKind

KINDS = (
    StatusKind("burn", aliases=("burning", "brn"), tier_names={"singed": 1, "burned": 2, "on-fire": 3}),
    StatusKind("poison", aliases=("poisoned", "psn"), tier_names={"lethally-poisoned": 4}),
    StatusKind("freeze", aliases=("frozen", "frz"), tier_names={}),
    StatusKind("sleep", aliases=("asleep", "slp"), tier_names={}),
    StatusKind("charm", aliases=("charmed",), tier_names={}, volatile=True, immune=("fairy",)),  # Volatile by ruling.
    StatusKind("marked", volatile=True),
)
