// A sheet ready to go: its QR code, its link and its file.
// 3rd party: npm uqr
import { encode } from "uqr";
import { copyText, SAFE_LINK_LENGTH } from "../shell/files/clipboard.js";
import { downloadFile } from "../shell/files/transfer.js";
import { t } from "../shell/i18n.js";
import { recordsChanged } from "../shell/python/rpc.js";
import { openDialog } from "../shell/ui/dialog.js";
import { icon } from "../shell/ui/icons.js";
import { button } from "../shell/ui/widgets.js";

/** A screen is not soiled or torn, so the least correction will do, and it makes the largest squares. @param {string} link */
function qrCode(link) {
  const { size, data } = encode(link, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      class="sh-qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t("sheet.qr")}
      shape-rendering="crispEdges"
    >
      <path d={squares.join("")} />
    </svg>
  );
}

/** @param {Py.sheet.Parcel} parcel with its whole address, or none @param {boolean} isCopied */
export function showParcel({ name, link, file }, isCopied) {
  recordsChanged();
  const share = () => navigator.share({ title: name, url: link }).catch(() => undefined);
  const body = link ? (
    <div class="stack">
      {qrCode(link)}
      <p role="status">
        {isCopied && icon("check")} {t(isCopied ? "sheet.copied" : "sheet.scan")}
      </p>
    </div>
  ) : (
    <p>{t("sheet.too_long", { limit: SAFE_LINK_LENGTH })}</p>
  );
  const actions = [
    button(t("sheet.file"), () => downloadFile(file), { icon: "download", class: link ? "" : "primary" }),
    link && button(t("sheet.copy"), () => copyText(link, t("common.link_copied")), { icon: "link" }),
    link && "share" in navigator && button(t("sheet.share"), share, { icon: "upload", class: "primary" }),
  ];
  openDialog({ title: name, body, actions, look: "sh-parcel" });
}
