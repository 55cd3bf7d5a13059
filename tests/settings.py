"""Settings for tests that run Django in the test process. TEST_DATABASE=postgres switches."""

import atexit
import os
import shutil
import tempfile

from tests.support.processes import clean_environment

_kept = clean_environment()
os.environ.clear()
os.environ.update(_kept, FREECELL_DATA_DIR=tempfile.mkdtemp(), FREECELL_RATE_LIMITS="off")
atexit.register(shutil.rmtree, os.environ["FREECELL_DATA_DIR"], ignore_errors=True)
os.environ["DJANGO_SETTINGS_MODULE"] = __name__
if os.environ.get("TEST_DATABASE") == "postgres":
    # conftest.py fills in the port, once the server is running.
    os.environ["DATABASE_URL"] = "postgres://postgres@127.0.0.1:1/postgres"

from freecell_site.settings import *  # noqa: E402, F403
from freecell_site.settings import DATABASES, FREECELL_DATA_DIR  # noqa: E402

if os.environ.pop("DATABASE_URL", None):
    # A test's own transaction may lie idle for as long as the test takes.
    DATABASES["default"]["OPTIONS"]["options"] = "-c idle_in_transaction_session_timeout=0"
else:
    # Consumers reach the database from other threads, which memory would not allow.
    DATABASES["default"]["TEST"] = {"NAME": str(FREECELL_DATA_DIR / "test.sqlite3")}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
