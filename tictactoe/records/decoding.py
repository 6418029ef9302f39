"""A file's bytes as text, or the name of what they are instead."""

import codecs
import encodings
import re
from encodings.aliases import aliases

from charset_normalizer import from_bytes

from tictactoe.errors import InvalidRecord

_EXPORT = "Save the game as SGF, and open that."
_NOT_READ = {
    rb"\xffRenLib": f"a RenLib library (.lib), which is not read. {_EXPORT}",
    rb"\x04\x22\x4d\x18": f"LZ4 data, such as a database of Yixin or Rapfi (.db), which is not read. {_EXPORT}",
    rb"PK\x03\x04": "a ZIP archive or an office document. Take the record out of it first.",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": "a gzip, 7z or RAR archive. Take the record out of it first.",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP": f"a picture (PNG, JPEG, GIF or WebP), not a record. {_EXPORT}",
    rb"%PDF-": "a PDF document. Copy the moves out of it.",
    rb"\{\\rtf": "rich text (RTF). Save it as plain text.",
}
# Those that records are known to come in. Among all encodings, a short file in GBK is nearly always mistaken.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "gb18030"]
_CA = re.compile(rb"(?<![A-Za-z])CA\s*+\[\s*+([\w.: -]{1,40})\]", re.IGNORECASE)


def text_of(file: bytes) -> str:
    for signature, kind in _NOT_READ.items():
        if re.match(signature, file, re.DOTALL):
            raise InvalidRecord(f"The file is {kind}")
    if encoding := _declared_encoding(file):
        try:
            # A stray byte does no harm in a title or a comment. Where it does, the reader says so.
            text = file.decode(encoding, "surrogateescape")
        except (UnicodeError, LookupError):
            raise InvalidRecord(f"The file is not text in {encoding}: save it as UTF-8.") from None
    elif (guess := from_bytes(file, cp_isolation=_ENCODINGS).best()) is not None:
        text = str(guess)
    else:
        raise InvalidRecord("The file is not text in a known encoding: save it as SGF, or as text in UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _declared_encoding(file: bytes) -> str | None:
    """By SGF's `CA`. It applies before parsing, since some encodings have a backslash or a bracket in a character."""
    if file.startswith(codecs.BOM_UTF8) or not (found := _CA.search(file)):
        return None
    name = encodings.normalize_encoding(found[1].decode().lower())
    # Python has codecs that are no character sets, and some of them take minutes over a large file.
    return name if name in aliases or name in aliases.values() else None
