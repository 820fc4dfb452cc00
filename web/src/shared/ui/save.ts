/** Long enough for the browser to have begun saving it. */
const KEEP_FILE_MS = 60_000;

/** For a file that was fetched whole: a plain link would fail, or save half, without a word. */
export function save(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}
