"""A few named people in a group, for the tests of what they can do."""

from karczma.app.people_links import link_of
from karczma.characters.profile import Profile
from tests.characters.people import average


def hero(name, profession, level, race="czlowiek", **fields):
    one = average(race, (profession, level))
    return one._replace(**{"person": one.person._replace(name=name), "profile": Profile(), **fields})


def gather(client, *characters, name="Drużyna"):
    """Returns their ids."""
    shown = client.call("npc.links.follow", link=link_of(characters, {"name": name}))["view"]["shown"]
    return [member["id"] for member in shown["members"]]
