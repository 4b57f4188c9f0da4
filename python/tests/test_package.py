import os
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

import boardlens
import pytest
from boardlens import _options
from support import PHOTO, PORTRAIT, ROOT, command

COMMAND = Path(sys.executable).with_name("boardlens")


def run(*words):
    done = subprocess.run(words, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_it_is_the_installed_wheel_that_is_tested():
    assert ROOT not in Path(boardlens.__file__).parents
    assert "pyo3" in Path(boardlens.__file__).with_name("THIRD-PARTY.txt").read_text("utf-8")


def test_its_types_are_strict_and_true():
    run(sys.executable, "-m", "mypy", "--strict", "--cache-dir", os.devnull, "--package", "boardlens")
    run(sys.executable, "-m", "mypy.stubtest", "boardlens")


def test_the_manuals_examples_are_well_typed(tmp_path):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "python.md").read_text("utf-8"), re.DOTALL)
    assert len(blocks) > 3
    (tmp_path / "manual.py").write_text("\n".join(blocks), "utf-8")
    run(sys.executable, "-m", "mypy", "--ignore-missing-imports", "--cache-dir", os.devnull, tmp_path / "manual.py")


def test_it_brings_the_whole_command(tmp_path):
    assert run(COMMAND, "--version") == f"boardlens {boardlens.__version__}\n"
    assert f"column {command('move', PHOTO)[0]['column']}" in run(COMMAND, "move", PHOTO)
    with_highs = ["--size", "6", "--objective", "cell", "--solver", "highs", "-o", tmp_path / "a.json"]
    assert "optimal" in run(COMMAND, "mosaic", PORTRAIT, *with_highs)
    assert subprocess.run([COMMAND, "move", "1111111"], capture_output=True).returncode == 1


@pytest.mark.parametrize(
    ("name", "options", "others"),
    [
        ("mosaic", _options.MosaicOptions, "output json solution mask working-copy"),
        ("render", _options.ExportOptions, "output"),
        ("read", _options.ReaderOptions, "output json overlay stages game size"),
    ],
)
def test_every_flag_is_a_keyword(name, options, others):
    flags = set(re.findall(r"^ +(?:-\w, )?--([\w-]+)", run(COMMAND, name, "--help"), re.MULTILINE))
    keywords = {keyword.replace("_", "-") for keyword in options.__annotations__ if "color" not in keyword}
    assert flags - {"help", *others.split()} == keywords


def interrupt_when(is_due):
    """A progress function that has another thread press Ctrl-C, which it can only do while the GIL is free."""

    def report(progress):
        if is_due(progress) and not pressed:
            pressed.append(threading.Thread(target=os.kill, args=(os.getpid(), signal.SIGINT)))
            pressed[0].start()

    pressed = []
    signal.signal(signal.SIGINT, signal.default_int_handler)
    return report


def test_ctrl_c_keeps_the_best_mosaic():
    report = interrupt_when(lambda progress: progress.error is not None and progress.seconds > 0.5)
    with pytest.raises(KeyboardInterrupt) as stop:
        boardlens.mosaic(PORTRAIT, size=30, objective="block", gap=0, progress=report)
    assert stop.value.result.status == "feasible" and len(set(stop.value.result.board.flat)) > 1


def test_ctrl_c_keeps_the_solutions_so_far():
    report = interrupt_when(lambda progress: progress.done == 1)
    with pytest.raises(boardlens.Interrupted) as stop:
        boardlens.solve(["4455", *"1234567"], no_book=True, table=1, progress=report)
    assert [solved.score for solved in stop.value.result] == [18]


def test_ctrl_c_at_any_moment_leaves_the_solver_usable():
    def interrupt(*_):
        raise KeyboardInterrupt

    signal.signal(signal.SIGALRM, interrupt)
    for microseconds in range(10, 2000, 10):
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, microseconds / 1e6)
            while True:
                boardlens.score("4455")
    assert boardlens.score("4455") == 18
