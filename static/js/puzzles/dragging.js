// Dragging a piece from the tray or across the board, by mouse or finger.
const LEAST_DISTANCE = 8; // pixels; anything shorter is a click

/**
 * `pieceOf(element)` gives the { piece, value } that a drag from there takes, or null.
 * `drop(piece, element)` is told what the piece was let go over.
 */
export function enableDragging(pieceOf, drop, signal) {
  const on = (type, listener) => document.addEventListener(type, listener, { signal });
  let drag = null;

  function end() {
    drag?.ghost?.remove();
    drag = null;
  }

  on("pointerdown", (event) => {
    end();
    const taken = event.isPrimary && event.button === 0 && pieceOf(event.target);
    if (taken) drag = { ...taken, x: event.clientX, y: event.clientY };
  });
  on("pointermove", ({ clientX, clientY }) => {
    if (!drag) return;
    if (!drag.ghost && Math.hypot(clientX - drag.x, clientY - drag.y) < LEAST_DISTANCE) return;
    drag.ghost ??= addGhost(drag.value);
    drag.ghost.style.translate = `${clientX}px ${clientY}px`;
  });
  on("pointerup", ({ clientX, clientY }) => {
    if (drag?.ghost) {
      drop(drag.piece, document.elementFromPoint(clientX, clientY));
      ignoreNextClick();
    }
    end();
  });
  on("pointercancel", end);
}

function addGhost(value) {
  const ghost = Object.assign(document.createElement("i"), { className: "ghost" });
  ghost.dataset.fish = value;
  document.body.append(ghost);
  return ghost;
}

/** A browser may follow the end of a drag with a click, at once or not at all. */
function ignoreNextClick() {
  const ignore = (event) => event.stopPropagation();
  addEventListener("click", ignore, true);
  setTimeout(() => removeEventListener("click", ignore, true));
}
