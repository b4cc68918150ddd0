import { useEffect, useState } from "preact/hooks";

/** False at first, and true from `ms` after the component's first frame with `isDue`. */
export function useDelay(ms = 0, isDue = true) {
  const [hasPassed, setHasPassed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setHasPassed(isDue), ms);
    return () => clearTimeout(timer);
  }, [isDue]);
  return hasPassed;
}
