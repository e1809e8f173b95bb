"""Which functions of the 5e declarations some play enters. Lambdas count, and comprehensions do not."""

import pkgutil
from cProfile import Profile
from importlib import import_module
from inspect import CO_OPTIMIZED, iscode

PACKAGES = ("rules.poke5e.moves", "rules.poke5e.abilities", "rules.poke5e.items", "rules.poke5e.talents")


def _modules():
    for package in map(import_module, PACKAGES):
        yield from (import_module(one.name) for one in pkgutil.walk_packages(package.__path__, f"{package.__name__}."))


def _functions_in(code):
    for inner in filter(iscode, code.co_consts):
        if inner.co_flags & CO_OPTIMIZED and (inner.co_name == "<lambda>" or inner.co_name.isidentifier()):
            yield inner
        yield from _functions_in(inner)


def _profiler():
    return Profile(builtins=False, subcalls=False)


def _entered(profiler):
    """Code objects in two files can be equal, so each goes with its file."""
    return {(entry.code.co_filename, entry.code) for entry in profiler.getstats()}


class Entered:
    """Make it before any declaration is imported, so that those which run on import, to build others, are left out."""

    def __init__(self):
        with _profiler() as importing:
            compiled = [module.__loader__.get_code(module.__name__) for module in _modules()]
        every = {(code.co_filename, code) for module in compiled for code in _functions_in(module)}
        self.builders = every & _entered(importing)
        self.wanted = every - self.builders
        self.playing = _profiler()  # Play inside `with` this.

    def report(self):
        """Yield each function that was missed, and then the share that was not."""
        missed = self.wanted - _entered(self.playing)
        for file, line, name in sorted((file, code.co_firstlineno, code.co_qualname) for file, code in missed):
            yield f"{file}:{line} {name}"
        share = 1 - len(missed) / len(self.wanted)
        yield f"Entered {share:.1%} of {len(self.wanted):,} functions; {len(self.builders)} others ran on import."
