"""A robot's side of a game. It runs `boardlens play`, drops a disc for each turn, and waits for it to land.

Usage: robot.py BOARDLENS [FLAGS FOR PLAY]     such as: robot.py boardlens --camera --mirror
"""

import json
import os
import queue
import subprocess
import sys
import threading
from typing import IO, Any

Event = dict[str, Any]
# A disc that sticks above the top holes cannot be seen. If yours can, check the slot before a second try.
MOST_TRIES = 2


def drop_disc(column: int, mouth: list[int]) -> None:
    """Put your motors here. Columns count from 1, and `mouth` is the column's slot, in the camera's pixels."""
    print(f"dropping a disc in column {column}, at pixel {mouth}", flush=True)


class Robot:
    """Decides when to drop. It tries again only once the camera has seen that its last disc never came."""

    def __init__(self) -> None:
        self.suggestion: Event | None = None
        self.mouths: list[list[int]] = []
        self.is_settled = False
        self.is_awaiting_disc = False
        self.tries = 0

    def hear(self, event: Event) -> None:
        match event["event"]:
            case "located":
                self.mouths = event["mouths"]
            # A hand, a falling disc and a jammed disc all leave the board unsettled.
            case "settled" | "unsettled":
                self.is_settled = event["event"] == "settled"
            case "suggest":
                self.suggestion = event
            case kind:
                # Every event has a sentence, also the kinds that later releases add.
                print(event["text"], flush=True)
                if kind in ("move", "withdrawn"):
                    self.suggestion = None
                if kind in ("landed", "missed"):
                    self.is_awaiting_disc = False
                # The game has gone on, perhaps because a person has played for us.
                if kind == "new-game" or kind == "move" and event["in_turn"]:
                    self.tries = 0
                if kind == "missed" and self.suggestion and self.tries == MOST_TRIES:
                    print(f"Please play column {self.suggestion['column']} for me.", flush=True)

    def act(self) -> str | None:
        """Drops a disc if one is due, and returns the line that says so."""
        if not self.suggestion or not self.is_settled or self.is_awaiting_disc or self.tries == MOST_TRIES:
            return None
        column = self.suggestion["column"]
        drop_disc(column, self.mouths[column - 1])
        self.is_awaiting_disc, self.tries = True, self.tries + 1
        return f"dropped {column} {self.suggestion['grid']}\n"


def listen(lines: IO[bytes], events: queue.Queue[Event | None]) -> None:
    for line in lines:
        events.put(json.loads(line))
    events.put(None)


def main(boardlens: str, flags: list[str]) -> int:
    # A pipe of its own leaves standard input free for `--video -`. Windows has no /dev/fd, so use "-" there.
    heard, said = os.pipe()
    command = [boardlens, "play", "--json", "--robot", f"/dev/fd/{heard}", *flags]
    robot, events = Robot(), queue.Queue[Event | None]()
    with subprocess.Popen(command, stdout=subprocess.PIPE, pass_fds=[heard]) as game:
        threading.Thread(target=listen, args=(game.stdout, events), daemon=True).start()
        while event := events.get():
            robot.hear(event)
            # Events pile up while the motors run, and a later one may take an earlier one back.
            if events.empty() and (line := robot.act()):
                os.write(said, line.encode())
    return game.returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2:]) if len(sys.argv) > 1 else __doc__)
