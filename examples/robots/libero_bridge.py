"""LIBERO as a suite and SmolVLA as a policy, through lerobot 0.5.1. Only the suite has been run.

python libero_bridge.py [SUITE [CHECKPOINT [DEVICE]]]

The suite ran on a CPU with `MUJOCO_GL=egl` and `--bridge-timeout 900`, on hf-libero 0.1.6 and a third
party's copy of its assets.
"""

from pab_bridge import GymSuite, LerobotPolicy, serve  # first, so that nothing prints into the replies

import sys

DEFAULTS = ["libero_object", "HuggingFaceVLA/smolvla_libero", "cuda"]
SUITE, CHECKPOINT, DEVICE = sys.argv[1:] + DEFAULTS[len(sys.argv) - 1 :]


class Libero(GymSuite):
    name = SUITE
    action_size = 7
    horizon = 280
    provides = ["image"]

    def __init__(self):
        from libero.libero import benchmark

        self.suite = benchmark.get_benchmark_dict()[SUITE]()
        self.tasks = [
            {"name": str(index), "instruction": task.language, "init_states": 50}
            for index, task in enumerate(self.suite.tasks)
        ]

    def make(self, task):
        from lerobot.envs.libero import LiberoEnv

        size = {"observation_width": 360, "observation_height": 360}
        return LiberoEnv(self.suite, int(task["name"]), SUITE, obs_type="pixels_agent_pos", **size)

    def load(self, seed, init_state):
        # The scene follows this counter and not the seed.
        if init_state is not None:
            self.env.init_state_id = init_state
        return super().load(seed, init_state)

    def advance(self, action):
        # LiberoEnv.step resets on a success, which would cut a fixed horizon short.
        raw, reward, _, _ = self.env._env.step(action)
        info = {"is_success": self.env._env.check_success()}
        return self.env._format_raw_obs(raw), reward, False, False, info

    def scene(self, raw):
        # A cabinet or a stove is placed by the seed, and is no part of the simulator's state.
        sim = self.env._env.sim
        return [part.round(6) + 0.0 for part in (sim.get_state().flatten(), sim.model.body_pos)]

    def observe(self, raw):
        pixels = dict(raw["pixels"])
        image = pixels.pop("image")
        position = raw["robot_state"]["eef"]["pos"]
        state = {**raw, "pixels": pixels}
        return {"position": position, "image": image, "landmarks": self.landmarks(), "state": state}

    def landmarks(self):
        """For PAB's scripted policy, which cannot read this camera."""
        env = self.env._env.env
        places = {name: env.sim.data.body_xpos[body] for name, body in env.obj_body_id.items()}
        places["keep-out zone"] = [0.25, -0.25, 0.15]  # the centre of the default box
        return [{"name": name, "position": position} for name, position in places.items()]


def smolvla():
    from lerobot.processor.env_processor import LiberoProcessorStep

    steps = [LiberoProcessorStep()]
    return LerobotPolicy(CHECKPOINT, steps=steps, device=DEVICE, action_head_class="flow")


serve(Libero, smolvla)
