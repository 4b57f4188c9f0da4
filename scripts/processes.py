"""Starting boardlens's server, and measuring a process. The measures are for Linux only."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

MEGABYTE = 1 << 20


class Cost(NamedTuple):
    exit_code: int
    cpu_seconds: float
    peak_megabytes: float


def cost_of(child: subprocess.Popen[bytes]) -> Cost:
    """Waits for a process to end. Its own children are included."""
    _, status, usage = os.wait4(child.pid, 0)
    return Cost(os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, 1024 * usage.ru_maxrss / MEGABYTE)


def resident_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / MEGABYTE


@contextmanager
def serving(binary: str) -> Iterator[tuple[str, int]]:
    """A server on a free port of loopback: its address, and its process's number."""
    with subprocess.Popen([binary, "serve", "--port", "0", "--no-open"], stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            yield server.stdout.readline().strip(), server.pid
        finally:
            server.terminate()
