// The party: the evening's home between fights.
import { render } from "preact";
import { undoOnKey } from "../npc/undo-key.js";
import { t } from "../shell/i18n.js";
import { call, undoLast } from "../shell/python/rpc.js";
import { icon } from "../shell/ui/icons.js";
import { Company } from "./company.js";
import { Encounters } from "./encounters/list.js";
import { Header } from "./header.js";
import { Journal } from "./journal.js";
import { Loot } from "./loot.js";
import { shown } from "./state.js";
import { Welcome } from "./welcome.js";

export const follows = ["npc", "fight"];

/** @type {Record<string, [picture: string, Part: import("preact").FunctionComponent<{party: Py.party.CompanyView}>]>} */
const PARTS = {
  company: ["gi:three-friends", Company],
  encounters: ["gi:wolf-trap", Encounters],
  loot: ["gi:open-treasure-chest", Loot],
  journal: ["gi:notebook", Journal],
};

/** @param {{path: string}} props */
function PartyPage({ path }) {
  if (!shown.value) return <h1 class="visually-hidden">{t("nav.party")}</h1>;
  const { party } = shown.value;
  if (!party) return <Welcome />;
  const open = Object.hasOwn(PARTS, path) ? path : "company";
  const Part = PARTS[open][1];
  const tabs = Object.entries(PARTS).map(([name, [picture]]) => (
    <a
      key={name}
      href={name === "company" ? "#/party" : `#/party/${name}`}
      aria-current={name === open ? "page" : undefined}
    >
      {icon(picture)}
      <span>{t(`party.part.${name}`)}</span>
      {name === "loot" && party.has_loot && <i role="img" aria-label={t("party.loot_waits")} />}
    </a>
  ));
  return (
    <>
      <Header party={party}>
        <nav class="pt-tabs" aria-label={t("party.parts")}>
          {tabs}
        </nav>
      </Header>
      <Part key={party.id} party={party} />
    </>
  );
}

/** @param {import("../shell/routes.js").Page<Py.party.PartyPage>} page */
export function mount({ root, path, kept, keep, signal }) {
  shown.value = kept;
  render(<PartyPage path={path} />, root);
  undoOnKey(() => undoLast("party"), signal);
  return {
    async refresh() {
      shown.value = await call("party.parties.show");
      keep(shown.value);
    },
  };
}
