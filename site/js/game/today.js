// Days: today's, for whatever must change at midnight while it is on the screen, and their names.
import { useEffect, useState } from "preact/hooks";
import { language } from "../shell/i18n.js";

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

/** @param {string} day `2026-12-25` @param {Intl.DateTimeFormatOptions} parts */
export function nameDay(day, parts) {
  return new Date(`${day}T12:00`).toLocaleDateString(language() === "en" ? "en-GB" : "pl", parts);
}
