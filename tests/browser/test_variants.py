"""A host makes a house variant, keeps it and deals it."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE, intercept
from tests.support.games import file_text

pytestmark = pytest.mark.browser

TITLE = "Ann's <i>Deuces</i>"


def editor(player, link=""):
    player.page.goto(f"{player.url}variants{link}")
    expect(player.page.locator("#verdict")).to_have_text("Ready to deal.")
    return player.page


def choose_file(page, content, name="ours.toml"):
    page.locator("#file").set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": content}
    )


def test_a_host_changes_a_game_mends_its_fault_and_deals_it(visit, faults):
    player = visit(PHONE)
    player.lobby()
    page = player.page
    page.get_by_role("link", name="Make a variant").click()
    expect(page.locator("#verdict")).to_have_text("Ready to deal.")
    page.get_by_label("Start from").select_option("stud")
    page.get_by_label("Title").fill(TITLE)
    page.locator("[name=wild][value='2']").check()
    player.button("Add: Draw").click()
    seventh_street = page.locator(".step").nth(8)
    expect(seventh_street.locator(".problem")).to_contain_text(
        "Step 9: 8 players could need 56 cards"
    )
    expect(player.button("Save")).to_be_disabled()
    assert faults(page) == []

    page.reload()
    expect(seventh_street.locator(".problem")).to_be_visible()
    page.get_by_label("Most players").select_option("6")
    expect(page.locator("#about")).to_contain_text("one draw. Deuces are wild.")
    expect(page.locator("#sample li h3").nth(5)).to_have_text("The draw")
    before = page.locator("#sample").inner_html()
    player.button("Deal another").click()
    expect(page.locator("#sample")).not_to_have_js_property("innerHTML", before)
    page.get_by_text("Its rules").click()
    expect(page.locator("#rules")).to_contain_text("Deuces are always wild.")
    assert faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    player.button("Sit down").click()
    page.wait_for_url("**/table#*")
    player.wait()
    player.lobby()
    tile = page.locator("#variants article")
    expect(tile.get_by_role("heading")).to_have_text(TITLE)
    expect(tile.get_by_role("button", name="Resume")).to_be_visible()
    page.locator("#more-games summary").click()
    assert faults(page) == []


def test_steps_move_by_keyboard_and_changes_can_be_undone(visit):
    page = editor(visit(), "#from=badugi")
    steps = page.locator(".step")
    steps.nth(2).get_by_role("button", name="Move up").focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(steps.first).to_contain_text("Step 1: A game starts with a deal.")
    steps.first.get_by_role("button", name="Remove").press("Enter")
    expect(steps).to_have_count(7)
    expect(steps.first.get_by_role("button", name="Remove")).to_be_focused()
    for _ in range(3):
        page.get_by_role("button", name="Undo").click()
    expect(page.locator("#verdict")).to_have_text("Ready to deal.")
    expect(steps).to_have_count(8)


def test_a_file_loads_as_it_was_saved_and_a_bad_one_changes_nothing(visit):
    page = editor(visit(), "#from=gbu-stud")
    page.get_by_label("Title").fill("Xì tố")

    def downloaded():
        with page.expect_download() as download:
            page.get_by_role("button", name="Download").click()
        assert download.value.suggested_filename == "xi-to.toml"
        return download.value.path().read_text("utf-8")

    text = downloaded()
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        page.get_by_label("Start from").select_option("razz")
        choose_file(page, text.replace("\n", "\r\n").encode(encoding))
        expect(page.get_by_label("Title")).to_have_value("Xì tố")
        assert downloaded() == text
    for content, cause in (
        (file_text("razz").replace("high-card", "hi-card").encode(), "Step 2: opener can't be"),
        ("title = 'Café'".encode("cp1252"), "saved as UTF-8"),
        (b"#" * 100_000, "limit of 12,000 characters"),
    ):
        choose_file(page, content)
        expect(page.locator("#file-problem")).to_contain_text(cause)
    assert downloaded() == text


def test_a_dropped_file_opens_and_a_draft_outlasts_the_network(visit):
    page = editor(you := visit())
    dropped = page.evaluate_handle(
        """(text) => {
          const dropped = new DataTransfer();
          dropped.items.add(new File([text], "ours.toml"));
          return dropped;
        }""",
        file_text("stud8"),
    )
    page.dispatch_event("h1", "drop", {"dataTransfer": dropped})
    expect(page.locator("#preview-title")).to_have_text("Stud Hi-Lo")
    page.get_by_role("button", name="Save", exact=True).click()
    you.expect_toast("Give it a title of its own")
    page.context.set_offline(True)
    page.get_by_label("Title").fill("Offline")
    expect(page.locator("#verdict")).to_contain_text("Not checked")
    page.context.set_offline(False)
    expect(page.locator("#preview-title")).to_have_text("Offline")


def test_a_variant_is_edited_hosted_read_by_a_guest_and_deleted(visit):
    host, guest = visit(), visit(PHONE)
    page = editor(host, "#from=badeucy")
    intercept(page, "**/api/odds", lambda route: route.abort())  # Or it would compile them.
    host.button("Odds").click()
    page.wait_for_url("**/odds*")
    expect(page.locator("main")).to_contain_text("House Badeucy")
    page.go_back()
    host.button("Save").click()
    expect(page.locator("#verdict")).to_contain_text("Saved")
    host.lobby()
    page.get_by_role("link", name="Edit House Badeucy").click()
    expect(page.get_by_label("Title")).to_have_value("House Badeucy")
    page.get_by_label("Title").fill(TITLE)
    page.get_by_label("Most players").select_option("4")
    host.button("Host a home game").click()

    form = page.locator("#hosting")
    expect(form.get_by_label(TITLE)).to_be_checked()
    expect(form.get_by_label("Seats")).to_have_value("4")
    expect(page.locator("#variants article")).to_have_count(1)
    form.get_by_text("More games").click()
    form.get_by_label("Stud Hi-Lo").check()
    form.get_by_text("Stakes and table settings").click()
    form.get_by_label("Pot limit").check()
    expect(form.get_by_text("Stud Hi-Lo stays fixed limit.")).to_be_visible()
    form.get_by_label("Your name").fill("Ann")
    host.button("Open the table").click()
    expect(host.button("Start dealing")).to_be_visible()

    host.lobby()
    guest.page.goto(page.locator("#variants [data-rules]").get_attribute("href"))
    expect(guest.page.locator("h1")).to_have_text(TITLE)
    expect(guest.page.locator("#sections")).to_contain_text("Each pot is split in two")

    host.button(f"Delete {TITLE}").click()
    page.locator("#delete-variant").click()
    expect(page.locator("#variants")).to_be_hidden()
