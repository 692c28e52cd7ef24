"""Reads the product's examples, and pads them into batches. src/core/encoder/examples.ts defines the fields."""

import base64
import json
import random
from dataclasses import dataclass, replace
from pathlib import Path

import torch
from torch import Tensor

from .vocabulary import MASK, PADDING, SPECIAL

RELATIONS = 6
# The four exophors and "none", whose columns come before the phrases'.
OUTSIDE = 5
LINKS = 4
PAIR_FEATURES = 5


@dataclass(frozen=True)
class Example:
    """One window of a document."""

    subwords: list[int]
    # Where each phrase starts and ends among the subwords.
    spans: list[tuple[int, int]]
    # By phrase.
    sentences: list[int]
    pairs: bytes
    # A phrase, its head and their link.
    arcs: list[tuple[int, int, int]]
    # A phrase, a relation and the accepted columns. A slot that is not listed has no label.
    slots: list[tuple[int, int, list[int]]]


def read_examples(path: Path) -> list[Example]:
    with path.open(encoding="utf-8") as lines:
        return [Example(**{**fields, "pairs": base64.b64decode(fields["pairs"])}) for fields in map(json.loads, lines)]


def mask(example: Example, share: float, generator: random.Random) -> Example:
    """Hides some subwords, so that a text that is read many times cannot just be learnt by heart."""
    subwords = [MASK if each >= len(SPECIAL) and generator.random() < share else each for each in example.subwords]
    return replace(example, subwords=subwords)


@dataclass(frozen=True)
class Batch:
    subwords: Tensor
    spans: Tensor
    sentences: Tensor
    pairs: Tensor
    # True at each right head and link, and at each accepted answer.
    arcs: Tensor
    accepted: Tensor


def pad(examples: list[Example]) -> Batch:
    size, length = len(examples), max(len(each.subwords) for each in examples)
    phrases = max(len(each.spans) for each in examples)
    batch = Batch(
        subwords=torch.full((size, length), PADDING),
        spans=torch.tensor([0, 1]).repeat(size, phrases, 1),
        # Padding comes after every sentence, where nothing may point.
        sentences=torch.full((size, phrases), 2**30),
        pairs=torch.zeros(size, phrases, phrases, PAIR_FEATURES, dtype=torch.int32),
        arcs=torch.zeros(size, phrases, phrases, LINKS, dtype=torch.bool),
        accepted=torch.zeros(size, phrases, RELATIONS, OUTSIDE + phrases, dtype=torch.bool),
    )
    for row, example in enumerate(examples):
        count = len(example.spans)
        batch.subwords[row, : len(example.subwords)] = torch.tensor(example.subwords)
        batch.spans[row, :count] = torch.tensor(example.spans)
        batch.sentences[row, :count] = torch.tensor(example.sentences)
        pairs = torch.frombuffer(bytearray(example.pairs), dtype=torch.uint8)
        batch.pairs[row, :count, :count] = pairs.view(count, count, PAIR_FEATURES)
        answers = [(phrase, relation, column) for phrase, relation, columns in example.slots for column in columns]
        for target, places in ((batch.arcs, example.arcs), (batch.accepted, answers)):
            target[row][torch.tensor(places, dtype=torch.long).view(-1, 3).unbind(1)] = True
    return batch


def group_by_length(examples: list[Example], subwords: int, generator: random.Random) -> list[list[Example]]:
    """Groups of like length, each of about so many subwords, in a random order."""
    groups: list[list[Example]] = [[]]
    for example in sorted(examples, key=lambda each: len(each.subwords) + 3 * generator.random()):
        if groups[-1] and (len(groups[-1]) + 0.5) * len(example.subwords) > subwords:
            groups.append([])
        groups[-1].append(example)
    generator.shuffle(groups)
    return groups
