"""A real browser, as a TV."""

from tests.web.browser.pages import expect, row
from tests.web.rig import TV, Served

SMALL_TV = {"width": 1366, "height": 768}
OUT_OF_VIEW = """() => {
  const frame = document.querySelector("#order").getBoundingClientRect();
  const boxes = [...document.querySelectorAll("#order > li")].map((one) => one.getBoundingClientRect());
  const isCut = (box) => box.left < frame.left - 1 || box.right > frame.right + 1 || box.bottom > innerHeight;
  return boxes.filter(isCut).length;
}"""
SMALLEST_TYPE = """() => Math.min(...[...document.querySelectorAll("header *, main *")]
  .filter((one) => one.textContent.trim()).map((one) => parseFloat(getComputedStyle(one).fontSize)))"""
TALLEST_IN_EMS = "all => Math.max(...all.map((one) => one.offsetHeight / parseFloat(getComputedStyle(one).fontSize)))"


def size_of(locator):
    return locator.evaluate("one => parseFloat(getComputedStyle(one).fontSize)")


def test_a_tv_shows_twenty_fighters_large_and_the_bench_gives_way(gm, home, visit):
    for name in ("Ash", "Misty", "Brock", "Dawn"):
        gm(f"trainer {name} lv=9 hp=30 init=9; add 6 eevee owner={name} lv=5 hp=30")
    gm("add 12 pidgey hp=9 init=5; next; fly pidgey-l 6m; faint eevee-b")
    with Served(home, "--port", "0") as served:
        tv = visit(served.table, TV)

        expect(tv.locator("#order > li")).to_have_count(20)
        assert (tv.evaluate(OUT_OF_VIEW), size_of(row(tv, "Pidgey L")) > 34) == (0, True)
        expect(row(tv, "Pidgey L").get_by_text("↑6 m")).to_be_in_viewport(ratio=0.99)
        expect(tv.locator("#bench small")).to_have_text(["4 of 5 ready", *["5 of 5 ready"] * 3])
        expect(tv.locator("#bench small").last).to_be_in_viewport(ratio=0.99)
        expect(tv.locator("#bench").get_by_text("Eevee C")).to_be_hidden()

        tv.set_viewport_size(SMALL_TV)
        gm(f"set eevee-a name={'W' * 40}; status wild poisoned; status wild frightened")
        gm(*(f"status 2 {status}" for status in ("poisoned", "frightened", "restrained", "prone", "blinded")))

        expect(row(tv, "WWW").locator("em")).to_have_count(5)
        assert (tv.evaluate(OUT_OF_VIEW), tv.evaluate(SMALLEST_TYPE) >= 11) == (0, True)
        assert tv.locator("#order em").evaluate_all(TALLEST_IN_EMS) < 2


def test_in_a_crowd_a_tv_keeps_the_turn_in_sight_and_counts_the_rest(served, fight, visit):
    tv = visit(served.table, {"viewport": SMALL_TV})

    fight("add 100 rattata hp=9 init=25")

    expect(tv.locator("#order > li")).to_have_count(104)
    expect(tv.locator("[aria-current]")).to_contain_text("Ash")
    expect(tv.locator("[aria-current]")).to_be_in_viewport(ratio=0.99)
    expect(tv.locator("#more")).to_have_text(f"{tv.evaluate(OUT_OF_VIEW)} more out of view")
    assert tv.evaluate(SMALLEST_TYPE) >= 11


def test_a_catch_is_announced_once_and_a_fight_ends_with_its_result(served, fight, visit):
    tv = visit(served.table, TV)
    caught, heading, log = tv.locator("#caught"), tv.locator("h1"), tv.locator("#log")
    fight("faint ash")
    expect(heading).to_have_text("Eevee’s turn")
    expect(tv.locator("[aria-current]")).to_contain_text("Eevee")

    fight("befriend pidgey by=misty")
    expect(caught).to_be_visible()
    fight("undo")
    expect(row(tv, "Pidgey")).to_contain_text("wild")
    assert caught.is_hidden()

    fight("redo; add zubat lv=2 sr=1 hp=9; hit zubat 9")
    expect(tv.locator("#spoken")).to_contain_text("Zubat faints.")
    fight("hide zubat")
    expect(row(tv, "Zubat")).to_have_count(0)
    assert "Zubat" not in tv.content()

    xp = fight.result("reveal zubat; end", "xp")
    expect(heading).to_have_text("Victory!")
    expect(tv.locator(".then")).to_have_text(f"{xp} XP · Caught Pidgey")
    expect(log.get_by_text("Zubat faints.")).to_be_in_viewport()

    for line, joins in (("undo", 1), ("hide pidgey", 0), ("reveal pidgey", 1)):
        fight(line)
        expect(heading).to_have_text("Eevee’s turn")
        expect(log.get_by_text("Pidgey joins Misty!")).to_have_count(joins)
        assert caught.is_hidden()


def test_a_heist_has_no_turn_order_and_its_rows_are_labelled(gm, home, visit):
    gm("new Heist rocket; trainer Dawn; add ekans owner=dawn; harm dawn +1")
    with Served(home, "--port", "0") as served:
        tv = visit(served.table, TV)
        gm("add zubat owner=dawn")

        expect(tv.locator("#fight h2")).to_have_text("Who is here")
        expect(tv.locator("#order em")).to_have_text(["Harm 1/3", "Affection ●●○○○○"])
        expect(tv.locator("#bench").get_by_text("Zubat")).to_be_visible()
