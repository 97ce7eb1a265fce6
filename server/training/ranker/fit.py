"""Fits the mention ranker to the examples that `npm run train` extracts, and exports it.

`fast` is the network on features alone. `accurate` starts from it and adds a language model.
The product's copy of the network is server/src/engines/ranker/network.ts.
"""

import argparse
import base64
import json
import os
import random
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from peft import LoraConfig, get_peft_model
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

MENTION_ROWS, PAIR_FEATURES, PAIR_VALUES, SORTS = 2048, 24, 16, 11
WIDTH, HIDDEN, HEADS, HEAD_WIDTH = 96, 48, 4, 64
VECTOR = 2 * WIDTH + 2 * HEADS * HEAD_WIDTH
WRONG, RIGHT, UNKNOWN = 0, 1, 2
IMPOSSIBLE = -1e4

ENCODER = "FacebookAI/roberta-base"
# The top two layers serve word prediction more than reference, and the lowest gain little from tuning.
LAYERS, FROZEN_LAYERS = 10, 4

EPOCHS = {"fast": 6, "accurate": 4}
WINDOWS_PER_STEP = 4
GAP_PER_EPOCH = 1000
# A GAP text costs a third of a window and holds one label, but a hard one.
GAP_WEIGHT = 3.0
SINGULAR_THEY_SHARE = 0.2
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


class Ranker(nn.Module):
    """Three scores a pair: among all candidates, among phrases alone, and a linear one that prunes."""

    def __init__(self) -> None:
        super().__init__()
        self.mentions = nn.Parameter(0.05 * torch.randn(MENTION_ROWS, 2 * WIDTH + SORTS))
        self.pairs = nn.Parameter(0.05 * torch.randn(PAIR_FEATURES * PAIR_VALUES, WIDTH + SORTS))
        self.likeness = nn.Parameter(torch.zeros(HEADS, WIDTH))
        self.hidden = nn.Linear(WIDTH, HIDDEN)
        self.output = nn.Linear(HIDDEN, 2, bias=False)

    def forward(self, text: Text, window: Window, vectors: Tensor | None) -> Tensor:
        """`vectors` are those of the last mentions up to the window's end."""
        used, places = torch.cat([window.anaphors, window.candidates]).unique(return_inverse=True)
        anaphors, candidates = places[: len(window.anaphors)], places[len(window.anaphors) :]
        features = text.features[used]
        kept = functional.dropout(torch.ones_like(features, dtype=torch.float), 0.1, self.training)
        mentions = (functional.embedding(features, self.mentions) * kept[..., None]).sum(1) * (used >= 0)[:, None]
        values = window.pairs.long() + PAIR_VALUES * torch.arange(PAIR_FEATURES, device=DEVICE)
        pairs = torch.zeros(len(values), len(self.pairs), device=DEVICE).scatter_(1, values, 1.0) @ self.pairs
        as_anaphor, as_candidate = mentions[:, :WIDTH], mentions[:, WIDTH : 2 * WIDTH]
        likeness = torch.zeros(len(values), HEADS, device=DEVICE)
        if vectors is not None:
            rows = torch.where(used < 0, 0, used - window.end + len(vectors) + 1).clamp(min=0)
            read = functional.pad(vectors, (0, 0, 1, 0))[rows]
            as_anaphor, as_candidate = as_anaphor + read[:, :WIDTH], as_candidate + read[:, WIDTH : 2 * WIDTH]
            queries, keys = read[:, 2 * WIDTH :].view(-1, 2, HEADS, HEAD_WIDTH).unbind(1)
            likeness = torch.einsum("ahw,chw->ach", queries[anaphors], keys)[window.rows, candidates]
        first = as_anaphor[anaphors].index_select(0, window.rows) + as_candidate.index_select(0, candidates)
        second = self.hidden((first + pairs[:, :WIDTH] + likeness @ self.likeness).relu()).relu()
        sorts = text.features[window.anaphors, 0][window.rows, None]
        rough = (pairs[:, WIDTH:] + mentions[:, 2 * WIDTH :].index_select(0, candidates)).gather(1, sorts)
        return torch.cat([self.output(second) + likeness.sum(1, keepdim=True), rough], 1)


