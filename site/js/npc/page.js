// The Kryształy Czasu character generator.
import { render } from "preact";
import { DiceTray } from "../dice/tray.js";
import { t } from "../shell/i18n.js";
import { call } from "../shell/python/rpc.js";
import { prepareSound } from "../shell/sound.js";
import { readDraft } from "../shell/storage/drafts.js";
import { report, toast } from "../shell/ui/toast.js";
import { button } from "../shell/ui/widgets.js";
import { draftKey, TYPED_TEXTS } from "./card/labels.js";
import { openCharacter } from "./dialogs/open.js";
import { Form } from "./form/form.js";
import { attach, cancelWork, progress, refresh, show, undo, work } from "./generator.js";
import { resumePlayer } from "./players/entry.js";
import { ResultsPanel } from "./results/panel.js";
import { reveal } from "./rolling.js";
import { undoOnKey } from "./undo-key.js";

export const follows = ["dice"];
export const usesNumpy = true;

function BusyBar() {
  return (
    <div class="npc-busy beside panel" hidden={progress.value === null}>
      <span>{t("npc.working")}</span>
      <progress max={1} value={progress.value ?? 0} aria-label={t("npc.working")} />
      {button(t("common.cancel"), cancelWork, { class: "small" })}
    </div>
  );
}

function Generator() {
  return (
    <>
      <div class="npc-side stack">
        <Form />
        <section class="npc-dice stack parchment" tabindex={-1}>
          <h2>{t("npc.dice")}</h2>
          <DiceTray />
        </section>
      </div>
      <ResultsPanel />
      <BusyBar />
    </>
  );
}

/** A text that a reload interrupted is stored by its field, so its dialog opens again. @param {Py.npc.ShownView} group */
function resumeTyping({ id, members }) {
  const everyone = members.map((member) => ({ group: id, member: member.id }));
  const who = everyone.find((one) => TYPED_TEXTS.some((text) => readDraft(draftKey(one, text)) !== null));
  if (who) openCharacter(who);
}

/** @param {string} link */
async function follow(link) {
  const followed = await work((options) => call("npc.links.follow", { link }, options)).catch(report);
  if (!followed) return;
  const { shown: group } = show(followed.view);
  if (followed.renamed) toast(t("npc.link_renamed", { name: group.name }));
  for (const { key, values } of followed.changes) toast(t(key, values));
  reveal();
}

/** What the first roll would otherwise wait for, done once the page is ready. */
function warmUp() {
  call("npc.generate.warm_up").catch(report);
  prepareSound();
}

/** @param {import("../shell/routes.js").Page<Py.npc.PageView>} page */
export function mount(page) {
  attach(page);
  render(<Generator />, page.root);
  undoOnKey(undo, page.signal);
  let isFirst = true;
  return {
    async refresh() {
      const { shown: group } = await refresh();
      if (!isFirst || page.signal.aborted) return;
      isFirst = false;
      setTimeout(warmUp);
      resumePlayer();
      const link = page.params.get("c");
      if (link === null) resumeTyping(group);
      else await follow(link);
    },
  };
}
