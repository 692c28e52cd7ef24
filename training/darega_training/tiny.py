"""Rebuilds the tiny encoder that the product's tests use: `python -m darega_training.tiny`."""

import base64
import json
import tempfile
from pathlib import Path

import torch
from tokenizers import Tokenizer, models, normalizers
from transformers import XLMRobertaConfig, XLMRobertaModel

from .examples import Example, pad, read_examples
from .export import export
from .network import Network
from .product import REPOSITORY, darega
from .recipe import Recipe, Stage
from .train import train
from .vocabulary import NEVER, SPECIAL

PASSAGES = REPOSITORY / "training/labels/invented/giving.passages"
FOLDER = REPOSITORY / "src/core/encoder/testing/tiny"
RECIPE = Recipe(
    pretrained="",
    layers=1,
    frozen_layers=0,
    phrase_width=8,
    seed=1,
    batch_subwords=200,
    warm_up_steps=5,
    encoder_rate=5e-3,
    head_rate=5e-3,
    stages=[Stage(rate=(1, 0), epochs={"passages": 20})],
)


def character_vocabulary(text: str) -> Tokenizer:
    pieces = [(piece, NEVER) for piece in SPECIAL] + [(piece, -1.0) for piece in sorted(set(text))]
    vocabulary = Tokenizer(models.Unigram(pieces, SPECIAL.index("<unk>"), False))
    vocabulary.normalizer = normalizers.NFKC()
    return vocabulary


def tiny_network(subwords: int) -> Network:
    torch.manual_seed(RECIPE.seed)
    sizes = {"hidden_size": 16, "intermediate_size": 32, "num_attention_heads": 2, "num_hidden_layers": RECIPE.layers}
    config = XLMRobertaConfig.from_dict({"vocab_size": subwords, "attn_implementation": "eager", **sizes})
    return Network(XLMRobertaModel(config, add_pooling_layer=False), RECIPE.phrase_width)


def recording_of(network: Network, example: Example) -> str:
    """What PyTorch makes of one window, for the product's runtime to be held to."""
    batch = pad([example])
    scores = network.relations(network.phrases(batch.subwords, batch.spans)[0], batch.pairs)
    pairs = base64.b64encode(example.pairs).decode()
    rounded = [round(score, 3) for score in scores.flatten().tolist()]
    return json.dumps({"subwords": example.subwords, "spans": example.spans, "pairs": pairs, "scores": rounded})


def main() -> None:
    vocabulary = character_vocabulary(PASSAGES.read_text(encoding="utf-8"))
    network = tiny_network(vocabulary.get_vocab_size())
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        vocabulary.save(str(work / "tokenizer.json"))
        examples = work / "examples/passages.jsonl"
        darega("examples", PASSAGES, "--vocabulary", work / "tokenizer.json", output=examples)
        train(network, RECIPE, work)
        export(network, vocabulary, read_examples(examples), FOLDER)
        (FOLDER / "pytorch.jsonl").write_text(recording_of(network, read_examples(examples)[0]) + "\n")


if __name__ == "__main__":
    main()
