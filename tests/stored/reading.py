"""How today's operations show what a release stored. This follows the code, so that the tests need not."""

import json
import re
from urllib.parse import parse_qs

from tests.client import Client


def _link_value(link, name):
    return parse_qs(link.partition("?")[2])[name][0]


def _people(view):
    return [
        {"name": member["name"], "numbers": [*member["attributes"], *member["resistances"]]}
        for member in view["shown"]["members"]
    ]


def _seat_names(reply):
    return [player["name"] for player in reply["view"]["game"]["players"]]


def restored(backup):
    """A new browser on which the backup was dropped, and what it said about it."""
    client = Client()
    (report,) = client.drop({"backup.json": backup})
    client.reload()
    return client, [report["key"]] * report["refused"] + report["warnings"]


def only_group(client):
    (group,) = client.call("npc.generate.show")["groups"]
    return _people(client.call("npc.generate.show", changes={"group": group["id"], "view": "cards"}))


def maze_players(client):
    return _seat_names(client.call("maze.play.resume"))


def set_aside(client):
    client.call("shell.backup.export")  # It reads every record.
    return client.call("shell.backup.overview")["aside"]


def linked_characters(link):
    return _people(Client().call("npc.links.follow", link=_link_value(link, "c"))["view"])


def linked_maze_players(link):
    return _seat_names(Client().call("maze.play.follow", save=_link_value(link, "save")))


def groups(client):
    """Each group's people, by its name."""
    listed = client.call("npc.roster.listing")["groups"]
    return {group["name"]: _sheets(client, group["id"]) for group in listed}


def _sheets(client, group):
    return [
        {
            **{
                key: member[key]
                for key in ("name", "attributes", "resistances", "life", "experience", "note")
            },
            "weapon": member["gear"]["weapon"] or None,
            "PM": member["magic"]["points"] if member["magic"] else 0,
            "silver": _silver(sheet["facts"]["purse"]),
        }
        for sheet in client.call("npc.players.sheets.whole", group=group)
        for member in [sheet["member"]]
    ]


def _silver(purse):
    coins = {unit: int(count) for count, unit in re.findall(r"(\d+)\s(\w)", purse)}
    return 100 * coins.get("z", 0) + coins.get("s", 0) if coins else None


def fight(client):
    view = client.call("fight.play.resume")["view"]["fight"]
    fighters = [{"name": one["name"], "life": one["left"], "of": one["life"]} for one in view["fighters"]]
    return {"round": view["round"], "fighters": fighters}


def named_rolls(client):
    return [roll["label"] for roll in client.call("dice.rolls.view")["named"]]


def creatures(client):
    return json.dumps(client.call("fight.bestiary.pages.contents"), ensure_ascii=False)
