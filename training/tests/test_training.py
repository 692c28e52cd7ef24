import base64
import json
import math
import random
from dataclasses import replace

import pytest
import torch

from darega_training import train as training
from darega_training.examples import OUTSIDE, PAIR_FEATURES, pad, read_examples
from darega_training.network import loss_of
from darega_training.recipe import Stage
from darega_training.tiny import RECIPE, tiny_network

# The network is so small that threads only wait for each other.
torch.set_num_threads(1)

SUBWORDS = 20
SHORT = replace(RECIPE, batch_subwords=20, stages=[Stage((1, 1), {"made": 0.5}), Stage((1, 0), {"made": 1.5}, 0.2)])


def write_examples(folder):
    generator = random.Random(1)
    (folder / "examples").mkdir(parents=True)
    with (folder / "examples/made.jsonl").open("w") as file:
        for i in range(12):
            count = 2 + i % 4
            example = {
                "subwords": [0, *(generator.randrange(6, SUBWORDS) for _ in range(count)), 2],
                "spans": [[place + 1, place + 2] for place in range(count)],
                "sentences": [0] * count,
                "pairs": base64.b64encode(generator.randbytes(count * count * PAIR_FEATURES)).decode(),
                "arcs": [[0, 1, 0]],
                "slots": [[1, 0, [OUTSIDE]]],
            }
            print(json.dumps(example), file=file)
    return folder


def trained_in(folder, recipe=SHORT):
    network = tiny_network(SUBWORDS)
    training.train(network, recipe, folder)
    return network.state_dict()


@pytest.mark.parametrize("steps", [1, 3, 5])
def test_a_run_that_was_stopped_ends_as_one_that_was_not(tmp_path, monkeypatch, steps):
    monkeypatch.setattr(training, "STEPS_BETWEEN_CHECKPOINTS", 2)
    whole = trained_in(write_examples(tmp_path / "whole"))

    learn, allowed = training.learn, iter(range(steps))
    with monkeypatch.context() as patch, pytest.raises(StopIteration):
        patch.setattr(training, "learn", lambda *arguments: (next(allowed), learn(*arguments))[1])
        trained_in(write_examples(tmp_path / "stopped"))

    torch.testing.assert_close(trained_in(tmp_path / "stopped"), whole, rtol=0, atol=0)


def test_the_final_weights_are_the_mean_of_the_last_stages(tmp_path):
    final = trained_in(write_examples(tmp_path), replace(SHORT, averaged_stages=2))
    first, second = (torch.load(tmp_path / f"stage-{stage}.pt") for stage in (1, 2))
    torch.testing.assert_close(final, {name: (first[name] + second[name]) / 2 for name in first})


def test_padding_changes_no_score(tmp_path):
    short, *_, long = read_examples(write_examples(tmp_path) / "examples/made.jsonl")
    network = tiny_network(SUBWORDS).eval()
    alone, padded = (network(pad(examples))[1][0, :2].softmax(-1) for examples in ([short], [short, long]))
    torch.testing.assert_close(padded[..., : OUTSIDE + 2], alone)


def test_the_loss_sums_accepted_answers_and_skips_slots_without_a_label():
    scores = torch.tensor([[0.2, 0.3, 0.5], [0.9, 0.05, 0.05]]).log()
    accepted = torch.tensor([[True, False, True], [False, False, False]])
    assert loss_of(scores, accepted).item() == pytest.approx(-math.log(0.7))
