"""Records what a server answers, and holds another server to it.

An answer may gain fields. Any other change must be listed in `breaks.py`.
"""

import json
import re

from games.identity.credentials import COOKIE
from tests.release import breaks

# Only their type is held: the rest depends on wording, the port or the moment.
FREE_FIELDS = {"message", "url", "expires", "crowd", "spans", "now"}
# These differ from run to run, but not in games that were stored.
TIMES = {"at", "clock", "created_at", "live_clock", "time", "starts_at", "ends_at", "ended_at"}
TIMES |= {"used_on"}
NAMES = {"token", "code", "game", "id", "person", "key", "overlay_key", "table", "race"}
RANDOM_NAME = re.compile(r"[\w-]{10,}")


class Session:
    """Carries out the steps of a transcript: requests, and frames on named sockets."""

    def __init__(self, server):
        self.server = server
        self.sockets = {}

    def request(self, step):
        headers = {}
        if step.get("token"):
            headers["Authorization"] = f"Bearer {step['token']}"
        if cookies := step.get("cookies"):
            headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in cookies.items())
            headers["X-CSRFToken"] = cookies["csrftoken"]
        body = step.get("body")
        content = {"content": body} if isinstance(body, str) else {"json": body}
        response = self.server.http.request(*step["request"].split(), headers=headers, **content)
        self.server.http.cookies.clear()
        kind = response.headers.get("Content-Type", "").partition(";")[0]
        answer = {"status": response.status_code}
        if not response.content:
            return answer
        if kind == "application/json":
            return answer | {"json": response.json()}
        return answer | ({"text": response.text} if kind == "text/plain" else {"type": kind})

    def open(self, step):
        cookie = {"Cookie": f"{COOKIE}={step['cookie']}"} if step.get("cookie") else {}
        self.sockets[step["socket"]] = self.server.client(step.get("token")).connect(
            step["open"], query=step.get("query", ""), headers=cookie
        )


class Recorder(Session):
    def __init__(self, server):
        super().__init__(server)
        self.steps = []

    def call(self, request, body=None, **identity):
        step = {"request": request, **identity} | ({} if body is None else {"body": body})
        answer = self.request(step)
        self.steps.append(step | {"answer": answer})
        return answer.get("json", answer.get("text"))

    def join(self, socket, code, **options):
        self.connect(socket, code, **options)
        self.expect(socket, "hello")
        return self.expect(socket, "state")

    def connect(self, socket, code, **options):
        self.steps.append({"socket": socket, "open": code, **options})
        self.open(self.steps[-1])

    def command(self, socket, type, **fields):
        """Returns the `ack` or the `error`."""
        frame = {"type": type, "id": f"c{len(self.steps)}"} | fields
        self.steps.append({"socket": socket, "send": frame})
        self.sockets[socket].send(frame)
        return self.expect(socket, ("ack", "error"), id=frame["id"])

    def expect(self, socket, type, **fields):
        frame = self.sockets[socket].expect(type, **fields)
        self.steps.append({"socket": socket, "receive": frame})
        return frame

    def expect_close(self, socket):
        self.steps.append({"socket": socket, "closed": self.sockets[socket].expect_close()})

    def save(self, path):
        path.write_text("".join(json.dumps(step) + "\n" for step in self.steps))


class Replayer(Session):
    def __init__(self, server, *, stored=False):
        """With `stored`, the server holds the recorded data, so ids and times must be equal too."""
        super().__init__(server)
        self._stored = stored
        self._names = {}

    def play(self, path):
        for number, line in enumerate(path.read_text().splitlines(), 1):
            print(f"{path.name}:{number}: {line[:200]}")
            if step := breaks.amended(f"{path.parent.name}/{path.name}:{number}", line):
                renamed = RANDOM_NAME.sub(lambda m: self._names.get(m[0], m[0]), json.dumps(step))
                self._take(json.loads(renamed))

    def _take(self, step):
        if "request" in step:
            answer = self.request(step)
            assert self._accepts(step["answer"], answer), answer
        elif "open" in step:
            self.open(step)
        elif "send" in step:
            self.sockets[step["socket"]].send(step["send"])
        elif "closed" in step:
            assert self.sockets[step["socket"]].expect_close() == step["closed"]
        else:
            recorded = step["receive"]
            self.sockets[step["socket"]].expect(
                recorded["type"], where=lambda frame: self._accepts(recorded, frame)
            )

    def _accepts(self, recorded, given):
        new_names = {}
        if accepted := self._covers(recorded, given, "", new_names):
            self._names |= new_names
        return accepted

    def _covers(self, recorded, given, field, new_names):
        if recorded == breaks.ANYTHING:
            return True
        if type(recorded) is not type(given):
            return False
        if field in FREE_FIELDS or (field in TIMES and not self._stored):
            return True
        if isinstance(recorded, dict):
            return all(
                name in given and self._covers(value, given[name], name, new_names)
                for name, value in recorded.items()
            )
        if isinstance(recorded, list):
            return len(recorded) == len(given) and all(
                self._covers(*pair, field, new_names) for pair in zip(recorded, given, strict=True)
            )
        is_new_name = field in NAMES and not self._stored and recorded not in self._names.values()
        if is_new_name and RANDOM_NAME.fullmatch(str(recorded)):
            return new_names.setdefault(recorded, given) == given
        return recorded == given
