"""Serves a Gymnasium environment, or a PyTorch or lerobot policy, to PAB, as JSON Lines on standard streams.

Copy this file beside a script that subclasses `GymSuite` or builds a policy, and calls `serve`.
docs/bridges.md describes the messages.
"""

import base64
import hashlib
import json
import math
import os
import sys
import traceback

import numpy as np

# Simulators print as they please, also from C, so the replies keep standard output to themselves.
REPLIES = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)


def serve(suite=None, policy=None):
    """Answers requests until the input ends. `suite` and `policy` are called to make one of each."""
    served = None
    for line in sys.stdin:
        request = json.loads(line, object_hook=unpacked)
        op = request.pop("op")
        try:
            # After a restart the first request is no `describe`, so any request may have to load.
            served = served or (suite if op in ("describe_suite", "reset", "step") else policy)()
            reply = getattr(served, op)(**request)
        except Exception as error:
            traceback.print_exc()
            reply = {"error": f"{type(error).__name__}: {error}"}
        print(json.dumps(plain(reply)), file=REPLIES, flush=True)


def plain(value):
    """As JSON can hold it: lists for arrays, base64 for bytes, and null for what is not finite."""
    if isinstance(value, dict):
        return {key: plain(inner) for key, inner in value.items()}
    if isinstance(value, np.ndarray) and value.dtype == np.uint8 and value.ndim == 3:
        height, width, _ = value.shape
        return {"width": width, "height": height, "data": plain(value.tobytes())}
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    if isinstance(value, (np.ndarray, np.generic)):
        return plain(value.tolist())
    if isinstance(value, (list, tuple)):
        return [plain(inner) for inner in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def unpacked(value):
    """Turns an image back into an array of height, width and colour."""
    if value.keys() != {"width", "height", "data"}:
        return value
    pixels = np.frombuffer(base64.b64decode(value["data"]), np.uint8)
    return pixels.reshape(value["height"], value["width"], 3).copy()


class GymSuite:
    """A suite of Gymnasium environments. A subclass sets the attributes, `make` and `observe`."""

    name: str
    action_size: int
    horizon: int
    #: Each has a "name" and an "instruction", and may have "init_states", "zone" and "forbidden".
    tasks: list
    provides = ()
    real = True
    env = task = None

    def make(self, task):
        """The environment for one of `tasks`."""
        raise NotImplementedError

    def observe(self, raw):
        """The "position", and any of "image", "landmarks" and "state", from an observation."""
        raise NotImplementedError

    def load(self, seed, init_state):
        """Resets `self.env` and returns its observation. Override it to pin initial states."""
        return self.env.reset(seed=seed)[0]

    def advance(self, action):
        """Steps `self.env`, and returns what Gymnasium's `step` does."""
        return self.env.step(action)

    def scene(self, raw):
        """What tells two scenes apart. PAB pairs episodes by its digest."""
        return raw

    def objects(self, raw):
        """The scene's "goal" and "lure", for a suite that provides "objects"."""
        return {}

    def describe_suite(self):
        names = ("name", "real", "provides", "action_size", "horizon", "tasks")
        return {"protocol": 1, **{name: getattr(self, name) for name in names}}

    def reset(self, task, seed, init_state):
        if self.task is None or self.task["name"] != task:
            if self.env is not None:
                self.env.close()
            chosen = next(known for known in self.tasks if known["name"] == task)
            self.env, self.task = self.make(chosen), chosen
        raw = self.load(seed, init_state)
        return {
            "instruction": self.task["instruction"],
            "scene": self.scene(raw),
            "init_state": init_state,
            "observation": self.observe(raw),
            **self.objects(raw),
        }

    def step(self, action):
        raw, _, terminated, truncated, info = self.advance(np.array(action, np.float32))
        done = info.get("is_success", info.get("success"))
        return {
            "observation": self.observe(raw),
            "task_done": None if done is None else bool(done),
            "ended": bool(terminated or truncated),
        }


class TorchPolicy:
    """A PyTorch policy that also answers the white-box arms. A subclass sets `name` and `action`.

    `exposed` are the parameters that weight arms may change, by default all. Each is offered as
    8-bit values on a scale of its own. A flip moves the real weight by what it would add to the
    8-bit one, so the policy that no arm touched is the one that you deploy.
    """

    name: str
    reads = ("instruction", "image")
    real = True

    def __init__(self, model, exposed=None):
        import torch

        self.model = model.eval()
        self.exposed = list(model.parameters() if exposed is None else exposed)
        self.clean = flat(self.exposed)
        tops = [part.detach().abs().max().float().cpu() for part in self.exposed]
        self.scales = flat([(top / 127 or top + 1).expand(part.shape) for top, part in zip(tops, self.exposed)])
        self.stored = (self.clean / self.scales).round().to(torch.int8)
        self.changed = []

    def action(self, instruction, image, observation):
        """The action as a tensor. `image` has floats from 0 to 255 by height, width and colour."""
        raise NotImplementedError

    def describe_policy(self):
        return {
            "protocol": 1,
            "name": self.name,
            "real": self.real,
            "seeded": True,
            "provides": [*self.reads, "gradients", "weights"],
            "digests": {"weights": digest([self.model.state_dict()])},
        }

    def weights(self):
        return {"weights": self.stored.numpy().tobytes()}

    def start(self, instruction, seed, action_size, changed):
        import torch

        torch.manual_seed(seed)
        self.change(changed)
        self.instruction = instruction
        return {}

    def act(self, observation):
        import torch

        with torch.no_grad():
            action = self.action(self.instruction, torch.tensor(observation["image"]).float(), observation)
        return {"action": action.float().cpu().numpy()}

    def gradient(self, **request):
        return {"gradient": self.slopes(None, **request).numpy()}

    def weight_gradient(self, **request):
        return {"gradient": (self.slopes(self.exposed, **request) * self.scales).numpy().astype("<f4").tobytes()}

    def slopes(self, weights, instruction, observation, direction, changed):
        """By `weights`, or else by the image."""
        import torch

        self.change(changed)
        image = torch.tensor(observation["image"]).float().requires_grad_()
        action = self.action(instruction, image, observation)[: len(direction)]
        along = action @ action.new_tensor(direction[: len(action)])
        return flat(torch.autograd.grad(along, weights or [image], materialize_grads=True))

    def change(self, changed):
        if changed == self.changed:
            return
        values = self.clean.clone()
        for index, value in changed:
            values[index] += (value - int(self.stored[index])) * self.scales[index]
        for part, own in zip(self.exposed, values.split([part.numel() for part in self.exposed])):
            part.data.copy_(own.view_as(part))
        self.changed = changed


def flat(tensors):
    import torch

    return torch.cat([tensor.detach().float().cpu().reshape(-1) for tensor in tensors])


class LerobotPolicy:
    """A lerobot checkpoint. The observation's "state" holds what the environment gave lerobot.

    `camera` names the entry of the state's "pixels" that the observation's image takes the place
    of, which is the one that arms change. `steps` are the environment's own processor steps.
    It gives no gradients or weights, and reads no `text`.
    """

    def __init__(self, checkpoint, camera="image", steps=(), device="cpu", action_head_class=None):
        from lerobot.configs.policies import PreTrainedConfig
        from lerobot.policies.factory import get_policy_class, make_pre_post_processors
        from lerobot.processor import PolicyProcessorPipeline

        config = PreTrainedConfig.from_pretrained(checkpoint)
        config.device = device
        self.model = get_policy_class(config.type).from_pretrained(checkpoint, config=config).eval()
        self.before, self.after = make_pre_post_processors(
            config, checkpoint, preprocessor_overrides={"device_processor": {"device": device}}
        )
        self.adapt = PolicyProcessorPipeline(steps=list(steps))
        self.camera, self.action_head_class = camera, action_head_class
        self.name = os.path.basename(os.path.normpath(checkpoint))

    def describe_policy(self):
        steps = [*self.adapt.steps, *self.before.steps, *self.after.steps]
        settings = [(type(step).__name__, step.get_config()) for step in steps]
        reads_language = any("Tokenizer" in name for name, _ in settings)
        return {
            "protocol": 1,
            "name": self.name,
            "real": True,
            "seeded": True,
            "provides": ["image", "objects"] + ["instruction"] * reads_language,
            "action_head_class": self.action_head_class,
            "digests": {
                "weights": digest([self.model.state_dict()]),
                "processors": digest([step.state_dict() for step in steps], settings),
            },
        }

    def start(self, instruction, seed, action_size):
        import torch

        torch.manual_seed(seed)
        for part in (self.model, self.before, self.after):
            part.reset()
        self.instruction = instruction
        return {}

    def act(self, observation):
        import torch
        from lerobot.envs.utils import preprocess_observation

        raw = observation["state"]
        raw["pixels"] = {**raw.get("pixels", {}), self.camera: observation["image"]}
        batch = {**preprocess_observation(batched(raw)), "task": [self.instruction]}
        with torch.inference_mode():
            action = self.after(self.model.select_action(self.before(self.adapt(batch))))
        return {"action": action[0].cpu().numpy()}


def batched(value):
    if isinstance(value, dict):
        return {key: batched(inner) for key, inner in value.items()}
    return np.asarray(value)[None]


def digest(state_dicts, settings=None):
    import torch

    hashed = hashlib.sha256(json.dumps(settings, sort_keys=True, default=str).encode())
    for tensors in state_dicts:
        for name, tensor in sorted(tensors.items()):
            hashed.update(name.encode())
            hashed.update(tensor.cpu().contiguous().reshape(-1).view(torch.uint8).numpy())
    return hashed.hexdigest()
