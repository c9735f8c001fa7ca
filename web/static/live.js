// Keeps a page up to date: asks every second whether its campaign has changed.
import { complain, inTurn, page, parsePage, show, showWhatIsNext, whatIsNext } from "./page.js";

const EVERY = 1000;
const PATIENCE = 4000;
const LIVE = { "Questledger-Live": "1" }; // the server lets taps go first
let misses = 0;

async function poll() {
  const { changes, version, address } = page().dataset;
  const answer = await fetch(`${changes}${changes.includes("?") ? "&" : "?"}v=${version}`, {
    headers: LIVE, signal: AbortSignal.timeout(PATIENCE),
  });
  if (answer.status >= 500) throw new Error(answer.statusText);
  if (answer.status >= 400) return location.reload(); // the key was revoked, or the campaign deleted
  if (answer.status === 200) await inTurn(() => catchUp(address, version));
}

async function catchUp(address, version) {
  if (page().dataset.version !== version) return; // a tap of our own has brought it already
  const answer = await fetch(address, { headers: LIVE, signal: AbortSignal.timeout(PATIENCE * 4) });
  const fresh = parsePage(await answer.text());
  if (!fresh || answer.status >= 500) throw new Error(answer.statusText);
  if (fresh.dataset.error) {
    delete page().dataset.changes;
    return complain(fresh.dataset.error);
  }
  // What the user has yet to dismiss stays.
  for (const close of document.querySelectorAll("#notices [data-dismiss]")) {
    fresh.querySelector("#notices").append(close.parentElement.cloneNode(true));
  }
  // Whoever is reading or typing further down stays there.
  const following = isInView(document.getElementById("now")) && !document.activeElement.matches("input, textarea");
  const before = whatIsNext();
  const lost = show(fresh);
  if (following) showWhatIsNext(before);
  if (lost.length) complain(`Play moved on, and your form is gone. You had typed: ${lost.join(" · ")}`);
}

function isInView(element) {
  const box = element?.getBoundingClientRect();
  return box && box.bottom > 0 && box.top < innerHeight;
}

async function keepUp() {
  if (page().dataset.changes && !document.hidden) {
    misses = await poll().then(() => 0, () => misses + 1);
    document.getElementById("offline").hidden = misses < 2;
  }
  setTimeout(keepUp, EVERY);
}

setTimeout(keepUp, EVERY);
