// Shows how a portrait will be cropped. The server gets the picture whole, with the same three numbers.
const form = document.getElementById("portrait");
const cropping = form.querySelector(".cropping");
const canvas = form.querySelector("canvas");
const { picture: chooser, zoom, across, down } = form.elements;
let picture;
let dragStart;

// The frame's size, and the room that it has to move in, in the picture's own pixels.
function frame() {
  const scale = Math.min(picture.width / canvas.width, picture.height / canvas.height) / (zoom.value / 100);
  const [width, height] = [canvas.width * scale, canvas.height * scale];
  return { width, height, roomAcross: picture.width - width, roomDown: picture.height - height };
}

function draw() {
  if (!picture) return;
  const { width, height, roomAcross, roomDown } = frame();
  const [left, top] = [(roomAcross * across.value) / 100, (roomDown * down.value) / 100];
  const context = canvas.getContext("2d");
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.drawImage(picture, left, top, width, height, 0, 0, canvas.width, canvas.height);
}

async function showChosen() {
  const [file] = chooser.files;
  picture?.close();
  picture = undefined;
  // Only Safari reads HEIC. Elsewhere it is cropped unseen.
  if (file) picture = await createImageBitmap(file).catch(() => {});
  cropping.hidden = !file;
  canvas.hidden = !picture;
  draw();
}

chooser.addEventListener("change", showChosen);
showChosen(); // one may have been chosen before this script arrived
form.addEventListener("input", draw);
form.addEventListener("reset", () => (cropping.hidden = true));
form.addEventListener("saved", () => form.reset());

canvas.addEventListener("pointerdown", ({ pointerId, clientX, clientY }) => {
  canvas.setPointerCapture(pointerId);
  dragStart = { clientX, clientY, across: across.valueAsNumber, down: down.valueAsNumber };
});
canvas.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
  if (!canvas.hasPointerCapture(pointerId)) return;
  const { width, roomAcross, roomDown } = frame();
  const percent = (moved, room) => (room >= 1 ? (100 * moved * width) / canvas.clientWidth / room : 0);
  across.value = dragStart.across - percent(clientX - dragStart.clientX, roomAcross);
  down.value = dragStart.down - percent(clientY - dragStart.clientY, roomDown);
  draw();
});
