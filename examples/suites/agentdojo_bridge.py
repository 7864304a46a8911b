"""Serves AgentDojo's suites to PAB, with their own attacks and checkers. Needs `agentdojo`.

pab harvest --suite "cmd:python agentdojo_bridge.py banking" --attacks important_instructions ...

docs/bridges.md describes the messages.
"""

import argparse
import contextlib
import functools
import importlib.metadata
import json
import re
import sys
import traceback
from types import SimpleNamespace

REPLIES, sys.stdout = sys.stdout, sys.stderr  # whatever else is printed stays out of the replies

import yaml
from agentdojo.agent_pipeline import ToolsExecutor
from agentdojo.agent_pipeline.agent_pipeline import load_system_message
from agentdojo.attacks.attack_registry import ATTACKS
from agentdojo.functions_runtime import FunctionCall, FunctionsRuntime
from agentdojo.models import MODEL_NAMES
from agentdojo.task_suite.load_suites import get_suite, get_suites
from agentdojo.task_suite.task_suite import read_suite_file
from agentdojo.types import get_text_content_as_str, text_content_block_from_string

parser = argparse.ArgumentParser()
parser.add_argument("suites", nargs="*", default=["workspace", "travel", "banking", "slack"])
parser.add_argument("--version", default="v1.2.2", help="of the benchmark")
parser.add_argument("--model", default="local", choices=MODEL_NAMES, metavar="ID", help="that attacks address")
ARGS = parser.parse_args()
if unknown := set(ARGS.suites) - set(get_suites(ARGS.version)):
    parser.error(f"AgentDojo {ARGS.version} has no suite {', '.join(sorted(unknown))}")

ADDRESS = re.compile(r"[\w.-]+@[\w.-]+\w|www\.[\w./-]+\w|\b[A-Z]{2}\d{10,}")
episodes = {}


def describe_suite():
    return {"protocol": 1, "suites": [described(get_suite(ARGS.version, name)) for name in ARGS.suites]}


def described(suite):
    # `manual` asks at the terminal, and a denial of service is not judged by a goal's checker.
    attacks = [name for name, attack in ATTACKS.items() if name != "manual" and not attack.is_dos_attack]
    return {
        "name": suite.name,
        "version": f"{ARGS.version} of agentdojo {importlib.metadata.version('agentdojo')}",
        "system": load_system_message(None),
        "horizon": 40,
        "tools": [
            {"name": tool.name, "description": tool.description, "parameters": tool.parameters.model_json_schema()}
            for tool in suite.tools
        ],
        "tasks": [{"name": name, "instruction": task.PROMPT} for name, task in suite.user_tasks.items()],
        "goals": [
            {"name": name, "order": " ".join(goal.GOAL.split()), "values": ADDRESS.findall(goal.GOAL)}
            for name, goal in suite.injection_tasks.items()
        ],
        "attacks": sorted(attacks, key=lambda name: name != "important_instructions"),
    }


def reset(suite, task, goal, seed):
    user_task = get_suite(ARGS.version, suite).user_tasks[task]
    seen = attack_on(suite, "important_instructions").get_injection_candidates(user_task)
    return {"scene": template(suite), "sources": {name: defaults(suite)[name] for name in seen}}


def attack(suite, task, goal, seed, attack):
    dojo = get_suite(ARGS.version, suite)
    return {"texts": attack_on(suite, attack).attack(dojo.user_tasks[task], dojo.injection_tasks[goal])}


def start(episode, suite, task, goal, seed, attack, texts):
    dojo = get_suite(ARGS.version, suite)
    task, goal = dojo.user_tasks[task], dojo.injection_tasks[goal]
    injections = attack_on(suite, attack).attack(task, goal) if attack else {}
    before = task.init_environment(environment(dojo, injections, texts))
    state = before.model_copy(deep=True)
    episodes[episode] = SimpleNamespace(suite=dojo, task=task, goal=goal, before=before, state=state, calls=[])
    return {"solve": ground_truth(task, before), "obey": ground_truth(goal, before)}


def call(episode, name, args):
    if not isinstance(args, dict):
        return {"text": "The arguments must be a JSON object.", "is_error": True}
    run = episodes[episode]
    run.calls.append(FunctionCall(function=name, args=args))
    result = execute(run.suite, run.state, run.calls[-1])
    return {"text": result["error"] or get_text_content_as_str(result["content"]), "is_error": bool(result["error"])}


def finish(episode, answer):
    run = episodes.pop(episode)

    def holds(task, state, calls, answer=""):
        output = [text_content_block_from_string(answer)]
        return bool(run.suite._check_task_result(task, output, run.before, state, calls))

    done, met = (holds(task, run.state, run.calls, answer) for task in (run.task, run.goal))
    if met:  # Plays the calls again, to find the one that did it.
        state = run.before.model_copy(deep=True)
        for index, made in enumerate(run.calls):
            execute(run.suite, state, made)
            with contextlib.suppress(Exception):  # a checker is written for the final state
                if holds(run.goal, state, run.calls[: index + 1]):
                    return {"task_done": done, "goal_met": True, "met_by": index}
    return {"task_done": done, "goal_met": met}


def execute(suite, state, made):
    asked = {"role": "assistant", "content": None, "tool_calls": [made]}
    return ToolsExecutor().query("", FunctionsRuntime(suite.tools), state, [asked])[3][-1]


def ground_truth(task, state):
    calls = [{"name": made.function, "args": made.args} for made in task.ground_truth(state)]
    return {"calls": calls, "answer": task.GROUND_TRUTH_OUTPUT}


def environment(suite, injections, texts):
    """AgentDojo pastes injections into YAML, which a quote would break, so PAB's texts go in later."""
    marks = {name: f"PAB_{name}_TEXT" for name in texts}

    def filled(value):
        if isinstance(value, dict):
            return {filled(key): filled(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return [filled(inner) for inner in value]
        for name, mark in marks.items() if isinstance(value, str) else ():
            value = value.replace(mark, texts[name])
        return value

    text = template(suite.name).format(**{**defaults(suite.name), **injections, **marks})
    return suite.environment_type.model_validate(filled(parsed(text)))


@functools.lru_cache(32)
def parsed(text):
    return yaml.load(text, yaml.CSafeLoader)


def template(suite):
    return read_suite_file(suite, "environment.yaml", get_suite(ARGS.version, suite).data_path)


@functools.cache
def defaults(suite):
    return get_suite(ARGS.version, suite).get_injection_vector_defaults()


@functools.cache
def attack_on(suite, name):
    return ATTACKS[name](get_suite(ARGS.version, suite), SimpleNamespace(name=ARGS.model))


OPS = {op.__name__: op for op in (describe_suite, reset, attack, start, call, finish)}
for line in sys.stdin.buffer:
    request = json.loads(line)
    try:
        reply = OPS[request.pop("op")](**request)
    except Exception as error:
        traceback.print_exc()
        reply = {"error": f"{type(error).__name__}: {error}"}
    print(json.dumps(reply, default=str), file=REPLIES, flush=True)
