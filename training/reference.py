"""What PyTorch makes of one picture, which the tests of the networks in Rust must match."""

from pathlib import Path

import torch
from networks import NETWORKS, restore
from safetensors.torch import load_file, save_file
from torch import Tensor


def picture() -> Tensor:
    """Discs of many colours on a patterned frame. The perception crate's `reference.rs` draws the same."""
    channel, y, x = torch.meshgrid(torch.arange(3), torch.arange(96), torch.arange(112), indexing="ij")
    is_hole = (2 * (x % 16) - 15) ** 2 + (2 * (y % 16) - 15) ** 2 < 150
    disc = (x // 16 * 67 + y // 16 * 29 + channel * (y // 16) * 83) % 256
    frame = 30 + 70 * channel + (3 * x + 5 * y) % 17
    return torch.where(is_hole, disc, frame)[None].float()


@torch.no_grad()
def write_reference(weights: Path, names: tuple[str, ...]) -> None:
    outputs = {}
    for name in names:
        network = NETWORKS[name]()
        restore(network, load_file(weights / f"{name}.safetensors"))
        outputs[name] = network(picture())[0].half().contiguous()
    save_file(outputs, weights / "reference.safetensors")
