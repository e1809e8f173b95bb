"""The files of page/, made ready to serve."""

import re
from importlib.resources import files
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined

from rules.dex.types import TYPES
from tracker.views.public.view import BANDS


def source(name: str) -> str:
    """Return a file without its indentation, comment lines and breaks between tags, which would be sent each time."""
    text = (files("tracker.web") / "page" / name).read_text(encoding="utf-8")
    text = re.sub(r"(?m)^ *(// .*\n|/\* .* \*/\n)?", "", text)
    return re.sub(r"(?<=[>}])\n+(?=[<{])", "", text) if name.endswith(".html") else text


environment = Environment(loader=FunctionLoader(source), autoescape=True, undefined=StrictUndefined, auto_reload=False)
environment.globals.update(BANDS=BANDS, TYPES=TYPES)


def macros(name: str) -> Any:
    return environment.get_template(name).module
