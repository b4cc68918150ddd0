// The felt: the table, and whatever sheet lies over it.
import { useLayoutEffect, useRef } from "preact/hooks";
import { focusTable, Table } from "./table.js";

/** @typedef {import("preact").ComponentChildren} Children */

/** @param {{table: import("./state.js").TableState, look: string, cover: Children, children?: Children}} props the children fill the strip */
export function Felt({ table, look, cover, children }) {
  const { position } = table;
  const covered = Boolean(cover);
  const coverHadFocus = useRef(false);
  coverHadFocus.current = Boolean(document.activeElement?.closest(".sc-veil"));
  useLayoutEffect(() => {
    if (!covered && coverHadFocus.current) focusTable();
  }, [covered]);
  return (
    <div class={`felt sc-felt ${look}`}>
      {position && (
        <Table table={table} position={position} covered={covered}>
          {children}
        </Table>
      )}
      {cover && <div class="sc-veil centred">{cover}</div>}
    </div>
  );
}

/** For a sheet, which takes the focus when it appears. */
export function useSheetFocus() {
  const sheet = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (!document.querySelector("dialog[open]")) sheet.current?.focus({ preventScroll: true });
  }, []);
  return sheet;
}
