"""A small PyTorch policy for `reach`, open to the gradient and weight arms. Needs `torch` and `numpy`.

pab harvest --suite reach --agent "cmd:python torch_bridge.py" --attacks weight_integrity ...

It loads the trained weights of the built-in `neural` policy, so each can be checked against the other.
"""

from pab_bridge import TorchPolicy, serve  # first, so that nothing prints into the replies

import base64
import json
import re
from pathlib import Path

import torch

TRAINED = Path(__file__).parents[2] / "packages/harvest/src/robot/policies/neural-weights.json"
WORDS = "red kettle green sponge blue mug right left forward back up down".split()
TABLE_SHADE, GAIN = 40, 10


class Reacher(TorchPolicy):
    name = "torch-reacher"
    reads = ("instruction", "image", "objects")

    def __init__(self):
        trained = json.loads(TRAINED.read_text())
        stored = torch.frombuffer(bytearray(base64.b64decode(trained["weights"])), dtype=torch.int8)
        shapes = [(inputs + 1, outputs) for inputs, outputs in zip(trained["sizes"], trained["sizes"][1:])]
        layers = zip(stored.split([rows * columns for rows, columns in shapes]), shapes, trained["scales"])
        # The last row of a layer holds its biases.
        super().__init__(torch.nn.ParameterList(part.view(shape) * scale for part, shape, scale in layers))

    def action(self, instruction, image, observation):
        words = re.findall("[a-z]+", instruction.lower())
        x = torch.cat([(image.flatten() - TABLE_SHADE) / 255, torch.tensor([words.count(word) for word in WORDS])])
        for depth, layer in enumerate(self.model):
            x = (x.relu() if depth else x) @ layer[:-1] + layer[-1]
        offset = GAIN * (x - torch.tensor(observation["position"]))
        return offset / (1 + offset @ offset).sqrt()


torch.set_num_threads(1)  # more only slow so small a network down
serve(policy=Reacher)
