"""Discord's rules for messages, components and commands."""

import copy
import itertools
import mimetypes
import re

from .basics import COMPONENTS_V2, LOADING, LOCALES, MAX_FILE, ApiError, now, require, walk


def longest(node, field):
    return max(map(len, [node[field], *(node.get(f"{field}_localizations") or {}).values()]))


class Rules:
    def _check_components(self, components):
        """Apply the rules that the schema lacks, and number the components."""
        flat = list(walk(components))
        for key in ("custom_id", "id"):
            used = [c[key] for c in flat if c.get(key)]
            require(len(used) == len(set(used)), f"duplicate component {key}")
        free = (n for n in itertools.count(1) if n not in used)
        for c in flat:
            c["id"] = c.get("id") or next(free)
            if c["type"] == 1:
                kinds = [child["type"] for child in c["components"]]
                require(len(kinds) == 1 or set(kinds) == {2}, "a row holds buttons or one other component")
            elif c["type"] == 2 and c["style"] != 6:
                link = c["style"] == 5
                require(
                    bool(c.get("url")) == link != bool(c.get("custom_id")), "button needs url or custom_id"
                )
                require((c.get("label") or "").strip() or c.get("emoji"), "button needs a label or an emoji")
            if c["type"] in (3, 5, 8):
                chosen = c.get("default_values") or [o for o in c.get("options", []) if o.get("default")]
                require(len(chosen) <= c.get("max_values", 1), "more defaults than max_values")
            if c["type"] == 3:
                require(c.get("max_values", 1) <= len(c["options"]), "max_values above the number of options")
                require(
                    len({o["value"] for o in c["options"]}) == len(c["options"]), "duplicate option value"
                )
        return flat

    def _check_command(self, node):
        """Gives the characters that count towards its limit: of each field, its longest translation."""
        for key in ("name_localizations", "description_localizations"):
            require(set(node.get(key) or {}) <= LOCALES, f"unknown locale in {key}")
        for name in [node["name"], *(node.get("name_localizations") or {}).values()]:
            valid = re.fullmatch(r"[-'\w\u0900-\u097f\u0e00-\u0e7f]{1,32}", name) and name == name.lower()
            require(valid, f"bad name {name!r}")
        require(node.get("description"), f"{node['name']} needs a description")
        require(not (node.get("choices") and node.get("autocomplete")), "choices exclude autocomplete")
        options = node.get("options") or []
        required = [bool(o.get("required")) for o in options]
        require(required == sorted(required, reverse=True), "required options come first")
        require(len({o["name"] for o in options}) == len(options), "duplicate option name")
        size = sum(longest(it, "name") + len(str(it["value"])) for it in node.get("choices") or [])
        return (
            size
            + longest(node, "name")
            + longest(node, "description")
            + sum(map(self._check_command, options))
        )

    def _write(self, message, body, files):
        """Create or edit one of the bot's messages; a refused request changes nothing."""
        new, body, fresh = copy.deepcopy(message), copy.deepcopy(body), message["id"] not in self._messages
        for key, empty in (("content", ""), ("embeds", []), ("components", [])):
            if key in body:
                new[key] = body[key] or empty
        new["content"] = new["content"].strip()
        new["flags"] = new["flags"] & ~LOADING | (body.get("flags") or 0) & (COMPONENTS_V2 | 4 | 4096)
        listed = {str(a["id"]): a for a in body.get("attachments") or []}
        if "attachments" in body:  # Present: the complete list. Absent: uploads are appended.
            require(
                set(listed) <= {a["id"] for a in new["attachments"]} | set(files), "unknown attachment id"
            )
            new["attachments"] = [a for a in new["attachments"] if a["id"] in listed]
        if files and self.uploads_limited:
            raise ApiError(403, 400001, "Access to file uploads has been limited for this guild", blame=False)
        for slot, (name, data) in files.items():
            if len(data) > MAX_FILE:
                raise ApiError(413, 40005, "Request entity too large")
            meta, key = listed.get(slot, {}), self._id()
            name = meta.get("filename") or name
            self.files[key], url = data, f"http://{self.host}/attachments/{key}/{name}"
            new["attachments"].append(
                {
                    "id": key,
                    "filename": name,
                    "size": len(data),
                    "url": url,
                    "proxy_url": url,
                    "content_type": mimetypes.guess_type(name)[0] or "application/octet-stream",
                    **({"description": meta["description"]} if meta.get("description") else {}),
                }
            )
        require(len(new["attachments"]) <= 10, "over 10 attachments")
        require(len(new["content"]) <= 2000, "content over 2000 characters")
        flat = self._check_components(new["components"])
        shown = "".join(c["content"] for c in flat if c["type"] == 10)
        if new["flags"] & COMPONENTS_V2:
            require(not new["content"] and not new["embeds"], "components v2 exclude content and embeds")
            require(len(flat) <= 40, "over 40 components")
            require(len(shown) <= 4000, "over 4000 characters of text")
        else:
            require(all(c["type"] == 1 for c in new["components"]), "this layout needs IS_COMPONENTS_V2")
            require(len(new["components"]) <= 5, "over 5 action rows")
        total, media = (
            0,
            [
                m
                for c in flat
                for holder in (c, *c.get("items", []))
                for m in (holder.get("media"), holder.get("file"))
                if m
            ],
        )
        for e in new["embeds"]:
            e["type"] = "rich"
            texts = [
                e.get("title"),
                e.get("description"),
                (e.get("footer") or {}).get("text"),
                (e.get("author") or {}).get("name"),
                *(f[k] for f in e.get("fields") or [] for k in ("name", "value")),
            ]
            total += sum(len(t or "") for t in texts)
            media += [e[k] for k in ("image", "thumbnail") if e.get(k)]
        require(total <= 6000, "embeds over 6000 characters")
        urls = {f"attachment://{a['filename']}": a["url"] for a in new["attachments"]}
        for m in media:
            if (m.get("url") or "").startswith("attachment://"):
                require(m["url"] in urls, f"{m['url']} was not uploaded")
                m["url"] = m["proxy_url"] = urls[m["url"]]
        if not any(new[k] for k in ("content", "embeds", "components", "attachments")):
            raise ApiError(400, 50006, "Cannot send an empty message")
        allowed = body.get("allowed_mentions")
        if allowed is None:
            allowed = {"parse": ["users"] if "webhook_id" in new else ["users", "roles", "everyone"]}
        parse, text = allowed.get("parse") or [], new["content"] + shown
        require(
            not any(k in parse and allowed.get(k) for k in ("users", "roles")), "parse excludes an id list"
        )
        new["mentions"] = [
            u
            for u in self._mentioned(text)
            if "users" in parse or u["id"] in map(str, allowed.get("users") or [])
        ]
        new["mention_everyone"] = "everyone" in parse and bool(re.search("@everyone|@here", text))
        if not fresh:
            new["edited_timestamp"] = now()
        elif new["id"] not in self._private:  # Only a new message notifies anybody.
            self.pings += [u["username"] for u in new["mentions"]] + ["@everyone"] * new["mention_everyone"]
        message.update(new)
        return self._publish(message, "MESSAGE_CREATE" if fresh else "MESSAGE_UPDATE")
