"""A page's stream: when it is open, and what the page says while it is not."""

from itertools import pairwise

from tests.web.browser.pages import expect, row, send
from tests.web.rig import PHONE, TV, Served

# Playwright keeps every tab visible, so this says what the browser would.
SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# `tries()` waits until every try has been answered, and gives the second at which each was made.
TRIES = """() => {
  const [Source, fetched, tries, pending] = [EventSource, fetch, [], new Set()];
  window.EventSource = function (url) {
    const source = new Source(url);
    tries.push(Date.now() / 1000);
    const { promise, resolve } = Promise.withResolvers();
    source.addEventListener("message", resolve);
    source.close = () => resolve(Source.prototype.close.call(source));
    pending.add(promise);
    return source;
  };
  window.fetch = (...given) => {
    const answer = fetched(...given);
    pending.add(answer.catch(() => null));
    return answer;
  };
  window.tries = async () => {
    for (const one of pending) await one;
    return tries;
  };
}"""


def stop_the_clock(page):
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.reload()
    page.evaluate(TRIES)


def tries_in(page, seconds):
    for _ in range(seconds):
        page.evaluate("() => tries()")
        page.clock.run_for(1000)
    return page.evaluate("() => tries()")


def is_dimmed(page):
    return page.locator("main").evaluate("one => getComputedStyle(one).opacity < 1")


def test_with_eight_tabs_a_request_goes_through_and_a_tab_catches_up_when_shown(served, fight, visit):
    tabs = [visit(served.trainers["Ash"], PHONE)]
    for _ in range(7):
        tabs[-1].evaluate(SET_HIDDEN, True)
        tabs.append(visit(served.trainers["Ash"], beside=tabs[0]))
    first, last = tabs[0], tabs[-1]

    send(last, "Poké Ball", roll="1")
    assert fight.dues() == ["ask:1"]

    fight("set pidgey name=Gale")
    expect(row(last, "Gale")).to_have_count(1)
    assert "Gale" not in first.content()
    first.evaluate(SET_HIDDEN, False)
    expect(row(first, "Gale")).to_have_count(1)
    expect(first.locator("#link")).to_be_hidden()
    assert not is_dimmed(first)


def test_a_hidden_tab_neither_retries_nor_warns_and_is_not_current_until_it_has_heard(served, visit):
    tv, held = visit(served.table, TV), []
    stop_the_clock(tv)

    tv.evaluate(SET_HIDDEN, True)
    tv.evaluate("() => ['offline', 'online'].forEach((kind) => dispatchEvent(new Event(kind)))")
    tv.clock.run_for(60_000)
    assert tv.evaluate("() => tries()") == []

    tv.route("**/updates*", lambda route: held.append(route))
    with tv.expect_request("**/updates*"):
        tv.evaluate(SET_HIDDEN, False)
    assert (is_dimmed(tv), tv.locator("#link").is_visible()) == (True, False)
    tv.clock.run_for(1000)
    expect(tv.locator("#link")).to_have_text("Catching up…")

    held[0].continue_()
    expect(tv.locator("#link")).to_be_hidden()
    assert not is_dimmed(tv)


def test_a_revoked_link_says_so_once_and_seldom_tries_again(served, fight, visit):
    phone = visit(served.trainers["Ash"], PHONE)
    stop_the_clock(phone)
    fight("players ash off")
    expect(phone.locator("#link")).to_contain_text("no longer works")
    phone.locator("#link").evaluate("one => { window.said = one.firstChild }")

    assert len(tries_in(phone, 35)) == 1
    assert phone.evaluate("() => said.isConnected")


def test_tries_at_a_server_that_is_down_slow_to_one_in_four_seconds(fight, home, visit):
    with Served(home, "--port", "0") as served:
        tv = visit(served.table, TV)
        stop_the_clock(tv)
    expect(tv.locator("#link")).to_contain_text("Out of date")

    tries = tries_in(tv, 15)

    assert [round(later - sooner) for sooner, later in pairwise(tries)] == [2, 4, 4, 4]
