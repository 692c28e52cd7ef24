"""From the corpora to the shipped models. Run it again after a stop, and it goes on from where it was."""

import argparse
from pathlib import Path

import torch

from .examples import read_examples
from .export import export
from .pretrained import load_tokenizer, start_network
from .product import REPOSITORY, darega
from .recipe import Recipe, read_recipe
from .train import train
from .vocabulary import cut_vocabulary

LABELS = REPOSITORY / "training/labels"
CORPORA = {
    "kwdlc": "kwdlc-train.knp.gz",
    "wac": "wac-train.knp.gz",
    "jcre3": "jcre3-train.knp.gz",
    "knbc": "knbc-train.tar.gz",
}


def gather(data: Path, work: Path, recipe: Recipe) -> dict[str, list[Path]]:
    """The files of each kind of training data."""
    corpora = {name: [data / "corpora" / file] for name, file in CORPORA.items()}
    real = work / "real.passages"
    darega("passages", LABELS / "real-train.tsv", "--text", data / "raw-text", output=real)

    # The model that picks the arguments to delete has seen no made zero itself.
    if not (work / "default.model").exists():
        darega("train", *corpora["kwdlc"], *corpora["wac"], "--out", work)
    zeros = [work / "zeros" / f"{source}.passages" for source in recipe.zeros]
    for (source, count), output in zip(recipe.zeros.items(), zeros, strict=True):
        text = data / "raw-text" / f"{source}.txt.gz"
        darega("zeros", text, "--count", str(count), "--skip-every", "10", "--model", work, output=output)
    return {**corpora, "zeros": zeros, "real": [real], "invented": sorted(LABELS.glob("invented/*.passages"))}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m darega_training", description=__doc__)
    parser.add_argument("data", type=Path, help="a folder that holds corpora/ and raw-text/")
    parser.add_argument("--recipe", type=Path, default=REPOSITORY / "training/recipe.toml")
    parser.add_argument("--work", type=Path, default=REPOSITORY / "training/work", help="for examples and checkpoints")
    parser.add_argument("--out", type=Path, default=REPOSITORY / "public/models")
    options = parser.parse_args()
    recipe, work = read_recipe(options.recipe), options.work

    work.mkdir(parents=True, exist_ok=True)
    vocabulary = cut_vocabulary(load_tokenizer(recipe.pretrained))
    vocabulary.save(str(work / "tokenizer.json"))
    data = gather(options.data, work, recipe)
    for name, files in data.items():
        darega("examples", *files, "--vocabulary", work / "tokenizer.json", output=work / "examples" / f"{name}.jsonl")

    torch.manual_seed(recipe.seed)
    torch.set_flush_denormal(True)
    network = start_network(recipe, vocabulary)
    train(network, recipe, work)
    export(network, vocabulary, read_examples(work / "examples/kwdlc.jsonl"), options.out)
    for model in ("default", "neural"):
        darega(
            "train", *(file for name in recipe.linear for file in data[name]), "--model", model, "--out", options.out
        )


if __name__ == "__main__":
    main()
