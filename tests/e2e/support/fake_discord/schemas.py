"""Checks requests against Discord's own description of its API, where that is at hand."""

import functools
import json
import re

import jsonschema

from ..borrowed import DISCORD_API
from .basics import require

valid_shapes = set()


@functools.cache
def validator(schema):
    components = json.loads(DISCORD_API.read_text("utf-8"))["components"]
    # Client libraries send these two in a form that the published schema leaves out.
    schemas = components["schemas"]
    schemas["SnowflakeType"]["type"] = ["string", "integer"]
    schemas["ApplicationCommandUpdateRequest"]["properties"]["default_member_permissions"]["type"].append(
        "string"
    )
    return jsonschema.Draft202012Validator(
        {"$ref": f"#/components/schemas/{schema}", "components": components}
    )


def blank_id(found):
    return ("1" if found[0].isdigit() else "x") * len(found[0])


def validate(schema, body):
    # The check is slow, and fifty boards differ only in their ids.
    shape = schema + re.sub(r"\b[a-z0-9]{16,19}\b", blank_id, json.dumps(body))
    if shape in valid_shapes or not DISCORD_API.exists():
        return
    errors = list(validator(schema).iter_errors(body))
    while errors and errors[0].context:  # In a union, report the branch that comes closest.
        branches = {}
        for e in errors[0].context:
            branches.setdefault(e.relative_schema_path[0], []).append(e)
        errors = min(
            branches.values(),
            key=lambda found: (
                any(
                    list(e.relative_path) == ["type"] or e.validator == "type" and not e.relative_path
                    for e in found
                ),
                len(found),
            ),
        )
    if errors:
        require(
            False, f"{errors[0].json_path} breaks {errors[0].validator}={errors[0].validator_value!r:.80}"
        )
    valid_shapes.add(shape)
