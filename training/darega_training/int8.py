"""Linear layers that learn with 8-bit products. The weights and the optimizer stay in full precision."""

from typing import Protocol

import torch
from torch import Tensor, nn


def quantize(values: Tensor, axis: int) -> tuple[Tensor, Tensor]:
    """Whole numbers, and the step between them in each row or column."""
    step = values.abs().amax(axis, keepdim=True).clamp(min=1e-20) / 127
    return (values * (1 / step)).round().to(torch.int8), step


@torch.compile(dynamic=True)
def multiply(inputs: Tensor, weight: Tensor, bias: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    # A few input channels are far larger than the rest, so the weights take over half of their range.
    channel = inputs.abs().amax(0).clamp(min=1e-3).sqrt()
    rows, row_step = quantize(inputs * (1 / channel), 1)
    weights, weight_step = quantize(weight * channel, 1)
    return torch._int_mm(rows, weights.T) * row_step * weight_step.T + bias, weights, weight_step, channel


@torch.compile(dynamic=True)
def gradients(
    outer: Tensor, inputs: Tensor, weights: Tensor, weight_step: Tensor, channel: Tensor
) -> tuple[Tensor, Tensor, Tensor]:
    # A step cannot vary along the axis that is summed, so each is moved into the other factor.
    rows, row_step = quantize(outer * weight_step.T, 1)
    columns, column_step = quantize(inputs * row_step, 0)
    return (
        torch._int_mm(rows, weights) * row_step * (1 / channel),
        torch._int_mm(rows.T, columns) * (1 / weight_step) * column_step,
        outer.sum(0),
    )


class Context(Protocol):
    saved_tensors: tuple[Tensor, ...]

    def save_for_backward(self, *tensors: Tensor) -> None: ...


class Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Context, inputs: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        outputs, *rounded = multiply(inputs.detach(), weight.detach(), bias.detach())
        context.save_for_backward(inputs.detach(), *rounded)
        return outputs

    @staticmethod
    def backward(context: Context, outer: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        return gradients(outer.contiguous(), *context.saved_tensors)


class Int8Linear(nn.Linear):
    """Out of training, it is an ordinary layer."""

    def forward(self, inputs: Tensor) -> Tensor:
        if not self.training:
            return super().forward(inputs)
        outputs: Tensor = Product.apply(inputs.flatten(0, -2), self.weight, self.bias)
        return outputs.view(*inputs.shape[:-1], -1)


def learn_in_int8(module: nn.Module) -> None:
    for layer in module.modules():
        if isinstance(layer, nn.Linear):
            layer.__class__ = Int8Linear
