// A button that copies the text box that it names.
document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-copies]");
  if (!button) return;
  const box = document.getElementById(button.dataset.copies);
  box.select();
  // The clipboard's API is missing on plain HTTP, which is how phones reach the table.
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(box.value).then(() => true, () => false)
    : document.execCommand("copy");
  const said = copied ? "Copied" : "Selected: copy it now";
  button.querySelector("span").textContent = document.getElementById("announce").textContent = said;
});
