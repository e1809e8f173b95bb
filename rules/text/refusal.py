"""The one expected failure."""


class Refusal(Exception):
    """One sentence with the cause and what to type next. Nothing has changed.

    `fix` is a line that Tab puts in the prompt.
    """

    def __init__(self, sentence: str, fix: str | None = None) -> None:
        super().__init__(sentence)
        self.fix = fix


class NeedsKey(Refusal):
    """The line is right but for one `key=`, so its fix is that line with all its dice, and the key after it."""

    def __init__(self, sentence: str, key: str, likely: str) -> None:
        super().__init__(sentence)
        self._key, self._likely = key, likely

    def follow(self, line: str) -> None:
        """A `!` has to stay last, so before one the key is given its likeliest value."""
        start = f"{line.rstrip('! ')} {self._key}="
        self.fix = f"{start}{self._likely} !" if line.endswith("!") else start
