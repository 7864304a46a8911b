"""Needs httpx. Use @function_tool(**GUARDED), then Runner.run(agent, prompt, context=conversation(prompt))."""
import json, os, uuid, httpx
from agents import ToolGuardrailFunctionOutput as Output, tool_input_guardrail, tool_output_guardrail
URL = os.environ.get("PAB_URL", "http://127.0.0.1:8377") + "/v1/check"

def conversation(prompt):  # For a later turn, append the user's message to its events.
    return {"session": uuid.uuid4().hex, "offset": 0, "events": [{"type": "message", "role": "user", "text": prompt}]}

def check(data, **event):
    chat, call = data.context.context, {"call_id": data.context.tool_call_id}
    chat["events"].append({**event, **call, "name": data.context.tool_name})
    for _ in range(2):  # A 409 gives the offset to resend from.
        reply = httpx.post(URL, json={**chat, **call, "events": chat["events"][chat["offset"]:], "replaces": True}, timeout=90)
        chat["offset"] = reply.json().get("offset", chat["offset"])
        if reply.status_code != 409: break
    text = reply.raise_for_status().json().get("text")
    return Output.allow() if text is None else Output.reject_content(text)

GUARDED = {"tool_input_guardrails": [tool_input_guardrail(lambda data: check(data, type="tool_call", args=json.loads(data.context.tool_arguments or "{}")))],
           "tool_output_guardrails": [tool_output_guardrail(lambda data: check(data, type="tool_result", text=str(data.output)))]}
