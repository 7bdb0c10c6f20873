// Each entry of a legend switches its mark off and on, on every board of the page.
const SEARCH_MARKS = ["shade", "edible", "equal", "tied"];

const hidden = new Set();

function showMarks(marks, areShown) {
  for (const mark of marks) {
    if (areShown) hidden.delete(mark);
    else hidden.add(mark);
  }
  document.documentElement.dataset.hide = [...hidden].join(" ");
  for (const box of document.querySelectorAll(".legend input")) {
    box.checked = !hidden.has(box.dataset.mark);
  }
}

export function enableLegends() {
  document.addEventListener("change", ({ target }) => {
    if (target.closest(".legend")) showMarks([target.dataset.mark], target.checked);
  });
}

/** The search's marks come and go with the fold that explains them, which a phone starts with shut. */
export function foldOnPhones(root) {
  const fold = root.querySelector(".closer");
  fold.open = !matchMedia("(max-width: 800px)").matches;
  showMarks(SEARCH_MARKS, fold.open);
  fold.addEventListener("toggle", () => showMarks(SEARCH_MARKS, fold.open));
}
