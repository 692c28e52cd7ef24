"""Evens out each layer's inputs before they are quantized (SmoothQuant: Xiao et al. 2023).

A few of XLM-RoBERTa's dimensions are many times larger than the rest, and would take up all eight bits.
"""

import copy

import torch
from torch import Tensor, nn

from .examples import Example, pad
from .network import PhraseEncoder


class SmoothedLinear(nn.Module):
    """Computes what `linear` did, with part of each input's size moved into its weights."""

    def __init__(self, linear: nn.Linear, largest_inputs: Tensor) -> None:
        super().__init__()
        scale = (largest_inputs.clamp(min=1e-2) / linear.weight.detach().abs().amax(0).clamp(min=1e-2)).sqrt()
        linear.weight = nn.Parameter(linear.weight.detach() * scale)
        self.linear = linear
        self.inverse = 1 / scale

    def forward(self, inputs: Tensor) -> Tensor:
        outputs: Tensor = self.linear(inputs * self.inverse)
        return outputs


@torch.no_grad()
def smoothed(encoder: PhraseEncoder, examples: list[Example]) -> PhraseEncoder:
    """A copy, scaled by the inputs that these examples give it."""
    encoder = copy.deepcopy(encoder).eval()
    linears = {name: each for name, each in encoder.named_modules() if isinstance(each, nn.Linear)}
    largest: dict[nn.Module, Tensor] = {each: torch.zeros(each.in_features) for each in linears.values()}

    def measure(linear: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        largest[linear] = largest[linear].maximum(inputs[0].abs().flatten(0, -2).amax(0))

    hooks = [each.register_forward_pre_hook(measure) for each in linears.values()]
    for example in examples:
        batch = pad([example])
        encoder(batch.subwords, batch.spans)
    for hook in hooks:
        hook.remove()
    for name, linear in linears.items():
        encoder.set_submodule(name, SmoothedLinear(linear, largest[linear]))
    return encoder
