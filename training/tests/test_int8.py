import copy

import torch

from darega_training.int8 import learn_in_int8


def outputs_and_gradients(layer, inputs, outer):
    inputs = inputs.clone().requires_grad_()
    outputs = layer(inputs)
    outputs.backward(outer)
    return outputs, inputs.grad, layer.weight.grad, layer.bias.grad


@torch.compiler.set_stance("force_eager")
def test_a_layer_learns_nearly_as_in_full_precision_and_answers_exactly():
    torch.manual_seed(1)
    full = torch.nn.Linear(64, 48)
    rounded = copy.deepcopy(full)
    learn_in_int8(rounded)
    inputs, outer = torch.randn(2, 20, 64), torch.randn(2, 20, 48)
    inputs[..., 0] *= 40
    # Padding has no gradient.
    outer[1, 15:] = 0

    for expected, found in zip(*(outputs_and_gradients(each, inputs, outer) for each in (full, rounded)), strict=True):
        assert (found - expected).norm() < 0.04 * expected.norm()
    assert not torch.equal(rounded(inputs), full(inputs))
    assert torch.equal(rounded.eval()(inputs), full(inputs))
