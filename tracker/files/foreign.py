"""Files that `load` does not read, each named for what it is."""

import re
from pathlib import Path

from rules.text.refusal import Refusal

_AS_ROSTER = "put the party in a spreadsheet with columns such as Species, Level and HP"
_AS_TEXT = "save it as plain text or CSV, and load that"
# A pattern for the start of a file, what the file is then, and what to do. The first that fits is taken.
_BY_CONTENT = (
    (rb'\A\s*\{\s*"tallgrass"', "an exported session", "tallgrass sessions import takes it"),
    (rb"\A%PDF", "a PDF", _AS_ROSTER),
    (rb"\A(\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP)", "a picture", _AS_ROSTER),
    (rb"\A\{\\rtf", "rich text", _AS_TEXT),
    (rb"\ASQLite format", "a database", _AS_ROSTER),
    (rb"\A\x1f\x8b", "a compressed file", "unpack it, and load what is inside"),
    (rb'\A\s*[\[{].*"(writeKey|readKey)"', "a poke5e.app backup, which holds only secret access keys", _AS_ROSTER),
    (rb'\A\s*[\[{].*"(prototypeToken|exportSource|coreVersion|system)"\s*:', "a Foundry VTT export", _AS_ROSTER),
    (rb'\A\s*[\[{].*"(minLevel|higherLevels|nonCanon)"\s*:', "Pokémon 5e data", "tallgrass data import installs it"),
    (rb'\A\s*[\[{].*"(schema_version|attribs)"', "a Roll20 export", _AS_ROSTER),
    (rb'\A\s*[\[{].*"(ImprovedInitiative|InitiativeModifier)', "an Improved Initiative export", _AS_ROSTER),
    (rb'\A\s*(\{\s*"|\[\s*[\[{"])', "another app's export, in JSON", _AS_ROSTER),
    (rb"\A\s*<\?xml.*<root [^>]*(release|dataversion)=", "a Fantasy Grounds export", _AS_ROSTER),
    (rb"\A\s*<\?xml.*urn:schemas-microsoft-com:office:spreadsheet", "an XML spreadsheet", "save it as xlsx or CSV"),
    (rb"(?i)\A\s*<(!doctype html|html|table|meta)", "a web page", _AS_TEXT),
    (rb"\A\s*<\?xml", "another app's export, in XML", _AS_ROSTER),
    (rb"\Ahttps?://\S+\s*\Z", "only a link", "open it, and save the text that it shows"),
    (rb"\A([^|\n]*\|){4}[a-zA-Z0-9]+(,[a-zA-Z0-9]+)*(\|[^|\n]*){7}", "a packed Showdown team", "export it as text"),
)
_BY_MEMBER = {
    "word/document.xml": ("a Word document", _AS_TEXT),
    "ppt/presentation.xml": ("a PowerPoint presentation", _AS_TEXT),
    "Index/Document.iwa": ("an Apple Numbers or Pages file", "export it as xlsx or CSV, and load that"),
    "content.xml": ("an OpenDocument file that is no spreadsheet", _AS_TEXT),
}


def refuse_by_name(path: Path) -> None:
    """For the file that is not even to be opened."""
    if path.suffix.lower() == ".poke5e":
        raise Refusal(f"A .poke5e backup holds only secret access keys, so it was not read: {_AS_ROSTER}.")


def refuse_by_content(name: str, content: bytes) -> None:
    start = content[:200_000].removeprefix(b"\xef\xbb\xbf")
    for pattern, what, advice in _BY_CONTENT:
        if re.match(pattern, start, re.DOTALL):
            raise Refusal(f"{name} is {what}, and load does not read it: {advice}.")


def other_archive(name: str, members: list[str]) -> Refusal:
    """Return the refusal for a zip file that is no workbook."""
    unknown = ("a zip archive", "unpack it, and load what is inside")
    what, advice = next((found for member, found in _BY_MEMBER.items() if member in members), unknown)
    return Refusal(f"{name} is {what}, and load does not read it: {advice}.")
