"""The stated limits. Past one, the refusal is immediate and names it."""

LINE = 2_000
NAME = 40
ADDED_AT_ONCE = 100
ROWS = 500
REHEARSED_ROWS = 60
RUNS = 10_000
DICE = 1_000
SIDES = 1_000
LEVEL = 100  # A game may stop lower.
HP = 99_999
LATER_LINES = 1_000  # For `undo WORDS`.
PREP_FILE_MB = 2
DATA_FILE_MB = 64
EXPORT_FILE_MB = 256
