"""The stages that make each reader's weights. `run` installs what they need, and starts this.

Each stage can be stopped and resumed, and one that has ended is not repeated. What was done is
written to recipe.json, beside the weights.
"""

import hashlib
import json
import os
import platform
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import torch
from reference import write_reference
from train import train

ROOT = Path(__file__).resolve().parent.parent
# The samples of one file. Files are rendered side by side, one on each core.
SHARD = 4000


def output(*command: str) -> bytes:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout


def digest(folder: Path, network: str) -> str:
    return hashlib.sha256((folder / f"{network}.safetensors").read_bytes()).hexdigest()


@dataclass(frozen=True)
class Start:
    """Takes the weights of a release from the repository's history."""

    commit: str

    def run(self, recipe: "Recipe", work: Path) -> dict[str, Any]:
        for name in recipe.networks:
            weights = output("git", "show", f"{self.commit}:{recipe.weights}/{name}.safetensors")
            (work / f"{name}.safetensors").write_bytes(weights)
        return {"sha256": {name: digest(work, name) for name in recipe.networks}}


@dataclass(frozen=True)
class Render:
    """Renders samples for a network. Tests and benchmarks use seeds under a million, so they never meet these."""

    network: str
    first_seed: int
    count: int

    def run(self, recipe: "Recipe", work: Path) -> dict[str, Any]:
        program = renderer(recipe.renderer, work)

        def shard(first: int) -> None:
            count = min(SHARD, self.first_seed + self.count - first)
            subprocess.run([program, self.network, work, str(first), str(count)], check=True)

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(shard, range(self.first_seed, self.first_seed + self.count, SHARD)))
        return {}


@dataclass(frozen=True)
class Train:
    """Trains a network further, on all of its samples so far. The rate rises to `rate`, and then falls to zero."""

    network: str
    steps: int
    rate: float

    def run(self, recipe: "Recipe", work: Path) -> dict[str, Any]:
        # It is kept at the end, so that a stage which is resumed after its last step changes nothing.
        checkpoint = work / f"stage-{[stage is self for stage in recipe.stages].index(True)}.checkpoint"
        losses = train(self.network, work, self.steps, self.rate, checkpoint)
        return {"last_losses": losses, "sha256": digest(work, self.network)}


@dataclass(frozen=True)
class Recipe:
    """Where a reader keeps its weights, the example program that renders its samples, and what is done."""

    weights: str
    renderer: str
    networks: tuple[str, ...]
    stages: tuple[Start | Render | Train, ...]


RECIPES = {
    "connect4": Recipe(
        "crates/vision/weights",
        "training_set",
        ("holes", "cells"),
        (
            Start("6453f8f"),
            Render("cells", 3_000_000, 64_000),
            Train("cells", 12_000, 8e-4),
            Render("holes", 4_000_000, 12_000),
            Train("holes", 1_200, 1.5e-4),
            Render("cells-homes", 5_000_000, 16_000),
            Train("cells", 3_000, 3e-4),
        ),
    ),
    "go": Recipe(
        "crates/goban/weights",
        "go_samples",
        ("crossings", "points"),
        (
            Render("go", 1_000_000, 28_000),
            Train("crossings", 4_000, 4e-3),
            Train("points", 6_000, 4e-3),
            Render("go-glare", 2_000_000, 8_000),
            Train("points", 3_000, 5e-4),
        ),
    ),
}


def renderer(name: str, work: Path) -> Path:
    """The program that renders samples. It is kept, so that all stages see the same scenes."""
    kept = work / name
    if not kept.exists():
        build = ("cargo", "build", "--release", "--locked", "--example", kept.name, "--message-format", "json")
        messages = map(json.loads, output(*build).splitlines())
        built = next(message["executable"] for message in messages if message.get("executable"))
        Path(shutil.copy(built, kept.with_suffix(".part"))).replace(kept)
    return kept


def main() -> None:
    if sys.argv[1] not in RECIPES:
        sys.exit(f"There is no recipe called {sys.argv[1]}; give {' or '.join(RECIPES)}.")
    recipe, work = RECIPES[sys.argv[1]], Path(sys.argv[2])
    journal = work / "recipe.json"
    done: list[dict[str, Any]] = json.loads(journal.read_text()) if journal.exists() else []
    for number, stage in enumerate(recipe.stages):
        plan = {"stage": type(stage).__name__.lower(), **asdict(stage)}
        if number < len(done):
            if not plan.items() <= done[number].items():
                sys.exit(f"{work} holds the work of another recipe; name a new folder.")
            continue
        print(plan, flush=True)
        began = time.monotonic()
        results = stage.run(recipe, work)
        done.append({**plan, **results, "minutes_since_resumed": round((time.monotonic() - began) / 60, 1)})
        journal.with_suffix(".part").write_text(json.dumps(done))
        journal.with_suffix(".part").replace(journal)

    weights = ROOT / recipe.weights
    for name in recipe.networks:
        shutil.copy(work / f"{name}.safetensors", weights)
    write_reference(weights, recipe.networks)
    tools = {"python": platform.python_version(), "torch": torch.__version__, "machine": platform.machine()}
    samples = hashlib.sha256()
    for shard in sorted(work.glob("*.bin")):
        samples.update(shard.read_bytes())
    tools["samples_sha256"] = samples.hexdigest()
    record = {"stages": done, "sha256": {name: digest(weights, name) for name in recipe.networks}, **tools}
    (weights / "recipe.json").write_text(json.dumps(record, indent=2) + "\n")


if __name__ == "__main__":
    main()
