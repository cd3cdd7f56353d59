/** Hands the browser a file to download. */
export function saveFile(name: string, contents: Blob): void {
  const url = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
