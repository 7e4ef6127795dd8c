"""A small fake Discord (REST v10 and gateway) for testing a bot on 127.0.0.1.

    async with FakeDiscord() as fake:
        ann, bob = fake.add_user("ann", locale="ko"), fake.add_user("bob")
        # Start the bot with fake.token, fake.api_url (or fake.host) and fake.gateway_url.
        await fake.ready()
        fake.say(ann, f"!play <@{bob['id']}>")
        await fake.until(lambda: fake.messages(author=fake.bot))
        board = (await fake.slash(ann, "play", opponent=bob)).message
        await fake.click(bob, board, "cell:4")        # also select, submit, autocomplete
        fake.fail_next(429, path="/messages")         # also drop_gateway, delete_message, ...
        print(fake.messages(viewer=bob), fake.pings, fake.requests)
        assert not fake.violations                    # the bot broke none of Discord's rules

Something no Discord user could do (press a disabled button, run an unregistered
command) raises ValueError. Not modelled: roles, reactions, voice, polls,
user installs, Activities, HTTP-delivered interactions, and forums.
It follows Discord's documentation, and was never compared with the service.
"""

import asyncio
import copy
import time

from aiohttp import web

from .basics import (
    ADMINISTRATOR,
    DIRECT_MESSAGES,
    GUILD_MESSAGES,
    GUILDS,
    PRIVATE_THREAD,
    PUBLIC_THREAD,
    now,
)
from .gateway import Gateway
from .payloads import Payloads
from .routes import Routes
from .rules import Rules


