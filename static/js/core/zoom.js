// Zooming a board with its buttons or two fingers, and dragging it around.
const LARGEST_CELL = 72; // pixels
const BUTTON_FACTOR = 1.6;

/** Scrolls the shark to the middle; or in the editor, the cell that was last touched. */
export function centre(sea) {
  const followsCursor = sea.closest("[data-follows-cursor]");
  const cell = sea.querySelector(followsCursor ? "[data-cursor]" : '[data-value="9"]');
  if (!cell) return;
  const view = sea.getBoundingClientRect();
  const box = cell.getBoundingClientRect();
  sea.scrollBy(
    (box.left + box.right - view.left - view.right) / 2,
    (box.top + box.bottom - view.top - view.bottom) / 2,
  );
}

/** Returns how many times a board's frame is enlarged, which is 1 without a zoom. */
export const zoomOf = (frame) => Number(frame?.dataset.zoomed ?? 1);

/** Zooms around a point on the screen, or else on the shark. The frame then fires "zoom". */
export function zoomTo(frame, wanted, around) {
  const sea = frame.querySelector(".sea");
  const before = zoomOf(frame);
  const most = Math.max(1, (LARGEST_CELL * sea.querySelector("table").dataset.n) / sea.offsetWidth);
  const zoom = Math.min(Math.max(wanted, 1), most);
  const box = sea.getBoundingClientRect();
  const [x, y] = around ? [around.x - box.left, around.y - box.top] : [0, 0];
  const left = ((sea.scrollLeft + x) * zoom) / before - x;
  const top = ((sea.scrollTop + y) * zoom) / before - y;
  frame.style.setProperty("--zoom", zoom);
  if (zoom > 1.01) frame.dataset.zoomed = zoom;
  else delete frame.dataset.zoomed;
  if (!sea.querySelector("[role=grid]")) sea.tabIndex = zoom > 1 ? 0 : -1;
  if (around) sea.scrollTo(left, top);
  else centre(sea);
  frame.dispatchEvent(new Event("zoom"));
}

/** Returns how far apart two fingers are, and the point between them. */
function pinchOf({ touches: [a, b] }) {
  const span = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  return { span, x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 };
}

function enablePinch(sea) {
  let last = null;
  const follow = (event) => {
    const now = event.touches.length === 2 ? pinchOf(event) : null;
    if (now && event.cancelable) event.preventDefault();
    if (now && last) {
      zoomTo(sea.parentNode, (zoomOf(sea.parentNode) * now.span) / last.span, now);
      sea.scrollBy(last.x - now.x, last.y - now.y);
    }
    last = now;
  };
  for (const type of ["touchstart", "touchmove", "touchend"]) {
    sea.addEventListener(type, follow, { passive: false });
  }
}

export function enableZoom() {
  const pinchable = new WeakSet();
  document.addEventListener("pointerdown", ({ target }) => {
    const sea = target.closest(".sea");
    if (!sea || pinchable.has(sea)) return;
    pinchable.add(sea);
    enablePinch(sea);
  });
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-zoom]");
    const frame = button?.closest(".frame");
    if (frame) zoomTo(frame, zoomOf(frame) * BUTTON_FACTOR ** button.dataset.zoom);
  });
  document.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse" || event.buttons !== 1) return;
    event.target.closest("[data-panning] .sea")?.scrollBy(-event.movementX, -event.movementY);
  });
}
