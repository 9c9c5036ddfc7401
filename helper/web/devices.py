"""Which device a request is from, and whether it came through a proxy."""

import ipaddress
import re
import secrets
from urllib.parse import urlsplit

from flask import Response, request

from helper.services import services
from helper.web.network import as_address, is_loopback

LOCAL = "kitgen-local"  # In the link that the laptop's own browser opens, and then a cookie there.

_GUEST_COOKIE = "kitgen-guest"
_GUEST_ID_LENGTH = 16
_PROXY_HEADERS = ("HTTP_FORWARDED", "HTTP_X_FORWARDED", "HTTP_X_REAL_IP", "HTTP_VIA")


def peer() -> str:
    """Return the other end of the connection, which may be a proxy."""
    return request.remote_addr or ""


def host_name() -> str:
    return _name_in(request.host)


def is_forwarded() -> bool:
    return any(key.startswith(_PROXY_HEADERS) for key in request.environ)


def may_be_proxied() -> bool:
    """Some tunnels add no header, so with a public URL any request may have come through one."""
    return services().listen_address.public is not None or (is_loopback(peer()) and is_forwarded())


def device() -> str:
    """Return a name to count requests under. Behind a proxy a guest may forge it, so it grants nothing."""
    if not may_be_proxied():
        return peer()
    return f"{peer()} {_forwarded_address() or request.cookies.get(_GUEST_COOKIE, '')[:_GUEST_ID_LENGTH]}"


def mark_browser(response: Response) -> Response:
    """Where the proxy names no address, a cookie tells its guests apart."""
    if may_be_proxied() and not _forwarded_address() and _GUEST_COOKIE not in request.cookies:
        set_cookie(response, _GUEST_COOKIE, secrets.token_hex(_GUEST_ID_LENGTH // 2))
    if LOCAL in request.args:
        set_cookie(response, LOCAL, "1")
    return response


def set_cookie(response: Response, name: str, value: str, seconds: int | None = None) -> None:
    response.set_cookie(name, value, max_age=seconds, secure=_is_over_https(), httponly=True, samesite="Lax")


def _is_over_https() -> bool:
    """A browser that comes straight to the helper's own port would drop a `Secure` cookie."""
    public = services().listen_address.public
    if not (public and public.is_https):
        return False
    if is_forwarded() or host_name() == public.name:
        return True
    # A tunnel that rewrites `Host` and adds no header looks like the laptop's own browser.
    return is_loopback(host_name()) and LOCAL not in request.args and LOCAL not in request.cookies


def _forwarded_address() -> str:
    """Take the last, as the guest may have written the others. An IPv6 device has a whole /64 to pick from."""
    headers = request.headers
    standard = ",".join(re.findall(r'\bfor="?([^;,"]*)', headers.get("Forwarded", ""), re.IGNORECASE))
    last = (headers.get("X-Forwarded-For") or headers.get("X-Real-IP") or standard).rpartition(",")[2].strip()
    address = as_address(last) or as_address(_name_in(last))
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or address.packed[:8].hex())
    return str(address or "")


def _name_in(name_and_port: str) -> str:
    try:
        return (urlsplit(f"//{name_and_port}").hostname or "").rstrip(".")
    except ValueError:
        return ""
