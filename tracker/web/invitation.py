"""A link on the GM's screen, with its QR code."""

from itertools import zip_longest

import segno
from msgspec import Struct

from tracker.views.half_blocks import half_blocks
from tracker.views.text import Line, Span, gap, padded, width_of, wrapped

_QUIET_ZONE = 2  # Modules. Half the standard's, so that the code fits a terminal of 24 lines.
_LEAST_BESIDE = 36


class Invitation(Struct, frozen=True):
    title: str
    link: str
    ways_in: list[str]
    other_links: list[tuple[str, str]]  # Each trainer's name, and the line that shows their link.
    is_own_server: bool
    warning: str = ""


def qr_lines(link: str) -> list[Line]:
    modules = [list(row) for row in segno.make_qr(link, error="L").matrix_iter(border=_QUIET_ZONE)]
    return [[Span(line, "qr")] for line in half_blocks(modules)]


def _words(invitation: Invitation, width: int) -> list[Line]:
    lines: list[Line] = [[Span(invitation.title, "strong")]]
    if invitation.warning:
        lines.append([Span(invitation.warning, "warn")])
    for way in invitation.ways_in:
        lines += [[], [Span(way)]]
    if invitation.other_links:
        lines += [[], [Span("Each player has a link of their own:")]]
        lines += [[Span(line, "command", line), Span(f"  {name}")] for name, line in invitation.other_links]
    return [part for line in lines for part in wrapped(line, width)]


def invitation_page(invitation: Invitation, width: int) -> list[Line]:
    code, link = qr_lines(invitation.link), wrapped([Span(invitation.link, "strong")], width)
    side = width_of(code[0])
    if width - side - 2 < _LEAST_BESIDE:
        return [*link, *(code if side <= width else []), *_words(invitation, width)]
    both = zip_longest(code, _words(invitation, width - side - 2), fillvalue=Line())
    return [*link, *([*padded(left, side), gap(2), *right] for left, right in both)]
