"""Separate browser contexts in one Chromium, each watched for errors."""

import re

from tests.support.programs import require_node_module
from tests.support.waiting import PATIENCE

# Not a secure context, unlike localhost: what friends on the same network get.
LAN_HOST = "lan.test"

REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`));
"""

# A toast that timed out in the middle of a run would be judged against what lay beneath it.
RUN_AXE = """async (options) => {
  const pinned = [...document.querySelectorAll(".toast")].map((toast) => {
    const copy = toast.cloneNode(true);
    toast.replaceWith(copy);
    return copy;
  });
  return axe.run(options).finally(() => pinned.forEach((copy) => copy.remove()));
}"""


class BrowserContexts:
    def __init__(self, browser, base_url):
        self._browser = browser
        self._base_url = base_url
        self._contexts = []
        self._allowed = []
        self._errors = []

    def new_page(self, path=None, *, size=(1280, 800), touch=False, **options):
        """A page with cookies of its own. `options` are those of Playwright's `new_context`."""
        defaults = {"base_url": self._base_url, "has_touch": touch, "is_mobile": touch}
        defaults["viewport"] = {"width": size[0], "height": size[1]}
        # A worker's requests would pass by a test's routes.
        defaults["service_workers"] = "block"
        context = self._browser.new_context(**defaults | options)
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE * 1000 / 2)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("console", self._note_message)
        context.on("weberror", lambda event: self._errors.append(event.error.stack or event.error))
        page = context.new_page()
        if path:
            page.goto(path)
        return page

    def allow(self, *patterns):
        self._allowed += patterns

    def close(self):
        """Closes every page, and returns the errors that no pattern allows."""
        for context in self._contexts:
            context.close()
        errors = map(str, self._errors)
        return [text for text in errors if not any(re.search(p, text) for p in self._allowed)]

    def _note_message(self, message):
        if message.type == "error":
            self._errors.append(f"{message.text} ({message.location.get('url')})")


def assert_accessible(page, **options):
    """Runs axe-core on the page as it stands. `options` are those of `axe.run`."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(require_node_module("axe-core/axe.min.js").read_text())
    # Preloading would fetch style sheets again, which only matters across origins.
    result = page.evaluate(RUN_AXE, {"preload": False} | options)
    problems = [
        f"{violation['id']} at {node['target']}: {node.get('failureSummary')}"
        for violation in result["violations"]
        for node in violation["nodes"]
    ]
    assert not problems, "\n".join(problems)
