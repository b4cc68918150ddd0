// Files dropped on any page, or picked: Python sorts them out, and each is reported on.
import { MAX_FILE_BYTES, MAX_FILES } from "generated/shell";
import { t } from "../i18n.js";
import { Refusal } from "../python/refusal.js";
import { callWithUndo, recordsChanged } from "../python/rpc.js";
import { lastChangeWaits, storageHealth } from "../storage/records.js";
import { closeDialogs, DialogFrame, showDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { report, toast } from "../ui/toast.js";
import { button } from "../ui/widgets.js";
import { pickFiles, toBase64 } from "./transfer.js";

/** @param {string | null} route */
function isElsewhere(route) {
  return route !== null && !location.hash.startsWith(route);
}

/** @param {Py.shell.ReportView} message */
function words({ key, values, details }) {
  return t(key, { ...values, details: details.map((detail) => t(detail.key, detail.values)).join(", ") });
}

/** @param {Py.shell.FileReport} file @param {() => void} close */
function reportItem(file, close) {
  const { name, refused, route, warnings } = file;
  return (
    <li class={refused ? "refused" : "accepted"}>
      {icon(refused ? "close" : warnings.length ? "gi:hazard-sign" : "check")}
      <div>
        <h3>{name}</h3>
        <p>{words(file)}</p>
        {warnings.map((warning) => (
          <p class="warning">{words(warning)}</p>
        ))}
        {isElsewhere(route) && (
          <a href={route ?? undefined} onClick={close}>
            {t("files.go_there", { page: route?.split("/")[1] ?? "" })}
          </a>
        )}
      </div>
    </li>
  );
}

/** @param {Py.shell.FileReport[]} reports @param {(() => Promise<void>) | undefined} undo @param {boolean} waits for room */
function show(reports, undo, waits) {
  const [first] = reports;
  if (
    reports.length === 1 &&
    !first.refused &&
    !first.warnings.length &&
    !isElsewhere(first.route) &&
    !waits
  ) {
    return toast(`${first.name}: ${words(first)}`, {
      action: undo && { label: t("common.undo"), run: undo },
    });
  }
  const health = storageHealth();
  // It lasts through the change of language that a backup may bring.
  showDialog(
    ({ close }) => {
      const takeBack = () => {
        close();
        undo?.();
      };
      const actions = [
        undo && button(t("common.undo"), takeBack, { icon: "undo" }),
        button(t("common.done"), close, { class: "primary", autofocus: true }),
      ];
      return (
        <DialogFrame title={t("files.report")} actions={actions}>
          {waits && (
            <p class="field-error" role="alert">
              {t(`storage.not_kept.${health}`)}
            </p>
          )}
          <ul class="file-reports">{reports.map((file) => reportItem(file, close))}</ul>
        </DialogFrame>
      );
    },
    { lasting: true },
  );
}

/** @param {File} file @returns {Promise<Py.shell.DroppedFile>} */
async function encode(file) {
  if (file.size > MAX_FILE_BYTES) return { name: file.name, problem: "too_large" };
  return toBase64(file).then(
    (data) => ({ name: file.name, data }),
    () => ({ name: file.name, problem: "unreadable" }),
  );
}

/**
 * @param {File[]} files
 * @param {string | null} [target] the slot that they are meant for
 */
export async function openFiles(files, target = null) {
  if (!files.length) return;
  if (files.length > MAX_FILES) throw new Refusal("file.too_many", { limit: MAX_FILES });
  const args = { files: await Promise.all(files.map(encode)), target };
  const [reports, undo] = await callWithUndo("shell.files.open_files", args);
  const waits = lastChangeWaits();
  if (reports.some(({ refused }) => !refused)) closeDialogs();
  recordsChanged();
  show(reports, undo?.run, waits);
}

/** The file picker. The open page is refreshed afterwards. @param {string} [target] */
export async function pickAndOpen(target) {
  await openFiles(await pickFiles(), target).catch(report);
}
