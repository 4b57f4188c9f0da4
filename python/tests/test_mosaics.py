import pickle

import boardlens
import numpy as np
import pytest
from PIL import Image
from support import PORTRAIT, ROOT, command

BEADS = ROOT / "examples" / "beads.csv"


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({"size": 30, "game": "knights"}, "--size 30 --game knights"),
        ({"size": np.array([12, 9]), "handicap": None, "seed": np.int64(3)}, "--size 12x9 --handicap none --seed 3"),
        ({"kit": "go-set", "boards": (2, 1)}, "--kit go-set --boards 2x1"),
        ({"kit": BEADS, "size": 14}, f"--kit {BEADS} --size 14"),
        (
            {"size": 9, "pieces": [(200, 0, 0), "white"], "limit": [20, None], "pin": [(1, 2, "white")]},
            "--size 9 --pieces #c80000,white --limit 20,none --pin 1,2,white",
        ),
        ({"size": 9, "crop": (5, 10, "50%", 90), "invert": True}, "--size 9 --crop 5,10,50%,90 --invert"),
        ({"size": 6, "objective": "cell", "solver": "highs"}, "--size 6 --objective cell --solver highs"),
    ],
)
@pytest.mark.filterwarnings("ignore::boardlens.MosaicWarning")
def test_an_array_gives_the_mosaic_that_the_command_makes(options, flags):
    mosaic = boardlens.mosaic(np.asarray(Image.open(PORTRAIT)), threads=1, **options)
    (printed,) = command("mosaic", PORTRAIT, "--threads", 1, *flags.split())
    assert mosaic.board.tolist() == printed["board"]
    for field in ("error", "bound", "status", "palette", "empty", "game"):
        assert getattr(mosaic, field) == printed[field]


def test_it_is_saved_opened_pickled_and_drawn(tmp_path):
    mosaic = boardlens.mosaic(PORTRAIT, size=(8, 12))
    for name in ("a.json", "a.PDF", "a.png"):
        mosaic.save(tmp_path / name)
    assert (tmp_path / "a.PDF").read_bytes().startswith(b"%PDF")
    assert (mosaic.to_image() == np.asarray(Image.open(tmp_path / "a.png").convert("RGB"))).all()
    assert mosaic._repr_png_() == (tmp_path / "a.png").read_bytes()
    for copy in (boardlens.Mosaic.load(tmp_path / "a.json"), pickle.loads(pickle.dumps(mosaic))):
        assert (copy.board.shape, copy.error) == ((12, 8), mosaic.error)
    with pytest.raises(ValueError, match=".pdf"):
        mosaic.save(tmp_path / "a.doc")
    assert not (tmp_path / "a.doc").exists()


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"sise": 9}, TypeError, "did you mean 'size'"),
        ({"size": {9}}, TypeError, "`size` cannot be"),
        ({"board_margin": "wide"}, boardlens.InputError, "`board_margin` cannot be"),
        ({"game": "chess"}, ValueError, "gomoku"),
        ({"kit": "goset"}, ValueError, "go-set"),
        ({"kit": "absent.csv"}, FileNotFoundError, "absent.csv"),
        ({"size": 9, "fill": True, "limit": 3}, boardlens.Refusal, "fill"),
    ],
)
def test_errors_are_in_pythons_words(options, error, words):
    with pytest.raises(error, match=words) as raised:
        boardlens.mosaic(PORTRAIT, **options)
    assert error is TypeError or "--" not in str(raised.value)


def test_a_doubtful_result_is_a_warning():
    with pytest.warns(boardlens.MosaicWarning) as warnings:
        boardlens.mosaic(PORTRAIT, size=(9, 1), objective="block")
    assert any('objective="cell"' in str(warning.message) for warning in warnings)
