// A classic script in old syntax: it has to run where modules, and so the message files, cannot load.
(() => {
  const REASONS = {
    file: [
      "Karczma nie ruszy z pliku na dysku (file://). Uruchom „karczma serve” albo wgraj ten folder na dowolny serwer WWW.",
      "Karczma cannot start from a file on disk (file://). Run “karczma serve”, or put this folder on any web server.",
    ],
    old: [
      "Ta przeglądarka jest za stara albo ma wyłączone WebAssembly. Potrzebny jest Chrome 112, Firefox 114, Safari 16.4 lub nowsze.",
      "This browser is too old, or has WebAssembly turned off. Karczma needs Chrome 112, Firefox 114, Safari 16.4 or later.",
    ],
    files: [
      "Nie udało się wczytać plików Karczmy. Sprawdź połączenie. Twoje dane są bezpieczne.",
      "Karczma’s files could not be loaded. Check the connection. Your data is safe.",
    ],
  };

  /** @param {keyof typeof REASONS} reason */
  function explain(reason) {
    const polish = /^pl/i.test(navigator.language);
    const sheet = document.createElement("div");
    const page = /** @type {HTMLElement} */ (document.getElementById("page"));
    sheet.className = "parchment cannot-start";
    sheet.setAttribute("role", "alert");
    sheet.appendChild(document.createElement("h1")).textContent = "Karczma";
    sheet.appendChild(document.createElement("p")).textContent = REASONS[reason][polish ? 0 : 1];
    const retry = sheet.appendChild(document.createElement("button"));
    retry.className = "button primary";
    retry.textContent = polish ? "Spróbuj ponownie" : "Try again";
    retry.onclick = () => location.reload();
    document.documentElement.lang = polish ? "pl" : "en";
    document.documentElement.setAttribute("data-cannot-start", reason);
    page.textContent = "";
    page.appendChild(sheet);
  }

  const modern =
    typeof WebAssembly === "object" &&
    "findLast" in [] &&
    "HTMLDialogElement" in window &&
    "OffscreenCanvas" in window;
  if (location.protocol === "file:") explain("file");
  else if (!modern) explain("old");
  else {
    addEventListener("cannot-start", () => explain("files"));
    // The entry module marks the page as soon as it runs. By `load` it has run, or never will.
    addEventListener("load", () => {
      if (!document.documentElement.hasAttribute("data-started")) explain("files");
    });
  }
})();
