"""`tallgrass players --web`, over real connections on loopback."""

import json
import socket
import zlib
from contextlib import ExitStack, closing
from urllib.parse import urlsplit

from tests.web.rig import Events, Served, ask, connection, fetch, form, state, withdraw
from tracker.web import limits


def key_of(link):
    return urlsplit(link).path[1:]


def test_each_link_has_its_own_key_and_the_tables_state_is_the_players_json(served, shell):
    links = [served.table, *served.trainers.values()]

    assert list(served.trainers) == ["Ash", "Misty"]
    assert len({key_of(link) for link in links if len(key_of(link)) >= 24}) == 3
    assert {urlsplit(link).hostname for link in links} == {"127.0.0.1"}
    assert state(served.table) == json.loads(shell("players", "--json").stdout)
    assert [card["name"] for card in state(served.trainers["Ash"])["you"]["team"]] == ["Eevee", "Ash"]


def test_without_a_key_every_answer_is_the_same(served):
    root, key = served.table.rsplit("/", 1)
    paths = ("", "favicon.ico", key[:-1], f"{key}x/state", "x/events", "x/ask", "%C3%A9%00/state", f"x/../{key}")

    answers = {fetch(f"{root}/{path}", body)[:2] for path in paths for body in (None, "{}")}

    assert answers == {(404, "There is no page here: ask the GM for your link.")}


def test_a_page_loads_nothing_else_and_names_stay_text(served, fight):
    fight('set eevee name="<img src=x onerror=alert(1)>"; set ash name="{{ 7*7 }}\'s"')

    for link in (served.table, served.trainers["Ash"]):
        _, page, headers = fetch(link)

        assert ("<img" in page, "&lt;img src=x" in page, "{{ 7*7 }}&#39;s" in page) == (False, True, True)
        assert headers["Content-Security-Policy"].startswith("default-src 'none'; style-src 'sha256-")
        assert "unsafe" not in headers["Content-Security-Policy"]
        assert (headers["Referrer-Policy"], headers["Cache-Control"]) == ("no-referrer", "no-store")
        assert key_of(link) not in page


def test_events_come_for_what_players_can_see_and_for_nothing_else(served, fight):
    with closing(Events(f"{served.table}/events")) as events:
        assert json.loads(events.next()) == state(served.table)

        for secret in ("hit gastly 3", "note ambush", "set pidgey lv=9"):
            fight(secret)
            state(served.table)
        fight("hit eevee 4")

        assert json.loads(events.next()) == state(served.table)


def test_a_compressed_stream_gives_each_event_whole_and_at_once(served, fight):
    with closing(connection(served.table)) as server:
        server.request("GET", f"{urlsplit(served.table).path}/events", headers={"Accept-Encoding": "gzip"})
        response, unpack = server.getresponse(), zlib.decompressobj(31).decompress
        unpack(response.read1())
        fight("hit eevee 4")
        packed = response.read1()

    assert (json.loads(unpack(packed).removeprefix(b"data: ")), len(packed) < 300) == (state(served.table), True)


def test_a_page_that_stops_reading_holds_up_no_other_and_then_skips_to_the_present(served, fight):
    def hp_of_ash(event):
        return json.loads(event)["combatants"][0]["hp"]

    fight("add 100 rattata hp=9 init=1; add 100 zubat hp=9 init=1")
    with closing(Events(f"{served.table}/events")) as stalled, closing(Events(f"{served.table}/events")) as live:
        live.next()
        for hp in range(29, -1, -1):
            fight(f"set ash hp={hp}")
            assert hp_of_ash(live.next()) == hp

        missed = list(iter(lambda: hp_of_ash(stalled.next()), 0))

    assert len(missed) < 25


def test_a_request_reaches_a_gm_in_another_process(served, shell):
    ash = served.trainers["Ash"]

    assert ask(ash, "ball pidgey 20")[0] == 200
    assert state(ash)["you"]["asked"] == {"line": "ball pidgey poke by=ash roll=20", "answer": "waiting"}
    assert state(served.trainers["Misty"])["you"]["asked"] is None
    assert "Caught!" in shell("do", "yes").stdout
    assert state(ash)["you"]["asked"]["answer"] == "accepted"


def test_a_request_sent_again_with_its_ticket_is_still_one(served, fight):
    ash = served.trainers["Ash"]
    ask(ash, "ball pidgey 1", ticket="a")
    fight("yes")

    assert (ask(ash, "ball pidgey 1", ticket="a")[0], fight.dues()) == (200, [])
    assert (ask(ash, "ball pidgey 1", ticket="b")[0], fight.dues()) == (200, ["ask:1"])


def test_bad_requests_get_a_sentence_and_change_nothing(served, fight):
    ash, files = served.trainers["Ash"], fight.files()
    bodies = {"": 400, "[]": 400, '{"line": 7}': 400, "[" * 1500: 400, b'{"line": "\xff"}': 400, "x" * 2001: 413}

    assert {body: fetch(f"{ash}/ask", body)[0] for body in bodies} == bodies
    assert fetch(f"{ash}/ask", iter([b"x" * 1500] * 2))[0] == 413
    assert ask(served.table, "recall eevee")[0] == 403
    assert ask(served.trainers["Misty"], "recall eevee") == (400, "Eevee is not of Misty's team: name one that is.")
    assert fight.files() == files


