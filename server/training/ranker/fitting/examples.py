"""The examples that ../examples.ts extracts, as tensors."""

import base64
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

PAIR_FEATURES = 24
WRONG, RIGHT, UNKNOWN = 0, 1, 2
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")


@dataclass
class Window:
    """Pairs lie end to end. Each anaphor's first pair is "no antecedent", whose candidate is -1."""

    ids: Tensor
    pointers: Tensor
    end: int
    anaphors: Tensor
    candidates: Tensor
    rows: Tensor
    columns: Tensor
    verdicts: Tensor
    pairs: Tensor
    frozen_states: Tensor | None = None
    vectors: Tensor | None = None


@dataclass
class Text:
    source: str
    features: Tensor
    pronouns: Tensor
    windows: list[Window] = field(default_factory=list)


def numbers(values: list[Any]) -> Tensor:
    return torch.tensor(values, dtype=torch.long, device=DEVICE)


def read_window(window: dict[str, Any], end: int) -> Window:
    anaphors = window["anaphors"]
    pairs = bytearray(b"".join(base64.b64decode(anaphor["pairs"]) for anaphor in anaphors))
    places = [(row, column) for row, anaphor in enumerate(anaphors) for column in range(len(anaphor["candidates"]) + 1)]
    return Window(
        ids=numbers([window["ids"]]),
        pointers=numbers(window["pointers"]),
        end=end,
        anaphors=numbers([anaphor["mention"] for anaphor in anaphors]),
        candidates=numbers([candidate for anaphor in anaphors for candidate in [-1, *anaphor["candidates"]]]),
        rows=numbers([row for row, _ in places]),
        columns=numbers([column for _, column in places]),
        verdicts=numbers([verdict for anaphor in anaphors for verdict in [WRONG, *anaphor["verdicts"]]]),
        pairs=torch.frombuffer(pairs, dtype=torch.uint8).view(-1, PAIR_FEATURES).to(DEVICE),
    )


def read_texts(path: Path) -> Iterator[Text]:
    for line in path.open():
        record = json.loads(line)
        windows = record["windows"]
        features = numbers([mention for window in windows for mention in window["mentions"]])
        text = Text(record["source"], features, numbers([flag for window in windows for flag in window["pronouns"]]).bool())
        end = 0
        for window in windows:
            end += len(window["mentions"])
            if window["anaphors"]:
                text.windows.append(read_window(window, end))
        yield text
