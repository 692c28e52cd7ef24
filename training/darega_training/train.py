"""The training loop. It saves as it goes, and a run that is started again ends as if it had never stopped."""

import random
from pathlib import Path

import torch
from torch import Tensor
from tqdm import tqdm

from .examples import Example, group_by_length, mask, pad, read_examples
from .int8 import learn_in_int8
from .network import Network, loss_of
from .recipe import Recipe

STEPS_BETWEEN_CHECKPOINTS = 150
ARC_WEIGHT = 0.5


def batches_of(recipe: Recipe, stage: int, folder: Path) -> list[list[Example]]:
    chosen: list[Example] = []
    for name, epochs in recipe.stages[stage].epochs.items():
        examples = read_examples(folder / f"{name}.jsonl")
        random.Random(recipe.seed).shuffle(examples)
        before = sum(earlier.epochs.get(name, 0) for earlier in recipe.stages[:stage])
        start, end = round(before * len(examples)), round((before + epochs) * len(examples))
        chosen += [examples[i % len(examples)] for i in range(start, end)]
    generator = random.Random(f"{recipe.seed} {stage}")
    batches = group_by_length(chosen, recipe.batch_subwords, generator)
    return [[mask(example, recipe.stages[stage].masked, generator) for example in batch] for batch in batches]


def optimizer_for(network: Network) -> torch.optim.AdamW:
    """Its first group is the pretrained layers, and its second the new ones."""
    learning = [(name, each) for name, each in network.named_parameters() if each.requires_grad]
    groups = [[each for name, each in learning if (".transformer." in name) == is_old] for is_old in (True, False)]
    return torch.optim.AdamW([{"params": group} for group in groups], betas=(0.9, 0.99), weight_decay=0.01, fused=True)


def learn(network: Network, optimizer: torch.optim.AdamW, examples: list[Example]) -> float:
    batch = pad(examples)
    arcs, answers = network(batch)
    loss = loss_of(answers, batch.accepted) + ARC_WEIGHT * loss_of(arcs.flatten(2), batch.arcs.flatten(2))
    loss = loss / batch.spans.shape[:2].numel()
    optimizer.zero_grad()
    torch.autograd.backward(loss)
    torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0, foreach=True)
    optimizer.step()
    return loss.item()


def mean_of(states: list[dict[str, Tensor]]) -> dict[str, Tensor]:
    return {name: torch.stack([state[name] for state in states]).mean(0) for name in states[0]}


def train(network: Network, recipe: Recipe, folder: Path) -> None:
    """Reads `folder/examples`. The weights after each stage are kept too, as `stage-N.pt`."""
    if recipe.int8:
        learn_in_int8(network.phrases.transformer)
    optimizer = optimizer_for(network)
    checkpoint = folder / "checkpoint.pt"
    first_stage, first_step = 0, 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        optimizer.load_state_dict(saved["optimizer"])
        first_stage, first_step = saved["next"]

    def save(stage: int, step: int) -> None:
        partial = checkpoint.with_suffix(".partial")
        torch.save(
            {"network": network.state_dict(), "optimizer": optimizer.state_dict(), "next": (stage, step)}, partial
        )
        partial.replace(checkpoint)

    network.train()
    for stage in range(first_stage, len(recipe.stages)):
        batches = batches_of(recipe, stage, folder / "examples")
        start = first_step if stage == first_stage else 0
        high, low = recipe.stages[stage].rate
        title = f"Stage {stage + 1} of {len(recipe.stages)}"
        losses: list[float] = []
        for step in (bar := tqdm(range(start, len(batches)), title, len(batches), initial=start, mininterval=10)):
            share = high + (low - high) * step / len(batches)
            if stage == 0:
                share *= min((step + 1) / recipe.warm_up_steps, 1)
            for group, rate in zip(optimizer.param_groups, (recipe.encoder_rate, recipe.head_rate), strict=True):
                group["lr"] = share * rate
            torch.manual_seed(hash((recipe.seed, stage, step)))
            losses = [*losses[-49:], learn(network, optimizer, batches[step])]
            bar.set_postfix(loss=sum(losses) / len(losses), refresh=False)
            if (step + 1) % STEPS_BETWEEN_CHECKPOINTS == 0:
                save(stage, step + 1)
        torch.save(network.state_dict(), folder / f"stage-{stage + 1}.pt")
        save(stage + 1, 0)
    last = range(len(recipe.stages))[-recipe.averaged_stages :]
    network.load_state_dict(mean_of([torch.load(folder / f"stage-{stage + 1}.pt") for stage in last]))
    network.eval()
