"""A file's bytes as text. Nothing is guessed."""

import codecs
import re

import webencodings

from tictactoe.errors import InvalidRecord, quoted

_CA = re.compile(rb"(?:\]|\(\s*+;)\s*+CA\s*+\[\s*+([\w.: -]{1,40})\]", re.IGNORECASE)
_WAY_OUT = "name its encoding in the query, as in encoding=windows-1252 or encoding=gbk"


def text_of(file: bytes, encoding: str | None) -> str:
    """By its byte order mark, else in `encoding`, else in that of SGF's `CA`, else as UTF-8."""
    label = encoding or _declared_encoding(file) or "utf-8"
    try:
        text: str = webencodings.decode(file, label, errors="strict")[0]
    except LookupError:
        raise InvalidRecord(f"There is no encoding {quoted(label)}: {_WAY_OUT}.", "encoding") from None
    except UnicodeError:
        raise _not_text(label) from None
    if "\0" in text:
        raise _not_text(label)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _declared_encoding(file: bytes) -> str | None:
    """It applies before parsing, since some encodings have a backslash or a bracket in a character."""
    if file.startswith(codecs.BOM_UTF8):
        return None
    labels = sorted({label.decode().lower() for label in _CA.findall(file)})
    if not file.isascii() and len(set(map(webencodings.lookup, labels))) > 1:
        raise InvalidRecord(f"The file's games differ in CA: send them one by one, or {_WAY_OUT}.", "encoding")
    return labels[0] if labels else None


def _not_text(label: str) -> InvalidRecord:
    return InvalidRecord(
        f"The file is not text in {quoted(label)}: {_WAY_OUT}. Archives, pictures, and the libraries of RenLib and "
        "Yixin are not read: save the game as SGF.",
        "encoding",
    )
