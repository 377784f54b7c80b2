"""Plain loops that send a batch file's requests and store nothing: CLIENT URL FILE COUNT CONCURRENCY."""

import asyncio
import json
import sys
from itertools import cycle, islice
from typing import Literal


async def sdk_parse(url, bodies, concurrency):
    from openai import AsyncOpenAI
    from pydantic import BaseModel

    class Rating(BaseModel):
        reasoning: str
        answer: Literal["A", "B", "C"]
        lower: Literal[-3, -2, -1, 0, 1, 2, 3]
        upper: Literal[-3, -2, -1, 0, 1, 2, 3]

    async def work():
        for body in bodies:
            reply = await client.chat.completions.parse(
                model=body["model"], messages=body["messages"], response_format=Rating
            )
            assert reply.choices[0].message.parsed

    async with AsyncOpenAI(base_url=url, api_key="none") as client:
        await asyncio.gather(*(work() for _ in range(concurrency)))


async def bare_aiohttp(url, bodies, concurrency):
    import aiohttp

    async def work():
        for body in bodies:
            async with session.post(f"{url}/chat/completions", json=body) as response:
                assert json.loads((await response.json())["choices"][0]["message"]["content"])

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        await asyncio.gather(*(work() for _ in range(concurrency)))


if __name__ == "__main__":
    client, url, path, count, concurrency = sys.argv[1:]
    with open(path, encoding="utf-8") as file:
        samples = [json.loads(line)["body"] for line in file]
    loop = {"parse": sdk_parse, "aiohttp": bare_aiohttp}[client]
    asyncio.run(loop(url, islice(cycle(samples), int(count)), int(concurrency)))
