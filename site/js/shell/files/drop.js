// Dropping files anywhere. A drop inside an element with `data-drop-target` carries that name to Python.
import { render } from "preact";
import { t } from "../i18n.js";
import { icon } from "../ui/icons.js";
import { report } from "../ui/toast.js";
import { openFiles } from "./open.js";

/** @param {Event} event */
function slotOf({ target }) {
  return target instanceof Element ? target.closest("[data-drop-target]") : null;
}

export function acceptDrops() {
  const holder = document.body.appendChild(document.createElement("div"));
  /** @param {boolean} dragging @param {Element | null} slot */
  const show = (dragging, slot) => {
    render(
      dragging && (
        <div class="drop-veil" aria-hidden="true">
          <p class="parchment">
            {icon("gi:open-treasure-chest")}
            {t("files.drop_here")}
          </p>
        </div>
      ),
      holder,
    );
    document.querySelector("[data-drop-here]")?.removeAttribute("data-drop-here");
    slot?.setAttribute("data-drop-here", "");
  };
  let timer = 0;
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    show(true, slotOf(event));
    // `dragleave` fires at every child; a pause in `dragover` is the sure sign.
    clearTimeout(timer);
    timer = setTimeout(() => show(false, null), 400);
  });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    show(false, null);
    openFiles([...event.dataTransfer.files], slotOf(event)?.getAttribute("data-drop-target")).catch(report);
  });
}
