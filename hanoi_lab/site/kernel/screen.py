"""What a cell prints. Each write is a message to the page, which a few thousand of them would freeze."""

from time import monotonic
from typing import Any

from ...views import wrapped
from .. import messages

MOST_LINES, MOST_LETTERS = 40_000, 1_000_000  # lesson 07 prints 12,000 lines for ten disks
BURST, EACH_SECOND = 200, 50  # messages


class Flood(BaseException):
    """Passes through `except Exception`."""

    def _render_traceback_(self) -> list[str]:
        return wrapped(str(self), 60)


class Screen:
    """Takes over a stream. A little is sent at once, a lot in batches, and too much stops the cell."""

    def __init__(self, stream: Any) -> None:
        self._send, stream.write = stream.write, self.write
        self._held: list[str] = []
        self.begin()

    def begin(self) -> None:
        self._lines = self._letters = 0
        self._allowance, self._counted = float(BURST), monotonic()

    def write(self, text: str) -> int:
        self._lines += text.count("\n")
        self._letters += len(text)
        if self._lines > MOST_LINES or self._letters > MOST_LETTERS:
            raise Flood(messages.FLOOD.format(lines=MOST_LINES, letters=MOST_LETTERS))
        self._held.append(text)
        before, self._counted = self._counted, monotonic()
        self._allowance = min(BURST, self._allowance + EACH_SECOND * (self._counted - before))
        if self._allowance >= 1:
            self._allowance -= 1
            self.catch_up()
        return len(text)

    def catch_up(self) -> None:
        if self._held:
            self._send("".join(self._held))
            self._held.clear()
