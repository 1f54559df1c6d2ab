import pytest

from standpat.web.address import Address, tidy_public_url
from tests.support.client import Person
from tests.support.server import running_room

PUBLIC = "https://cards.example/friday/"


@pytest.mark.parametrize("url", [PUBLIC, "HTTPS://Cards.Example:443/friday", f" {PUBLIC}/ "])
def test_a_public_url_is_written_as_a_browser_would(url):
    assert tidy_public_url(url) == PUBLIC


def test_an_open_room_answers_to_any_number_but_to_no_strange_name():
    address = Address("0.0.0.0", 8052)
    assert address.answers_to("192.0.2.7:8052")
    assert address.answers_to("[2001:db8::1]:8052")
    assert not address.answers_to("cards.example:8052")
    assert not Address().answers_to("192.0.2.7:8052")


def test_under_a_public_url_the_prefix_is_optional_and_links_and_cookies_follow_it(tmp_path):
    proxied = {"Host": "cards.example", "Origin": "https://cards.example"}
    with running_room(tmp_path, "--public-url", PUBLIC) as room:
        ann = Person(room.url)
        table = ann.api("home", player="Ann")["id"]
        invite = ann.api("invite", table=table)
        assert invite["url"] == f"{PUBLIC}table#{table}"
        assert invite["qr"].startswith("data:image/svg+xml")
        for path in ("rules/razz", "friday/rules/razz"):
            status, html, headers = Person(room.url).request(path, headers=proxied)
            assert (status, '"/friday/static/' in html) == (200, True)
            assert "Path=/friday; HttpOnly; SameSite=Lax; Secure" in headers["Set-Cookie"]
        printed = room.log.read_text("utf-8")
        assert f"Friends can reach it at {PUBLIC}" in printed
        assert "█" in printed
