import pytest

from standpat.room.errors import RefusedError
from standpat.room.names import tidied


def test_a_watcher_gives_a_name_and_chats_without_joining_the_ledger(evening):
    ann, _ = evening.host("Ann", "Bob")
    cy = evening.visit("Cy")
    with pytest.raises(RefusedError, match="Give a name first"):
        cy.send("chat", text="hi")
    cy.send("watch", name="Cy")
    cy.send("chat", text="hi")
    assert ann.latest["chat"] == [{"name": "Cy", "text": "hi", "watching": True}]
    assert [member.name for member in evening.state.members] == ["Ann", "Bob"]
    evening.restart()
    cy = evening.visit("Cy")
    assert (cy.you["name"], cy.you["stack"]) == ("Cy", None)
    cy.send("sit", name="Cy")
    cy.send("chat", text="in")
    assert cy.latest["chat"] == [{"name": "Cy", "text": "in"}]


def test_nobody_can_speak_as_another(evening):
    _, bob = evening.host("Ann", "Bob")
    evening.visit("Cy").send("watch", name="Cy")
    for kind, name in (("watch", "a\u200bnn"), ("watch", "CY"), ("sit", "Cy\u200d")):
        with pytest.raises(RefusedError, match="taken"):
            evening.visit("Stranger").send(kind, name=name)
    with pytest.raises(RefusedError, match="already have a name"):
        bob.send("watch", name="Robert")


def test_the_host_removes_a_watcher(evening):
    (ann,) = evening.host("Ann")
    pest = evening.visit("Pest")
    pest.send("watch", name="Pest")
    assert ann.table["named_watchers"] == ["Pest"]
    ann.send("remove", name="Pest")
    assert (pest.latest["fatal"], ann.table["named_watchers"]) == (True, [])
    with pytest.raises(RefusedError, match="removed you"):
        evening.visit("Pest")


def test_watchers_share_an_allowance_that_players_do_not(evening):
    (ann,) = evening.host("Ann")
    for number in range(10):
        watcher = evening.visit(f"w{number}")
        watcher.send("watch", name=f"w{number}")
        watcher.send("chat", text="hi")
    with pytest.raises(RefusedError, match="share 20 messages a minute"):
        watcher.send("chat", text="hi")
    ann.send("chat", text="hush")
    evening.wait(60)
    watcher.send("chat", text="sorry")
    assert ann.latest["chat"][0]["text"] == "sorry"


def test_watchers_coming_and_going_leave_a_bounded_trace(evening):
    evening.host("Ann")
    regular = evening.visit("Regular")
    regular.send("watch", name="Regular")
    for number in range(70):
        evening.wait(10)
        watcher = evening.visit(f"w{number}")
        watcher.send("watch", name=f"w{number}")
        watcher.close()
        regular.send("chat", text="still here")
    assert (len(evening.state.watchers), len(evening.state.commands)) == (50, 51)


def test_chat_outlives_closing(evening):
    ann, bob = evening.host("Ann", "Bob", start=False)
    ann.send("close")
    bob.send("chat", text="good night")
    assert (ann.table["closed"], ann.latest["chat"][0]["text"]) == (True, "good night")
    evening.restart()
    late = evening.visit("Cy")
    assert late.latest["chat"][-1]["text"] == "good night"
    late.send("watch", name="Cy")
    with pytest.raises(RefusedError, match="closed"):
        late.send("sit", name="Cy")


@pytest.mark.parametrize(
    "text",
    [
        "សួស្តី\u200bអ្នក",  # Khmer
        "می\u200cخواهم",  # Persian
        "അവന്\u200d",  # Malayalam, which can end on a joiner
        "ᠬᠠᠷ\u180eᠠ",  # Mongolian
        "שלום!\u200f",
        "👩\u200d👩\u200d👧",
        "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
    ],
)
def test_invisible_characters_that_writing_needs_are_kept(evening, text):
    (ann,) = evening.host("Ann")
    friend = evening.visit("Friend")
    friend.send("sit", name=text)
    friend.send("chat", text=text)
    assert ann.latest["chat"] == [{"name": text, "text": text}]


@pytest.mark.parametrize("text", ["a\u202e b", "\ufeffa \u2066 b\x00", "a\U000e0067\nb\u200b"])
def test_those_that_only_hide_or_reverse_text_are_dropped(text):
    assert tidied(text, "A message", 20) == "a b"


@pytest.mark.parametrize("text", ["\u200b", "\u200d \u200c", "\u200f\u2060", "\u3164\u200b"])
def test_nothing_but_invisible_characters_is_empty(text):
    with pytest.raises(RefusedError, match="empty"):
        tidied(text, "A message", 20)
