"""The fake's REST routes, with their rate limits and injected faults."""

import copy
import json
import math
import re
import time

from aiohttp import web

from .basics import (
    ATTACH_FILES,
    CALLBACKS,
    CREATE_THREADS,
    EMBED_LINKS,
    EPHEMERAL,
    LOADING,
    PRIVATE_THREAD,
    READ_HISTORY,
    REQUESTS_A_SECOND,
    SEND_IN_THREADS,
    SEND_MESSAGES,
    VIEW_CHANNEL,
    ApiError,
    reply,
    require,
)
from .schemas import validate


class Routes:
    async def _download(self, request):
        data = self.files.get(request.match_info["id"])
        return web.Response(body=data, status=404 if data is None else 200)

    async def _read(self, request):
        try:
            if request.content_type != "multipart/form-data":
                raw = await request.read()
                require(not raw or request.content_type == "application/json", "wrong Content-Type")
                return json.loads(raw) if raw else {}, {}
            body, files = {}, {}
            async for part in await request.multipart():
                data = bytes(await part.read())
                if part.name == "payload_json":
                    body = json.loads(data)
                else:
                    slot = re.fullmatch(r"files\[(\d+)\]", part.name or "")
                    require(slot and part.filename and slot[1] not in files, f"bad form part {part.name}")
                    files[slot[1]] = part.filename, data
            return body, files
        except ValueError:
            raise ApiError(400, 50109, "The request body contains invalid JSON.") from None

    def _limited(self, seconds, scope, headers, code=0):
        headers = {"X-RateLimit-Global": "true"} if scope == "global" else headers
        body = {"message": "You are being rate limited.", "retry_after": seconds}
        return reply(
            body | ({"code": code} if code else {"global": scope == "global"}),
            429,
            {**headers, "Retry-After": str(math.ceil(seconds)), "X-RateLimit-Scope": scope},
        )

    def _bucket_headers(self, method, limit, remaining, seconds):
        return {
            "X-RateLimit-Bucket": f"fake{method.lower()}",
            "X-RateLimit-Limit": str(limit),
            "X-RateLimit-Remaining": str(remaining),
            "X-RateLimit-Reset-After": f"{seconds + 0.001:.3f}",
            "X-RateLimit-Reset": f"{time.time() + seconds:.3f}",
        }

    async def _rest(self, request):
        entry = {"method": request.method, "path": request.match_info["path"], "time": time.monotonic()}
        try:
            response = await self._serve(request, entry)
        except ApiError as e:
            entry["code"] = e.code
            if e.blame:
                self.violations.append(f"{entry['method']} {entry['path']}: {e.code} {e.message}")
            response = reply({"code": e.code, "message": e.message}, e.status)
        self.requests.append({**entry, "status": response.status})
        return response

    async def _serve(self, request, entry):
        method, path, at, headers = entry["method"], entry["path"], entry["time"], {}
        body, files = await self._read(request)
        entry.update(body=copy.deepcopy(body), files=[name for name, _ in files.values()])
        if not re.match(r"/(interactions/|webhooks/|gateway$)", path):
            if not re.match(r"DiscordBot \(https?://\S+, [\d.]+\)", request.headers.get("User-Agent", "")):
                raise ApiError(403, 40333, "User-Agent must be DiscordBot ($url, $versionNumber)")
            if request.headers.get("Authorization") != f"Bot {self.token}":
                raise ApiError(401, 0, "401: Unauthorized")
            self._recent = [it for it in self._recent if it > at - 1] + [at]
            if len(self._recent) > REQUESTS_A_SECOND:
                self.violations.append(f"{method} {path} is past the global limit")
            if at < self._paused_until:
                self.violations.append(f"{method} {path} during a global rate limit")
        fault = next((f for f in self._faults if f["method"] in (None, method) and f["path"] in path), None)
        if fault:
            self._faults.remove(fault)
            if fault["status"] == 429:
                wait = fault["retry_after"]
                if fault["scope"] == "global":
                    self._paused_until = at + wait
                return self._limited(
                    wait, fault["scope"], self._bucket_headers(method, 5, 0, wait), fault["code"]
                )
            if fault["applied"]:
                self._route(method, path, body, files, request.query, at)
            raise ApiError(fault["status"], fault["code"], "Injected failure", blame=False)
        if self.bucket and path.startswith("/channels/"):
            (limit, period), key = (
                self.bucket,
                (method + "threads" * path.endswith("/threads"), path.split("/")[2]),
            )
            end, used = self._windows.get(key, (0, 0))
            end, used = self._windows[key] = (at + period, 1) if at >= end else (end, used + 1)
            headers = self._bucket_headers(key[0], limit, max(0, limit - used), end - at)
            if used > limit:
                return self._limited(round(end - at + 0.001, 3), "user", headers)
        return reply(self._route(method, path, body, files, request.query, at), headers=headers)

    def _route(self, method, path, body, files, query, at):
        match method, path.strip("/").split("/"):
            case "GET", ["gateway"]:
                return {"url": self.gateway_url}
            case "GET", ["gateway", "bot"]:
                return {
                    "url": self.gateway_url,
                    "shards": self.shards,
                    "session_start_limit": {
                        "total": 1000,
                        "remaining": self.identifies_left,
                        "reset_after": self.reset_ms,
                        "max_concurrency": 1,
                    },
                }
            case "GET", ["users", "@me"]:
                return self._me()
            case "GET", ["applications", "@me"] | ["oauth2", "applications", "@me"]:
                return self._application()
            case "POST", ["users", "@me", "channels"]:
                if not (user := self.users.get(str(body.get("recipient_id")))):
                    raise ApiError(404, 10013, "Unknown User")
                return self.dm(user)
            case "GET" | "PUT", ["applications", app, *scope, "commands"] if app == self.bot["id"]:
                if method == "PUT":
                    self._set_commands(tuple(scope), body)
                return self.commands.get(tuple(scope), [])
            case "POST", ["channels", channel_id, "messages", message_id, "threads"]:
                return self._start_thread(self._reachable(channel_id), message_id, body)
            case _, ["channels", channel_id, *rest] if (
                rest[:1] in ([], ["messages"], ["typing"]) and len(rest) < 3
            ):
                return self._channel_route(method, channel_id, rest, body, files)
            case "POST", ["interactions", interaction_id, token, "callback"]:
                return self._callback(interaction_id, token, body, files, query, at)
            case _, ["webhooks", app, token, *rest] if app == self.bot["id"]:
                return self._webhook_route(method, token, rest, body, files, at)
        raise ApiError(404, 0, "404: Not Found (or not modelled by this fake)")

    def _set_commands(self, scope, body):
        require(isinstance(body, list), "expected a list")
        old, new = {c["name"]: c["id"] for c in self.commands.get(scope, [])}, []
        for c in body:
            validate("ApplicationCommandUpdateRequest", c)
            if (kind := c.get("type") or 1) == 1:
                require(self._check_command(c) <= 8000, f"{c['name']} has over 8000 characters")
            bits = c.get("default_member_permissions")
            new.append(
                {
                    "description": "",
                    **{k: v for k, v in c.items() if v is not None},
                    "type": kind,
                    "id": old.get(c["name"]) or self._id(),
                    "application_id": self.bot["id"],
                    "version": self._id(),
                    "default_member_permissions": bits if bits is None else str(bits),
                }
            )
        require(len({(c["type"], c["name"]) for c in new}) == len(new), "duplicate command name")
        require(sum(c["type"] == 1 for c in new) <= 100, "over 100 slash commands")
        self.commands[scope] = new

    def _existing(self, message_id, channel, private=False):
        message = self._messages.get(message_id)
        if (
            not message
            or message["channel_id"] != channel["id"]
            or message_id in self._private
            and not private
        ):
            raise ApiError(404, 10008, "Unknown Message", blame=False)
        return message

    def _edit(self, message, body, files):
        if message["author"] != self.bot:
            raise ApiError(403, 50005, "Cannot edit a message authored by another user")
        if self.channels[message["channel_id"]].get("thread_metadata", {}).get("archived"):
            raise ApiError(400, 50083, "Thread is archived", blame=False)
        return self._write(message, body, files)

    def _reachable(self, channel_id):
        if not (channel := self.channels.get(channel_id)):
            raise ApiError(404, 10003, "Unknown Channel", blame=False)
        is_uninvited = channel["type"] == PRIVATE_THREAD and channel_id not in self._joined
        if is_uninvited or not self._bots_permissions(channel) & VIEW_CHANNEL:
            raise ApiError(403, 50001, "Missing Access", blame=False)
        return channel

    def _start_thread(self, channel, message_id, body):
        require(1 <= len(body.get("name", "")) <= 100, "a thread's name has 1 to 100 characters")
        require(body.get("auto_archive_duration", 60) in (60, 1440, 4320, 10080), "no such duration")
        if channel["type"] != 0:
            raise ApiError(400, 50024, "Cannot execute action on this channel type")
        if not self._bots_permissions(channel) & CREATE_THREADS:
            raise ApiError(403, 50013, "Missing Permissions", blame=False)
        if self._existing(message_id, channel)["id"] in self.channels:
            raise ApiError(400, 160004, "A thread has already been created for this message", blame=False)
        if len(self.threads()) >= self.most_threads:
            raise ApiError(400, 160006, "Maximum number of active threads reached", blame=False)
        return self.add_channel(body["name"], parent=channel, id=message_id)

    def _channel_route(self, method, channel_id, rest, body, files):
        channel = self._reachable(channel_id)
        have, thread = self._bots_permissions(channel), channel.get("thread_metadata")
        need = (ATTACH_FILES if files else 0) | (EMBED_LINKS if body.get("embeds") else 0)
        if method == "POST":
            need |= SEND_IN_THREADS if thread else SEND_MESSAGES
            need |= READ_HISTORY if body.get("message_reference") else 0
        if need & ~have:
            raise ApiError(403, 50013, "Missing Permissions", blame=False)
        match method, rest:
            case "GET", []:
                return channel
            case "POST", ["typing"]:
                return None
            case "POST", ["messages"]:
                validate("MessageCreateRequest", body)
                if thread and thread["locked"]:
                    raise ApiError(403, 160005, "Thread is locked", blame=False)
                if body.get("enforce_nonce") and body.get("nonce") in self._nonces:
                    return self._nonces[body["nonce"]]
                message = self._write(self._blank(channel, self.bot), body, files)
                if body.get("nonce") is not None:
                    self._nonces[body["nonce"]] = message
                if thread:
                    thread["archived"] = False
                return message
            case "GET", ["messages", message_id]:
                return self._existing(message_id, channel)
            case "PATCH", ["messages", message_id]:
                validate("MessageEditRequestPartial", body)
                return self._edit(self._existing(message_id, channel), body, files)
            case "DELETE", ["messages", message_id]:
                if (message := self._existing(message_id, channel))["author"] != self.bot:
                    raise ApiError(403, 50013, "Missing Permissions", blame=False)
                return self.delete_message(message)
        raise ApiError(405, 0, "405: Method Not Allowed (or not modelled by this fake)")

    def _answer(self, it, body):
        """A blank message in answer to an interaction."""
        message = self._blank(it.channel, self.bot)
        message.update(
            type=20 if it.type == 2 else 0,
            webhook_id=self.bot["id"],
            application_id=self.bot["id"],
            flags=(body.get("flags") or 0) & EPHEMERAL,
        )
        if message["flags"]:
            self._private[message["id"]] = it.user
        return message

    def _callback(self, interaction_id, token, body, files, query, at):
        it = self._interactions.get(token)
        if it and it.response:
            raise ApiError(400, 40060, "Interaction has already been acknowledged.")
        if not it or it.id != interaction_id or at - it.created > self.ack_seconds:
            raise ApiError(404, 10062, "Unknown interaction")
        kind, data = body.get("type"), body.get("data") or {}
        schema, answers = CALLBACKS.get(kind, (None, ()))
        require(
            it.type in answers and (it.source or kind not in (6, 7)), f"callback type {kind} does not fit"
        )
        validate(schema, body)
        if kind == 4:
            it.message = self._write(self._answer(it, data), data, files)
        elif kind == 5:
            require(not (data.get("flags") or 0) & ~EPHEMERAL, "a deferral takes only the EPHEMERAL flag")
            it.message = self._answer(it, data)
            it.message["flags"] |= LOADING
            self._publish(it.message)
        elif kind == 6:
            it.message = it.source
        elif kind == 7:
            it.message = self._edit(self._existing(it.source["id"], it.channel, True), data, files)
        elif kind == 9:
            require(len(data["components"]) <= 5, "over 5 components in a modal")
            require(
                not any(c.get("disabled") for c in self._check_components(data["components"])),
                "disabled input",
            )
        it.response, it.latency = body, at - it.created
        if query.get("with_response", "").lower() not in ("1", "true"):
            return None
        out = {"interaction": {"id": it.id, "type": it.type}}
        if it.message:
            out["interaction"].update(
                response_message_id=it.message["id"],
                response_message_loading=kind == 5,
                response_message_ephemeral=it.message["id"] in self._private,
            )
        if kind in (4, 7):
            out["resource"] = {"type": kind, "message": it.message}
        return out

    def _webhook_route(self, method, token, rest, body, files, at):
        it = self._interactions.get(token)
        if not it or not it.response:
            raise ApiError(404, 10015, "Unknown Webhook")
        if at - it.created > self.token_seconds:
            raise ApiError(401, 50027, "Invalid Webhook Token")
        if (method, rest) == ("POST", []):
            validate("IncomingWebhookRequestPartial", body)
            if it.message and it.message["flags"] & LOADING:  # The first follow-up fills in a deferral.
                return self._edit(self._existing(it.message["id"], it.channel, True), body, files)
            it.followups.append(self._write(self._answer(it, body), body, files))
            return it.followups[-1]
        if len(rest) != 2 or rest[0] != "messages" or method not in ("GET", "PATCH", "DELETE"):
            raise ApiError(404, 0, "404: Not Found (or not modelled by this fake)")
        own = {m["id"]: m["id"] for m in it.followups}
        if it.message:
            own.update(dict.fromkeys(("@original", it.message["id"]), it.message["id"]))
        message = self._existing(own.get(rest[1]), it.channel, True)
        if method == "PATCH":
            validate("IncomingWebhookUpdateRequestPartial", body)
            return self._edit(message, body, files)
        return message if method == "GET" else self.delete_message(message)
