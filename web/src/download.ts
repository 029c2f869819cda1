// Handing the user a file.

export function download(name: string, type: string, text: string): void {
  const anchor = document.createElement("a");
  [anchor.href, anchor.download] = [URL.createObjectURL(new Blob([text], { type })), name];
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}
