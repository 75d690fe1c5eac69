"""The three routes: the page, its files, and the socket."""

import asyncio
import ipaddress
import json
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import Message
from starlette.websockets import WebSocket, WebSocketDisconnect

from onuw_rules import Rules, in_language
from onuw_rules.art import SCENERY, emblems
from onuw_rules.rooms.hall import THIS_MACHINE, Hall
from onuw_rules.rooms.page import language_of, page
from onuw_rules.rooms.phone import Phone
from onuw_rules.rooms.screens.door import Parting
from onuw_rules.text import message
from onuw_rules.text.catalogue import language_code

STATIC = Path(__file__).parent / "static"
LONGEST_HOST = 260
HOUSEHOLD_PREFIX = 64  # Bits. One household has a whole IPv6 network.
# Python takes these from the Windows registry, where any program may have changed them.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",  # So that after an upgrade no phone runs half-old scripts.
}


def create_app(hall: Hall) -> Starlette:
    """The language in use is for those browsers that ask for none that is known."""
    usual_language = language_code()
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        hall.open()
        yield
        hall.close()

    async def home(request: Request) -> HTMLResponse:
        with in_language(language_of(request, usual_language)):
            return HTMLResponse(page(), headers={"Vary": "Accept-Language"})

    async def socket(websocket: WebSocket) -> None:
        if _is_from_our_page(websocket):
            await websocket.accept()
            await _converse(hall, websocket, language_of(websocket, usual_language))
        else:
            await websocket.close()

    files = [
        Route("/drawings.js", Response(_drawings(hall.rules), media_type=MEDIA_TYPES[".js"])),
        Mount("/art", StaticFiles(directory=SCENERY)),
        Mount("/", StaticFiles(directory=STATIC)),
    ]
    routes = [
        Route("/", home),
        Mount("/static", routes=files),
        WebSocketRoute("/socket", socket),
    ]
    return Starlette(routes=routes, lifespan=lifespan)


def _drawings(rules: Rules) -> str:
    """A script with the emblems of every edition. They come at once, so a card never waits."""
    tables = {
        "roles": {role: emblems.of_role(role) for role in (*emblems.drawn_roles(), *rules.roles)},
        "families": {family: emblems.of_family(family) for family in rules.families},
        "hues": {team: emblems.hue(team) for team in rules.teams},
        "unknown": emblems.crest(""),
    }
    return "".join(f"export const {name} = {json.dumps(each)};\n" for name, each in tables.items())


def _is_from_our_page(websocket: WebSocket) -> bool:
    host, origin = (websocket.headers.get(name, "").lower() for name in ("host", "origin"))
    return len(host) <= LONGEST_HOST and origin in (f"http://{host}", f"https://{host}")


def _address(websocket: WebSocket) -> str:
    """Who is counted against the limits."""
    host = websocket.client.host if websocket.client else ""
    try:
        ip = ipaddress.ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(ip, ipaddress.IPv6Address):
        ip = ip.ipv4_mapped or ip
    if ip.is_loopback:
        return THIS_MACHINE
    if ip.version == 4:
        return str(ip)
    return str(ipaddress.IPv6Network((int(ip), HOUSEHOLD_PREFIX), strict=False))


async def _converse(hall: Hall, websocket: WebSocket, language: str) -> None:
    phone = Phone(_address(websocket), f"{websocket.headers['origin']}/", language)
    hall.connect(phone)
    deadline = asyncio.get_running_loop().call_later(
        hall.limits.unseated, _dismiss_if_unseated, phone
    )
    sending = asyncio.create_task(_send_the_outbox(phone, websocket))
    event: Message = {}
    try:
        while (event := await websocket.receive())["type"] == "websocket.receive":
            hall.hear(phone, event.get("text"))
            await asyncio.sleep(0)  # Let the answer out, and other phones in, before the next.
    finally:
        deadline.cancel()
        sending.cancel()
        # Only a closing frame comes with a reason, even if that is empty.
        hall.disconnect(phone, said_goodbye="reason" in event)


async def _send_the_outbox(phone: Phone, websocket: WebSocket) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # The phone hung up first.
        async for text in phone.outgoing():
            await websocket.send_text(text)
        await websocket.close()


def _dismiss_if_unseated(phone: Phone) -> None:
    if not phone.code:
        phone.dismiss(Parting("too-slow", message("rooms.too-slow")))
