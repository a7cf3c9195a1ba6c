"""Drives a server with the official Python client, and prints what it saw as JSON."""

import asyncio
import json
import sys

from mcp import Client, StdioServerParameters


async def main(target: str, *args: str) -> None:
    server = StdioServerParameters(command=target, args=list(args)) if args else target
    async with Client(server) as client:
        review = await client.call_tool("review_code", {"code": "def f(a=[]):\n    a.append(1)\n"})
        topic = review.structured_content["violations"][0]["practice"]
        seen = {
            "tools": [tool.name for tool in (await client.list_tools()).tools],
            "resources": [str(item.uri) for item in (await client.list_resources()).resources],
            "prompts": [prompt.name for prompt in (await client.list_prompts()).prompts],
            "topic": (await client.read_resource(topic)).contents[0].text,
            "prompt": (await client.get_prompt("review_python_code")).messages[0].content.text,
        }
    json.dump(seen, sys.stdout)


asyncio.run(main(*sys.argv[1:]))
