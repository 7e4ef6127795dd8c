"""Other people's files. They are not ours to publish, so they lie in a folder beside the checkout."""

from pathlib import Path

SHARED = Path(__file__).resolve().parents[4] / "shared"
DISCORD_API = SHARED / "discord" / "openapi-subset.json"
RECORDS = SHARED / "gomoku" / "records"
