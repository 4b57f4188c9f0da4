"""Batches of the synthetic samples that the `training_set` example writes, varied at random."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor

CROP = 96
HOLES = np.dtype([("pixels", "u1", (CROP, CROP, 3)), ("centres", "<f4", (42, 2))])
CELLS = np.dtype([("pixels", "u1", (96, 112, 3)), ("cells", "u1", (6, 7, 5))])
# How much a sample may be favoured or passed over.
APPEALS = (0.01, 0.25)
UNSEEN_APPEAL = 0.08


class Samples:
    """All the files of one kind in a folder. They may still be growing.

    Most samples soon have nothing left to teach, so those with a high loss are drawn more often.
    """

    def __init__(self, folder: Path, kind: str, layout: np.dtype) -> None:
        self.paths, self.layout = sorted(folder.glob(f"{kind}-*.bin")), layout
        self.random = np.random.default_rng(0)
        self.appeals = [np.ones(0) for _ in self.paths]
        self.reopen()

    def reopen(self) -> None:
        paths, layout = self.paths, self.layout
        self.files = [np.memmap(path, layout, "r", shape=path.stat().st_size // layout.itemsize) for path in paths]
        self.appeals = [
            np.pad(appeal, (0, len(file) - len(appeal)), constant_values=np.nan)
            for appeal, file in zip(self.appeals, self.files, strict=True)
        ]
        appeals = np.concatenate(self.appeals)
        self.starts = np.cumsum([0, *map(len, self.files)])
        self.odds = np.nan_to_num(appeals, nan=UNSEEN_APPEAL)
        self.odds /= self.odds.mean()
        self.cumulative = self.odds.cumsum()

    def draw(self, count: int, field: str) -> tuple[Tensor, Tensor]:
        self.drawn = self.cumulative.searchsorted(self.random.random(count) * self.cumulative[-1])
        records = np.array([self.files[file][index] for file, index in self.places()])
        return torch.from_numpy(records["pixels"].copy()), torch.from_numpy(records[field].copy())

    def places(self) -> list[tuple[int, int]]:
        files = self.starts.searchsorted(self.drawn, "right") - 1
        return list(zip(files, self.drawn - self.starts[files], strict=True))

    def weigh(self, losses: Tensor) -> Tensor:
        """The mean of the last batch's losses, as it would be had all samples been as likely."""
        appeals = losses.detach().pow(0.7).clamp(*APPEALS).tolist()
        for (file, index), appeal in zip(self.places(), appeals, strict=True):
            self.appeals[file][index] = np.nanmean([self.appeals[file][index], appeal])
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


def hole_batch(samples: Samples, count: int) -> tuple[Tensor, Tensor]:
    """Crops, and for each a map at half size with a bump on every hole."""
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
