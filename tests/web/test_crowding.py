"""The limits on connections, at sizes small enough to reach."""

import asyncio
import json

import pytest

from standpat.room.tokens import digest
from standpat.web import socket
from standpat.web.address import Address
from standpat.web.context import Site
from tests.support.room import Evening


@pytest.fixture
def site(tmp_path):
    evening = Evening(tmp_path)
    room = evening.room
    room.sign_in(room.owner_key, "owner's token", has_hands=False)
    evening.id = room.new_home(digest("owner's token"), "", "Ann", 6, {}, {})
    evening.visit("Bob").send("sit", name="Bob")
    yield Site(room, tmp_path, Address())
    room.store.close()


def first_answer(site, person):
    conversation, heard = socket.Conversation(site, person), []
    conversation.outbox.put = conversation._visitor.send = heard.append
    (table,) = site.room.open_tables
    asyncio.run(conversation._hear(json.dumps({"type": "open", "table": table}), within_rate=True))
    return heard[0]


def test_a_full_room_turns_strangers_away_for_now_but_not_the_owners_players(site):
    site.sockets = socket.MOST_SOCKETS
    refusal = first_answer(site, "Stranger")
    assert ("room is full" in refusal["message"], refusal["fatal"]) == (True, False)
    assert first_answer(site, "Bob")["table"]["you"]["seat"] == 1


def test_idle_sockets_give_way_to_new_ones(site):
    idle = [socket.Conversation(site, "Idler") for _ in range(socket.MOST_NEWCOMERS)]
    assert first_answer(site, "Bob")["type"] == "update"
    assert [conversation.outbox.closed for conversation in idle[:2]] == [True, False]
