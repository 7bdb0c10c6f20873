// The key that lets this browser run code on its own server. It comes in the address's fragment,
// which no request carries, and leaves the address at once.
const NAME = "babyshark.key";
let given = "";

function take() {
  const [, found] = location.hash.match(/^#key=([\w-]+)$/) ?? [];
  if (!found) return;
  given = found;
  history.replaceState(history.state, "", location.pathname + location.search);
  try {
    localStorage.setItem(NAME, found);
  } catch {
    // Storage is blocked: the key lasts for this page.
  }
  document.dispatchEvent(new Event("key"));
}

export function key() {
  try {
    return localStorage.getItem(NAME) ?? given;
  } catch {
    return given;
  }
}

take();
addEventListener("hashchange", take);
