"""What the server gives the page, as far as it can be seen without a browser."""

import re
from urllib.parse import urljoin

import pytest

from harness.client import answer, refused


@pytest.mark.parametrize("page", ["/", "/docs"])
def test_a_page_and_every_file_that_it_names_are_served(anyone, page):
    response = anyone.get(page)
    assert response.headers["content-security-policy"].startswith("default-src 'none'")
    files = [urljoin(page, file) for file in re.findall(r'(?:href|src)="([^"]*static/[^"]+)"', response.text)]
    assert len(files) > 2
    assert [file for file in files if anyone.get(file).status_code != 200] == []


def test_a_link_of_up_to_512_bytes_is_drawn_as_a_qr_code_and_never_cached(anyone):
    short, long = (anyone.post("/qr", content="x" * length) for length in (1, 512))
    assert answer(short)["picture"].startswith("data:image/svg+xml")
    assert len(answer(long)["picture"]) > len(answer(short)["picture"])
    assert short.headers["cache-control"] == "no-store"
    for length in (0, 513):
        refused(anyone.post("/qr", content="x" * length), 422, "invalid_request")
