// Each entry of a legend switches its mark off and on, on every board of the page.
export function enableLegends() {
  const hidden = new Set();
  document.addEventListener("change", ({ target }) => {
    const { mark } = target.dataset;
    if (!target.closest(".legend")) return;
    hidden[target.checked ? "delete" : "add"](mark);
    document.documentElement.dataset.hide = [...hidden].join(" ");
    for (const box of document.querySelectorAll(".legend input")) box.checked = !hidden.has(box.dataset.mark);
  });
}
