// What taps and live updates share: the page, and one line in which they wait their turn.
import { morph } from "./morph.js";

export const page = () => document.getElementById("page");

export const parsePage = (html) => new DOMParser().parseFromString(html, "text/html").getElementById("page");

let line = Promise.resolve();

export function inTurn(work) {
  const done = line.then(work);
  line = done.catch(() => {});
  return done;
}

export function show(fresh) {
  if (page().ariaBusy) fresh.setAttribute("aria-busy", page().ariaBusy);
  morph(page(), fresh);
  const news = document.getElementById("announce");
  if (news.textContent !== page().dataset.latest) news.textContent = page().dataset.latest ?? "";
  document.dispatchEvent(new Event("questledger:changed"));
}

export function complain(message) {
  const notice = Object.assign(document.createElement("div"), { className: "notice problem" });
  const close = Object.assign(document.createElement("button"), { className: "dismiss", textContent: "×" });
  close.ariaLabel = "Dismiss";
  close.dataset.dismiss = "";
  notice.append(Object.assign(document.createElement("strong"), { textContent: message }), close);
  for (const old of document.querySelectorAll("#notices .problem")) old.remove();
  document.getElementById("notices").append(notice);
}
