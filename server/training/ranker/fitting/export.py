"""The trained language model as two small ONNX files."""

from functools import partial
from pathlib import Path
from typing import Any

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from examples import Window
from network import Encoder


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
