/** Hands the text or bytes to the browser as a file to save. */
export function downloadFile(fileName: string, content: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = fileName;
  link.click();
  // Safari reads the address after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A frame on another site can block a download, and the page is not told when it does. */
export function mayBlockDownloads(): boolean {
  return window.top !== window;
}
