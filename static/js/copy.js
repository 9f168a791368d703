// The clipboard API needs HTTPS; this works on a plain LAN address too.
for (const button of document.querySelectorAll("[data-copy]")) {
  button.onclick = () => {
    document.getElementById(button.dataset.copy).select();
    button.textContent = document.execCommand("copy") ? "Copied" : "Selected: now copy it";
  };
}
