from tests.gm import text_of
from tracker.shell import output


def test_a_log_printed_in_parts_is_the_whole_log_in_order(gm, monkeypatch):
    monkeypatch.setattr(output, "_PARAGRAPHS_A_PART", 3)
    page = gm(*(f"note n°{number}" for number in range(10)), "log").page

    parts = list(output.page_parts(page))

    assert len(parts) == 4
    assert "\n".join(parts) == text_of(page(160))
