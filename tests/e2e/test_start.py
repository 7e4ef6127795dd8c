"""Starting Parlor by hand, with no command, as a double click does."""

import contextlib
import re
import socket
import urllib.request

import pytest
from support.terminal import Terminal, eventually

DESKTOP = "DISPLAY=:9 BROWSER=$PWD/browser"


@pytest.fixture
def terminal(tmp_path):
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "$1" >>opened\n')
    browser.chmod(0o755)
    (tmp_path / "opened").touch()
    with Terminal(tmp_path) as terminal:
        yield terminal


def opened(terminal):
    return (terminal.folder / "opened").read_text().split()


def stop(terminal):
    terminal.keys("C-c")
    terminal.shows("stopped")


def test_it_says_where_it_is_in_the_users_language_and_opens_the_browser_on_a_free_port(terminal):
    with socket.socket() as other, contextlib.ExitStack() as cleanup:
        with contextlib.suppress(OSError):
            other.bind(("127.0.0.1", 8080))
            other.listen()
        terminal.parlor(before=f"env -u PARLOR_LANG LANG=de_DE.UTF-8 {DESKTOP}")
        cleanup.callback(stop, terminal)
        terminal.shows("Parlor läuft unter", "parlor.db", "Strg+C")
        url = re.search(r"http://127\.0\.0\.1:808[1-9]", terminal.screen())[0]

        def browser_is_there():
            assert opened(terminal) == [f"{url}/"]

        eventually(browser_is_there)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as page:
            assert page.status == 200


@pytest.mark.parametrize(("command", "before"), [(["serve"], DESKTOP), ([], "BROWSER=$PWD/browser")])
def test_no_browser_is_opened_by_serve_or_without_a_screen(terminal, command, before):
    terminal.parlor(*command, "--listen", "127.0.0.1:0", before=before)
    terminal.shows("Parlor is running at")
    stop(terminal)
    assert opened(terminal) == []


def test_an_address_that_was_named_is_not_swapped_for_another(terminal):
    with socket.create_server(("127.0.0.1", 0)) as other:
        terminal.parlor("--listen", f"127.0.0.1:{other.getsockname()[1]}", "--lang", "ja", before=DESKTOP)
        terminal.shows("待ち受けできません", "exit 1")
