// Each entry of a legend switches its mark off and on, on every board of the page.
export function enableLegends() {
  const hidden = new Set();
  document.addEventListener("change", ({ target }) => {
    if (!target.closest(".legend")) return;
    if (target.checked) hidden.delete(target.dataset.mark);
    else hidden.add(target.dataset.mark);
    document.documentElement.dataset.hide = [...hidden].join(" ");
    for (const box of document.querySelectorAll(".legend input")) {
      box.checked = !hidden.has(box.dataset.mark);
    }
  });
}
