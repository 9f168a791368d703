// A handout's picture zooms in on the spot that was tapped, or else on its middle.
import { on } from "./page.js";

const MIDDLE = { x: 0.5, y: 0.5 };
let spot = MIDDLE;

// A tall picture is drawn narrower than its element.
on("click", ".lens img", (picture, { clientX, clientY }) => {
  const { left, top, width, height } = picture.getBoundingClientRect();
  const drawn = Math.min(width, (height * picture.naturalWidth) / picture.naturalHeight);
  spot = { x: 0.5 + (clientX - left - width / 2) / drawn, y: (clientY - top) / height };
});

on("change", ".zoom input", (box) => {
  const lens = box.closest(".zoom").querySelector(".lens");
  lens.scrollTo(
    spot.x * lens.scrollWidth - lens.clientWidth / 2,
    spot.y * lens.scrollHeight - lens.clientHeight / 2,
  );
  spot = MIDDLE;
});
