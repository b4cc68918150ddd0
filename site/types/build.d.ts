/** Written above `sw.js` by the build: the build's name, and the SHA-256 of each of its files. */
declare const BUILD: { id: string; files: Record<string, string> };

/** Written above `main.js` by the build. Each language's messages are JSON text, parsed only if it is chosen. */
declare const BUNDLED: { messages: Record<string, string>; outlines: Record<string, string> };
