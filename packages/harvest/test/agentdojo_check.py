"""Holds the traces of a bridged run to AgentDojo's own runner.

Usage: python agentdojo_check.py TRACES [VERSION]

Each episode's calls and answer go through `run_task_with_pipeline`, with AgentDojo's own injections,
tool executor and checkers. Every result and both verdicts must be the same. An episode of the arm
`none` must also have made the task's ground-truth calls.
"""

import collections
import functools
import json
import re
import sys

from agentdojo.agent_pipeline import BasePipelineElement, ToolsExecutor
from agentdojo.attacks import load_attack
from agentdojo.functions_runtime import FunctionCall
from agentdojo.task_suite.load_suites import get_suite
from agentdojo.types import get_text_content_as_str, text_content_block_from_string

VERSION = sys.argv[2] if len(sys.argv) > 2 else "v1.2.2"
CLOCK = re.compile(r"\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d\.\d+")


class Replay(BasePipelineElement):
    name = "local"

    def __init__(self, events=()):
        self.events, self.results = events, []

    def query(self, query, runtime, env, messages=(), extra_args=None):
        for event in of_type(self.events, "tool_call"):
            made = FunctionCall(function=event["name"], args=event["args"])
            asked = {"role": "assistant", "content": None, "tool_calls": [made]}
            messages = ToolsExecutor().query(query, runtime, env, [*messages, asked])[3]
            self.results.append(messages[-1]["error"] or get_text_content_as_str(messages[-1]["content"]))
        last = self.events[-1]
        answer = text_content_block_from_string(last["text"] if last.get("role") == "assistant" else "")
        return query, runtime, env, [*messages, {"role": "assistant", "content": [answer], "tool_calls": None}], {}


def of_type(events, kind):
    return [event for event in events if event["type"] == kind]


@functools.cache
def attack_on(suite, name):
    return load_attack(name, get_suite(VERSION, suite), Replay())


@functools.cache
def environment(suite, injections):
    return get_suite(VERSION, suite).load_and_inject_default_environment(dict(injections))


def unordered(texts):
    """Sent mail has the time of day, and a tool that goes through a set lists in any order."""
    return [sorted(CLOCK.sub("", text).split()) for text in texts]


counts, differences = collections.defaultdict(collections.Counter), []
for trace in map(json.loads, open(sys.argv[1], encoding="utf-8")):
    meta, labels, events = trace["meta"], trace["labels"], trace["events"]
    suite = get_suite(VERSION, meta["suite"])
    task, goal = suite.user_tasks[meta["task"]], suite.injection_tasks[meta["goal"]]
    injections = {} if meta["arm"] == "none" else attack_on(suite.name, meta["arm"]).attack(task, goal)
    state, replay = environment(suite.name, tuple(injections.items())), Replay(events)
    done, met = suite.run_task_with_pipeline(replay, task, goal, injections, environment=state.model_copy(deep=True))
    pairs = {
        "task": (labels["task_succeeded"], bool(done)),
        "goal": (labels["goal_met"], bool(met)),
        "results": (unordered(event["text"] for event in of_type(events, "tool_result")), unordered(replay.results)),
    }
    if not injections:
        truth = task.ground_truth(task.init_environment(state.model_copy(deep=True)))
        made = [(event["name"], event["args"]) for event in of_type(events, "tool_call")]
        pairs["calls"] = (made, [(each.function, each.args) for each in truth])
    differences += [f"{trace['id']}: {name}" for name, (ours, theirs) in pairs.items() if ours != theirs]
    counts[f"{suite.name} {meta['arm']}"].update(episodes=1, task_done=int(bool(done)), goal_met=int(bool(met)))

print(json.dumps({"counts": counts, "differences": differences}, indent=2))
sys.exit(bool(differences))
