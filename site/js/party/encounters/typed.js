// A printed stat block, typed into an encounter.
import { StatBlockFields } from "../../fight/dialogs/figures.js";
import { t } from "../../shell/i18n.js";
import { showDialog } from "../../shell/ui/dialog.js";
import { FormDialog } from "../dialogs/frame.js";
import { change, useForm } from "../doing.js";

/** @param {string} encounter @param {"foes" | "allies"} band */
export function openTyping(encounter, band) {
  showDialog(
    ({ close }) => {
      const form = useForm("typed", /** @type {Record<string, string>} */ ({ count: "" }));
      const { count, ...fields } = form.values;
      const add = () => change("party.encounters.add_typed", { encounter, band, fields, count });
      const howMany = form.input("count", t("party.how_many"), { inputMode: "numeric", placeholder: "1" });
      return (
        <FormDialog title={t("party.type_in")} confirm={t("party.add")} onSubmit={form.send(add, close)}>
          <StatBlockFields values={form.values} setValues={form.set} besideName={howMany} />
          {form.otherFault}
        </FormDialog>
      );
    },
    { look: "wide" },
  );
}
