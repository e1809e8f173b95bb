"""The regions that every page has, and those of the table's page alone."""

from markupsafe import Markup

from tracker.views.public.rows_view import SeenRow
from tracker.views.public.view import PlayerView
from tracker.web.drawing.templates import macros

_table = macros("table.html")


def _scene_not_in_banners(view: PlayerView) -> list[str]:
    said = " ".join(banner.text for banner in view.banners if not banner.size).lower().replace("-", " ")
    return [words for tag in view.scene if (words := tag.replace("-", " ")) not in said]


def shared_regions(view: PlayerView) -> dict[str, list[Markup]]:
    listed = [row for row in view.rows if row.place != "benched"]
    return {
        "head": [_table.head(view)],
        "banners": [*map(_table.scene, _scene_not_in_banners(view)), *map(_table.banner, view.banners)],
        "order": [_table.row(view, row) for row in listed] or [_table.nobody()],
        "log": [_table.told(line) for line in (view.hand.log if view.hand else view.log)],
    }


def tv_regions(view: PlayerView) -> dict[str, list[Markup]]:
    benches: dict[str, list[SeenRow]] = {}
    for row in view.rows:
        if row.place == "benched" and row.figures:
            benches.setdefault(row.figures.owner or "", []).append(row)
    return {
        "caption": [Markup("<span>{}</span>").format(view.caption)],
        "bench": [_table.bench(trainer, rows) for trainer, rows in benches.items()],
    }
