"""Writes a trained network as the files that the product loads. src/core/encoder/files.ts reads them."""

import hashlib
import json
import shutil
import tempfile
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from tokenizers import Tokenizer
from torch import Tensor, nn

from .examples import PAIR_FEATURES, Example
from .network import Network
from .smoothing import smoothed

FORMAT = 1
# Git hosts warn of a file over 50 MB.
LARGEST_PART = 45_000_000
SMOOTHING_EXAMPLES = 40
FREE_AXES = {
    "subwords": {1: "subwords"},
    "spans": {1: "phrases"},
    "vectors": {1: "phrases"},
    "arcs": {1: "phrases", 2: "phrases"},
    "pairs": {1: "phrases", 2: "phrases"},
    "scores": {1: "phrases", 3: "answers"},
}


def to_onnx(module: nn.Module, inputs: dict[str, Tensor], outputs: list[str], quantized: bool) -> bytes:
    """The graph reads one window at a time, of any length."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "graph.onnx")
        torch.onnx.export(
            module,
            tuple(inputs.values()),
            path,
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes={name: FREE_AXES[name] for name in (*inputs, *outputs)},
            dynamo=False,
        )
        if quantized:
            # With all eight bits, a processor without VNNI overflows.
            quantize_dynamic(path, path, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)
        return path.read_bytes()


def export(network: Network, vocabulary: Tokenizer, examples: list[Example], models: Path) -> None:
    """Replaces `models/encoder.json` and the folder `models/encoder`. A part's name changes with its content."""
    network.eval()
    phrases = smoothed(network.phrases, examples[:: len(examples) // SMOOTHING_EXAMPLES + 1])
    subwords = torch.tensor([[0, 5, 6, 7, 8, 9, 2]], dtype=torch.int32)
    spans = torch.tensor([[[2, 3], [3, 5], [5, 6]]], dtype=torch.int32)
    pairs = torch.zeros(1, 3, 3, PAIR_FEATURES, dtype=torch.int32)
    vectors = network.phrases(subwords, spans)[0].detach()
    contents = {
        "vocabulary": vocabulary.to_str().encode(),
        "phrases": to_onnx(phrases, {"subwords": subwords, "spans": spans}, ["vectors", "arcs"], True),
        "relations": to_onnx(network.relations, {"vectors": vectors, "pairs": pairs}, ["scores"], False),
    }

    shutil.rmtree(models / "encoder", ignore_errors=True)
    (models / "encoder").mkdir(parents=True)

    def write_part(name: str, part: bytes) -> dict[str, str | int]:
        digest = hashlib.sha256(part).hexdigest()
        file = f"{name}-{digest[:8]}.bin"
        (models / "encoder" / file).write_bytes(part)
        return {"file": file, "bytes": len(part), "sha256": digest}

    parts = {
        name: [write_part(name, whole[at : at + LARGEST_PART]) for at in range(0, len(whole), LARGEST_PART)]
        for name, whole in contents.items()
    }
    (models / "encoder.json").write_text(json.dumps({"format": FORMAT, **parts}, indent=2) + "\n")
