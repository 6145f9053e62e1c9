/** A dialog's preview, made of plain lines. */
export const previewOf = (lines: string[]): string =>
  lines.map((line) => `<p class="aom-previewed">${foundry.utils.escapeHTML(line)}</p>`).join("");
