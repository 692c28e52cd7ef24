"""The network, in the two parts that the product runs: it parses between them."""

import torch
from torch import Tensor, nn
from transformers import PreTrainedModel

from .examples import LINKS, OUTSIDE, RELATIONS, Batch
from .vocabulary import PADDING

PAIR_WIDTH = 96
BILINEAR_WIDTH = 64
# Pair features are bytes.
PAIR_CODES = 256
FARTHEST_HEAD = 24


class PhraseEncoder(nn.Module):
    """Gives each phrase a vector, and scores each head and link for it."""

    def __init__(self, transformer: PreTrainedModel, width: int) -> None:
        super().__init__()
        self.transformer = transformer
        self.phrase = nn.Sequential(nn.Linear(3 * transformer.config.hidden_size, width), nn.GELU(), nn.Dropout(0.1))
        self.dependent = nn.Linear(width, PAIR_WIDTH + BILINEAR_WIDTH)
        self.head = nn.Linear(width, PAIR_WIDTH + BILINEAR_WIDTH)
        self.distance = nn.Embedding(FARTHEST_HEAD + 1, PAIR_WIDTH)
        self.link = nn.Linear(PAIR_WIDTH, LINKS)
        nn.init.normal_(self.distance.weight, std=0.3)

    def forward(self, subwords: Tensor, spans: Tensor) -> tuple[Tensor, Tensor]:
        padding = (subwords == PADDING)[:, None, None, :] * -1e4
        states = self.transformer(subwords, attention_mask=padding).last_hidden_state
        places = torch.arange(subwords.shape[1])
        start, end = spans[..., :1], spans[..., 1:]
        inside = ((places >= start) & (places < end)) / (end - start)
        pooled = [weights.float() @ states for weights in (places == start, places == end - 1, inside)]
        vectors = self.phrase(torch.cat(pooled, -1))

        dependent, dependent_key = self.dependent(vectors).split([PAIR_WIDTH, BILINEAR_WIDTH], -1)
        head, head_key = self.head(vectors).split([PAIR_WIDTH, BILINEAR_WIDTH], -1)
        order = torch.arange(spans.shape[1])
        distance = self.distance((order - order[:, None]).clamp(0, FARTHEST_HEAD))
        arcs = self.link((dependent[:, :, None] + head[:, None] + distance).relu())
        return vectors, arcs + (dependent_key @ head_key.transpose(1, 2))[..., None] / BILINEAR_WIDTH**0.5


class RelationScorer(nn.Module):
    """Scores every answer for every relation of every phrase."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.anchor = nn.Linear(width, RELATIONS * (PAIR_WIDTH + BILINEAR_WIDTH))
        self.candidate = nn.Linear(width, RELATIONS * (PAIR_WIDTH + BILINEAR_WIDTH))
        self.pair = nn.Embedding(PAIR_CODES, PAIR_WIDTH)
        self.output = nn.Parameter(torch.randn(RELATIONS, 1, PAIR_WIDTH, 1) / PAIR_WIDTH**0.5)
        self.outside = nn.Sequential(nn.Linear(width, width), nn.ReLU(), nn.Linear(width, RELATIONS * OUTSIDE))
        nn.init.normal_(self.pair.weight, std=0.2)

    def forward(self, vectors: Tensor, pairs: Tensor) -> Tensor:
        """The result goes by window, phrase, relation and column."""

        def by_relation(layer: nn.Linear) -> tuple[Tensor, Tensor]:
            values = layer(vectors).unflatten(-1, (RELATIONS, -1)).transpose(1, 2)
            return values[..., :PAIR_WIDTH], values[..., PAIR_WIDTH:]

        anchor, anchor_key = by_relation(self.anchor)
        candidate, candidate_key = by_relation(self.candidate)
        hidden = (anchor[:, :, :, None] + candidate[:, :, None] + self.pair(pairs).sum(3)[:, None]).relu()
        scores = (hidden @ self.output).squeeze(-1) + anchor_key @ candidate_key.transpose(2, 3) / BILINEAR_WIDTH**0.5
        return torch.cat([self.outside(vectors).unflatten(-1, (RELATIONS, OUTSIDE)), scores.transpose(1, 2)], -1)


class Network(nn.Module):
    def __init__(self, transformer: PreTrainedModel, width: int) -> None:
        super().__init__()
        self.phrases = PhraseEncoder(transformer, width)
        self.relations = RelationScorer(width)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The scores of arcs and of answers, with those that the product never considers ruled out."""
        vectors, arcs = self.phrases(batch.subwords, batch.spans)
        answers = self.relations(vectors, batch.pairs)
        order = torch.arange(batch.spans.shape[1])
        own, other = batch.sentences[:, :, None], batch.sentences[:, None]
        is_head = (own == other) & (order > order[:, None])
        is_answer = nn.functional.pad((other <= own) & (order != order[:, None]), (OUTSIDE, 0), value=True)
        return arcs.masked_fill(~is_head[..., None], -1e4), answers.masked_fill(~is_answer[:, :, None], -1e4)


def loss_of(scores: Tensor, accepted: Tensor) -> Tensor:
    """Minus the log of the summed probability of the accepted options, over the choices that have any."""
    labelled = accepted.any(-1)
    scores, accepted = scores[labelled], accepted[labelled]
    return (scores.logsumexp(-1) - scores.masked_fill(~accepted, -1e4).logsumexp(-1)).sum()
