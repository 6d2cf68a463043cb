"""Drives a headless Chromium through its DevTools pipe."""

import base64
import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--log-level=3",
    "--remote-debugging-pipe",
]
KEY_CODES = {"Tab": 9, "Enter": 13, "Escape": 27, "ArrowDown": 40}
SETTLED = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


class Browser:
    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdin and process.stdout
        self.commands, self.replies = process.stdin, process.stdout
        self.unread = b""
        self.count = 0
        self.session: dict[str, str] = {}
        self.events: list[dict[str, Any]] = []
        tab = self.send("Target.createTarget", url="about:blank")
        self.session = self.send("Target.attachToTarget", flatten=True, **tab)
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.send(f"{domain}.enable")
        self.resize(1280, 800)

    def receive(self) -> Any:
        while b"\0" not in self.unread:
            more = os.read(self.replies.fileno(), 1 << 20)
            assert more, "Chromium has ended"
            self.unread += more
        text, self.unread = self.unread.split(b"\0", 1)
        message = json.loads(text)
        if "method" in message:
            self.events.append(message)
        return message

    def send(self, method: str, **params: object) -> Any:
        self.count += 1
        command = {"id": self.count, "method": method, "params": params}
        self.commands.write(json.dumps(command | self.session).encode() + b"\0")
        self.commands.flush()
        while (reply := self.receive()).get("id") != self.count:
            pass
        assert "error" not in reply, reply
        return reply["result"]

    def seen(self, *methods: str) -> list[Any]:
        return [item["params"] for item in self.events if item["method"] in methods]

    def evaluate(self, script: str) -> Any:
        reply = self.send(
            "Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True
        )
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def settle(self) -> None:
        """Waits for a change of address, and then for the frame that shows it."""
        while self.evaluate(f"{SETTLED}.then(() => document.body.ariaBusy)") == "true":
            pass
        self.evaluate(f"{SETTLED}.then(() => {SETTLED})")

    def open(self, page: Path, fragment: str = "") -> None:
        loads = len(self.seen("Page.loadEventFired"))
        url = f"{page.resolve().as_uri()}#{fragment}"
        if "loaderId" in self.send("Page.navigate", url=url):
            while len(self.seen("Page.loadEventFired")) == loads:
                self.receive()
        self.settle()

    def press(self, *keys: str) -> None:
        for key in keys:
            text = {"Enter": "\r"}.get(key, key if len(key) == 1 else "")
            for kind in ("keyDown", "keyUp"):
                self.send(
                    "Input.dispatchKeyEvent",
                    type=kind,
                    key=key,
                    text=text if kind == "keyDown" else "",
                    windowsVirtualKeyCode=KEY_CODES.get(key, 0),
                )
            self.settle()

    def click(self, selector: str) -> None:
        """With the mouse, so the element must be in sight."""
        script = f"document.querySelector({json.dumps(selector)})"
        box = self.evaluate(f"{script}.getBoundingClientRect().toJSON()")
        for kind in ("mousePressed", "mouseReleased"):
            self.send(
                "Input.dispatchMouseEvent",
                type=kind,
                x=box["x"] + box["width"] / 2,
                y=box["y"] + box["height"] / 2,
                button="left",
                clickCount=1,
            )
        self.settle()

    def is_in_sight(self, selector: str) -> bool:
        """Whether nothing covers the element's upper left corner."""
        return bool(
            self.evaluate(
                "(item => { const {x, y} = item.getBoundingClientRect();"
                " return item.contains(document.elementFromPoint(x + 6, y + 6)); })"
                f"(document.querySelector({json.dumps(selector)}))"
            )
        )

    def texts(self, selector: str) -> list[str]:
        """The text of each element that is shown, with single spaces."""
        found = self.evaluate(
            f"[...document.querySelectorAll({json.dumps(selector)})]"
            ".filter(item => item.checkVisibility()).map(item => item.innerText)"
        )
        return [" ".join(text.split()) for text in found]

    def resize(self, width: int, height: int) -> None:
        self.send(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=1,
            mobile=False,
        )

    def screenshot(self, file: Path) -> None:
        file.write_bytes(base64.b64decode(self.send("Page.captureScreenshot")["data"]))


@contextmanager
def start() -> Iterator[Browser]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        flags = [*FLAGS, f"--user-data-dir={profile}"]
        # Chromium will not start as root with its sandbox.
        if os.geteuid() == 0:
            flags.append("--no-sandbox")
        # It reads commands from descriptor 3, and replies to 4.
        launcher = 'exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null'
        with subprocess.Popen(
            ["sh", "-c", launcher, "sh", *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        ) as process:
            try:
                yield Browser(process)
            finally:
                process.terminate()
