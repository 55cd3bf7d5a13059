"""Our Daphne subclass around a tiny application that does whatever a test tells it to."""

import asyncio
import gc
import json
import sys

import django
from websockets.frames import Frame, Opcode


def text_frame(text):
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=False)


def belongs_to_a_socket(thing):
    """Its protocol, or the request that opened it."""
    return type(thing).__name__ in ("Socket", "Request") and vars(thing).get("path") != b"/alive"


async def answer_request(scope, receive, send):
    size, more = 0, True
    while more:
        message = await receive()
        size, more = size + len(message["body"]), message["more_body"]
    if scope["path"] == "/slow":
        print("slow request began", flush=True)
        await stopping.wait()
    details = {"size": size, **{key: scope[key] for key in ("client", "scheme", "root_path")}}
    if scope["path"] == "/alive":
        details = [type(each).__name__ for each in gc.get_objects() if belongs_to_a_socket(each)]
    await send({"type": "http.response.start", "status": 200, "headers": []})
    await send({"type": "http.response.body", "body": json.dumps(details).encode()})


async def answer_socket(scope, receive, send):
    wire = scope["extensions"]["freecell.wire"]["wire"]

    async def say(**frame):
        await send({"type": "websocket.send", "text": json.dumps(frame)})

    await receive()
    await send({"type": "websocket.accept"})
    await say(type="hello", client=scope["client"][0], root_path=scope["root_path"])
    while (message := await receive())["type"] == "websocket.receive":
        if message["text"] == "stop reading":
            await asyncio.Event().wait()
        elif message["text"] == "fill":
            count = 0
            while wire.write(text_frame(json.dumps({"type": "fill", "n": count, "x": "x" * 999}))):
                count += 1
            await say(type="filled", n=count)
            wire.when_drained(lambda: wire.write(text_frame('{"type": "drained"}')))
            print("backlog reported", flush=True)
        elif message["text"] == "close":
            await send({"type": "websocket.close", "code": 4504})
            wire.write(text_frame('{"type": "late"}'))
            await say(type="late")
        else:
            await say(type="echo", text=message["text"])
    print("socket ended", flush=True)


async def application(scope, receive, send):
    await (answer_request if scope["type"] == "http" else answer_socket)(scope, receive, send)


async def before_stop():
    stopping.set()


if __name__ == "__main__":
    django.setup()
    from freecell_site.server import requests, sockets
    from freecell_site.server.listener import listen
    from freecell_site.server.process import Process

    if "--ping-often" in sys.argv:
        sockets.PING_SECONDS = 0.25
    if "--impatient" in sys.argv:
        requests.Channel.timeOut = 0.5
    if "--no-collector" in sys.argv:
        gc.disable()
    stopping = asyncio.Event()
    listener = listen("127.0.0.1", int(sys.argv[sys.argv.index("--port") + 1]))
    process = Process(application, listener, before_stop=before_stop)
    process.serve(lambda: print("FreeCell Live is at a probe", flush=True))
