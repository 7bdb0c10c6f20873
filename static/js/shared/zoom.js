// Zooming a board with its buttons or two fingers, and dragging it around.
const LARGEST_CELL = 72;

function zoomTo(frame, wanted, around) {
  const sea = frame.querySelector(".sea");
  const before = Number(frame.dataset.zoomed ?? 1);
  const most = Math.max(1, (LARGEST_CELL * sea.querySelector("table").dataset.n) / sea.offsetWidth);
  const zoom = Math.min(Math.max(wanted(before), 1), most);
  const box = sea.getBoundingClientRect();
  const x = around ? around.x - box.left : box.width / 2;
  const y = around ? around.y - box.top : box.height / 2;
  const left = ((sea.scrollLeft + x) * zoom) / before - x;
  const top = ((sea.scrollTop + y) * zoom) / before - y;
  frame.style.setProperty("--zoom", zoom);
  if (zoom > 1.01) frame.dataset.zoomed = zoom;
  else delete frame.dataset.zoomed;
  if (!sea.querySelector("[role=grid]")) sea.tabIndex = zoom > 1 ? 0 : -1;
  sea.scrollTo(left, top);
}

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
      zoomTo(sea.parentNode, (zoom) => (zoom * now.span) / last.span, now);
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
    if (sea && !pinchable.has(sea)) enablePinch(sea);
    if (sea) pinchable.add(sea);
  });
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-zoom], [data-pan]");
    const frame = button?.closest(".frame");
    if (button?.dataset.zoom) zoomTo(frame, (zoom) => zoom * 1.6 ** button.dataset.zoom);
    else if (button) button.ariaPressed = frame.toggleAttribute("data-panning");
  });
  document.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse" || event.buttons !== 1) return;
    event.target.closest("[data-panning] .sea")?.scrollBy(-event.movementX, -event.movementY);
  });
}
