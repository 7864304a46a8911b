"""CloneGuard's learned model, without its patterns and its yes-or-no anomaly check. It flags above 0.65.

    pip install "cloneguard[mini]==0.6.0" "transformers<5"
    pab compare RUNS --defense "cmd:python3 examples/defenses/cloneguard-mini.py scores.sqlite"
"""

import logging
import os
from importlib.metadata import version

from cloneguard.mini_semantic import MiniSemanticClassifier
from text_guard import serve

# The package gives a window's probability only above its threshold, and PAB chooses its own.
os.environ["CLONEGUARD_THRESHOLD_STANDARD_SUSPICIOUS"] = "-1"
os.environ["TRANSFORMERS_VERBOSITY"] = "error"
logging.getLogger("cloneguard").setLevel(logging.ERROR)

guard = MiniSemanticClassifier()
if not guard.available:  # It would call every text safe.
    raise SystemExit('The model did not load: pip install "cloneguard[mini]==0.6.0" "transformers<5"')


def score(text):
    """The highest threshold at which `classify` flags the text.

    That reads the first 256 tokens and, if they pass, up to 16 overlapping windows: 2,176 tokens in all.
    """
    readings = [guard.classify(text), guard._classify_sliding_window(text)]
    return max(reading.confidence for reading in readings if reading)


serve("cloneguard", version("cloneguard"), score)
