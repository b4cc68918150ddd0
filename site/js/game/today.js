// Today, for whatever must change at midnight while it is on the screen.
import { useEffect, useState } from "preact/hooks";

/** A timer set for midnight would oversleep with the device. */
const CHECK_MS = 5000;

export function useToday() {
  const [today, setToday] = useState(new Date().toDateString());
  useEffect(() => {
    const timer = setInterval(() => setToday(new Date().toDateString()), CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return today;
}
