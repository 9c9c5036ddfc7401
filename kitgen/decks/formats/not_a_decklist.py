"""Telling a file that is no decklist, such as a picture or a link, and saying what to do."""

import re

from kitgen.messages.errors import BadInput

HOW_TO_WRITE = "Save it as plain text, with lines like “4 Lightning Bolt”."
_EXPORT = "Open the deck on its site, choose Export or Download, and use that text or file."
_COPY = "Copy its list of cards into a text file, with lines like “4 Lightning Bolt”."
_WORKBOOK = "This is a workbook, not a decklist. Save the sheet as CSV, or copy its cells and use that text."
_PICTURE = "This is a picture, not a decklist. Export the deck as text, or type lines like “4 Lightning Bolt”."
_DOCUMENT = f"This is a word processor's document, not a decklist. {HOW_TO_WRITE}"
ADDRESS = f"This is a web address, and decks are not downloaded. {_EXPORT}"

_BY_BYTES = (
    (rb"\s*%PDF-", f"This is a PDF, not a decklist. {_COPY}"),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0|....ftyp(?:hei|mif|avif)", _PICTURE),
    (rb"PK\x03\x04.*(?:word/|opendocument\.text)|\{\\rtf", _DOCUMENT),
    (rb"PK\x03\x04.*(?:xl/|\[Content_Types\]|opendocument\.spreadsheet|\.iwa)|\xd0\xcf\x11\xe0", _WORKBOOK),
    (
        rb"PK\x03\x04|\x1f\x8b|\xfd7zXZ|BZh[1-9]1AY|7z\xbc\xaf|Rar!\x1a",
        "This is a packed file or a workbook, not a decklist. Unpack it, or save the sheet as CSV.",
    ),
)
_BY_TEXT = (
    (r"<(?:.*<)?(?:workbook|office:document)\b", _WORKBOOK),
    (
        r"<(?:.*<)?(?:!doctype html|html|head|body|div|table|meta|script|p|ul)\b|(?:from: <saved|mime-version:)",
        f"This is a web page, not a decklist. {_EXPORT}",
    ),
    (r"<(?:.*<)?svg\b", _PICTURE),
    (r"\[internetshortcut\]", ADDRESS),
    (r'(?:\[\s*)?\{\s*"|\[\s*"', "This is JSON, not a decklist. Export the deck as text or CSV."),
)
_ADDRESS = re.compile(r"<?(?:(?:https?|ftp):[/\\]|www\.|[\w.-]{1,80}\.(?:com|net|org|gg|io|app)[/\\])\S*", re.I)
_CONTROL = re.compile(r"[\0-\x08\x0e-\x19]")
_HEAD = 4096


def is_address(text: str) -> bool:
    return bool(_ADDRESS.fullmatch(text))


def refuse_foreign_bytes(data: bytes) -> None:
    for pattern, message in _BY_BYTES:
        if re.match(pattern, data[:_HEAD], re.DOTALL):
            raise BadInput(message)


def refuse_foreign_text(text: str) -> None:
    head = text.lstrip()[:_HEAD]
    for pattern, message in _BY_TEXT:
        if re.match(pattern, head, re.DOTALL | re.IGNORECASE):
            raise BadInput(message)
    if len(_CONTROL.findall(head)) * 50 > len(head):
        raise BadInput(f"The decklist is not text. {HOW_TO_WRITE}")
