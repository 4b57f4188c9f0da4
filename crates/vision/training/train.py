"""Trains one of the reader's networks on synthetic samples, on one core."""

import argparse
from pathlib import Path

import torch
from muon import Muon
from networks import CellReader, HoleFinder, export, restore, squared_distances
from safetensors.torch import load_file, save_file
from samples import CELLS, HOLES, Samples, cell_batch, hole_batch
from torch import Tensor, nn
from torch.nn import functional as F

BATCH = 32
DISC, BORDERLINE = 1, 4
# Two discs are as likely as not one player's when their squared distance is this; see `src/evidence.rs`.
SAME_PLAYER = 6.0
TYPICAL_DISCS = 15


def hole_losses(network: nn.Module, samples: Samples) -> Tensor:
    pixels, bumps = hole_batch(samples, BATCH)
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=["holes", "cells"])
    parser.add_argument("folder", type=Path, help="the samples; the weights are written here too")
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--rate", type=float, default=4e-3, help="the highest learning rate")
    parser.add_argument("--refine", type=Path, help="weights to start from")
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)

    holes = args.network == "holes"
    network, losses = (HoleFinder(), hole_losses) if holes else (CellReader(), cell_losses)
    samples = Samples(args.folder, args.network, HOLES if holes else CELLS)
    if args.refine:
        restore(network, load_file(args.refine))
    network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    hidden = {
        name: value
        for name, value in network.named_parameters()
        if name.endswith("weight") and value.dim() > 1 and not name.startswith(("head", "tint"))
    }
    others = [value for name, value in network.named_parameters() if name not in hidden]
    muon, adam = Muon(hidden.values(), decay=0.04), torch.optim.AdamW(others, weight_decay=0.0, fused=True)
    recent = []
    for step in range(1, args.steps + 1):
        rate = args.rate * min(step / 150, 1 - step / (args.steps + 1))
        parts = losses(network, samples)
        network.zero_grad()
        parts.sum().backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        adam.param_groups[0]["lr"] = rate
        adam.step()
        muon.step(rate)
        recent.append(parts.detach())
        if step % 250 == 0 or step == args.steps:
            print(step, torch.stack(recent).mean(0).numpy().round(4), flush=True)
            recent.clear()
            samples.reopen()
            save_file(export(network), args.folder / f"{args.network}.safetensors")


if __name__ == "__main__":
    main()
