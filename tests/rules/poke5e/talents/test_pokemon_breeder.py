from rules.poke5e.engine.effects.talents import features_of


def test_what_depends_on_a_hatchling_is_left_to_the_gm_in_each_edition():
    for year, last in (("2024", "enhanced-diversity"), ("2018", "master-of-traits")):
        left = {one.id: one.level for one in features_of(year, "pokemon-breeder") if one.manual}
        assert left == {"good-genes": 9, last: 15}
