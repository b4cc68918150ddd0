from playwright.sync_api import Browser

from karczma.messages import LANGUAGES
from karczma_tools.pictures.saving import save
from tests.app.company import gather, hero
from tests.app.fight.master import Master
from tests.browser.harness import PHONE, Host, Visitor, go
from tests.client import Client


def take(browser: Browser, host: Host) -> None:
    client = Client()
    heroes = (
        ("Nodek", "zlodziej", 3, "hobbit"),
        ("Ila", "mag", 4, "elf"),
        ("Grom", "wojownik", 3, "krasnolud"),
    )
    ids = gather(client, *(hero(*one, purse=1250, weight=None) for one in heroes))
    link = client.call("sheet.sending.send", person=ids[0])["link"]
    master = Master(client).send("sides.add_members", side=0, members=ids, players=True)
    wolves = {"entry": "Wilk leśny", "living": "", "profession": ""}
    master.send("bestiary.joining.add", side=1, choice=wolves, level=1, count="4").begin()
    for _ in range(4):
        master.strike(rolls={"hit": "6", "damage": "40"})
    for language in LANGUAGES:
        page = Visitor(browser, host.url, PHONE, language, reduced_motion="reduce").open(f"sheet?c={link}")
        go(page, "sheet")
        save(page, "body", f"sheet.{language}", width=360)
        page = Visitor(browser, host.url, language=language, records=client.storage).open("screen")
        save(page, ".sc-screen", f"screen.{language}")
