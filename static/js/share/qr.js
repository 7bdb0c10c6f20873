// The QR code of a link. A page has one only where its links open on other devices.
import { root } from "../core/address.js";

export function showQr(link) {
  const picture = document.getElementById("qr");
  if (!picture) return;
  picture.classList.toggle("long", link.length > 150); // its modules must stay large enough to scan
  picture.src = `${root}/qr.svg?${new URLSearchParams({ to: link })}`;
}
