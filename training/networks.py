"""The readers' networks. The perception crate's `Detector`, and each reader's `network.rs`, run the same layers."""

from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn import functional as F

CELLS = 42
TOKEN = 64
HEADS = 4
ATTENTION_LAYERS = 5
# For each two cells, the step from one to the other, as an index into 11 rows of 13.
PLACES = torch.arange(CELLS) // 7 * 13 + torch.arange(CELLS) % 7
OFFSETS = PLACES[None] - PLACES[:, None] + 5 * 13 + 6


def encode(pixels: Tensor) -> Tensor:
    """Pixel values from 0 to 255 on a scale where a change of light is nearly a shift, as in `Tensor::encode`."""
    return (pixels + 20.0).log_().sub_(4.6).mul_(1.5)


class Conv(nn.Module):
    """A convolution with batch normalisation, which `folded` merges into it."""

    def __init__(self, inputs: int, outputs: int, size: int, stride: int = 1, dilation: int = 1) -> None:
        super().__init__()
        padding = 0 if size == stride else dilation * ((size - 1) // 2)
        self.conv = nn.Conv2d(inputs, outputs, size, stride, padding, dilation, bias=False)
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, x: Tensor) -> Tensor:
        return F.relu(self.norm(self.conv(x)))

    def folded(self) -> tuple[Tensor, Tensor]:
        norm = self.norm
        assert norm.running_var is not None and norm.running_mean is not None
        gain = norm.weight / torch.sqrt(norm.running_var + norm.eps)
        return self.conv.weight * gain[:, None, None, None], norm.bias - norm.running_mean * gain


class Detector(nn.Module):
    """For each 2×2 pixels, the log odds that a node of the lattice is there: a hole, or a crossing of lines."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(Conv(3, 16, 4, 2), Conv(16, 32, 4, 2))
        self.body = nn.ModuleList(Conv(32, 32, 3, dilation=dilation) for dilation in (1, 2, 3, 1))
        self.head = nn.Conv2d(32, 4, 1)
        nn.init.constant_(self.head.get_parameter("bias"), -4.0)

    def forward(self, pixels: Tensor) -> Tensor:
        x = self.stem(encode(pixels))
        for layer in self.body:
            x = x + layer(x)
        return F.pixel_shuffle(self.head(x), 2)[:, 0]


def squared_distances(points: Tensor) -> Tensor:
    """Between each two of a board's cells."""
    lengths = points.square().sum(2, keepdim=True)
    return torch.baddbmm(lengths + lengths.transpose(1, 2), points, points.transpose(1, 2), alpha=-2)


