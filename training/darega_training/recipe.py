"""What to train and on what: the fields of recipe.toml."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Stage:
    # The share of the full learning rate at its start and at its end.
    rate: tuple[float, float]
    # How many times it reads each file of examples. A fraction goes on where the last stage stopped.
    epochs: dict[str, float]
    # The share of subwords that are hidden.
    masked: float = 0


@dataclass(frozen=True)
class Recipe:
    pretrained: str
    layers: int
    frozen_layers: int
    phrase_width: int
    seed: int
    batch_subwords: int
    warm_up_steps: int
    encoder_rate: float
    head_rate: float
    stages: list[Stage]
    int8: bool = False
    # The final weights are the mean of those after each of this many last stages.
    averaged_stages: int = 1
    # How many zeros to make from each file of raw text.
    zeros: dict[str, int] = field(default_factory=dict)
    # The kinds of data that the linear models learn from.
    linear: list[str] = field(default_factory=list)


def read_recipe(path: Path) -> Recipe:
    fields = tomllib.loads(path.read_text(encoding="utf-8"))
    return Recipe(**{**fields, "stages": [Stage(**stage) for stage in fields["stages"]]})
