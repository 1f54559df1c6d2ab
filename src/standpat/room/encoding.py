"""Messages as JSON, with each part that has not changed encoded only once.

An update is mostly scenes, and an event changes few of a scene's players. Comparing a player with
the last one at that seat is many times quicker than encoding it.
"""

from collections.abc import Mapping

from pydantic_core import to_json

from standpat.room.messages import ServerMessage, Update
from standpat.scenes.messages import Scene, ScenePlayer


class Encoder:
    """For one page's messages, in order."""

    def __init__(self) -> None:
        self._players: dict[int, tuple[ScenePlayer, bytes]] = {}  # The last at each seat.

    def encode(self, message: ServerMessage) -> str:
        return (self._update(message) if message["type"] == "update" else to_json(message)).decode()

    def _update(self, update: Update) -> bytes:
        scene, frames = update["scene"], update["frames"]
        scenes = [self._scene(frame["scene"]) for frame in frames]
        if frames and scene == frames[-1]["scene"]:
            last = scenes[-1]
        else:
            last = self._scene(scene) if scene else b"null"
        told = [_with(frame, "scene", each) for frame, each in zip(frames, scenes, strict=True)]
        rest = {**update}
        del rest["scene"], rest["frames"]
        return b'%b,"frames":[%b],"scene":%b}' % (to_json(rest)[:-1], b",".join(told), last)

    def _scene(self, scene: Scene) -> bytes:
        texts = []
        for player in scene["players"]:
            known = self._players.get(player["seat"])
            if known is None or known[0] != player:
                known = self._players[player["seat"]] = player, to_json(player)
            texts.append(known[1])
        return _with(scene, "players", b"[%b]" % b",".join(texts))


def _with(fields: Mapping[str, object], name: str, encoded: bytes) -> bytes:
    """An object of several fields, one of which is already encoded."""
    rest = dict(fields)
    del rest[name]
    return b'%b,"%b":%b}' % (to_json(rest)[:-1], name.encode(), encoded)
