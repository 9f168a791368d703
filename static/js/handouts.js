// Files for a handout: pasting them in, and refusing here what the server would cut off unread.
import { emit, on } from "./page.js";

const MEGABYTE = 2 ** 20;

on("input", "[data-most-mb]", (input) => {
  const size = [...input.files].reduce((sum, file) => sum + file.size, 0);
  const room = (input.dataset.mostMb - 1) * MEGABYTE; // the text travels with them
  input.setCustomValidity(size > room ? input.dataset.tooLarge : "");
  input.reportValidity();
});

on("paste", "#handout-form", (dialog, event) => {
  const { files, types } = event.clipboardData;
  // A word processor offers a picture of the text that was copied, too.
  if (!files.length || (types.includes("text/plain") && types.includes("text/html"))) return;
  event.preventDefault();
  const input = dialog.querySelector("[type=file]");
  const together = new DataTransfer();
  for (const file of [...input.files, ...files]) together.items.add(file);
  input.files = together.files;
  emit(input, "input");
});
