"""Play camera games while 20 clients start and cancel mosaics for a minute, and watch the server's memory.

Usage: server_load.py BINARY     (Linux only; run `./run test` first, which builds the film renderer)
"""

import base64
import http.client
import json
import random
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import Any

from processes import resident_megabytes
from serving import serving

CLIENTS, SECONDS, MOVES = 20, 60, "2233445"
PICTURE = base64.b64encode((Path(__file__).parent.parent / "examples/portrait.png").read_bytes()).decode()


def send(host: str, route: str, body: bytes | dict[str, Any]) -> http.client.HTTPConnection:
    connection = http.client.HTTPConnection(host)
    connection.request("POST", f"/api/{route}", body if isinstance(body, bytes) else json.dumps(body))
    return connection


def ask(host: str, route: str, body: bytes | dict[str, Any]) -> Any:
    return json.load(send(host, route, body).getresponse())


def pester(host: str, until: float, seed: int, started: list[int]) -> None:
    chance = random.Random(seed)
    while time.monotonic() < until:
        options = {"size": chance.choice([48, 96, 200, 400]), "players": chance.choice([2, 4]), "time-limit": 600}
        connection = send(host, "mosaic", {"picture": PICTURE, "options": options})
        started.append(connection.getresponse().status)
        time.sleep(chance.uniform(0.1, 3))
        connection.close()


def play(host: str, frames: list[bytes], period: float, waits: list[float]) -> bool:
    """Sends the frames that are due, as a live camera would. Returns whether every move was seen and answered."""
    game, started, seen, answers = ask(host, "games", {})["game"], time.monotonic(), "", 0
    while (index := int((time.monotonic() - started) / period)) < len(frames):
        sent = time.monotonic()
        state = ask(host, f"games/{game}/frame", frames[index])
        seen += "".join(str(event["column"]) for event in state["events"] if event["event"] == "move")
        if state["computer_to_move"] and not state["suggestion"]:
            answers += ask(host, f"games/{game}/suggest", {})["suggestion"] is not None
            waits.append(time.monotonic() - sent)
        time.sleep(max(0, sent + period - time.monotonic()))
    return (seen, answers) == (MOVES, len(MOVES) // 2)


def main(binary: str) -> None:
    with tempfile.NamedTemporaryFile() as film:
        period = float(subprocess.check_output([Path(binary).parent / "examples/film", film.name, MOVES]))
        frames = [b"\xff\xd8" + rest for rest in film.read().split(b"\xff\xd8")[1:]]
    with serving(binary) as (address, pid):
        host = address.split("/")[2]
        idle: list[float] = []
        play(host, frames, period, idle)
        send(host, "mosaic", {"picture": PICTURE}).getresponse().read()
        before, until = resident_megabytes(pid), time.monotonic() + SECONDS
        statuses: list[int] = []
        clients = [threading.Thread(target=pester, args=(host, until, seed, statuses)) for seed in range(CLIENTS)]
        for client in clients:
            client.start()
        waits: list[float] = []
        games, during = [], 0.0
        while time.monotonic() < until:
            games.append(play(host, frames, period, waits))
            during = max(during, resident_megabytes(pid))
        for client in clients:
            client.join()
        time.sleep(5)
        after = resident_megabytes(pid)
    print(f"{statuses.count(200)} of {len(statuses)} mosaics started; {sum(games)} of {len(games)} games followed")
    print(f"Slowest answer to a move: {1e3 * max(waits):.0f} ms, against {1e3 * max(idle):.0f} ms when idle")
    print(f"MB before, during and after: {before:.0f}, {during:.0f}, {after:.0f}")
    sys.exit(not all(games))


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
