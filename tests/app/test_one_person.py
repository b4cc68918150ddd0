"""Seeded evenings on two devices, against a plain model: everyone's amounts are the sum of what was done to them.

A tool joins in by adding a function to `STEPS`, which does something through its operations and tells the model.
"""

from itertools import count
from random import Random

import pytest

from karczma.app import people
from karczma.app.party.words import thing_key
from karczma.characters.gear import catalogue
from karczma.characters.ledger.accounts import NOTHING, Amounts, Ledger
from karczma.characters.ledger.fields import amounts_of
from karczma.characters.things.pack import added
from tests.app.fight.master import Master
from tests.app.npc.table import keep_guards, roll
from tests.client import Client

DAGGER = catalogue.weapons()["Sztylet typowy"]
STEPS = []


def step(function):
    STEPS.append(function)
    return function


class Device(Client):
    """`deeds` is the model: all that it knows to have been done, by name, as a turn, a person and amounts."""

    def __init__(self, name, dice):
        super().__init__(name=name)
        self.name, self.dice, self.deeds, self.undoable = name, dice, {}, []
        self._deed_numbers = count()
        # Of two names or notes, everyone prefers the same one.
        self.takes_theirs = lambda dilemma: dilemma["theirs"] > dilemma["ours"]

    def person(self, person_id):
        return people.load(self.context(), person_id)

    def someone(self):
        return self.dice.choice(self.everyone)

    def did(self, changes, undoable=True):
        """`changes` has amounts by id."""
        for person_id, amounts in changes.items():
            self.deeds[f"{self.name} {next(self._deed_numbers)}"] = 0, person_id, amounts
        if undoable:
            self.undoable.append((self.undo_token, changes))

    def fought(self, fight, person_id, total):
        """A fight's later total takes the place of its earlier one."""
        turn = self.deeds.get((fight, person_id), (0,))[0]
        if total != self.deeds.get((fight, person_id), (0, 0, NOTHING))[2]:
            self.deeds[fight, person_id] = turn + 1, person_id, total

    def learn(self, deeds, whom):
        for name, deed in deeds.items():
            if deed[1] in whom and deed[0] >= self.deeds.get(name, (0,))[0]:
                self.deeds[name] = deed

    def expected(self, person_id):
        total = self.opening[person_id]
        for _, whose, amounts in self.deeds.values():
            total = total.plus(amounts) if whose == person_id else total
        return total

    def check(self):
        assert [amounts_of(self.person(one)) for one in self.everyone] == list(
            map(self.expected, self.everyone)
        )
        assert [one["total"] for one in self.call("npc.roster.listing")["groups"]] == [len(self.everyone)]


def two_devices(seed):
    """They hold the same three, who have so much of everything that nothing runs out."""
    laptop, phone = (Device(name, Random(f"{seed} {name}")) for name in ("laptop", "phone"))
    group = keep_guards(laptop, copies="3")["group"]
    for one in laptop.members(group):
        rich = one._replace(wounds=600, magic_points=900, experience=9000, purse=90_000, pack=((DAGGER, 90),))
        laptop.run(lambda context, rich=rich: people.put(context, rich))
    laptop.call("party.parties.create", name="Straż", who=[one.id for one in laptop.members(group)])
    phone.drop({"backup.json": backup(laptop)})
    for device in (laptop, phone):
        device.party = device.call("party.parties.show")["party"]["id"]
        device.group, device.opening = group, {one.id: amounts_of(one) for one in laptop.members(group)}
        device.everyone, device.old_files = list(device.opening), []
    return laptop, phone


def backup(device):
    return device.call("shell.backup.export")["text"]


@step
def wound_or_heal(device, other):
    who, points, heal = device.someone(), device.dice.randint(1, 9), device.dice.random() < 0.5
    device.call("npc.members.wound", member=who, amount=str(points), heal=heal)
    device.did({who: Amounts(wounds=-points if heal else points)})


@step
def award(device, other):
    who, points, gold = device.someone(), device.dice.randint(1, 99), device.dice.randint(-9, 9)
    device.call("npc.players.levels.reward", member=who, experience=str(points), gold=str(gold))
    device.did({who: Amounts(experience=points, purse=100 * gold)})


@step
def spend_magic_and_a_dagger(device, other):
    who, spent = device.person(device.someone()), Amounts(magic_points=-3, things=((DAGGER, -1),))
    after = who._replace(magic_points=who.magic_points - 3, pack=added(who.pack, spent.things))
    device.run(lambda context: people.put(context, after))
    device.did({who.id: spent})


