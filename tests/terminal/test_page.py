"""The page, started from the real app."""

import re
import time

from tests.web.rig import ask, state
from tracker.web import presence


def test_a_request_appears_one_key_runs_it_and_the_page_ends_with_the_app(app, gm):
    gm("trainer Ash lv=5 handling=2 init=20; add pidgey lv=2 sr=1 hp=40 init=5; next")
    term = app()
    term.press("players ash\r", "ssh -L")
    link = re.search(r"http://127\.0\.0\.1:\d+/[\w-]+", term.text())[0]
    term.press("\x1b", lambda term: link not in term.text())

    ask(link, "ball pidgey 20")
    term.wait_for("Ash throws a Poké Ball at")
    term.press("\x19", "Caught!")

    assert state(link)["you"]["asked"]["answer"] == "accepted"
    term.hang_up()
    deadline = time.monotonic() + 20
    while presence.is_served(gm.workspace.session.folder):
        assert time.monotonic() < deadline
        time.sleep(0.02)
