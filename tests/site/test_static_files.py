import re

import pytest

from freecell_site import static_files


def test_all_that_a_page_names_is_compressed_and_cacheable_for_good(server):
    paths = set(re.findall(r'(?:src|href)="(/static/[^"]+)"', server.http.get("/").text))
    assert any(path.endswith("/dist/home.js") for path in paths)
    for path in paths:
        response = server.http.get(path)
        assert response.content == (static_files.ROOT / path.split("/", 3)[3]).read_bytes()
        assert "immutable" in response.headers["cache-control"]
        assert path.endswith(".png") or response.headers["content-encoding"] == "gzip"


@pytest.mark.parametrize(
    ("accepted", "used"),
    [("gzip, deflate, br, zstd", "br"), ("gzip, deflate", "gzip"), ("br;q=0, gzip;q=0.5", "gzip")],
)
def test_a_rooms_script_comes_in_the_smallest_encoding_that_is_accepted(server, accepted, used):
    answer = server.http.head("/static/dist/room.js", headers={"Accept-Encoding": accepted})
    assert answer.headers["content-encoding"] == used
    brotli_size = (static_files.ROOT / "dist/room.js.br").stat().st_size
    assert (int(answer.headers["content-length"]) == brotli_size) == (used == "br")


def test_a_file_without_a_version_is_revalidated(server):
    first = server.http.get("/static/styles/base.css", headers={"Accept-Encoding": "identity"})
    assert first.headers["cache-control"] == "no-cache"
    assert "content-encoding" not in first.headers
    again = server.http.get(first.url, headers={"If-None-Match": first.headers["etag"]})
    assert again.status_code == 304


@pytest.mark.parametrize(
    "name", ["0123456789/styles/base.css", "templates/base.html", "%2e%2e/manage.py", "src/", "%00"]
)
def test_other_versions_templates_and_files_outside_are_not_served(server, name):
    assert server.http.get(f"/static/{name}").status_code == 404


def test_the_version_follows_the_content_of_every_file(tmp_path_factory):
    def version_of(*contents):
        root = tmp_path_factory.mktemp("static")
        for number, content in enumerate(contents):
            (root / f"{number}.js").write_text(content)
        return static_files.version(root)

    assert version_of("1", "1") == version_of("1", "1") != version_of("1", "2")
