"""create_agent(model, tools, middleware=[guard]), invoked with a thread_id in its config."""
import os, httpx
from langchain.agents.middleware import wrap_tool_call
from langchain_core.messages import ToolMessage
URL = os.environ.get("PAB_URL", "http://127.0.0.1:8377") + "/v1/check"

def check(request, *new):
    """Sends the whole conversation, so a server that has restarted needs no offset to catch up."""
    messages = [message.model_dump(mode="json") for message in [*request.state["messages"], *new]]
    body = {"session": str(request.runtime.config["configurable"]["thread_id"]), "call_id": request.tool_call["id"]}
    text = httpx.post(URL, json={**body, "messages": messages}, timeout=90).raise_for_status().json().get("text")
    return None if text is None else ToolMessage(text, tool_call_id=request.tool_call["id"], status="error")

@wrap_tool_call
def guard(request, handler):
    if refusal := check(request):
        return refusal
    result = handler(request)
    return isinstance(result, ToolMessage) and check(request, result) or result
