"""A user's bot file, as the manual of 0.1.0 says to write one."""

import random

import standpat


class Stubborn:
    def act(self, view):
        move = standpat.make_bot("steady", seed=view.pot).act(view)
        if move.action == "fold" and 0 < view.to_call <= view.pot / 5:
            return "call"
        return move


class Chatty:
    def act(self, view):
        print("This goes to standard error.")
        return random.choice(view.legal_moves)


class Illegal:
    def act(self, view):
        return "wager 10"
