"""The ranker and its language model. The product's copy of the ranker is server/src/engines/ranker/network.ts."""

import torch
from peft import LoraConfig, get_peft_model
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

from examples import DEVICE, PAIR_FEATURES, Text, Window

MENTION_ROWS, PAIR_VALUES, SORTS = 2048, 16, 11
WIDTH, HIDDEN, HEADS, HEAD_WIDTH = 96, 48, 4, 64
VECTOR = 2 * WIDTH + 2 * HEADS * HEAD_WIDTH

ENCODER = "FacebookAI/roberta-base"
# The top two layers serve word prediction more than reference, and the lowest gain little from tuning.
LAYERS, FROZEN_LAYERS = 10, 4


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
