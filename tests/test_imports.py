from graphlib import TopologicalSorter

import grimp


def test_no_modules_import_one_another_in_a_circle():
    graph = grimp.build_graph("rules", "saves", "tracker", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}

    order = list(TopologicalSorter(imports).static_order())  # It raises CycleError, naming the circle.

    assert order.index("rules.model.state") < order.index("tracker.running")
