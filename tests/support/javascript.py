"""Putting questions to the browser's code, in Node."""

import json
import subprocess

from tests.support.processes import ROOT
from tests.support.programs import require, require_node_module


def ask_javascript(script, questions, *arguments):
    """Runs a script of tests/frontend, which reads JSON and writes JSON."""
    node = [
        require("node", package="nodejs"),
        "--import",
        require_node_module("tsx/dist/loader.mjs"),
    ]
    command = [*node, ROOT / "tests/frontend" / script, *arguments]
    return json.loads(subprocess.check_output(command, input=json.dumps(questions).encode()))
