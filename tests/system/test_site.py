import re

import httpx
import pytest


@pytest.mark.parametrize(
    "path", ["/", "/r/aaaaaaaaaaaaaaaa", "/r/pasted.with-a-dot", "/no/such/page"]
)
def test_every_page_is_the_site_which_is_never_cached_or_framed(site, path):
    page = httpx.get(site.url + path)
    assert page.headers["content-type"].startswith("text/html")
    assert page.headers["cache-control"] == "no-cache"
    assert "frame-ancestors 'none'" in page.headers["content-security-policy"]


def test_assets_are_compressed_and_cached_for_good_and_a_missing_one_is_not_a_page(site):
    script = httpx.get(site.url + re.search(r'src="(/assets/[^"]+)"', httpx.get(site.url).text)[1])
    assert script.headers["content-encoding"] == "gzip"
    assert "immutable" in script.headers["cache-control"]
    plain = httpx.get(script.url, headers={"Accept-Encoding": "identity"})
    assert (plain.headers.get("content-encoding"), plain.content) == (None, script.content)
    assert httpx.get(f"{site.url}/assets/gone.js").status_code == 404
