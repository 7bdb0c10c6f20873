// Everything around the table, as the state has it.
import { address, publish, withCode } from "../shared/address.js";
import { showTitle } from "../shared/title.js";
import { zoomOf, zoomTo } from "../shared/zoom.js";
import { asText } from "./drawing.js";
import { drawingOf } from "./state.js";

const QUIET_MS = 600;

const $ = (id) => document.getElementById(id);
const frame = $("board").closest(".frame");
let quietTimer;

export function showAddress({ now }) {
  address.pathname = `${document.documentElement.dataset.root}/p/${now.code}`;
  address.searchParams.delete("back");
  publish();
}

function showDrawingsParts(state, before) {
  const drawing = drawingOf(state);
  for (const link of document.querySelectorAll("a[data-follows]")) link.href = withCode(link.href, state.now.code);
  if (state.now.title !== before?.now.title) showTitle(state.now.title);
  for (const name of ["n", "size", "eaten"]) {
    // A field that is being typed in is left alone until its own number changes.
    if (Number($(name).defaultValue) !== drawing[name] || document.activeElement !== $(name)) $(name).value = $(name).defaultValue = drawing[name];
  }
  $("eaten").max = drawing.size - 1;
  $("size").max = Math.max(99, drawing.size);
  const isAnother = state.view.opened !== before?.view.opened || drawing.n !== Number(frame.dataset.shown);
  frame.dataset.shown = drawing.n;
  if (isAnother && zoomOf(frame) > 1) zoomTo(frame, 1);
}

function showAnswer({ now, answered, online, input }) {
  const isStale = answered !== now.code || (!online && input.request !== null);
  document.body.toggleAttribute("data-stale", isStale);
  $("reconnecting").hidden = online;
  $("waiting").hidden = !input.request;
  document.body.toggleAttribute("data-away", !online);
  for (const figure of $("state").querySelectorAll("b")) {
    figure.dataset.value ??= figure.textContent;
    figure.textContent = isStale && !online ? "?" : figure.dataset.value;
  }
  $("answer-near").textContent = $("answer").textContent;
  clearTimeout(quietTimer);
  if (!isStale) quietTimer = setTimeout(() => ($("announcer").textContent = $("state").innerText.replace(/\s+/g, " ")), QUIET_MS);
}

function showInput(state, before) {
  const { text, error, draft } = state.input;
  const wanted = text ?? asText(drawingOf(state));
  if ($("text").value !== wanted) $("text").value = wanted;
  $("text").setAttribute("aria-invalid", Boolean(error));
  Object.assign($("reading-error"), { textContent: error, hidden: !error });
  if (error && error !== before?.input.error) $("reading-error").scrollIntoView({ block: "nearest" });
  $("placing").hidden = !draft;
  // These speak of the board that is hidden.
  for (const id of ["summary", "traits", "actions", "share-button"]) $(id).inert = Boolean(draft);
  document.body.toggleAttribute("data-placing", Boolean(draft));
}

export function enableView(store) {
  store.listen((state, before) => {
    if (state.now !== before?.now || state.view.opened !== before.view.opened) showDrawingsParts(state, before);
    // The address follows the server's answer; with no server, it follows the drawing.
    if (!state.online) showAddress(state);
    showAnswer(state);
    showInput(state, before);
    $("undo").disabled = !state.past.length && !state.input.request && !state.input.error;
    $("redo").disabled = !state.future.length;
    if (state.notice !== null && state.notice !== before?.notice) {
      $("notice").innerHTML = state.notice;
      if (state.notice && state.input.text === null) $("notice").scrollIntoView({ block: "nearest" });
    }
    const { tool, panning, route } = state.view;
    for (const button of document.querySelectorAll("[data-tool]")) button.setAttribute("aria-pressed", !panning && button.dataset.tool === tool);
    frame.querySelector("[data-pan]").setAttribute("aria-pressed", panning);
    frame.toggleAttribute("data-panning", panning);
    $("show-route").setAttribute("aria-pressed", route);
  });
}
