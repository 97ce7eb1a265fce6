"""Fits the mention ranker to the examples that `npm run train` extracts, and exports it.

`fast` is the network on features alone. `accurate` starts from it and adds a language model.
"""

import argparse
import json
import os
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import torch

from examples import DEVICE, read_texts
from export import export_encoder
from learning import schedule, train
from network import Encoder, Ranker, score

EPOCHS = {"fast": 6, "accurate": 4}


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
