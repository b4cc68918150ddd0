// Controls tied to the fields of the stored form.
import { h, uniqueId } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { fillOnChange } from "../shell/redraw.js";
import { segmented, toggle } from "../shell/widgets.js";

const STEPS = new Map([
  ["ArrowUp", 1],
  ["ArrowDown", -1],
]);

/** @param {import("./desk.js").Desk} desk */
export function createFields(desk) {
  /** @param {string} name @param {(value: string | boolean) => void} set */
  function follow(name, set) {
    desk.watch(({ form }) => desk.isAhead(name) || set(form[name]));
  }

  /** @param {string} name @param {import("../shell/dom.js").Props} props */
  function text(name, props) {
    const input = h("input", { name, autocomplete: "off", maxlength: 100, id: uniqueId(), ...props });
    input.addEventListener("input", () => desk.change({ [name]: input.value }));
    follow(name, (value) => {
      if (input.value !== value) input.value = String(value);
    });
    return input;
  }

  return {
    text,

    /** Typed as text, so that Python sees a wrong number and says so. @param {string} name @param {object} props */
    number(name, props) {
      const input = text(name, { inputmode: "numeric", class: "npc-number", ...props });
      input.addEventListener("focus", () => input.select());
      input.addEventListener("keydown", (event) => {
        const step = STEPS.get(event.key);
        if (!step || !Number.isInteger(Number(input.value))) return;
        event.preventDefault();
        input.value = String(Math.max(0, Number(input.value) + step));
        input.dispatchEvent(new Event("input"));
      });
      return input;
    },

    /** What is wrong with any of these controls, shown beside them. @param {HTMLInputElement[]} inputs */
    problems(...inputs) {
      const line = h("p", { class: "field-error", id: uniqueId(), role: "alert" });
      desk.watch(({ problems }) => {
        const found = inputs.flatMap(({ name }) => problems[name] ?? []);
        const words = found.map(({ code, values }) => t(`error.${code}`, values)).join(" ");
        if (line.textContent !== words) line.textContent = words;
        for (const input of inputs) input.setAttribute("aria-invalid", String(input.name in problems));
      });
      for (const input of inputs) input.setAttribute("aria-describedby", line.id);
      return line;
    },

    /** @param {string} name @param {string} label */
    flag(name, label) {
      const element = toggle(label, false, (checked) => desk.change({ [name]: checked }), { name });
      const input = /** @type {HTMLInputElement} */ (element.firstElementChild);
      follow(name, (value) => {
        input.checked = Boolean(value);
      });
      return element;
    },

    /**
     * The first value is the default. Each is labelled by the message `npc.choice.<name>.<value>`.
     * @param {string} name @param {string[]} values @param {{hideLegend?: boolean, page?: number}} [options]
     */
    choice(name, values, { hideLegend = false, page } = {}) {
      const options = values.map((value) => ({ value, label: t(`npc.choice.${name}.${value}`) }));
      const change = (/** @type {string} */ value) => desk.change({ [name]: value }, page);
      const element = segmented(t(`npc.choice.${name}`), options, values[0], change, { hideLegend });
      follow(name, (value) => {
        for (const input of element.querySelectorAll("input")) input.checked = input.value === value;
      });
      return element;
    },

    /** @param {string} name @param {"race" | "profession"} kind @param {object} props */
    sheet(name, kind, props) {
      const select = h("select", { name, id: uniqueId(), ...props });
      select.addEventListener("change", () => desk.change({ [name]: select.value }));
      const list = (/** @type {import("./desk.js").Option[]} */ options) => {
        const chosen = select.value;
        fillOnChange(select, options, () => sheetOptions(kind, options));
        if (select.value !== chosen) select.value = chosen;
      };
      list([]);
      desk.watch(({ options }) => list(options[kind]));
      follow(name, (value) => {
        if (select.value !== value) select.value = String(value);
      });
      return select;
    },
  };
}

/** @param {"race" | "profession"} kind @param {import("./desk.js").Option[]} options */
function sheetOptions(kind, options) {
  const sections = [...new Set(options.map(({ section }) => section))].map((section) => {
    const own = options.filter((option) => option.section === section);
    const items = own.map(({ value, label }) => h("option", { value }, label));
    return h("optgroup", { label: t(`npc.section.${section}`) }, items);
  });
  return [
    h("option", { value: "" }, t("npc.none")),
    h("option", { value: "any" }, t(`npc.any.${kind}`)),
    sections,
  ];
}
