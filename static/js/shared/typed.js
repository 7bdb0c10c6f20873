// What was typed on the debug page, kept for as long as the tab is open.
const NAME = "babyshark.typed";

export function typed() {
  try {
    return JSON.parse(sessionStorage.getItem(NAME)).fields;
  } catch {
    return {};
  }
}

export function keep(fields) {
  try {
    sessionStorage.setItem(NAME, JSON.stringify({ version: 1, fields: { ...typed(), ...fields } }));
  } catch {
    // Storage is blocked or full: the field still holds its text.
  }
}
