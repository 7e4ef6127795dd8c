"""Converts public record files."""

import json
import os
import subprocess

import pytest
from support.borrowed import RECORDS

if not RECORDS.exists():
    pytest.skip(f"no public record files are converted: {RECORDS} is missing", allow_module_level=True)

EXPECTED = {
    row["file"]: row["games"]
    for row in map(json.loads, (RECORDS / "expected.jsonl").read_text("utf-8").splitlines())
}
WITH_SET_UP = "webrenjuboard_gm4_setup.sgf"


def convert(record, target, *flags):
    command = [os.environ["PARLOR"], "gomoku", "convert", "-", "--to", target, *flags]
    return subprocess.run(command, input=record, capture_output=True, check=True, timeout=30).stdout


def games(record, *flags):
    return json.loads(convert(record, "json", *flags))


def test_every_file_has_an_expected_line():
    assert {path.name for path in RECORDS.iterdir()} == {*EXPECTED, "expected.jsonl"}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_file_gives_its_line(name):
    found = games((RECORDS / name).read_bytes())
    assert [{key: game[key] for key in ("size", "moves", "winner")} for game in found] == EXPECTED[name]


@pytest.mark.parametrize("name", EXPECTED)
def test_sgf_keeps_everything(name):
    record = (RECORDS / name).read_bytes()
    assert games(convert(record, "sgf")) == games(record)


@pytest.mark.parametrize("target", ["psq", "pos"])
@pytest.mark.parametrize("name", sorted(EXPECTED.keys() - {WITH_SET_UP}))
def test_the_other_formats_keep_the_moves(name, target):
    [expected] = EXPECTED[name]
    [found] = games(convert((RECORDS / name).read_bytes(), target), "--size", str(expected["size"]))
    assert found["moves"] == expected["moves"]


def test_set_up_stones_are_kept():
    [game] = games((RECORDS / WITH_SET_UP).read_bytes())
    assert game["setup"] == {"black": ["g9", "i9", "h8"], "white": ["g8", "g7"], "first": "black"}