class Encoder(nn.Module):
    """From embedded subwords to a vector for each mention."""

    def __init__(self) -> None:
        super().__init__()
        model = AutoModel.from_pretrained(ENCODER, add_pooling_layer=False, num_hidden_layers=LAYERS, attention_probs_dropout_prob=0.0)
        tuned = list(range(FROZEN_LAYERS, LAYERS))
        adapters = LoraConfig(r=16, lora_alpha=32, target_modules=["query", "key", "value", "dense"], layers_to_transform=tuned)
        self.adapted = get_peft_model(model, adapters)
        self.embeddings, self.layers = model.embeddings, model.encoder.layer
        size = model.config.hidden_size
        last = nn.Linear(size, VECTOR)
        self.projection = nn.Sequential(nn.Linear(3 * size, size), nn.GELU(), nn.Dropout(0.2), last)
        # The half that is added to the features' embeddings starts at nothing, or it would drown them.
        nn.init.zeros_(last.weight[: 2 * WIDTH])
        nn.init.zeros_(last.bias)

    def forward(self, states: Tensor, pointers: Tensor, first_layer: int = 0) -> Tensor:
        for layer in self.layers[first_layer:]:
            states = layer(states)
        # A few of RoBERTa's dimensions are many times larger than the rest.
        vectors: Tensor = self.projection(states[0, pointers].clamp(-3, 3).reshape(-1, 3 * states.shape[-1]))
        return vectors

    def read(self, window: Window) -> Tensor:
        if window.frozen_states is None:
            with torch.no_grad():
                states = self.embeddings(window.ids)
                for layer in self.layers[:FROZEN_LAYERS]:
                    states = layer(states)
            window.frozen_states = states.half()
        return self.forward(window.frozen_states.float(), window.pointers, FROZEN_LAYERS)

    def start_training(self) -> None:
        self.train()
        self.embeddings.eval()
        self.layers[:FROZEN_LAYERS].eval()


class Embedder(nn.Module):
    """The encoder's embeddings at three weights in two bytes, with a scale for each block of them."""

    LEVELS, BLOCK = 40, 48

    def __init__(self, embeddings: Any) -> None:
        super().__init__()
        table = embeddings.word_embeddings.weight.detach()
        blocks = table.view(len(table), -1, self.BLOCK)
        self.middle = (self.LEVELS - 1) / 2
        self.scales = (blocks.abs().amax(2, keepdim=True) / self.middle).half()
        digits = (blocks / self.scales.clamp(min=1e-6) + self.middle).round().clamp(0, self.LEVELS - 1).long()
        self.places = self.LEVELS ** torch.arange(3)
        self.packed = ((digits.view(len(table), -1, 3) * self.places).sum(2, keepdim=True) - 2**15).to(torch.int16)
        positions = embeddings.position_embeddings.weight[embeddings.padding_idx + 1 :]
        self.positions = (positions + embeddings.token_type_embeddings.weight[0]).detach()
        self.norm = embeddings.LayerNorm

    def forward(self, ids: Tensor) -> Tensor:
        digits = (self.packed[ids].long() + 2**15) // self.places % self.LEVELS
        blocks = (digits.float() - self.middle).reshape(1, -1, self.scales.shape[1], self.BLOCK) * self.scales[ids].float()
        states: Tensor = self.norm(blocks.flatten(2) + self.positions[: ids.shape[1]])
        return states


def score(ranker: Ranker, encoder: Encoder | None, text: Text, index: int) -> Tensor:
    """The previous window's vectors come without gradient, and only for the mentions that this window's context leaves out."""
    window = text.windows[index]
    vectors = None
    if encoder:
        vectors = encoder.read(window)
        previous = text.windows[index - 1]
        window.vectors = vectors[-len(window.anaphors) :].detach() if text.source != "gap" else None
        if index > 0 and previous.vectors is not None:
            overlap = len(vectors) - (window.end - previous.end)
            vectors = torch.cat([previous.vectors[: max(0, len(previous.vectors) - overlap)], vectors])
    return ranker.forward(text, window, vectors)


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
    return logits.masked_fill(answered & (verdicts == UNKNOWN), IMPOSSIBLE).logsumexp(1) - logits.masked_fill(~right, IMPOSSIBLE).logsumexp(
        1
    )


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


