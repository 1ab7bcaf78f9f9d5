async function copyPromised(blob: Promise<Blob>): Promise<void> {
  await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
}

/**
 * Copies a text that is still being made. Safari takes the call only inside the tap, so it is made at once, with a
 * promise. Chrome before 98 and Firefox before 127 take no promise, but do take the text a moment later.
 */
export async function copyText(text: Promise<string>): Promise<void> {
  const blob = text.then((made) => new Blob([made], { type: 'text/plain' }));
  await Promise.all([blob, copyPromised(blob).catch(async () => navigator.clipboard.writeText(await text))]);
}
