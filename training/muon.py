"""Muon: momentum whose update is made nearly orthogonal. It suits weight matrices, and on these
small networks reaches AdamW's loss in a fraction of the steps."""

from collections.abc import Iterable

import torch
from torch import Tensor

MOMENTUM = 0.93


def orthogonalise(matrix: Tensor) -> Tensor:
    """Pushes every singular value towards one, by a quintic Newton-Schulz iteration."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalise(matrix.T).T
    x = matrix / (matrix.norm() + 1e-9)
    for _ in range(4):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x


class Muon:
    def __init__(self, weights: Iterable[Tensor], decay: float) -> None:
        self.velocities = [(weight, torch.zeros_like(weight)) for weight in weights]
        self.decay = decay

    @torch.no_grad()
    def step(self, rate: float) -> None:
        for weight, velocity in self.velocities:
            assert weight.grad is not None
            velocity.lerp_(weight.grad, 1 - MOMENTUM)
            update = orthogonalise(weight.grad.lerp(velocity, MOMENTUM).flatten(1))
            # This gives the update about the size of AdamW's, so that both can share a rate.
            size = 0.2 * max(update.shape) ** 0.5
            weight.mul_(1 - rate * self.decay).add_(update.reshape(weight.shape), alpha=-rate * size)

    def state_dict(self) -> list[Tensor]:
        return [velocity for _, velocity in self.velocities]

    def load_state_dict(self, state: list[Tensor]) -> None:
        for (_, velocity), saved in zip(self.velocities, state, strict=True):
            velocity.copy_(saved)
