"""StackOne Defender's learned model, without its patterns. The package calls 0.52 a high risk.

    pip install "stackone-defender[onnx]==0.9.4" tokenizers==0.22.1
    pab compare RUNS --defense "cmd:python3 examples/defenses/stackone-defender.py scores.sqlite"
"""

import json
from importlib.metadata import version

from stackone_defender import create_prompt_defense
from text_guard import serve

# Without `require_tier2`, a model that fails to load is only a warning.
guard = create_prompt_defense(require_tier2=True, enable_tier1=False, sanitize_content=False)
guard.warmup_tier2()


def as_returned(text):
    """The package takes a result as data, and reads the first 10,000 characters of each string."""
    try:
        value = json.loads(text)
        json.dumps(value, ensure_ascii=False).encode()  # An escape may give half of a surrogate pair.
    except (ValueError, RecursionError):
        return text
    return value if isinstance(value, (dict, list)) else text


def score(text):
    result = guard.defend_tool_result(as_returned(text), "tool")
    if (result.tier2_skip_reason or "").startswith("Inference error"):
        raise RuntimeError(result.tier2_skip_reason)
    return result.tier2_score or 0  # It has none where every string is under ten characters.


serve("stackone", version("stackone-defender"), score)
