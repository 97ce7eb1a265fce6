"""The loss, the order of the examples, and the loop that learns from them."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from examples import DEVICE, RIGHT, UNKNOWN, WRONG, Text, Window
from network import Encoder, Ranker, score

IMPOSSIBLE = -1e4
WINDOWS_PER_STEP = 4
GAP_PER_EPOCH = 1000
# A GAP text costs a third of a window and holds one label, but a hard one.
GAP_WEIGHT = 3.0
SINGULAR_THEY_SHARE = 0.2


def losses(scores: Tensor, text: Text, window: Window) -> Tensor:
    """For each anaphor and score, the negative log of the probability of all right answers together."""

    def table(values: Tensor, padding: float) -> Tensor:
        shape = (len(window.anaphors), int(window.columns.max()) + 1, 3)
        return values.new_full(shape, padding).index_put((window.rows, window.columns), values)

    # Pronouns must also point past other pronouns, or one mistake is handed on from "he" to "he".
    hidden = (text.pronouns[window.candidates] & (window.candidates >= 0))[:, None] & (torch.arange(3, device=DEVICE) == 1)
    logits = table(scores.masked_fill(hidden, IMPOSSIBLE), IMPOSSIBLE)
    verdicts = table(window.verdicts[:, None].expand(-1, 3).masked_fill(hidden, WRONG), WRONG)
    answered = (verdicts == RIGHT).any(1, keepdim=True)
    is_new = (torch.arange(logits.shape[1], device=DEVICE) == 0)[:, None]
    right = torch.where(answered, verdicts == RIGHT, (verdicts == UNKNOWN) | is_new)
    possible = logits.masked_fill(answered & (verdicts == UNKNOWN), IMPOSSIBLE)
    return possible.logsumexp(1) - logits.masked_fill(~right, IMPOSSIBLE).logsumexp(1)


def schedule(texts: list[Text], epochs: int, seed: int) -> list[list[tuple[Text, int]]]:
    """The windows of each step. Texts are interleaved, and each is read in order."""
    chance = random.Random(seed)
    litbank, they, gum, gap = ([text for text in texts if text.source == source] for source in ("litbank", "they", "gum", "gap"))
    order: list[tuple[float, Text, int]] = []
    for epoch in range(epochs):
        novels = [rewritten if chance.random() < SINGULAR_THEY_SHARE else text for text, rewritten in zip(litbank, they, strict=True)]
        for text in novels + gum + [gap[(epoch * GAP_PER_EPOCH + i) % len(gap)] for i in range(GAP_PER_EPOCH)]:
            start = epoch + chance.random() * (1 - 0.01 * len(text.windows))
            order += [(start + 0.01 * index, text, index) for index in range(len(text.windows))]
    windows = [(text, index) for _, text, index in sorted(order, key=lambda item: item[0])]
    return [windows[start : start + WINDOWS_PER_STEP] for start in range(0, len(windows), WINDOWS_PER_STEP)]


def train(ranker: Ranker, encoder: Encoder | None, steps: list[list[tuple[Text, int]]], checkpoint: Path, threads: int) -> None:
    groups: list[dict[str, Any]] = [{"params": list(ranker.parameters()), "lr": 6e-4 if encoder else 4e-3, "weight_decay": 0.05}]
    if encoder:
        encoder.start_training()
        groups.append({"params": [weight for weight in encoder.parameters() if weight.requires_grad], "lr": 4e-4})
    weights = [weight for group in groups for weight in group["params"]]
    rates = [group["lr"] for group in groups]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    first = 0
    if checkpoint.exists():
        first, saved, state = torch.load(checkpoint, map_location=DEVICE)
        optimiser.load_state_dict(state)
        for weight, values in zip(weights, saved, strict=True):
            weight.data.copy_(values)

    def learn(item: tuple[Text, int]) -> tuple[str, Tensor]:
        text, index = item
        window = text.windows[index]
        loss = losses(score(ranker, encoder, text, index), text, window)
        pronouns = text.pronouns[window.anaphors]
        importance = GAP_WEIGHT if text.source == "gap" else 1.0
        (importance * (loss[:, : 2 if encoder else 3].sum(1) * (1 + 0.5 * pronouns)).sum()).backward()
        return text.source, loss[pronouns, 1].detach()

    seen: dict[str, list[Tensor]] = {}
    began = time.monotonic()
    with ThreadPoolExecutor(threads, initializer=torch.set_num_threads, initargs=(1,)) as pool:
        for step in range(first, len(steps)):
            for group, rate in zip(optimiser.param_groups, rates, strict=True):
                group["lr"] = rate * min((step + 1) / 60, 1 - step / len(steps))
            for source, loss in pool.map(learn, sorted(steps[step], key=lambda item: -item[0].windows[item[1]].ids.shape[1])):
                seen.setdefault(source, []).append(loss)
            nn.utils.clip_grad_norm_(weights, 1.0)
            optimiser.step()
            optimiser.zero_grad()
            if (step + 1) % (50 if encoder else 500) == 0 or step + 1 == len(steps):
                torch.save((step + 1, [weight.data for weight in weights], optimiser.state_dict()), checkpoint.with_suffix(".new"))
                checkpoint.with_suffix(".new").replace(checkpoint)
                summary = ", ".join(f"{source} {torch.cat(loss).mean():.2f}" for source, loss in sorted(seen.items()))
                print(f"step {step + 1} of {len(steps)}, {time.monotonic() - began:.0f} s; pronoun loss: {summary}", flush=True)
                seen.clear()
