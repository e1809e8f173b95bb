"""The one way in which an effect's handlers are called."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Concatenate, Generic, ParamSpec, Protocol, TypeVar

from rules.poke5e.engine.effects.effect import Active, Hooks
from rules.poke5e.engine.records.modifiers import Modifiers

P = ParamSpec("P")
R = TypeVar("R")


class _Modifiable(Protocol):
    modifiers: Modifiers


T = TypeVar("T", bound=_Modifiable)


class Event(Generic[P, R]):
    """Handlers take their turns by `Active.rank`, which is the order in which `active_on` gives effects."""

    def __call__(self, handler: Callable[Concatenate[Active, P], R]) -> Hooks:
        """Return a handler as an `Effect` takes it. Join several with `|`."""
        return {self: handler}

    def handlers(self, effects: Iterable[Active]) -> Iterable[tuple[Active, Callable[..., Any]]]:
        return ((me, me.effect.hooks[self]) for me in effects if self in me.effect.hooks)

    def fire(self, effects: Iterable[Active], /, *args: P.args, **kwargs: P.kwargs) -> None:
        for me in effects:
            if self in me.effect.hooks:
                me.effect.hooks[self](me, *args)

    def answers(self, effects: Iterable[Active], /, *args: P.args, **kwargs: P.kwargs) -> Iterator[tuple[Active, R]]:
        """Yield each effect that has an answer, with that. None is asked before it is needed."""
        for me in effects:
            if self in me.effect.hooks and (answer := me.effect.hooks[self](me, *args)):
                yield me, answer

    def first(self, effects: Iterable[Active], /, *args: P.args, **kwargs: P.kwargs) -> Active | None:
        for me in effects:
            if self in me.effect.hooks and me.effect.hooks[self](me, *args):
                return me
        return None


class Rewrite(Event[P, R]):
    """Each handler's last argument is the answer so far, so the last in rank has the last word."""

    def result(self, effects: Iterable[Active], /, *args: P.args, **kwargs: P.kwargs) -> R:
        *about, answer = args
        for me in effects:
            if self in me.effect.hooks:
                answer = me.effect.hooks[self](me, *about, answer)
        return answer  # type: ignore[return-value]


class Phase(Event[[T], object]):
    """Handlers only add modifiers, and see none of them before the phase has finished. So their order cannot matter."""

    def gather(self, effects: Iterable[Active], subject: T) -> None:
        for me in effects:
            if self in me.effect.hooks:
                subject.modifiers.source = me
                me.effect.hooks[self](me, subject)
