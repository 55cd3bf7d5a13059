"""A challenge, driven as programs would drive it."""

from datetime import UTC, datetime, timedelta

from tests.races.contest import person
from tests.support.scripts import play_script

# One move wins this.
LAST_CARD = {
    "columns": [["KS"], [], [], [], [], [], [], []],
    "cells": [None] * 4,
    "foundations": {"C": 13, "D": 13, "H": 13, "S": 12},
}


def from_now(**delay):
    return (datetime.now(UTC) + timedelta(**delay)).isoformat()


class Match:
    def __init__(self, server, *rounds, owner=None):
        self.owner = owner or server.player("Owner")
        self.made = self.owner.call("POST", "/api/challenges", {"title": "Club", "rounds": rounds})
        self.id = self.made["id"]
        self.path = f"/api/challenges/{self.id}"

    def add(self, **round):
        return self.owner.call("POST", f"{self.path}/rounds", round)["rounds"][-1]

    def table(self, player, number=1):
        return player.call("POST", f"{self.path}/rounds/{number}/start")["table"]

    def start(self, player, number=1):
        return player.join(self.table(player, number))

    def leave(self, player, number=1):
        return player.call("POST", f"{self.path}/rounds/{number}/leave")

    def play(self, player, script="", number=1):
        """Plays a round to its end, and returns the game's id."""
        with self.start(player, number) as table:
            game = play_script(table, script)["game"]
        self.leave(player, number)
        return game

    def remove(self, player, removed=True):
        self.owner.call("PATCH", f"{self.path}/entrants/{person(player)}", {"removed": removed})

    def round(self, reader, number=1):
        return reader.get(self.path)["rounds"][number - 1]

    def results(self, *fields, number=1, reader=None):
        results = self.round(reader or self.owner, number)["results"]
        return [tuple(result[field] for field in fields) for result in results]

    def grid(self, reader=None):
        """The page's cached reading must always equal the full one."""
        reader = reader or self.owner
        standings = reader.get(f"{self.path}?results=false")["standings"]
        assert standings == reader.get(self.path)["standings"]
        return [(each["name"], each["place"], each["points"], each["rounds"]) for each in standings]
