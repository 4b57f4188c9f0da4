"""A robot's side of a game: it runs `boardlens play`, and drops a disc for each suggestion.

Usage: robot.py BOARDLENS [FLAGS FOR PLAY]     such as: robot.py boardlens --camera --mirror
"""

import json
import subprocess
import sys


def drop_disc(column: int) -> None:
    """Put your motors here. Columns count from 1."""
    print(f"dropping a disc in column {column}", flush=True)


def main(boardlens: str, flags: list[str]) -> int:
    with subprocess.Popen([boardlens, "play", "--json", *flags], stdout=subprocess.PIPE, text=True) as game:
        for line in game.stdout or []:
            event = json.loads(line)
            if event["event"] == "suggest":
                drop_disc(event["column"])
            else:
                # Every event has a sentence, also the kinds that later releases add.
                print(event["text"], flush=True)
    return game.returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2:]) if len(sys.argv) > 1 else __doc__)
