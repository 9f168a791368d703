// Sends the form from here, so as to show how far the upload, and then the import, has come.
const POLL = 1000;
const form = document.getElementById("import-campaign");
const button = form.querySelector("button");
const label = document.getElementById("import-progress");
const [words, bar] = label.children;
const { sending, importing, lost, progress } = form.dataset;

function show(text, percent) {
  label.hidden = false;
  words.textContent = text;
  if (percent === null) bar.removeAttribute("value");
  else bar.value = percent;
}

function refuse(text) {
  const message = Object.assign(document.createElement("p"), { className: "error", textContent: text });
  message.setAttribute("role", "alert");
  label.before(message);
}

async function follow(request) {
  show(importing, null);
  while (request.readyState !== request.DONE) {
    await new Promise((resolve) => setTimeout(resolve, POLL));
    const { percent = null } = await fetch(progress)
      .then((reply) => reply.json())
      .catch(() => ({}));
    if (percent !== null && request.readyState !== request.DONE) show(importing, percent);
  }
}

function causeOfFailure({ status, responseText }) {
  if (status === 413 && !responseText.includes("<")) return responseText;
  const page = new DOMParser().parseFromString(responseText, "text/html");
  return (page.querySelector("[role=alert]") ?? page.querySelector("main h1 + p"))?.textContent ?? lost;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const request = new XMLHttpRequest();
  request.upload.onprogress = ({ loaded, total }) => show(sending, (100 * loaded) / total);
  request.upload.onload = () => follow(request);
  request.onloadend = () => {
    button.disabled = false;
    if (request.status === 200) return location.assign(request.responseURL);
    label.hidden = true;
    refuse(causeOfFailure(request));
  };
  request.open("POST", form.action);
  request.send(new FormData(form));
  form.querySelector("[role=alert]")?.remove();
  button.disabled = true;
  show(sending, 0);
});
