"""A trainer of each path is raised from level 1 to 20. The tables are typed from the rules."""

import pytest

from rules.poke5e.engine.effects.talents import every_talent, talents_of
from tests.rules.poke5e.talents.conftest import SCORES

LEVELS = (2, 5, 9, 15)
CLASS = {10: "trainers-resolve", 13: "pokemon-tracker", 20: "master-trainer"}
POINTS = (4, 8, 12, 16, 19)

# Each path's features at levels 5, 9 and 15. At level 2 it has the one that bears its name.
PATHS_2024 = {
    "ace-trainer": "battle-master tactical-mastery rapid-switching",
    "hobbyist": "versatile generalist multitalented",
    "poke-mentor": "retention cheerleader master-teacher",
    "researcher": "analyst evolution-expert professor",
    "pokemon-collector": "gotta-catch-em-all disciplined-strikes expert-tracker",
    "nurse": "pokechef field-medic tip-top-shape",
    "type-master": "drawing-power storing-power releasing-power",
    "commander": "follow-me show-me-what-youve-got were-a-team",
    "grunt": "dark-advantage sinister-dodge nefarious-stagger",
    "tactician": "directed-strike raise-your-defenses not-this-time",
    "ranger": "capture-styler partners poke-assist",
    "guru": "mind body spirit",
    "pokemon-breeder": "tender-love-and-care good-genes enhanced-diversity",
}
PATHS_2018 = PATHS_2024 | {
    "ace-trainer": "battle-master max-potential rapid-switching",
    "hobbyist": "versatile many-faces skill-switch",
    "poke-mentor": "pokechef cheerleader master-teacher",
    "pokemon-collector": "gotta-catch-em-all catching-expert disciplined-strikes",
    "nurse": "pure-heart healing-spirit joy",
    "grunt": "dark-advantage sinister-dodge copy-meowth",
    "ranger": "deep-connection strong-bond best-friends",
    "pokemon-breeder": "tender-love-and-care good-genes master-of-traits",
}
CHOICES_2024 = {"tactical-mastery": "dex", "storing-power": "fire", "partners": "U"}
CHOICES_2018 = {
    "max-potential": "speed",
    "many-faces": "mind",
    "skill-switch": "ac-up",
    "researcher": "int",
    "storing-power": "fire",
}
COMES_WITH = {"grunt": "sabotage", "many-faces": "mind"}


def held(gm, rows):
    play = gm.workspace.draft()
    own = {path: talents_of(play, play.table.numbered(str(row))).own for path, row in rows.items()}
    return {path: {one.id for one in talents if one.kind != "specialization"} for path, talents in own.items()}


@pytest.mark.parametrize(
    ("year", "rules", "paths", "choices"),
    [("2024", "5e", PATHS_2024, CHOICES_2024), ("2018", "5e-2018", PATHS_2018, CHOICES_2018)],
    ids=["2024", "2018"],
)
def test_each_level_brings_just_its_features_and_its_dues(gm, year, rules, paths, choices):
    assert {one.id for one in every_talent(year, "path")} == set(paths)
    rows = {path: row for row, path in enumerate(paths, 1)}
    gains = {path: dict(zip(LEVELS, (path, *later.split()), strict=True)) | CLASS for path, later in paths.items()}
    expected = {path: set() for path in paths}
    gm(f"new paths {rules}")
    gm("; ".join(f"trainer T{row} lv=1 hp=8 {SCORES} path={path} specializations=fire" for path, row in rows.items()))
    gm(f"add rattata name=U owner={rows['ranger']} lv=1")
    assert (held(gm, rows), gm.dues()) == (expected, [])

    for level in range(2, 21):
        gm("; ".join(f"level {row}" for row in rows.values()))
        answers = {}
        for path, row in rows.items():
            gained = gains[path].get(level)
            expected[path] |= {gained, COMES_WITH.get(gained)} - {None}
            if gained in choices:
                answers[f"choice:{row}"] = f"set {row} choice.{gained}={choices[gained]}"
            elif level in POINTS:
                answers[f"points:{row}"] = f"set {row} {'str' if level < 12 else 'int'}=+2"
        assert sorted(gm.dues()) == sorted(answers), level
        if answers:
            gm("; ".join(answers.values()))
        assert (held(gm, rows), gm.dues()) == (expected, []), level
