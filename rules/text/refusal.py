"""The one expected failure."""


class Refusal(Exception):
    """One sentence with the cause and what to type next. Nothing has changed.

    `fix` is a line that Tab puts in the prompt.
    """

    def __init__(self, sentence: str, fix: str | None = None) -> None:
        super().__init__(sentence)
        self.fix = fix
