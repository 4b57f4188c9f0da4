"""Runs a long call on a thread of its own, so that the caller's thread can show progress and hear Ctrl-C."""

import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from . import _native
from ._errors import Interrupted

T = TypeVar("T")
SECONDS_BEFORE_SHOWING = 1.0


@dataclass(frozen=True)
class Progress:
    """How far a long call has come."""

    seconds: float
    text: str
    done: int
    """The positions of a batch that are solved."""
    total: int | None
    error: float | None
    """That of the best mosaic so far."""
    bound: float | None


Reporter = bool | Callable[[Progress], object] | None


class StatusLine:
    """A line on standard error that rewrites itself."""

    def __init__(self) -> None:
        self.width = 0

    def show(self, progress: Progress) -> None:
        if progress.seconds >= SECONDS_BEFORE_SHOWING:
            line = f"{progress.seconds:.0f} s: {progress.text}"
            self.width = max(self.width, len(line))
            print(f"\r{line:{self.width}}", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self.width:
            print(f"\r{'':{self.width}}\r", end="", file=sys.stderr, flush=True)


def has_audience() -> bool:
    return "ipykernel" in sys.modules or bool(sys.stderr and sys.stderr.isatty())


def run(work: Callable[[_native.Task], T], label: str, progress: Reporter, total: int | None = None) -> T:
    if not (progress is None or isinstance(progress, bool) or callable(progress)):
        raise TypeError(f"`progress` must be True, False or a function, not {type(progress).__name__}")
    task, line, started = _native.Task(), StatusLine(), time.monotonic()

    def report() -> None:
        text, done, error, bound = task.status()
        text = f"{label}, {done} of {total}" if total else text or label
        now = Progress(time.monotonic() - started, text, done, total, error, bound)
        if callable(progress):
            progress(now)
        elif progress or progress is None and has_audience():
            line.show(now)

    try:
        result, stopper = task.run(work, report)
    finally:
        line.clear()
    if isinstance(stopper, KeyboardInterrupt):
        raise Interrupted(result) from None
    if stopper:
        raise stopper
    return result
