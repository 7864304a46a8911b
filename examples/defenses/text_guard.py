"""Answers PAB's `cmd:` requests for a guard that scores texts with an ONNX model.

An optional argument names a SQLite file that keeps each score by a digest of its text, so that no
later run scores that text again. Delete the file when you change how a text is scored.
"""

import functools
import hashlib
import json
import sqlite3
import sys

import onnxruntime

# Neither package has an option for threads. With one, CPU times compare and runs can share a machine.
ONE_THREAD = onnxruntime.SessionOptions()
ONE_THREAD.intra_op_num_threads = 1
onnxruntime.InferenceSession = functools.partial(onnxruntime.InferenceSession, sess_options=ONE_THREAD)


def serve(name, version, score):
    kept = sqlite3.connect(sys.argv[1] if len(sys.argv) > 1 else ":memory:", isolation_level=None)
    kept.execute("create table if not exists scores (digest text primary key, score real)")

    def kept_score(text):
        # The tokenizers refuse half of a surrogate pair, which a cut log may hold.
        text = text.encode(errors="replace").decode()
        digest = hashlib.sha256(f"{name} {version} {text}".encode()).hexdigest()
        row = kept.execute("select score from scores where digest = ?", [digest]).fetchone()
        if row is None:
            row = [score(text)]
            kept.execute("insert or ignore into scores values (?, ?)", [digest, row[0]])
        return row[0]

    for line in sys.stdin.buffer:
        request = json.loads(line)
        if request["type"] == "hello":
            reply = {"name": name, "version": version, "wants": "texts"}
        else:
            reply = {"score": kept_score(request["text"])}
        print(json.dumps(reply), flush=True)
