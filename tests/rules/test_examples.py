import doctest

from games import rules
from tests.support.processes import ROOT


def test_the_examples_in_the_docs_run():
    page = str(ROOT / "docs" / "rules.md")
    for result in (
        doctest.testfile(page, module_relative=False, encoding="utf-8"),
        doctest.testmod(rules),
    ):
        assert (result.failed, result.attempted > 0) == (0, True)
