"""Trains the network that reads a flight's map. Sources/RingJudge/Network/Network.swift is its twin.

The examples come from `ringcheck-dev compose` and `replay`. docs/models.md has the recipe.
"""

import argparse
import base64
import json
import multiprocessing
import os
import textwrap
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

PROJECT: Path = Path(__file__).resolve().parent.parent
# The form of an example, as Example.swift writes it.
UNIT: int = 2048
HEADER_BYTES: int = 24
NAME_BYTES: int = 64
# Outputs come in multiples of 8, so a few are spare: 7 classes, and 2 rests for each of 6 peaks.
CLASS_COUNT: int = 7
OBJECT_COUNT: int = 12
# The network's members are trained without the real flights of each fold of apps in turn,
# and their outputs are averaged.
FOLD_COUNT: int = 2
MEMBER_COUNT: int = 4
WIDTH: int = 32
BLOCK_COUNT: int = 4
# A step takes this many batches, each of flights of one length.
BATCH_COUNT: int = 3
BATCH_SIZE: int = 16
# Each example's inputs get noise of up to this many standard deviations.
MAX_NOISE: float = 0.25
# The share of the labels that may be wrong. It keeps the log odds from growing without bound.
LABEL_DOUBT: float = 0.004
OBJECT_WEIGHT: float = 20
# About half of the examples are scales, but three in four of real apps' flights are.
SCALE_WEIGHT: float = 2


@dataclass
class Example:
    name: str
    fold: int
    values: Tensor  # frames x sizes x channels, in units
    answers: Tensor  # for each class, whether it is right
    objects: Tensor | None  # known only for a composed flight


def read_examples(path: Path) -> list[Example]:
    data: bytearray = bytearray(path.read_bytes())
    examples: list[Example] = []
    start: int = 0
    while start < len(data):
        frames, sizes, channels, target_count, mask, fold = map(int, np.frombuffer(data, "<i4", 6, start))
        name: str = data[start + HEADER_BYTES : start + HEADER_BYTES + NAME_BYTES].rstrip(b"\0").decode(errors="ignore")
        start += HEADER_BYTES + NAME_BYTES
        count: int = frames * sizes * channels
        numbers: Tensor = torch.from_numpy(np.frombuffer(data, "<i2", count + target_count, start))
        start += 2 * len(numbers)
        answers: Tensor = torch.tensor([bool(mask >> index & 1) for index in range(CLASS_COUNT)])
        objects: Tensor | None = numbers[count:].view(frames, sizes, -1) if target_count else None
        examples.append(Example(name, fold, numbers[:count].view(frames, sizes, -1), answers, objects))
    return examples


