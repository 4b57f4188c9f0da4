"""Running boardlens's server for a while."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def serving(binary: str) -> Iterator[tuple[str, int]]:
    """A server on a free port of loopback: its address, and its process's number."""
    with subprocess.Popen([binary, "serve", "--port", "0", "--no-open"], stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            yield server.stdout.readline().strip(), server.pid
        finally:
            server.terminate()
