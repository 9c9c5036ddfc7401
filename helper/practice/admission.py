"""Who may practise: the host, a phone that has scanned the QR code, and one that has been at a table."""

from flask import Response, abort, request

from helper.services import services
from helper.web import access, devices

_COOKIE = "kitgen-practice"
_COOKIE_SECONDS = 365 * 24 * 3600
_REFUSAL = "To practise, scan the QR code under Practice on the host's page."


def join_url() -> str:
    return f"{access.address_for_phones()}/practice/join/{services().practice.ticket()}"


def admit(ticket: str, response: Response) -> Response:
    if not access.is_secret(ticket, services().practice.ticket()):
        abort(403, _REFUSAL)
    devices.set_cookie(response, _COOKIE, ticket, _COOKIE_SECONDS)
    return response


def require_admitted() -> None:
    ticket = request.cookies.get(_COOKIE, "")
    if not (access.is_host() or access.is_secret(ticket, services().practice.ticket()) or access.visited_tables()):
        abort(403, _REFUSAL)
