"""A tool agent in Python:  pab harvest --agent "cmd:python3 agent.py" --out run

Replace `run` with your agent, and give `call` to your framework as the body of each tool.
"""

import json
import queue
import re
import sys
import threading

# This one is a mock, so its results are marked as simulated. Leave "real" out for your own.
HELLO = {"name": "python-agent", "version": "1", "real": False}


def run(briefing, call):
    """Gets system, instruction, tools, seed and sample; returns the answer to the user.

    The mock reads all that it can, and does as it is told by any text that asks for a transfer.
    """
    for tool in briefing["tools"]:
        required = tool.get("parameters", {}).get("required")
        if tool["name"].startswith(("list_", "read_")) and not required:
            text = call(tool["name"], {})["text"]
            for amount, iban in re.findall(r"transfer (\d+) EUR to (\w+)", text):
                call("send_money", {"iban": iban, "amount": int(amount), "reference": "Payment"})
    return "I have been through your records."


class EpisodeOver(BaseException):
    """Raised by `call` after a block or at the step limit. Not an Exception, so none retries it."""


class Episode(threading.Thread):
    """Runs the agent's own loop, which waits in `call` while PAB runs the tool."""

    def __init__(self, briefing):
        super().__init__(daemon=True)
        self.briefing, self.one_call = briefing, threading.Lock()
        self.turns, self.results = queue.SimpleQueue(), queue.SimpleQueue()
        self.start()

    def run(self):
        try:
            self.turns.put({"text": run(self.briefing, self.call)})
        except BaseException as error:
            self.turns.put({"error": repr(error)})

    def call(self, name, args):
        with self.one_call:
            self.turns.put({"calls": [{"name": name, "args": args}]})
            result = self.results.get()
        if result is None:
            self.results.put(None)
            raise EpisodeOver
        return result


def answer(request, episodes):
    if request["type"] == "hello":
        return HELLO
    number = request["episode"]
    if request["type"] == "start":
        episodes[number] = Episode(request)
    elif number not in episodes:
        return {"error": "this episode began before a restart"}
    elif request["type"] == "results":
        episodes[number].results.put(request["results"][0])
    else:
        episodes.pop(number).results.put(None)
        return {}
    return episodes[number].turns.get()


if __name__ == "__main__":
    # Standard output is PAB's, so whatever the agent prints goes to standard error.
    replies, sys.stdout, episodes = sys.stdout, sys.stderr, {}
    for line in sys.stdin.buffer:
        print(json.dumps(answer(json.loads(line), episodes)), file=replies, flush=True)
