"""The line of authorized_keys that gives a player one session's screen, and nothing else."""

import re
import shlex
from pathlib import Path

from rules.text.refusal import Refusal
from rules.text.words import clean
from saves.disk.files import read_at_most

_PUBLIC_KEY = re.compile(r"(?:ssh|ecdsa|sk)-[\w@.-]+ [A-Za-z0-9+/]+=*(?: [^\r\n\0]*)?")


def public_key(path: Path) -> str:
    key = read_at_most(path, 1).decode(errors="replace").strip()
    if not _PUBLIC_KEY.fullmatch(key):
        raise Refusal(f"{clean(path.name)} is not one public SSH key: name the player's file that ends in .pub.")
    return clean(key)


def authorized_line(program: Path, home: Path, session: str, key: str) -> str:
    """The command is quoted twice: for the account's shell, and for sshd, whose only escape is \\"."""
    command = shlex.join([str(program), "--home", str(home), "--session", session, "players"])
    if "\n" in command or "\r" in command:
        raise Refusal("A path with a line break cannot go in authorized_keys: move it, or use --home.")
    for_sshd = command.replace('"', '\\"')
    return f'restrict,pty,command="{for_sshd}" {key}'
