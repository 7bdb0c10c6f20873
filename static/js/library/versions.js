// The dialog of a document's earlier versions: templates/library/_versions.html.
import { thumbnail } from "../core/thumbnails.js";
import { isSame, keepVersion, readDocument, versionsOf } from "./documents.js";
import { boardsIn } from "./sets.js";

const $ = (id) => document.getElementById(id);
const dates = new Intl.DateTimeFormat(document.documentElement.lang, {
  dateStyle: "medium",
  timeStyle: "short",
});

/** Returns a time in ms as words. What earlier releases kept without a time has none. */
export const dateOf = (time) => (time > 0 ? dates.format(time) : "");

function labelOf({ why, stage, content }) {
  const { reasons, stages, noted } = $("version-list").dataset;
  const { [why]: label, replaced } = JSON.parse(reasons);
  const number = stages.split(" ").indexOf(stage) + 1;
  const notes = (content.members ?? [content]).flatMap((each) => each.notes ?? []).length;
  const parts = [(label ?? replaced).replace("{}", number), content.filename];
  return [...parts, notes && `${noted} ${notes}`].filter(Boolean).join(" · ");
}

function itemFor(version) {
  const { content, at } = version;
  const isProgram = "text" in content;
  const item = $(isProgram ? "program-version" : "board-version").content.cloneNode(true);
  item.querySelector("b").textContent = labelOf(version);
  item.querySelector("time").textContent = dateOf(at);
  if (isProgram) item.querySelector("pre").textContent = content.text;
  else item.querySelector(".pictures").append(...boardsIn(content).map(thumbnail));
  return item;
}

/**
 * Opens the dialog. `bringBack` is given the chosen content, once the content that it will replace
 * is a version too. `others` are listed last.
 */
export function showVersions(id, bringBack, others = []) {
  const present = () => readDocument(id)?.content;
  const shown = present();
  const versions = [...versionsOf(id), ...others].filter(
    ({ content, stage }) => stage || !isSame(content, shown),
  );
  const items = versions.map((version) => {
    const item = itemFor(version);
    item.querySelector("button").addEventListener("click", () => {
      $("versions").close();
      if (present()) keepVersion(id, present(), "replaced");
      bringBack(version.content);
    });
    return item;
  });
  $("version-list").replaceChildren(...items);
  $("no-versions").hidden = items.length > 0;
  $("versions").showModal();
}