class FakeDiscord(Payloads, Gateway, Rules, Routes):
    """One bot. `bucket=(n, seconds)` limits each method per channel; None lifts it.

    Set `replayed` to send that many events again on a resume, and `refuses_sessions` to answer every
    identify with an invalid session. `uploads_limited` and `most_threads` are a guild's limits.
    """

    def __init__(
        self,
        token="fake-token",
        *,
        message_content=True,
        heartbeat_ms=41250,
        ack_seconds=3.0,
        token_seconds=900.0,
        bucket=None,
        shards=1,
    ):
        self.token, self.message_content, self.heartbeat_ms = token, message_content, heartbeat_ms
        self.ack_seconds, self.token_seconds, self.bucket = ack_seconds, token_seconds, bucket
        self.users, self.channels, self.commands, self.files = {}, {}, {}, {}
        self.requests, self.violations, self.pings, self.gateway_log = [], [], [], []
        self._messages, self._private, self._interactions, self._sessions = {}, {}, {}, {}
        self._locales, self._permissions, self._windows, self._nonces = {}, {}, {}, {}
        self._faults, self._sockets, self._last_id = [], {}, 0
        self.shards, self.identifies_left, self.guild_locale = shards, 1000, "en-US"
        self.reset_ms, self.replayed, self.refuses_sessions = 86400000, 0, False
        self.uploads_limited, self.most_threads = False, 1000
        self._powers, self._granted, self._joined, self._recent = {}, set(), set(), []
        self._paused_until = 0
        self.guild_id = self._id()
        self.bot = self.add_user("bot", bot=True)
        self.owner = self.add_user("owner")
        self.give(self.owner, ADMINISTRATOR)
        self.channel = self.add_channel("general")

    async def __aenter__(self):
        app = web.Application(client_max_size=25 << 20)
        app.router.add_get("/", self._gateway)
        app.router.add_get("/attachments/{id}/{name}", self._download)
        app.router.add_route("*", "/api/v10{path:/.*}", self._rest)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        self.host = f"127.0.0.1:{self.port}"
        self.api_url, self.gateway_url = f"http://{self.host}/api/v10", f"ws://{self.host}"
        return self

    async def __aexit__(self, *_):
        await self.drop_gateway()
        await self._runner.cleanup()

    # ---- Setting the scene and looking at it

    def add_user(self, name, locale="en-US", bot=False):
        user = {
            "id": self._id(),
            "username": name,
            "global_name": None,
            "discriminator": "0",
            "avatar": None,
            "bot": bot,
            "flags": 0,
            "public_flags": 0,
            "primary_guild": None,
        }
        self.users[user["id"]], self._locales[user["id"]] = user, locale
        return user

    def give(self, user, bits, guild=None):
        """Set what a member may do, beyond what everybody may."""
        self._powers[guild or self.guild_id, user["id"]] = bits

    def grant(self, user, command):
        """Let a member use a command, as an admin does under Integrations."""
        self._granted.add((user["id"], command))

    def add_guild(self):
        return self._id()

    def threads(self):
        return [it for it in self.channels.values() if "thread_metadata" in it]

    def add_channel(self, name, parent=None, guild=None, private=False, id=None):
        """Add a text channel, or a thread of `parent`."""
        guild = parent["guild_id"] if parent else guild or self.guild_id
        channel = {"id": id or self._id(), "type": 0, "guild_id": guild, "name": name, "flags": 0}
        if parent:
            channel.update(
                type=PRIVATE_THREAD if private else PUBLIC_THREAD,
                parent_id=parent["id"],
                owner_id=self.owner["id"],
                message_count=0,
                member_count=1,
                thread_metadata={
                    "archived": False,
                    "locked": False,
                    "auto_archive_duration": 1440,
                    "archive_timestamp": now(),
                },
            )
        else:
            channel.update(position=len(self.channels), permission_overwrites=[], nsfw=False, parent_id=None)
        self.channels[channel["id"]] = channel
        self._dispatch("THREAD_CREATE" if parent else "CHANNEL_CREATE", channel, GUILDS)
        return channel

    def dm(self, user):
        """The direct-message channel between `user` and the bot."""
        for channel in self.channels.values():
            if channel.get("recipients") == [user]:
                return channel
        channel = {"id": self._id(), "type": 1, "flags": 0, "last_message_id": None, "recipients": [user]}
        return self.channels.setdefault(channel["id"], channel)

    def messages(self, channel=None, viewer=None, author=None):
        """A channel's messages as they now stand, oldest first, with `viewer`'s ephemeral ones."""
        return [
            m
            for m in self._messages.values()
            if m["channel_id"] == (channel or self.channel)["id"]
            and self._private.get(m["id"], viewer) == viewer
            and author in (None, m["author"])
        ]

    async def until(self, condition, timeout=10.0):
        """Wait for `condition()` to be truthy, and return its value."""
        deadline = time.monotonic() + timeout
        while not (value := condition()):
            if time.monotonic() > deadline:
                raise TimeoutError(f"condition not met; violations: {self.violations}")
            await asyncio.sleep(0.005)
        return value

    def connected(self):
        """The shard of each session that has a connection."""
        return sorted(s.shard for s in self._sessions.values() if s.outbox)

    async def ready(self, timeout=20.0):
        await self.until(lambda: len(self.connected()) >= self.shards, timeout)

    # ---- What users do

    def say(self, user, text, channel=None, reply_to=None):
        message = self._blank(channel or self.channel, user)
        message.update(content=text, mentions=self._mentioned(text))
        if self.bot in message["mentions"]:
            self._joined.add(message["channel_id"])
        if reply_to:
            reference = {"type": 0, "message_id": reply_to["id"], "channel_id": reply_to["channel_id"]}
            message.update(type=19, message_reference=reference, referenced_message=copy.deepcopy(reply_to))
        return self._publish(message)

    async def slash(self, user, command, /, channel=None, **options):
        """Run a registered command such as "game start"; pass a user option as the user itself."""
        channel = channel or self.channel
        self._check_offered(user, command.split()[0], channel)
        return await self._interact(2, user, channel, self._command_data(command, options))

    async def autocomplete(self, user, command, focused, /, channel=None, **options):
        return await self._interact(
            4, user, channel or self.channel, self._command_data(command, options, focused)
        )

    async def click(self, user, message, custom_id):
        button = self._find(user, message, custom_id, {2})
        data = {"component_type": 2, "custom_id": custom_id, "id": button["id"]}
        return await self._interact(3, user, self.channels[message["channel_id"]], data, message)

    async def select(self, user, message, custom_id, *values):
        """Choose values, or the ids of users or channels."""
        menu = self._find(user, message, custom_id, {3, 5, 8})
        channels = [it["id"] for it in self.channels.values() if it["type"] in menu.get("channel_types", [])]
        offered = {3: [o["value"] for o in menu.get("options", [])], 5: self.users, 8: channels}[menu["type"]]
        if not set(values) <= set(offered):
            raise ValueError(f"{values} not offered by {custom_id}")
        if not menu.get("min_values", 1) <= len(values) <= menu.get("max_values", 1):
            raise ValueError(f"{custom_id} does not take {len(values)} values")
        data = {
            "component_type": menu["type"],
            "custom_id": custom_id,
            "id": menu["id"],
            "values": list(values),
        }
        return await self._interact(3, user, self.channels[message["channel_id"]], data, message)

    async def submit(self, opened, values):
        """Submit the modal that answered `opened`. `values` maps custom_id to text or a list."""
        if not opened.response or opened.response["type"] != 9:
            raise ValueError("no modal is open")

        def fill(c):
            out = {k: c[k] for k in ("type", "id", "custom_id") if k in c}
            if "components" in c:
                out["components"] = [fill(child) for child in c["components"]]
            elif "component" in c:
                out["component"] = fill(c["component"])
            elif "custom_id" in c:
                value = values.get(c["custom_id"], (c.get("value") or "") if c["type"] == 4 else [])
                if not value and c.get("required") is not False or len(value) > (c.get("max_length") or 4000):
                    raise ValueError(f"the form would not accept {c['custom_id']}={value!r}")
                out["values" if isinstance(value, list) else "value"] = value
            return out

        modal = opened.response["data"]
        data = {"custom_id": modal["custom_id"], "components": [fill(c) for c in modal["components"]]}
        return await self._interact(5, opened.user, opened.channel, data, opened.source)

    # ---- Faults

    def fail_next(
        self, status, *, method=None, path="", times=1, code=0, retry_after=0.5, scope="user", applied=False
    ):
        """Fail requests whose path contains `path`. With `applied` they take effect all the same."""
        self._faults += [
            {
                "status": status,
                "method": method,
                "path": path,
                "code": code,
                "retry_after": retry_after,
                "scope": scope,
                "applied": applied,
            }
        ] * times

    async def drop_gateway(self, code=None):
        """Cut the connection, or close it with `code`. Events meanwhile are replayed on RESUME."""
        for session in self._sessions.values():
            session.outbox = None
        if code not in (None, 4000, 4001, 4002, 4005, 4008):
            self._sessions.clear()
        for ws, (transport, _) in list(self._sockets.items()):
            transport.abort() if code is None else await ws.close(code=code)

    def request_reconnect(self):
        for _, outbox in self._sockets.values():
            outbox.put_nowait({"op": 7, "d": None})

    def invalidate_session(self):
        self._sessions.clear()
        for _, outbox in self._sockets.values():
            outbox.put_nowait({"op": 9, "d": False})

    def delete_message(self, message):
        del self._messages[message["id"]]
        if message["id"] not in self._private:
            guild = self._guild_of(self.channels[message["channel_id"]])
            self._dispatch(
                "MESSAGE_DELETE",
                {"id": message["id"], "channel_id": message["channel_id"], **guild},
                GUILD_MESSAGES if guild else DIRECT_MESSAGES,
            )

    def forget_nonces(self):
        """As Discord does after a few minutes."""
        self._nonces.clear()

    def archive(self, thread, locked=False):
        thread["thread_metadata"].update(archived=True, locked=locked)
        self._dispatch("THREAD_UPDATE", thread, GUILDS)

    def set_permissions(self, channel, bits):
        """Set what the bot may do in a channel."""
        self._permissions[channel["id"]] = bits