@step
def fight_with_saves_and_undos(device, other):
    """`totals` is what the fight has done after each press, and a save keeps its own copy of that."""
    who, dice, master = device.someone(), device.dice, Master(device)
    master.send("play.start").send("sides.add_members", side=0, members=[who], players=True)
    totals, saves = [NOTHING], []
    for press in dice.choices(("wound", "heal", "end", "undo", "save", "load"), k=8):
        if press == "save":
            saves.append((master.ask("play.save_file"), list(totals)))
        elif press == "load" and saves:
            file, kept = dice.choice(saves)
            device.drop({file["name"]: file["text"]})
            totals = list(kept)
        elif len(totals) > 1 and (press == "undo" or master.fight["ended"]):
            master.send("play.undo")
            totals.pop()
        elif press == "end":
            master.send("ending.finish", awards={"0": "50"})
            totals.append(totals[-1]._replace(experience=50))
        else:
            master.send("actions.change_life", who=[0], amount="7", heal=press == "heal")
            totals.append(totals[-1].plus(Amounts(wounds=-7 if press == "heal" else 7)))
        device.fought(master.resume().fight["id"], who, totals[-1])
        device.check()
    master.send("play.start")


@step
def buy_or_sell_daggers(device, other):
    who, count = device.someone(), device.dice.choice((-2, -1, 1, 2))
    if count > 0:
        device.call("party.market.buy", person=who, key=f"weapons/{DAGGER.name}", count=str(count))
    else:
        device.call("party.things.sell", person=who, key=thing_key(DAGGER), count=str(-count))
    price = DAGGER.price // (1 if count > 0 else 2)
    device.did({who: Amounts(purse=-count * price, things=((DAGGER, count),))})


@step
def pass_something_on(device, other):
    giver, taker = device.dice.sample(device.everyone, 2)
    if device.dice.random() < 0.5:
        device.call("party.things.give", person=giver, key=thing_key(DAGGER), count="2", to=taker)
        passed = Amounts(things=((DAGGER, 2),))
    else:
        device.call("party.things.change_purse", person=giver, money="15 sr", deed="give", to=taker)
        passed = Amounts(purse=15)
    device.did({giver: NOTHING.minus(passed), taker: passed})


@step
def take_a_dagger_in_hand(device, other):
    slot = device.dice.choice(("weapon", "ranged"))
    device.call("party.things.wield", person=device.someone(), key=thing_key(DAGGER), slot=slot)
    device.did({}, undoable=False)


@step
def reward_or_charge_all(device, other):
    sign, op = device.dice.choice(((1, "award"), (-1, "pay")))
    device.call(f"party.together.{op}", party=device.party, who=device.everyone, split="shared", money="1,5")
    device.did(dict.fromkeys(device.everyone, Amounts(purse=50 * sign)))


@step
def write_on_someone(device, other):
    field, text = device.dice.choice(("name", "note")), f"Imię {device.dice.random()}"
    device.call("npc.members.write", member=device.someone(), field=field, text=text)
    device.did({})


@step
def undo_anything(device, other):
    if device.undoable:
        token, changes = device.undoable.pop(device.dice.randrange(len(device.undoable)))
        device.call("store.undo", token=token)
        device.did({who: NOTHING.minus(amounts) for who, amounts in changes.items()}, undoable=False)


@step
def roll_strangers(device, other):
    roll(device, copies="2")


@step
def reload(device, other):
    device.reload()
    device.undoable.clear()


@step
def send_a_link(device, other):
    who = device.dice.choice((None, device.someone()))
    other.call("npc.links.follow", link=device.call("npc.links.make", group=device.group, member=who))
    other.learn(device.deeds, [who] if who else device.everyone)


@step
def send_a_backup(device, other):
    other.old_files.append((backup(device), dict(device.deeds)))
    open_a_file(other, device, -1)


@step
def open_a_file(device, other, place=None):
    if device.old_files:
        file, deeds = device.old_files[place] if place else device.dice.choice(device.old_files)
        device.drop({"backup.json": file})
        device.learn(deeds, device.everyone)


@step
def open_a_backup_and_undo_it(device, other):
    device.undo_token = None
    device.drop({"backup.json": backup(other)})
    if device.undo_token:
        device.undo()


def shown(device):
    return [one._replace(ledger=Ledger()) for one in device.members(device.group)]


@pytest.mark.parametrize("seed", range(6))
def test_everyone_has_the_sum_of_what_was_done_to_them(seed):
    devices, dice = two_devices(seed), Random(seed)
    for _ in range(60):
        device, other = dice.sample(devices, 2)
        dice.choice(STEPS)(device, other)
        device.check()
        other.check()
    files, orders = [backup(device) for device in devices], []
    for order in (files, files[::-1], files * 2):
        newcomer = Device("newcomer", dice)
        newcomer.group = devices[0].group
        for file in order:
            newcomer.drop({"backup.json": file})
        orders.append(shown(newcomer))
    for device, file in zip(devices, files[::-1], strict=True):
        device.drop({"backup.json": file})
    assert [*orders, *map(shown, devices)] == [orders[0]] * 5
