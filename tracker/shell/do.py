"""`tallgrass do`: lines from a script, with no screen."""

import sys
from collections.abc import Iterable, Iterator

from rules.text import limits
from rules.text.refusal import Refusal
from tracker.language.words import tidy
from tracker.running import Reply, run
from tracker.shell.output import page_parts, print_json, progress_line
from tracker.workspace import Workspace


def input_lines() -> Iterator[str]:
    """Yield the lines of standard input. One past the limit is refused at once, and its rest never held."""
    most = limits.LINE * 4 + 2
    while chunk := sys.stdin.buffer.readline(most):
        yield chunk.decode(errors="replace")
        while len(chunk) == most and not chunk.endswith(b"\n"):
            chunk = sys.stdin.buffer.readline(most)


def _finished(workspace: Workspace, line: str) -> tuple[Reply, Iterable[str]]:
    with progress_line() as workspace.progress:
        reply = run(workspace, line)
        text = reply.later(workspace.progress) if reply.later else reply.text
        return reply, page_parts(reply.page) if reply.page and not text else [text]


def do_lines(workspace: Workspace, lines: Iterable[str], as_json: bool, keep_going: bool) -> bool:
    """Run lines, printing each reply once it is saved, and return whether all of them ran."""
    all_ran = True
    for line in lines:
        try:
            if not tidy(line):
                continue
            reply, parts = _finished(workspace, line)
        except Refusal as refusal:
            all_ran = False
            if as_json:
                print_json({"ok": False, "error": str(refusal), "fix": refusal.fix})
            else:
                print(refusal, file=sys.stderr, flush=True)
            if keep_going:
                continue
            break
        if as_json:
            print_json({"ok": True, "text": "\n".join(parts), "result": reply.result or {}})
        else:
            for part in parts:
                print(part)
        if reply.quit:
            break
    return all_ran
