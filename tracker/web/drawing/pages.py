"""A whole page, a TV's or a phone's, and the policy that lets only its own style and script run."""

from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256

from markupsafe import Markup

from tracker.views.public.view import PlayerView
from tracker.web.drawing.phone import phone_regions
from tracker.web.drawing.table import shared_regions, tv_regions
from tracker.web.drawing.templates import environment, macros, source
from tracker.web.updates import Regions

_table = macros("table.html")
_DEVICES = {"tv": ("tv.js",), "phone": ("asking.js",)}
_STYLES = {device: Markup(source("common.css") + source(f"{device}.css")) for device in _DEVICES}
_SCRIPTS = {
    device: Markup("".join(map(source, ("live.js", *own, "connection.js")))) for device, own in _DEVICES.items()
}


def _hashes(sources: Iterable[str]) -> str:
    return " ".join(f"'sha256-{b64encode(sha256(one.encode()).digest()).decode()}'" for one in sources)


POLICY = (
    f"default-src 'none'; style-src {_hashes(_STYLES.values())}; script-src {_hashes(_SCRIPTS.values())}; "
    "connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def regions(view: PlayerView, is_stale: bool, cheer: str) -> Regions:
    """`cheer` is a catch that has only just been made."""
    drawn = {
        "notice": [_table.stale()] if is_stale else [],
        "cheer": [Markup("<p>{}</p>").format(cheer)] if cheer else [],
        **shared_regions(view),
        **(phone_regions(view, view.hand) if view.hand else tv_regions(view)),
    }
    return {name: [str(element) for element in elements] for name, elements in drawn.items()}


def page(view: PlayerView, drawn: Regions, version: str) -> str:
    device = "phone" if view.hand else "tv"
    inside = {name: Markup("".join(elements)) for name, elements in drawn.items()}
    template = environment.get_template(f"{device}.html")
    return template.render(view=view, inside=inside, version=version, style=_STYLES[device], script=_SCRIPTS[device])
