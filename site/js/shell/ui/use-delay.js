import { useEffect, useState } from "preact/hooks";

/** False at first, and true from `ms` after the component's first frame. @param {number} ms */
export function useDelay(ms) {
  const [hasPassed, setHasPassed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setHasPassed(true), ms);
    return () => clearTimeout(timer);
  }, []);
  return hasPassed;
}
