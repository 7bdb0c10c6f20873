// A control that replaces the page puts another control under the pointer, which the second click
// of a double click would then press.

/** Ignores all but the first click of a burst on the links and buttons under `data-once`. */
export function ignoreRepeatedClicks() {
  function ignoreRepeat(event) {
    if (event.detail < 2 || !event.target.closest("a[data-once], [data-once] :is(a, button)"))
      return;
    event.preventDefault();
    event.stopPropagation();
  }
  document.addEventListener("click", ignoreRepeat, { capture: true });
}
