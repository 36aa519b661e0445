"""Just enough of the Chrome DevTools Protocol to drive one page, with nothing to install."""

from __future__ import annotations

import json
import os
import select
import signal
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any

Message = dict[str, Any]

# A cold start on a busy CI runner can take half a minute.
SILENCE_LIMIT_SECONDS: float = 90
FLAGS: list[str] = [
    "--headless",
    "--remote-debugging-pipe",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-dev-shm-usage",
    "--disable-gpu",
    "--hide-scrollbars",
    "--use-mock-keychain",
    # The sandbox cannot start as root or in most containers, and only the page beside this file is loaded.
    "--no-sandbox",
]


class BrowserError(Exception):
    """The browser stopped, fell silent or refused a command."""


class Page:
    """A blank tab. Events that arrive while a command is awaited go to `on_event`."""

    def __init__(self, commands: IO[bytes], replies: IO[bytes]) -> None:
        self.on_event: Callable[[Message], None] = lambda _: None
        self._commands: IO[bytes] = commands
        self._replies: IO[bytes] = replies
        self._unread: bytes = b""
        self._last_id: int = 0
        self._session: Message = {}
        target: str = self.call("Target.createTarget", url="about:blank")["targetId"]
        self._session = self.call("Target.attachToTarget", targetId=target, flatten=True)

    def send(self, method: str, **params: object) -> int:
        """Sends a command without waiting, and returns its id."""
        self._last_id += 1
        message: Message = {"id": self._last_id, "method": method, "params": params, **self._session}
        self._commands.write(json.dumps(message).encode() + b"\0")
        self._commands.flush()
        return self._last_id

    def call(self, method: str, **params: object) -> Message:
        """Sends a command and returns its result."""
        awaited: int = self.send(method, **params)
        while (message := self._receive()).get("id") != awaited:
            if "method" in message:
                self.on_event(message)
        if "error" in message:
            raise BrowserError(f"{method}: {message['error']['message']}")
        result: Message = message["result"]
        return result

    def evaluate(self, script: str) -> Any:
        """Runs JavaScript, waits for it if it is a promise, and returns its value."""
        result: Message = self.call("Runtime.evaluate", expression=script, awaitPromise=True)
        if "exceptionDetails" in result:
            raise BrowserError(f"the page threw {result['result'].get('description')}")
        return result["result"].get("value")

    def wait_until(self, is_done: Callable[[], bool]) -> None:
        """Handles events until `is_done` says so."""
        while not is_done():
            if "method" in (message := self._receive()):
                self.on_event(message)

    def _receive(self) -> Message:
        while b"\0" not in self._unread:
            if not select.select([self._replies], [], [], SILENCE_LIMIT_SECONDS)[0]:
                raise BrowserError(f"the browser said nothing for {SILENCE_LIMIT_SECONDS} s")
            chunk: bytes = os.read(self._replies.fileno(), 1 << 20)
            if not chunk:
                raise BrowserError("the browser stopped; run it by hand with --headless to see why")
            self._unread += chunk
        text, _, self._unread = self._unread.partition(b"\0")
        message: Message = json.loads(text)
        return message


@contextmanager
def open_page(browser: str) -> Iterator[Page]:
    """Starts the browser with a fresh profile, and stops it afterwards."""
    with tempfile.TemporaryDirectory() as profile:
        # The browser reads commands on descriptor 3 and replies on 4.
        plumbing: list[str] = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh"]
        with subprocess.Popen(
            [*plumbing, browser, *FLAGS, f"--user-data-dir={profile}"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        ) as process:
            assert process.stdin and process.stdout
            try:
                yield Page(process.stdin, process.stdout)
            finally:
                # Its helper processes too, or they go on writing to the profile as it is removed.
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)
