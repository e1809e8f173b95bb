"""Putting the GM's text into Markdown, and taking it out again."""

import re


def escaped(text: str) -> str:
    """The GM's text stays text: no markup, no link, no list."""
    text = re.sub(r"([\\`*_\[\]<>|#~&$@]|(?<=\w)(?:\.(?=[\w/])|:(?=[^\W\d]|/)))", r"\\\1", text)
    return re.sub(r"^([0-9]*)([-+.)=])", r"\1\\\2", text)


def unescaped(text: str) -> str:
    return re.sub(r"\\([^\w\s]|_)", r"\1", text)
