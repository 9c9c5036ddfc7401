"""Text from the bytes of a file, however it was saved."""

from charset_normalizer import from_bytes

from kitgen.messages.errors import BadInput


def decode_text(data: bytes) -> str:
    """Read UTF-8, UTF-16 or Windows-1252, and make every kind of line ending plain."""
    found = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0).best()
    if found is None:
        raise BadInput("The file is not text in UTF-8, UTF-16 or Windows-1252. Save it as plain text, in UTF-8.")
    # Windows doubles the return when a program writes its own line endings to a text file.
    return str(found).replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
