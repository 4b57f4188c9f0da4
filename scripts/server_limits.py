"""Show the server's peak memory under requests that are too large, that swell when read, or that stall.

Usage: server_limits.py BINARY     (Linux only)
"""

import http.client
import sys
import time

from processes import MEGABYTE, peak_resident_megabytes
from saved_mosaics import all_black
from serving import serving

MOST_MEGABYTES = 300


def measure(binary: str, name: str, route: str, body: str, expected: int, stalled: int = 0) -> bool:
    """Posts to a new server, after stalling so many uploads of 60 MB."""
    with serving(binary) as (address, pid):
        *stalling, connection = [http.client.HTTPConnection(address.split("/")[2]) for _ in range(stalled + 1)]
        for upload in stalling:
            upload.request("POST", "/api/picture", bytes(60 * MEGABYTE), {"Content-Length": str(61 * MEGABYTE)})
        started = time.perf_counter()
        connection.request("POST", f"/api/{route}", body)
        status = connection.getresponse().status
        seconds, megabytes = time.perf_counter() - started, peak_resident_megabytes(pid)
    print(f"| {name} | {status} | {seconds:.2f} | {megabytes:.0f} |", flush=True)
    return status == expected and megabytes < MOST_MEGABYTES


def export(mosaic: str, options: str = "{}") -> str:
    return f'{{"format": "png", "mosaic": {mosaic}, "options": {options}}}'


def repeated(item: str) -> str:
    """A list of 30 MB."""
    return "[" + f"{item}," * (30 * MEGABYTE // (len(item) + 1)) + item + "]"


def main(binary: str) -> None:
    vast, small, objects = all_black("gomoku", 2000), all_black("gomoku", 5), repeated('{"":0}')
    print("| Request | Status | Seconds | MB |\n|---|---|---|---|")
    passed = [
        measure(binary, "Checking 500×500 black stones of gomoku", "check", all_black("gomoku", 500), 400),
        measure(binary, "The same at 2000×2000", "check", vast, 400),
        measure(binary, "Exporting that", "export", export(vast), 400),
        measure(binary, "A mosaic with 30 MB of empty rows", "check", f'{small[:-1]}, "pins": {repeated("[]")}}}', 400),
        measure(binary, "A mosaic with 30 MB in an unknown field", "check", f'{small[:-1]}, "x": {objects}}}', 400),
        measure(binary, "An option of 30 MB of objects", "export", export(small, f'{{"title": {objects}}}'), 400),
        measure(binary, "A picture, after 32 stalled uploads of 60 MB", "picture", "P2 1 1 2 1\n", 200, stalled=32),
    ]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
