"""Putting questions to the browser's code, in Node."""

import json
import subprocess

from tests.support.processes import ROOT
from tests.support.programs import require


def ask_javascript(script, questions, *arguments):
    """Runs a script of tests/frontend, which reads JSON and writes JSON."""
    command = [require("node", package="nodejs"), ROOT / "tests/frontend" / script, *arguments]
    return json.loads(subprocess.check_output(command, input=json.dumps(questions).encode()))
