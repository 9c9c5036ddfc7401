"""Decks in XML: Cockatrice's .cod and MTGO's .dek."""

import re
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl, Locator

from defusedxml import DefusedXmlException

from kitgen.decks.formats.headings import zone_named
from kitgen.decks.formats.row import MAX_CARDS, MAX_LINE_LENGTH, DeckPart, Row, count_in, quoted, too_many
from kitgen.messages.errors import BadInput
from kitgen.messages.words import tidy

MTGO_COMMANDER = "16777728"  # The annotation of a commander, which MTGO keeps in the sideboard.
_START = re.compile(r"\s*<(?:\?xml|!|[a-z_][\w:-]*[\s>/])", re.IGNORECASE)
# The text is decoded already, whatever its declaration says.
_DECLARATION = re.compile(r"^(\s*)<\?xml[^>\n]*>", re.IGNORECASE)
_AGAIN = "Export the deck again, or as text."


def is_xml(text: str) -> bool:
    return bool(_START.match(text))


def read_rows(text: str) -> list[Row]:
    from defusedxml.sax import parseString  # Imported late, as it loads all of Python's HTTP client.

    handler = _Cards()
    try:
        parseString(_DECLARATION.sub(r"\1", text).encode(), handler, forbid_dtd=True)
    except DefusedXmlException:
        raise BadInput(f"The XML has a DOCTYPE or entities, which are never read. {_AGAIN}") from None
    except SAXParseException as error:
        cause = f"the XML is broken or cut off ({error.getMessage()})"
        raise BadInput(f"Line {error.getLineNumber()}: {cause}. {_AGAIN}") from None
    return handler.rows


class _Cards(ContentHandler):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self._zone: DeckPart | None = None  # None before the root.
        self._place = Locator()

    def setDocumentLocator(self, locator: Locator) -> None:
        self._place = locator

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        tag, values = name.casefold(), {key.casefold(): tidy(value[:MAX_LINE_LENGTH]) for key, value in attrs.items()}
        if self._zone is None:
            if tag not in ("cockatrice_deck", "deck"):
                raise BadInput("This XML is no deck of Cockatrice or MTGO. Export the deck as text.")
            self._zone = DeckPart.MAIN
        elif tag == "zone":
            self._zone = zone_named(values.get("name", "main")) or DeckPart.EXTRAS
        elif tag in ("card", "cards"):
            self._add(values, self._zone)

    def _add(self, values: dict[str, str], zone: DeckPart) -> None:
        line = self._place.getLineNumber() or 1
        written = values.get("number", values.get("quantity", "1"))
        count = count_in(written)
        if not values.get("name"):
            raise BadInput(f"Line {line}: the card has no name. Export the deck as text.")
        if count is None:
            raise BadInput(f"Line {line}: {quoted(written)} is not a number of cards. {_AGAIN}")
        if len(self.rows) == MAX_CARDS:
            raise too_many(line)
        if values.get("annotation") == MTGO_COMMANDER:
            zone = DeckPart.COMMANDER
        elif values.get("sideboard", "").casefold() == "true":
            zone = DeckPart.SIDEBOARD
        self.rows.append(Row(line=line, count=count, name=values["name"], zone=zone))
