"""The fake holds the bot to Discord's description of its API. Without that, it keeps only its own rules."""

import pytest
from support.borrowed import DISCORD_API
from support.fake_discord.basics import ApiError
from support.fake_discord.schemas import validate


@pytest.mark.skipif(
    not DISCORD_API.exists(),
    reason=f"the bot's requests are not held to Discord's schemas: {DISCORD_API} is missing",
)
def test_a_request_that_breaks_a_schema_is_refused():
    validate("MessageCreateRequest", {"content": "a move"})
    with pytest.raises(ApiError):
        validate("MessageCreateRequest", {"content": ["a move"]})
