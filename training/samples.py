"""Batches of the synthetic samples that the `training_set` and `go_samples` examples write, varied at random."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

CROP = 96
HOLES = np.dtype([("pixels", "u1", (CROP, CROP, 3)), ("centres", "<f4", (42, 2))])
CELLS = np.dtype([("pixels", "u1", (96, 112, 3)), ("cells", "u1", (6, 7, 5))])
GO = np.dtype(
    [
        ("pixels", "u1", (CROP, CROP, 3)),
        ("centres", "<f4", (256, 2)),
        ("patch", "u1", (120, 120, 3)),
        ("labels", "u1", (10, 10)),
    ]
)
# How much a sample may be favoured or passed over.
APPEALS = (0.01, 0.25)
UNSEEN_APPEAL = 0.08


class Samples:
    """All the files of one kind in a folder.

    Most samples soon have nothing left to teach, so those with a high loss are drawn more often.
    """

    def __init__(self, folder: Path, kind: str, layout: np.dtype) -> None:
        self.files = [np.memmap(path, layout, "r") for path in sorted(folder.glob(f"{kind}-*.bin"))]
        self.starts = np.cumsum([0, *map(len, self.files)])
        self.random = np.random.default_rng(0)
        self.appeals = np.full(self.starts[-1], np.nan)
        self.reweigh()

    def reweigh(self) -> None:
        """Lets the losses since the last call change how often each sample is drawn."""
        self.odds = np.nan_to_num(self.appeals, nan=UNSEEN_APPEAL)
        self.odds /= self.odds.mean()
        self.cumulative = self.odds.cumsum()

    def state_dict(self) -> dict[str, Any]:
        return {"appeals": torch.from_numpy(self.appeals), "random": self.random.bit_generator.state}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self.appeals, self.random.bit_generator.state = state["appeals"].numpy(), state["random"]
        self.reweigh()

    def draw(self, count: int, field: str, picture: str = "pixels") -> tuple[Tensor, Tensor]:
        self.drawn = self.cumulative.searchsorted(self.random.random(count) * self.cumulative[-1])
        records = np.array([self.files[file][index] for file, index in self.places()])
        return torch.from_numpy(records[picture].copy()), torch.from_numpy(records[field].copy())

    def places(self) -> list[tuple[int, int]]:
        files = self.starts.searchsorted(self.drawn, "right") - 1
        return list(zip(files, self.drawn - self.starts[files], strict=True))

    def weigh(self, losses: Tensor) -> Tensor:
        """The mean of the last batch's losses, as it would be had all samples been as likely."""
        appeals = losses.detach().pow(0.7).clamp(*APPEALS).numpy()
        self.appeals[self.drawn] = np.nanmean([self.appeals[self.drawn], appeals], axis=0)
        return (losses / torch.from_numpy(self.odds[self.drawn]).float()).mean()


def some(count: int, share: float) -> Tensor:
    """The indices of about this share of a batch."""
    return torch.nonzero(torch.rand(count) < share)[:, 0]


def relight(pixels: Tensor) -> Tensor:
    """The same scenes through other cameras, with channels first as the networks want them."""
    count = len(pixels)
    saturation = 1 + 0.15 * torch.randn(count, 1, 1)
    mixing = torch.eye(3) * saturation + (1 - saturation) / 3 + 0.025 * torch.randn(count, 3, 3)
    mixing = mixing / mixing.sum(1, keepdim=True)
    mixing = mixing * torch.exp(0.05 * torch.randn(count, 1, 3) + 0.15 * torch.randn(count, 1, 1))
    black = 5 * torch.randn(count, 1, 1)
    relit = torch.baddbmm(black, pixels.flatten(1, 2).float(), mixing).clamp_(0, 255)
    return relit.reshape(pixels.shape).permute(0, 3, 1, 2)


def node_batch(samples: Samples, count: int) -> tuple[Tensor, Tensor]:
    """Crops, and for each a map at half size with a bump on every node of the lattice."""
    pixels, centres = samples.draw(count, "centres")
    for axis in (0, 1):
        flipped = some(count, 0.5)
        pixels[flipped] = pixels[flipped].flip(2 - axis)
        centres[flipped, :, axis] = CROP - centres[flipped, :, axis]
    turned = some(count, 0.3)
    pixels[turned], centres[turned] = pixels[turned].transpose(1, 2), centres[turned].flip(2)
    recoloured = some(count, 0.25)
    pixels[recoloured] = pixels[recoloured][..., torch.randperm(3)]
    offsets = (torch.arange(CROP // 2) + 0.5 - centres[..., None] / 2).clamp(-5, 5)
    bumps = torch.exp(-(offsets**2) / (2 * 0.7**2))
    return relight(pixels), (bumps[:, :, 1].transpose(1, 2) @ bumps[:, :, 0]).clamp(max=1)


def cell_batch(samples: Samples, count: int) -> tuple[Tensor, Tensor]:
    """Straightened boards, some upside down, and each cell's label, player and colour."""
    pixels, cells = samples.draw(count, "cells")
    for axis, share in ((2, 0.5), (1, 0.1)):
        flipped = some(count, share)
        pixels[flipped], cells[flipped] = pixels[flipped].flip(axis), cells[flipped].flip(axis)
    recoloured, order = some(count, 0.12), torch.randperm(3)
    pixels[recoloured] = pixels[recoloured][..., order]
    cells[recoloured] = cells[recoloured][..., [0, 1, *(order + 2).tolist()]]
    return relight(pixels), cells.flatten(1, 2).long()


def point_batch(samples: Samples, count: int) -> tuple[Tensor, Tensor]:
    """Straightened patches of Go boards, any way round, and the bits of each point's label."""
    pixels, labels = samples.draw(count, "labels", "patch")
    for axis in (1, 2):
        flipped = some(count, 0.5)
        pixels[flipped], labels[flipped] = pixels[flipped].flip(axis), labels[flipped].flip(axis)
    turned = some(count, 0.5)
    pixels[turned], labels[turned] = pixels[turned].transpose(1, 2), labels[turned].transpose(1, 2)
    return relight(pixels), (labels[..., None] >> torch.arange(7) & 1).bool()
