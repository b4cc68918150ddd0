// A daily deal's par: what the coach scores on it.
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";

/** It is an extra, so it says nothing if the coach cannot be fetched. @param {{day: string}} props */
export function Par({ day }) {
  const [par] = useCall(
    (signal) => call("scoundrel.daily.par", { day }, { signal }).catch(() => undefined),
    [day],
  );
  return par === undefined ? null : ` · ${t("scoundrel.par", { score: par })}`;
}
