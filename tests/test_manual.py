"""The manual's examples run, and say what the program says."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from rules.text.refusal import Refusal
from scripts.make_reference import PAGE, reference
from tests.gm import text_of
from tests.places import ROOT, TALLGRASS

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def pages_with(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if blocks(page, language)], ids=lambda page: page.name
    )


@pytest.fixture(autouse=True)
def examples(home):
    shutil.copytree(ROOT / "examples", "examples")


@pages_with("tallgrass")
def test_a_pages_lines_get_the_replies_shown_under_them(gm, page):
    for line, shown in re.findall(r"^> (.*)\n((?:[^>].*\n)*)", "".join(blocks(page, "tallgrass")), re.MULTILINE):
        try:
            reply = gm(line)
            said = reply.text or text_of(reply.page(200))
        except Refusal as refusal:
            said = str(refusal)
            assert shown, f"{line}: {said}"
        assert " ".join(shown.split()) in " ".join(said.split()), line


@pages_with("console")
def test_a_pages_shell_commands_print_what_is_shown_under_them(page):
    path = f"{Path(TALLGRASS).parent}:{os.environ['PATH']}"
    for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", "".join(blocks(page, "console")), re.MULTILINE):
        done = subprocess.run(["bash", "-c", command], env=os.environ | {"PATH": path}, capture_output=True, text=True)

        assert done.returncode == 0, f"{command}: {done.stderr}"
        assert " ".join(shown.split()) in " ".join(done.stdout.split()), command


@pytest.mark.parametrize("game", ["5e", "pte", "rocket"])
def test_each_games_example_loads(gm, game):
    gm(f"new Example {game}; load examples/{game}.txt")

    assert len(gm.state("combatants")) >= 5


def test_the_reference_is_that_of_the_command_table():
    assert PAGE.read_text(encoding="utf-8") == reference(), "run python -m scripts.make_reference"


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_declarations_in_adding_rules_load():
    """In a process of its own, since a declaration cannot be taken back."""
    (example,) = blocks(ROOT / "docs" / "adding-rules.md", "python")
    done = subprocess.run([sys.executable, "-c", example], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