def smooth_activations(encoder: Encoder, windows: list[Window]) -> None:
    """Moves part of each input channel's range into the weights (Xiao et al., SmoothQuant).

    The runtime gives all of a layer's inputs one scale, so a few large channels would leave the others hardly any bits.
    """
    peaks: dict[nn.Module, Tensor] = {}

    def watch(linear: nn.Module, inputs: tuple[Tensor]) -> None:
        peak = inputs[0].abs().amax((0, 1))
        peaks[linear] = torch.maximum(peak, peaks.get(linear, peak))

    linears = [module for module in encoder.layers.modules() if isinstance(module, nn.Linear)]
    watchers = [linear.register_forward_pre_hook(watch) for linear in linears]
    for window in windows:
        encoder(encoder.embeddings(window.ids), window.pointers)
    for linear, watcher in zip(linears, watchers, strict=True):
        watcher.remove()
        scale = peaks[linear].clamp(min=peaks[linear].median()).sqrt()
        linear.weight *= scale
        linear.register_forward_pre_hook(partial(lambda factors, _, inputs: inputs[0] * factors, 1 / scale.cpu()))


def export_encoder(encoder: Encoder, windows: list[Window], folder: Path) -> None:
    encoder.adapted.merge_and_unload().set_attn_implementation("eager")
    smooth_activations(encoder, windows)
    embedder = Embedder(encoder.cpu().embeddings)
    ids, pointers = windows[0].ids.cpu(), windows[0].pointers.cpu()
    words = {1: "subwords"}
    torch.onnx.export(
        embedder,
        (ids,),
        folder / "embeddings.onnx",
        input_names=["ids"],
        output_names=["states"],
        dynamic_axes={"ids": words},
        dynamo=False,
    )
    full = folder / "encoder-float.onnx"
    axes = {"states": words, "pointers": {0: "pointers"}}
    torch.onnx.export(
        encoder, (embedder(ids), pointers), full, input_names=list(axes), output_names=["vectors"], dynamic_axes=axes, dynamo=False
    )
    # Seven bits a weight, since the eighth overflows on x86 cores without VNNI.
    quantize_dynamic(full, folder / "encoder.onnx", ["MatMul", "Gemm"], per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)
    full.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", choices=list(EPOCHS))
    parser.add_argument("folder", type=Path, help="holds the examples, and gets the checkpoints and the results")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--threads", type=int, default=1, help="windows to work on at once; only 1 repeats exactly")
    options = parser.parse_args()
    engine: str = options.engine
    folder: Path = options.folder
    torch.manual_seed(options.seed)
    torch.set_num_threads(1)

    ranker = Ranker().to(DEVICE)
    encoder = Encoder().to(DEVICE) if engine == "accurate" else None
    if encoder:
        fast = json.loads((folder / "fast.json").read_text())["weights"]
        ranker.load_state_dict({name: torch.tensor(fast[name]).view_as(weight) for name, weight in ranker.state_dict().items()})
    steps = schedule(list(read_texts(folder / "train.jsonl")), EPOCHS[engine], options.seed)
    train(ranker, encoder, steps, folder / f"{engine}.checkpoint", options.threads)

    ranker.eval()
    example = next(read_texts(folder / "example.jsonl"))
    with torch.no_grad():
        if encoder:
            encoder.eval()
        scores = torch.cat([score(ranker, encoder, example, index)[:, :2] for index in range(len(example.windows))])
        weights = {name: weight.flatten().tolist() for name, weight in ranker.state_dict().items()}
        (folder / f"{engine}.json").write_text(json.dumps({"weights": weights, "example": scores.flatten().tolist()}))
        if encoder:
            export_encoder(encoder, [text.windows[index] for step in steps[:6] for text, index in step], folder)


if __name__ == "__main__":
    main()
