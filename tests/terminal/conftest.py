from contextlib import ExitStack

import pytest

from tests.places import TALLGRASS
from tests.terminal.ptydrive import Term


@pytest.fixture
def terminal():
    """Start any program in a pty, and wait until its screen shows `ready`."""
    with ExitStack() as stack:

        def start(argv, ready, size=(80, 24), env=None):
            term = stack.enter_context(Term(list(map(str, argv)), *size, env=env))
            if ready:
                term.wait_for(ready)
            return term

        yield start


@pytest.fixture
def app(terminal, home):
    yield lambda *arguments, ready="\n >", **more: terminal([TALLGRASS, *arguments], ready, **more)
    assert not (home / "errors.log").exists(), (home / "errors.log").read_text()
