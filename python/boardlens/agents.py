"""Ready players for other libraries' Connect Four. As those libraries do, they count columns from 0."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from . import _native, _tasks
from ._boards import STANDARD, Board
from ._errors import InputError, Refusal
from ._options import EngineOptions, settings

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["connectx", "pettingzoo"]

# Kaggle allows two seconds a move.
_CONNECTX_SECONDS = 1.5


def _chooser(options: Mapping[str, Any]) -> Callable[[Board], int | None]:
    chosen = settings(options, EngineOptions)

    def choose(board: Board) -> int | None:
        column = _tasks.run(lambda task: _native.advise(board._native, chosen, task), "thinking", progress=False)
        return None if column is None else column - 1

    # A wrong option should fail here, and not be taken for a lost game.
    choose(Board("1212121"))
    return choose


def pettingzoo(**options: Unpack[EngineOptions]) -> Callable[[Any], int | None]:
    """A player for PettingZoo's `connect_four_v3`. The options, such as `level="easy"`, are those of `move`.

    It takes an observation and gives the action, which is None once the game is over:

        agent = boardlens.agents.pettingzoo()
        env.step(agent(env.last()[0]))
    """
    choose = _chooser(options)

    def agent(observation: Any) -> int | None:
        if not isinstance(observation, Mapping):
            return choose(Board(observation))
        planes = observation["observation"]
        # The winner sees the last board too, though it is not that side's turn.
        if planes[..., 0].sum() > planes[..., 1].sum() and Board(planes[..., ::-1]).is_over:
            return None
        return choose(Board(planes))

    return agent


def connectx(**options: Unpack[EngineOptions]) -> Callable[..., int]:
    """A player for Kaggle's ConnectX, on any board from 4×4 to 10×10. The options are those of `move`.

    env.run([boardlens.agents.connectx(), "negamax"])
    """
    choose = _chooser({"time_limit": _CONNECTX_SECONDS, **options})

    def agent(observation: Mapping[str, Any], configuration: Mapping[str, Any] | None = None) -> int:
        rules = configuration or {}
        if rules.get("inarow", 4) != 4:
            raise InputError("this agent plays four in a row; set ConnectX's `inarow` to 4")
        size = (rules.get("columns", STANDARD[0]), rules.get("rows", STANDARD[1]))
        column = choose(Board(list(observation["board"]), size=size))
        if column is None:
            raise Refusal("the game is over")
        return column

    return agent
