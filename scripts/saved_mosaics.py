"""Saved mosaics that break their rule everywhere."""

import json


def all_black(game: str, side: int) -> str:
    """A square board on which black has every cell."""
    head = {"format": "boardlens-mosaic", "version": 1, "game": game, "players": 2, "handicap": 0}
    head |= {"objective": "cell", "status": "feasible", "palette": ["#000000", "#808080", "#ffffff"], "empty": 1}
    rows = ",".join(["[" + ",".join("0" * side) + "]"] * side)
    return f'{json.dumps(head)[:-1]}, "board": [{rows}], "target": [{rows}]}}'
