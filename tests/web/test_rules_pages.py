import re
from dataclasses import replace

from games.pictures import Moment, draw_still
from games.rules import deal
from games.rules.freecell.moves import run_limit
from games.rules.registry import VARIANTS


def test_each_variant_has_rules_with_a_picture_and_a_way_to_host_it(server):
    for name, variant in VARIANTS.items():
        page = server.client().http.get(f"/rules/{name}/").text
        first = next(each for each in VARIANTS.values() if each.family == variant.family)
        picture = server.http.get(re.search('class="rules-deal" src="([^"]+)"', page)[1])

        assert f"<h1>How to play {variant.title.partition(',')[0]}</h1>" in page
        assert f'name="variant" value="{name}"' in page
        assert picture.content == draw_still(1, Moment(first.deal(1)))


def test_the_table_of_run_limits_agrees_with_the_rules(server):
    page, start = server.http.get("/rules/").text, deal(1)
    boards = [
        replace(
            start,
            columns=((),) * columns + start.columns[columns:],
            cells=(None,) * cells + start.columns[0][: 4 - cells],
        )
        for columns in range(3)
        for cells in range(5)
    ]
    assert re.findall(r"<td>(\d+)</td>", page) == [str(run_limit(board)) for board in boards]


def test_a_game_that_does_not_exist_has_no_rules(server):
    assert server.http.get("/rules/page/").status_code == 404
