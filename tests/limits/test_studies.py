from outflank_gateway.lines import STUDIES_FROM_ADDRESS
from tests.limits.wire import client, forwarded
from tests.support.api import ok, refusal
from tests.support.waiting import until


def test_an_address_cannot_read_reviews_without_end_even_with_no_identity(stack, address):
    with client(stack.url, forwarded(address)) as http:

        def flood():
            for _ in range(STUDIES_FROM_ADDRESS.count + 1):
                answer = http.get("/games/none/review")
            return answer.status_code != 404 and answer

        # On a busy machine the window may end first.
        assert "analyses and reviews" in refusal(until(flood, 120), 429, "rate_limited")
        ok(http.get("/time"))