def test_a_form_is_for_a_trainers_own_line_and_changes_nothing(served, fight):
    (ash, misty), files = served.trainers.values(), fight.files()

    status, text = form(ash, "ball great")

    assert (status, "Ash throws a Great Ball" in json.loads(text)[0], "Pidgey" in text) == (200, True, True)
    assert "Gastly" not in text
    assert [form(link, "ball great")[0] for link in (f"{ash}x", served.table)] == [404, 403]
    assert {form(ash, line)[0] for line in ("", "hit pidgey 9", "ball gastly", 'ball "', "x" * 400)} == {400}
    assert form(misty, "recall eevee") == (400, "Eevee is not of Misty's team: name one that is.")
    assert fight.files() == files


def test_a_request_is_withdrawn_only_by_its_own_link_and_only_while_it_waits(served, fight):
    ash, misty = served.trainers.values()
    nothing = (409, "No such request is waiting: the GM may have just answered it.")
    ask(ash, "ball pidgey 1")

    assert [withdraw(link)[0] for link in (f"{ash}x", served.table)] == [404, 403]
    assert (withdraw(misty), withdraw(ash, which="another"), fight.dues()) == (nothing, nothing, ["ask:1"])
    assert (withdraw(ash)[0], fight.dues(), withdraw(ash)) == (200, [], nothing)

    ask(ash, "ball pidgey 1")
    fight("yes")
    assert withdraw(ash) == nothing


def test_one_link_past_its_limits_is_refused_and_the_others_are_not(served):
    ash, misty = served.trainers.values()

    assert 429 in [ask(ash, "next")[0] for _ in range(limits.ASKS_AT_ONCE * 2)]
    assert ask(misty, "next")[0] == 400
    with ExitStack() as pages:
        for _ in range(limits.PAGES_A_LINK):
            pages.enter_context(closing(Events(f"{ash}/events"))).next()
        assert fetch(f"{ash}/events")[0] == 429
        assert pages.enter_context(closing(Events(f"{misty}/events"))).next()


def test_a_replaced_link_stops_at_once_and_the_others_go_on(served, fight):
    old = served.trainers["Ash"]
    with closing(Events(f"{old}/events")) as events:
        events.next()

        new = fight.result("players ash new", "link")

        assert (events.next(), fetch(old)[0], fetch(new)[0], fetch(served.table)[0]) == (None, 404, 200, 200)
    fight("players ash off")
    assert fetch(new)[0] == 404
    assert "Another Tallgrass" in fight.refusal("players off")
    assert "Another Tallgrass" in fight.refusal("players lan")


def test_a_link_follows_its_trainer_through_a_new_name_and_passes_to_nobody_else(served, fight):
    brock = fight.result("trainer Brock; players brock", "link")
    fight("set brock name=Flint; set flint name=Rocky")
    assert state(brock)["you"]["trainer"] == "Rocky"

    fight("undo; undo; undo; trainer Dawn")

    assert fetch(brock)[0] == 404
    dawn = fight.result("players dawn", "link")
    assert (state(dawn)["you"]["trainer"], fetch(brock)[0]) == ("Dawn", 404)


def test_links_outlast_a_restart_and_are_in_no_export_copy_or_output(served, fight, home, shell, tmp_path):
    fetch(served.table), ask(served.trainers["Ash"], "nonsense")
    printed = served.stop()
    shell("sessions", "export", "Campaign", "out.json")
    shell("sessions", "copy", "Campaign", "Twin")

    with Served(home) as again:
        assert again.links == served.links
    keys = [key_of(link) for link in (served.table, *served.trainers.values())]
    holding = [path for path in tmp_path.rglob("*") if path.is_file() and any(k in path.read_text() for k in keys)]
    assert (holding, (tmp_path / "out.json").exists()) == ([fight.workspace.session.folder / "links"], True)
    assert (holding[0].stat().st_mode & 0o077, any(key in printed for key in keys)) == (0, False)
    assert "ssh -L" in printed


def test_a_session_that_cannot_be_read_is_said_to_be_stale_without_its_path(served, fight):
    current = fight.workspace.session.folder / "current.json"
    good, before = current.read_bytes(), state(served.table)

    current.write_bytes(b"{")
    assert state(served.table) == before | {"stale": True}
    assert ask(served.trainers["Ash"], "recall eevee")[0] == 409
    current.write_bytes(good)
    assert state(served.table) == before


def test_it_stops_when_its_session_is_renamed(served, shell):
    shell("sessions", "rename", "Campaign", "Kanto")

    assert (served.process.wait(20), "renamed" in served.process.communicate()[1]) == (1, True)


def test_a_port_in_use_is_refused_in_a_sentence(fight, shell):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = shell("players", "--web", "--port", taken.getsockname()[1])

    assert (done.returncode, "already in use" in done.stderr, done.stdout) == (1, True, "")


def test_a_fainted_rows_bar_is_grey(served, fight):
    assert 'class="bar grey"' not in fetch(served.table)[1]
    fight("faint eevee")

    assert all('class="bar grey"' in fetch(link)[1] for link in (served.table, served.trainers["Ash"]))
