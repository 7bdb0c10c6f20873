// Files that a person gives to a page.

/** Calls `open` with the files that are chosen through this button and field, or dropped anywhere. */
export function enableFiles(button, field, open) {
  function openChosen() {
    if (field.files.length) open([...field.files]);
    field.value = "";
  }
  button.addEventListener("click", () => field.click());
  field.addEventListener("change", openChosen);
  openChosen(); // one may have been chosen while the page was still loading
  for (const type of ["dragover", "drop"]) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop" && event.dataTransfer.files.length) open([...event.dataTransfer.files]);
    });
  }
}
