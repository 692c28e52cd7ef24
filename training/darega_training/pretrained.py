"""Starts a network from a pretrained encoder."""

from pathlib import Path

import torch
from tokenizers import Tokenizer
from transformers import AutoModel

from .network import Network
from .recipe import Recipe
from .vocabulary import PADDING, pretrained_ids


def load_tokenizer(name: str) -> Tokenizer:
    """`name` is a model on the Hugging Face Hub, or a folder."""
    file = Path(name, "tokenizer.json")
    tokenizer: Tokenizer = Tokenizer.from_file(str(file)) if file.exists() else Tokenizer.from_pretrained(name)
    return tokenizer


def start_network(recipe: Recipe, vocabulary: Tokenizer) -> Network:
    """Keeps the lower layers and the vocabulary's embeddings. On a CPU, eager attention is the faster to train."""
    transformer = AutoModel.from_pretrained(
        recipe.pretrained,
        num_hidden_layers=recipe.layers,
        add_pooling_layer=False,
        attn_implementation="eager",
        hidden_dropout_prob=0.0,
        attention_probs_dropout_prob=0.0,
    )
    rows = transformer.get_input_embeddings().weight[pretrained_ids(vocabulary, load_tokenizer(recipe.pretrained))]
    transformer.set_input_embeddings(torch.nn.Embedding(len(rows), rows.shape[1], PADDING, _weight=rows.detach()))
    for frozen in (transformer.embeddings, *transformer.encoder.layer[: recipe.frozen_layers]):
        frozen.requires_grad_(False)
    return Network(transformer, recipe.phrase_width)
