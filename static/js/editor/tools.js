// The row of tools: the shapes, the mirror and What if, with the guides that they draw on the board.
import { letterOf } from "./board.js";
import { enableSelecting, selectionOf } from "./selecting.js";
import { drawingOf, setView } from "./state.js";

const $ = (id) => document.getElementById(id);

function showGuides(state) {
  const guides = $("guides");
  const selection = selectionOf(state);
  const box = guides.firstElementChild;
  Object.assign(guides.dataset, { n: drawingOf(state).n, mirror: state.view.mirror });
  box.hidden = !selection;
  if (!selection) return;
  const { corner, height, width } = selection;
  const sides = { top: corner[0], left: corner[1], height, width };
  for (const [side, cells] of Object.entries(sides)) {
    box.style[side] = `calc(var(--cell) * ${cells})`;
  }
}

export function enableTools(store, isDragging) {
  const buttons = [...document.querySelectorAll("[data-shape]")];
  for (const button of buttons) {
    const { shape } = button.dataset;
    button.addEventListener("click", () => store.change(setView({ shape, panning: false })));
  }
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isDragging()) return;
    if (event.target.closest("input, textarea, select, dialog")) return;
    buttons.find(({ dataset }) => dataset.shape[0] === letterOf(event))?.click();
  });
  $("mirror").addEventListener("change", () =>
    store.change(setView({ mirror: $("mirror").value })),
  );
  $("what-if").addEventListener("click", () => {
    store.change(setView({ whatIf: !store.state.view.whatIf }));
  });
  enableSelecting(store, isDragging);
  store.listen((state) => {
    const { shape, whatIf } = state.view;
    for (const button of buttons)
      button.setAttribute("aria-pressed", button.dataset.shape === shape);
    for (const part of document.querySelectorAll("[data-for-shape]")) {
      part.hidden = part.dataset.forShape !== shape;
    }
    $("what-if").setAttribute("aria-pressed", whatIf);
    showGuides(state);
  });
}