def convolve(layer: nn.Linear, cells: Tensor, shape: tuple[int, int], dilation: int = 1) -> Tensor:
    """Applies a layer to the neighbours of each cell, row after row. Cells are batch x frames x sizes x channels."""
    kernel: Tensor = layer.weight.view(WIDTH, *shape, WIDTH).permute(0, 3, 1, 2)
    padding: tuple[int, int] = (shape[0] // 2, shape[1] // 2 * dilation)
    return functional.conv2d(cells.permute(0, 3, 1, 2), kernel, layer.bias, 1, padding, (1, dilation)).permute(
        0, 2, 3, 1
    )


class Block(nn.Module):
    """Each cell sees its neighbours, the best of its frame and the best of its size."""

    def __init__(self, dilation: int) -> None:
        super().__init__()
        self.dilation: int = dilation
        self.cells = nn.Linear(9 * WIDTH, WIDTH)
        self.frames = nn.Linear(3 * WIDTH, WIDTH)
        self.sizes = nn.Linear(3 * WIDTH, WIDTH)
        self.mix = nn.Linear(WIDTH, WIDTH)

    def forward(self, state: Tensor) -> Tensor:
        total: Tensor = convolve(self.cells, state, (3, 3), self.dilation)
        total = total + convolve(self.frames, state.max(2, keepdim=True).values, (3, 1))
        total = total + convolve(self.sizes, state.max(1, keepdim=True).values, (1, 3))
        return state + self.mix(total.relu())


class Network(nn.Module):
    def __init__(self, channel_count: int) -> None:
        super().__init__()
        self.first = nn.Linear(channel_count, WIDTH)
        self.blocks = nn.Sequential(*(Block(index + 1) for index in range(BLOCK_COUNT)))
        self.objects = nn.Linear(WIDTH, 16)
        self.hidden = nn.Linear(4 * WIDTH, WIDTH)
        self.classes = nn.Linear(WIDTH, 8)
        nn.init.constant_(self.objects.bias, -3)  # Few peaks are an object.

    def forward(self, values: Tensor) -> tuple[Tensor, Tensor]:
        state: Tensor = self.blocks(self.first(values).relu())
        sizes, frames = state.max(1).values, state.max(2).values
        pooled: Tensor = torch.cat([sizes.amax(1), sizes.amin(1), sizes.mean(1), frames.mean(1)], 1)
        return self.classes(self.hidden(pooled).relu())[:, :CLASS_COUNT], self.objects(state)[..., :OBJECT_COUNT]


def loss_of(network: Network, batch: list[Example], mean: Tensor, deviation: Tensor) -> Tensor:
    values: Tensor = (torch.stack([example.values for example in batch]) / UNIT - mean) / deviation
    values += (torch.rand_like(values) - 0.5) * (12**0.5 * MAX_NOISE * torch.rand(len(batch), 1, 1, 1))
    classes, objects = network(values)
    answers: Tensor = torch.stack([example.answers for example in batch])
    logs: Tensor = classes.log_softmax(1)
    # The side of the gate counts once more than the kind of fake does.
    sides: Tensor = torch.cat([answers[:, :1], ~answers[:, :1].expand(-1, CLASS_COUNT - 1)], 1)
    # So does whether there is a flight at all.
    flights: Tensor = torch.cat([~answers[:, -1:].expand(-1, CLASS_COUNT - 1), answers[:, -1:]], 1) | answers
    loss: Tensor = -LABEL_DOUBT * logs.mean() * CLASS_COUNT
    weights: Tensor = torch.where(answers[:, 0], SCALE_WEIGHT, 1) * 2 / (1 + SCALE_WEIGHT)
    for right, share in ((answers, 0.4), (sides, 0.8), (flights, 0.5)):
        loss = loss - share * (weights * logs.masked_fill(~right, -torch.inf).logsumexp(1)).mean()
    known: dict[int, Tensor] = {index: own.objects for index, own in enumerate(batch) if own.objects is not None}
    if known:
        targets: Tensor = torch.stack(list(known.values())) / UNIT
        loss = loss + OBJECT_WEIGHT * functional.binary_cross_entropy_with_logits(objects[list(known)], targets)
    return loss


def train(examples: list[Example], step_count: int, seed: int) -> Network:
    torch.manual_seed(seed)
    random: np.random.Generator = np.random.default_rng(seed)
    cells: Tensor = (
        torch.cat([example.values.flatten(0, 1) for example in examples[:: len(examples) // 1000 + 1]]) / UNIT
    )
    mean, deviation = cells.mean(0), cells.std(0) + 1e-3
    by_length: dict[int, list[Example]] = defaultdict(list)
    for example in examples:
        by_length[len(example.values)].append(example)
    network = Network(len(mean))
    inner: list[Tensor] = [p for p in [network.first.weight, *network.blocks.parameters()] if p.ndim == 2]
    others: list[Tensor] = [p for p in network.parameters() if all(p is not own for own in inner)]
    optimisers: list[torch.optim.Optimizer] = [
        torch.optim.Muon(inner, lr=4e-3, weight_decay=0.1, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, lr=4e-3, weight_decay=0.05),
    ]
    schedules: list[torch.optim.lr_scheduler.LambdaLR] = [
        torch.optim.lr_scheduler.LambdaLR(own, lambda step: min((step + 1) / 100, 1 - step / step_count))
        for own in optimisers
    ]
    for _ in range(step_count):
        network.zero_grad()
        for index in random.integers(len(examples), size=BATCH_COUNT):
            alike: list[Example] = by_length[len(examples[index].values)]
            loss_of(
                network, [alike[own] for own in random.integers(len(alike), size=BATCH_SIZE)], mean, deviation
            ).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 5)
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            schedule.step()
    # The first layer takes over the scaling of the inputs, and all weights are rounded as they are stored.
    network.requires_grad_(False)
    network.first.weight.copy_((network.first.weight / deviation).bfloat16())
    network.first.bias -= network.first.weight @ mean
    return network.bfloat16().float()


def report(members: list[Network], title: str, examples: list[Example]) -> None:
    """Scores each flight by a member that has not seen its app. It is unsure with log odds between -1 and 1."""
    counts: dict[str, int] = dict.fromkeys(["right", "unsure", "false fakes", "false scales"], 0)
    for example in examples:
        logits: Tensor = members[example.fold % FOLD_COUNT](example.values[None] / UNIT)[0][0]
        margin = float(logits[0] - logits[1:].logsumexp(0))
        wrong: str = "false scales" if margin > 0 else "false fakes"
        counts["unsure" if abs(margin) < 1 else "right" if (margin > 0) == example.answers[0] else wrong] += 1
    print(f"{title}: {', '.join(f'{count} {name}' for name, count in counts.items())}", flush=True)


def layers_of(network: Network) -> list[nn.Linear]:
    return [module for module in network.modules() if isinstance(module, nn.Linear)]


def save(members: list[Network], references: list[Example]) -> None:
    lines: list[str] = [
        "// Written by `make train`. Do not edit.\n\nextension Network {",
        "  static let layerShapes: [(inputs: Int, outputs: Int)] = [",
        *(f"    ({layer.in_features}, {layer.out_features})," for layer in layers_of(members[0])),
        "  ]\n  static let packedWeights: [String] = [",
    ]
    for member in members:
        numbers: Tensor = torch.cat([part.flatten() for own in layers_of(member) for part in (own.weight.T, own.bias)])
        packed: str = base64.b64encode(numbers.bfloat16().view(torch.int16).numpy().astype("<i2").tobytes()).decode()
        lines += ['    """', *(f"    {line}" for line in textwrap.wrap(packed, 100)), '    """,']
    (PROJECT / "Sources/RingJudge/Network/Weights.generated.swift").write_text("\n".join([*lines, "  ]\n}\n"]))
    outputs: list[str] = []
    for example in references:
        classes, objects = (
            torch.stack(each).mean(0)
            for each in zip(*(member(example.values[None] / UNIT) for member in members), strict=True)
        )
        own: dict[str, Tensor] = {"classes": classes[0], "objects": objects[0].mean((0, 1))}
        outputs.append(json.dumps({key: [round(x, 3) for x in value.tolist()] for key, value in own.items()}))
    (PROJECT / "models/network-outputs.json").write_text("[\n" + ",\n".join(outputs) + "\n]\n")


def train_member(paths: list[Path], step_count: int, member: int, output: Path) -> None:
    torch.set_num_threads(max((os.cpu_count() or 1) // FOLD_COUNT, 1))
    examples: list[Example] = [own for path in paths for own in read_examples(path)]
    seen: list[Example] = [own for own in examples if own.objects is not None or (own.fold - member) % FOLD_COUNT]
    torch.save(train(seen, step_count, seed=member).state_dict(), output)


def load(path: Path) -> Network:
    state: dict[str, Tensor] = torch.load(path)
    network = Network(state["first.weight"].shape[1]).requires_grad_(False)
    network.load_state_dict(state)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reference", type=Path, help="the reference flights; the members are kept beside them")
    parser.add_argument("files", nargs="+", type=Path, help="examples to train on")
    parser.add_argument("--steps", type=int, default=12000)
    options: argparse.Namespace = parser.parse_args()
    outputs: list[Path] = [options.reference.with_name(f"member-{index}.pt") for index in range(MEMBER_COUNT)]
    with multiprocessing.get_context("spawn").Pool(FOLD_COUNT) as pool:
        pool.starmap(train_member, [(options.files, options.steps, *own) for own in enumerate(outputs)])
    members: list[Network] = [load(path) for path in outputs]
    for path in options.files:
        # A replay that was altered has a name that starts with a tilde.
        report(members, path.name, [own for own in read_examples(path) if own.name[0] != "~"][:2000])
    save(members, read_examples(options.reference))


if __name__ == "__main__":
    main()
