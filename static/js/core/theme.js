// A classic script in the head, so that a chosen theme applies before the first paint.
try {
  document.documentElement.dataset.theme = localStorage.getItem("babyshark.theme") ?? "";
} catch {
  // Storage is blocked: follow the system.
}
