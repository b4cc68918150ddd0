// Spreads a large drawing over two frames, so that neither holds up the page.
import { useEffect, useState } from "preact/hooks";

/** False at first, and true once a frame has been painted with `isDue` true. */
export function useAfterFrame(isDue = true) {
  const [hasPassed, setHasPassed] = useState(false);
  useEffect(() => setHasPassed(isDue), [isDue]);
  return hasPassed;
}
