// On pages without an outbox: a form that is on its way is not sent again by a double click or by impatience.
const PATIENCE = 10000;
let last;

document.addEventListener("submit", (event) => {
  const { target: form, submitter, timeStamp } = event;
  const repeated =
    last?.form === form && last.submitter === submitter && timeStamp - last.timeStamp < PATIENCE;
  if (repeated) event.preventDefault();
  else last = { form, submitter, timeStamp };
});
for (const type of ["input", "pageshow"]) addEventListener(type, () => (last = null));
