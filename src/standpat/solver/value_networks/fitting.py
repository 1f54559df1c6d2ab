"""Fitting a value network to examples. Only this file imports PyTorch."""

from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor

from standpat.kernels.alignment import aligned
from standpat.kernels.value_networks.network import FIRST, SECOND, SHAPES, Weights
from standpat.solver.value_networks.examples import LUCKS, Examples

_BATCH, _RATE, _DECAY = 128, 6e-3, 0.05


def predictions(layers: list[Tensor], positions: Tensor, holdings: Tensor) -> tuple[Tensor, Tensor]:
    """By example and holding: the surplus, as the kernel works it out, and what luck adds to it."""
    hidden, steering, first, second, lucky = layers
    steered = torch.relu(positions @ hidden[:-1] + hidden[-1]) @ steering[:-1] + steering[-1]
    one, two, last = steered[:, None].split([FIRST, SECOND, SECOND], 2)
    units = torch.relu_(torch.relu_(holdings @ first.T + one) @ second.T + two)
    return (units * last).sum(2), units @ lucky


def fitted(
    examples: Examples,
    epochs: int,
    seed: int,
    on_progress: Callable[[int, int], None] = lambda _done, _total: None,
) -> Weights:
    """By least squares, so that it learns the mean over the next cards from one of them each."""
    torch.set_num_threads(1)  # The sums, and so the weights, would depend on the number.
    chance = torch.Generator().manual_seed(seed)
    positions, holdings, lucks, surpluses, emphases = (
        torch.from_numpy(x).float() for x in examples
    )
    middles, spreads = [], []
    for inputs in (positions, holdings):
        rows = inputs.flatten(0, -2)[:100_000]
        middles.append(rows.mean(0))
        spreads.append(rows.std(0).clamp(min=0.1))
        inputs.sub_(middles[-1]).div_(spreads[-1])
    layers = _new_layers(chance)
    optimizer = torch.optim.AdamW(layers, betas=(0.9, 0.98), weight_decay=_DECAY)
    steps, done = epochs * -(-len(positions) // _BATCH), 0
    for epoch in range(epochs):
        for batch in torch.randperm(len(positions), generator=chance).split(_BATCH):
            done += 1
            optimizer.param_groups[0]["lr"] = _RATE * min(20 * done, steps - done + 1) / steps
            means, slopes = predictions(layers, positions[batch], holdings[batch])
            errors = means + (slopes * lucks[batch]).sum(2) - surpluses[batch]
            optimizer.zero_grad()
            torch.autograd.backward((errors.square().mean(1) * emphases[batch]).mean())
            optimizer.step()
        on_progress(epoch + 1, epochs)
    # The scaling of the inputs goes into the weights.
    hidden, steering, first, second, _ = (layer.detach() for layer in layers)
    hidden[:-1] /= spreads[0][:, None]
    hidden[-1] -= middles[0] @ hidden[:-1]
    first /= spreads[1]
    steering[-1, :FIRST] -= first @ middles[1]
    found = (np.asarray(layer) for layer in (hidden, steering, first, second))
    return Weights(*map(aligned, found))


def _new_layers(chance: torch.Generator) -> list[Tensor]:
    hidden, steering, first, second = (torch.randn(shape, generator=chance) for shape in SHAPES)
    hidden *= len(hidden) ** -0.5
    steering[:-1] *= 0.02
    steering[-1] *= 0.1
    first *= first.shape[1] ** -0.5
    second *= second.shape[1] ** -0.5
    lucky = torch.zeros(SECOND, LUCKS)
    return [layer.requires_grad_() for layer in (hidden, steering, first, second, lucky)]
