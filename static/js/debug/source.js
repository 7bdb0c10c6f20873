// The source box: a plain text area over a listing, which has the colours and the marked lines.
const $ = (id) => document.getElementById(id);

export class SourceBox {
  constructor() {
    this.area = $("source");
    this.listing = $("listing");
    this.frame = this.area.parentNode;
    this.menu = $("language-of-source");
    this.unrecognized = this.menu.options[0].text;
    this.area.addEventListener("input", () => this.#showPlain());
    this.#showPlain();
  }

  /** Replaces the text, as typing would. */
  set text(text) {
    this.area.value = text;
    this.menu.value = "";
    for (const field of [this.area, this.menu]) field.dispatchEvent(new Event("input"));
  }

  #showPlain() {
    const text = this.area.value;
    this.frame.classList.remove("coloured");
    this.listing.textContent = `${text}\n`;
    this.frame.firstElementChild.textContent = text.split("\n").map((_, at) => at + 1).join("\n");
    const [id] = JSON.parse(this.menu.dataset.signs).find(([, signs]) => new RegExp(signs, "m").test(text)) ?? [];
    const name = [...this.menu.options].find((option) => option.value === id)?.text;
    this.menu.options[0].text = name ? this.menu.dataset.recognized.replace("{}", name) : this.unrecognized;
  }

  /** `html` is the server's listing of the text that is in the box. */
  showColoured(html) {
    this.listing.innerHTML = html;
    this.frame.classList.add("coloured");
  }

  scrollTo(line) {
    const height = parseFloat(getComputedStyle(this.area).lineHeight);
    this.frame.scrollTo(0, (line - 0.5) * height - this.frame.clientHeight / 2);
  }

  edit(line) {
    const start = this.area.value.split("\n", line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    this.area.setSelectionRange(start, start);
    this.area.focus({ preventScroll: true });
    this.frame.scrollIntoView({ block: "nearest" });
    this.scrollTo(line);
  }
}
