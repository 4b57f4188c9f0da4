"""Measuring a process, on Linux only."""

import os
import subprocess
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


def peak_resident_megabytes(pid: int) -> float:
    kilobytes = Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]
    return 1024 * int(kilobytes) / MEGABYTE
