// Shows each day in its reader's time zone, which the server does not know.
const { lang } = document.documentElement;
const format = new Intl.DateTimeFormat(navigator.language.startsWith(lang) ? navigator.language : lang, {
  day: "numeric",
  month: "long",
});

function showDays() {
  for (const time of document.querySelectorAll("time[data-day]"))
    time.textContent = format.format(new Date(time.dateTime));
}

document.addEventListener("updated", showDays);
showDays();
