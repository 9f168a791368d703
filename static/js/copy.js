// The clipboard API needs HTTPS; this works on a plain LAN address too.
for (const button of document.querySelectorAll("[data-copy]")) {
  const { copy, copied, selected } = button.dataset;
  button.onclick = () => {
    document.getElementById(copy).select();
    button.textContent = document.execCommand("copy") ? copied : selected;
  };
}
