// The way into sending a sheet, for any page.
import { linkTo, SAFE_LINK_LENGTH, tryToCopy } from "../shell/files/clipboard.js";
import { call } from "../shell/python/rpc.js";
import { lazily } from "../shell/ui/lazily.js";
import { report } from "../shell/ui/toast.js";

const showParcel = lazily(async () => (await import("./parcel.js")).showParcel);

/** The link is copied within the press, as WebKit demands, unless it is too long to be safe. @param {string} person */
export async function openSending(person) {
  const coming = call("sheet.sending.send", { person }).then((parcel) => {
    const address = parcel.link && linkTo("sheet", { c: parcel.link });
    return { ...parcel, link: address.length <= SAFE_LINK_LENGTH ? address : "" };
  });
  const copied = tryToCopy(coming.then(({ link }) => link || Promise.reject()));
  await coming.then(async (parcel) => showParcel(parcel, await copied), report);
}