class Attention(nn.Module):
    """Lets every cell compare itself with the others: those that look like it, and those near it."""

    def __init__(self) -> None:
        super().__init__()
        self.log_colour_penalty = nn.Parameter(torch.linspace(-1.0, 4.0, HEADS))
        self.log_texture_penalty = nn.Parameter(torch.linspace(-2.0, 2.0, HEADS))
        self.position_bias = nn.Parameter(torch.zeros(HEADS, 11 * 13))
        self.query = nn.Linear(TOKEN, 3 * TOKEN)
        self.merge = nn.Linear(TOKEN, TOKEN)
        self.widen = nn.Linear(TOKEN, 2 * TOKEN)
        self.narrow = nn.Linear(2 * TOKEN, TOKEN)
        # A new layer changes nothing at first, so that a trained network can be given more.
        for parameter in (*self.merge.parameters(), *self.narrow.parameters()):
            nn.init.zeros_(parameter)

    def forward(self, x: Tensor, distances: Tensor) -> Tensor:
        parts = self.query(F.layer_norm(x, (TOKEN,))).reshape(-1, CELLS, 3, HEADS, TOKEN // HEADS)
        query, key, value = parts.permute(2, 0, 3, 1, 4)
        penalties = torch.stack([self.log_colour_penalty, self.log_texture_penalty], 1).exp()
        prior = self.position_bias[:, OFFSETS] - (penalties @ distances).unflatten(2, (CELLS, CELLS))
        weights = (query * (TOKEN // HEADS) ** -0.5 @ key.transpose(2, 3) + prior).softmax(-1)
        x = x + self.merge((weights @ value).transpose(1, 2).reshape(-1, CELLS, TOKEN))
        return x + self.narrow(F.relu(self.widen(F.layer_norm(x, (TOKEN,)))))


class CellReader(nn.Module):
    """For each cell of a straightened board, 11 numbers.

    Four are the logits of empty, disc, falling and hidden. Three are the disc's colour in white
    light. Four place it in a space where the discs of one player lie close together.
    The vision crate's `network.rs` reads them in this order.
    """

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(Conv(3, 16, 4, 2), Conv(16, 32, 4, 2))
        self.body = Conv(32, 32, 3)
        self.gather = Conv(32, TOKEN, 4, 4)
        self.neighbours = Conv(TOKEN, TOKEN, 3)
        self.tint = nn.Linear(3, TOKEN)
        self.position_embedding = nn.Parameter(torch.randn(CELLS, TOKEN) * 0.1)
        self.attention = nn.ModuleList(Attention() for _ in range(ATTENTION_LAYERS))
        self.head = nn.Linear(TOKEN, 11)

    def forward(self, pixels: Tensor) -> Tensor:
        x = encode(pixels)
        x = x - x.mean((1, 2, 3), keepdim=True)
        # The middle 8×8 pixels of each cell, in 16 blocks.
        blocks = F.avg_pool2d(x, 2).unflatten(3, (7, 8)).unflatten(2, (6, 8))[:, :, :, 2:6, :, 2:6]
        blocks = blocks.permute(0, 2, 4, 3, 5, 1).reshape(-1, CELLS, 16, 3)
        colours = blocks.mean(2)
        textures = (blocks - colours[:, :, None]).flatten(2) / 4
        distances = torch.stack([squared_distances(colours), squared_distances(textures)], 1).flatten(2)
        x = self.stem(x)
        x = self.gather(x + self.body(x))
        x = (x + self.neighbours(x)).flatten(2).transpose(1, 2) + self.tint(colours) + self.position_embedding
        for layer in self.attention:
            x = layer(x, distances)
        return self.head(F.layer_norm(x, (TOKEN,)))


class PointReader(nn.Module):
    """For each point of a straightened Go board, the logits that the goban crate's `workshop.rs` lists."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(Conv(3, 16, 4, 2), Conv(16, 32, 4, 2))
        self.body = Conv(32, 32, 3)
        self.gather = Conv(32, 64, 3, 3)
        self.context = nn.ModuleList(Conv(64, 64, 3, dilation=dilation) for dilation in (1, 2, 3))
        self.head = nn.Conv2d(64, 6, 1)

    def forward(self, pixels: Tensor) -> Tensor:
        x = self.stem(encode(pixels))
        x = self.gather(x + self.body(x))
        for layer in self.context:
            x = x + layer(x)
        return self.head(x).permute(0, 2, 3, 1)


NETWORKS: dict[str, Callable[[], nn.Module]] = {
    "holes": Detector,
    "cells": CellReader,
    "crossings": Detector,
    "points": PointReader,
}


def export(network: nn.Module) -> dict[str, Tensor]:
    """Half-precision tensors; every layer's weights as [row, column, input, output]."""
    tensors: dict[str, Tensor] = {
        name: value for name, value in network.named_parameters() if not name.endswith((".weight", ".bias"))
    }
    for name, layer in network.named_modules():
        if isinstance(layer, Conv):
            weight, bias = layer.folded()
        elif isinstance(layer, (nn.Linear, nn.Conv2d)) and layer.bias is not None:
            weight, bias = layer.weight.reshape(*layer.weight.shape[:2], 1, 1), layer.bias
        else:
            continue
        tensors |= {f"{name}.weight": weight.permute(2, 3, 1, 0), f"{name}.bias": bias}
    return {name: value.detach().half().contiguous() for name, value in tensors.items()}


def restore(network: nn.Module, tensors: dict[str, Tensor]) -> None:
    """Loads what `export` wrote. Batch normalisation stays folded, so it is switched off."""
    state = network.eval().state_dict()
    for name, value in tensors.items():
        layer, _, kind = name.rpartition(".")
        if kind == "weight":
            value = value.permute(3, 2, 0, 1)
        if layer and isinstance(network.get_submodule(layer), Conv):
            name = f"{layer}.conv.weight" if kind == "weight" else f"{layer}.norm.bias"
        state[name].copy_(value.reshape(state[name].shape))
