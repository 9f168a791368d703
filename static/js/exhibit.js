// Nobody can scroll a TV, so a handout that is too long for it turns its own pages, and starts again.
const WORDS_A_SECOND = 3;
const LEAST_SECONDS = 10;
const OVERLAP = 0.15;
let page = { text: null, top: 0, seconds: 0 };

function secondsToRead(text) {
  const words = (text.textContent.split(/\s+/).length * text.clientHeight) / text.scrollHeight;
  return Math.max(LEAST_SECONDS, words / WORDS_A_SECOND);
}

function turnWhenRead() {
  const text = document.querySelector(".exhibit > .prose");
  if (!text) return;
  const { scrollTop: top, scrollHeight, clientHeight } = text;
  if (text !== page.text || top !== page.top) page = { text, top, seconds: 0 };
  if (++page.seconds < secondsToRead(text)) return;
  const atEnd = top + clientHeight >= scrollHeight - 1;
  text.scrollTo(0, atEnd ? 0 : top + clientHeight * (1 - OVERLAP));
}

setInterval(turnWhenRead, 1000);
