// A dialog that is one form, so that Enter sends it.
import { DialogFrame } from "../../shell/ui/dialog.js";
import { useUniqueId } from "../../shell/ui/widgets.js";

/** @typedef {import("preact").ComponentChildren} Children */

/** @param {{title: string, confirm: string, onSubmit: (event: Event) => unknown, others?: Children, children: Children}} props */
export function FormDialog({ title, confirm, onSubmit, others, children }) {
  const id = useUniqueId();
  const actions = (
    <>
      {others}
      <button type="submit" form={id} class="button primary">
        {confirm}
      </button>
    </>
  );
  return (
    <DialogFrame title={title} actions={actions}>
      <form id={id} class="stack" onSubmit={onSubmit}>
        {children}
      </form>
    </DialogFrame>
  );
}
