"""Trains one of the readers' networks on synthetic samples, on one core."""

from pathlib import Path
from typing import Any, Protocol

import torch
from muon import Muon
from networks import NETWORKS, export, restore, squared_distances
from safetensors.torch import load_file, save_file
from samples import CELLS, GO, HOLES, Samples, cell_batch, node_batch, point_batch
from torch import Tensor, nn
from torch.nn import functional as F

BATCH = 32
WARM_UP = 150
BETWEEN_CHECKPOINTS = 250
DISC, BORDERLINE = 1, 4
# Two discs are as likely as not one player's when their squared distance is this; see vision's `evidence.rs`.
SAME_PLAYER = 6.0
TYPICAL_DISCS = 15


class Stateful(Protocol):
    """A part of a checkpoint."""

    def state_dict(self) -> Any: ...
    def load_state_dict(self, state: Any, /) -> Any: ...


def node_losses(network: nn.Module, samples: Samples) -> Tensor:
    pixels, bumps = node_batch(samples, BATCH)
    logits = network(pixels)
    unavoidable = F.binary_cross_entropy(bumps, bumps, reduction="none")
    excess = F.binary_cross_entropy_with_logits(logits, bumps, reduction="none") - unavoidable
    return samples.weigh(20 * excess.mean((1, 2)).clamp(min=0))[None]


def cell_losses(network: nn.Module, samples: Samples) -> Tensor:
    pixels, cells = cell_batch(samples, BATCH)
    logits, colours, places = network(pixels).split([4, 3, 4], -1)
    labels, players, true_colours = cells[..., 0], cells[..., 1], cells[..., 2:] / 255
    discs = labels == DISC
    pairs = discs[:, :, None] & discs[:, None, :]
    distances = squared_distances(places)
    same = (players[:, :, None] == players[:, None, :]).float()
    pair_losses = F.binary_cross_entropy_with_logits(SAME_PLAYER - distances, same, reduction="none") * pairs
    # Each disc counts the same, whether its board has two discs or forty.
    pair_loss = pair_losses.sum((1, 2)) / discs.sum(1).clamp(min=1) / TYPICAL_DISCS
    label_loss = F.cross_entropy(logits.transpose(1, 2), labels, ignore_index=BORDERLINE, reduction="none").mean(1)
    colour_loss = F.smooth_l1_loss(colours[discs], true_colours[discs], beta=0.05)
    return torch.stack([samples.weigh(label_loss + 0.5 * pair_loss), 0.25 * colour_loss])


def point_losses(network: nn.Module, samples: Samples) -> Tensor:
    pixels, bits = point_batch(samples, BATCH)
    logits, edges = network(pixels).split([5, 1], -1)
    acceptable, outer, inner = bits.split([5, 1, 1], -1)
    label_losses = logits.logsumexp(-1) - logits.masked_fill(~acceptable, -torch.inf).logsumexp(-1)
    edge_losses = F.binary_cross_entropy_with_logits(edges, outer.float(), reduction="none") * (outer | inner)
    return samples.weigh(label_losses.mean((1, 2)) + 0.2 * edge_losses.mean((1, 2, 3)))[None]


# For each network: the name and the layout of its files of samples, and its losses.
TASKS = {
    "holes": ("holes", HOLES, node_losses),
    "cells": ("cells", CELLS, cell_losses),
    "crossings": ("go", GO, node_losses),
    "points": ("go", GO, point_losses),
}


def train(name: str, folder: Path, steps: int, highest_rate: float, checkpoint: Path) -> list[float]:
    """Improves the weights in a folder on its samples, from a checkpoint if there is one. Returns the last losses."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    weights = folder / f"{name}.safetensors"

    kind, layout, losses = TASKS[name]
    network, samples = NETWORKS[name](), Samples(folder, kind, layout)
    # A recipe without a first stage that brings weights trains from nothing.
    if weights.exists():
        restore(network, load_file(weights))
    network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    hidden = {
        name: value
        for name, value in network.named_parameters()
        if name.endswith("weight") and value.dim() > 1 and not name.startswith(("head", "tint"))
    }
    others = [value for name, value in network.named_parameters() if name not in hidden]
    muon, adam = Muon(hidden.values(), decay=0.04), torch.optim.AdamW(others, weight_decay=0.0, fused=True)
    parts: dict[str, Stateful] = {"network": network, "muon": muon, "adam": adam, "samples": samples}

    done, means = 0, []
    if checkpoint.exists():
        state = torch.load(checkpoint)
        done, means = state["step"], state["losses"]
        torch.set_rng_state(state["random"])
        for key, part in parts.items():
            part.load_state_dict(state[key])

    recent = []
    for step in range(done + 1, steps + 1):
        rate = highest_rate * min(step / WARM_UP, 1 - step / (steps + 1))
        terms = losses(network, samples)
        network.zero_grad()
        terms.sum().backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        adam.param_groups[0]["lr"] = rate
        adam.step()
        muon.step(rate)
        recent.append(terms.detach())
        if step % BETWEEN_CHECKPOINTS == 0 or step == steps:
            means = [round(mean, 4) for mean in torch.stack(recent).mean(0).tolist()]
            print(step, means, flush=True)
            recent.clear()
            samples.reweigh()
            state = {key: part.state_dict() for key, part in parts.items()}
            state |= {"step": step, "losses": means, "random": torch.get_rng_state()}
            torch.save(state, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)

    save_file(export(network), weights.with_suffix(".part"))
    weights.with_suffix(".part").replace(weights)
    return means
