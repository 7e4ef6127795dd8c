"""The fake's constants, errors and small types."""

import asyncio
import json
import time
import zlib
from dataclasses import dataclass, field
from datetime import UTC, datetime

from aiohttp import web

GUILDS, GUILD_MESSAGES, DIRECT_MESSAGES, MESSAGE_CONTENT = 1, 1 << 9, 1 << 12, 1 << 15
EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
VIEW_CHANNEL, SEND_MESSAGES, EMBED_LINKS, ATTACH_FILES = 1 << 10, 1 << 11, 1 << 14, 1 << 15
READ_HISTORY, CREATE_THREADS, SEND_IN_THREADS = 1 << 16, 1 << 35, 1 << 38
ADMINISTRATOR, MANAGE_GUILD = 1 << 3, 1 << 5
PERMISSIONS = VIEW_CHANNEL | SEND_MESSAGES | EMBED_LINKS | ATTACH_FILES | READ_HISTORY
PERMISSIONS |= CREATE_THREADS | SEND_IN_THREADS
PUBLIC_THREAD, PRIVATE_THREAD = 11, 12
REQUESTS_A_SECOND = 50
MAX_FILE = 10 << 20
LOCALES = {
    "id",
    "da",
    "de",
    "en-GB",
    "en-US",
    "es-ES",
    "es-419",
    "fr",
    "hr",
    "it",
    "lt",
    "hu",
    "nl",
    "no",
    "pl",
    "pt-BR",
    "ro",
    "fi",
    "sv-SE",
    "vi",
    "tr",
    "cs",
    "el",
    "bg",
    "ru",
    "uk",
    "hi",
    "th",
    "zh-CN",
    "ja",
    "zh-TW",
    "ko",
}
# Callback type -> (schema, interaction types that may be answered with it).
CALLBACKS = {
    4: ("CreateMessageInteractionCallbackRequest", {2, 3, 5}),
    5: ("CreateMessageInteractionCallbackRequest", {2, 3, 5}),
    6: ("UpdateMessageInteractionCallbackRequest", {3, 5}),
    7: ("UpdateMessageInteractionCallbackRequest", {3, 5}),
    8: ("ApplicationCommandAutocompleteCallbackRequest", {4}),
    9: ("ModalInteractionCallbackRequest", {2, 3}),
}


class ApiError(Exception):
    """An error reply. `blame` says that the bot, not its circumstances, is at fault."""

    def __init__(self, status, code, message, blame=True):
        self.status, self.code, self.message, self.blame = status, code, message, blame


def require(ok, why):
    if not ok:
        raise ApiError(400, 50035, f"Invalid Form Body: {why}")


def now():
    return datetime.now(UTC).isoformat(timespec="microseconds")


def walk(components):
    """Yield every component of a tree, parents first."""
    for c in components or []:
        yield c
        yield from walk(c.get("components"))
        yield from walk([c[k] for k in ("accessory", "component") if c.get(k)])


def reply(body, status=200, headers=None):
    # discord.py needs the content type without a charset, and takes a 429 without Via for a ban.
    headers = {"Via": "1.1 fake", **(headers or {})}
    if body is None:
        return web.Response(status=204, headers=headers)
    return web.Response(
        body=json.dumps(body).encode(), status=status, headers=headers, content_type="application/json"
    )


def compressor(kind):
    """Return a function that encodes one gateway payload for this transport compression."""
    if kind == "zlib-stream":
        z = zlib.compressobj()
        return lambda text: z.compress(text.encode()) + z.flush(zlib.Z_SYNC_FLUSH)
    if kind == "zstd-stream":  # One endless frame of stored blocks: valid zstd with no library.
        header = [b"\x28\xb5\x2f\xfd\x00\x58"]

        def encode(text):
            data, out = text.encode(), header.pop() if header else b""
            for i in range(0, len(data), 1 << 16):
                block = data[i : i + (1 << 16)]
                out += (len(block) << 3).to_bytes(3, "little") + block
            return out

        return encode
    return lambda text: text


@dataclass
class Interaction:
    id: str
    type: int
    user: dict
    channel: dict
    source: dict | None  # The message whose component was used.
    created: float = field(default_factory=time.monotonic)
    response: dict | None = None  # The bot's callback; None means "This interaction failed".
    latency: float | None = None
    message: dict | None = None  # What @original refers to, as it now stands.
    followups: list = field(default_factory=list)


@dataclass
class Session:
    intents: int
    outbox: asyncio.Queue | None  # None while disconnected.
    shard: list
    log: list = field(default_factory=list)
