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

// Gives what was typed into forms that are no longer on the page.
export function show(fresh, sentForm = null) {
  if (page().ariaBusy) fresh.setAttribute("aria-busy", page().ariaBusy);
  const typed = [...page().querySelectorAll("input[id], textarea[id]")]
    .filter((input) => (!sentForm || input.form !== sentForm) && (isTouched(input) || input === document.activeElement));
  const focused = document.activeElement;
  morph(page(), fresh);
  const lost = typed.filter((input) => !input.isConnected && !carryOver(input, input === focused));
  const news = document.getElementById("announce");
  if (news.textContent !== page().dataset.latest) news.textContent = page().dataset.latest ?? "";
  document.dispatchEvent(new Event("questledger:changed"));
  return lost.filter((input) => /^text/.test(input.type) && isTouched(input)).map((input) => input.value);
}

const isTouched = (input) =>
  /checkbox|radio/.test(input.type) ? input.checked !== input.defaultChecked : input.value !== input.defaultValue;

// A form can move within the page, into a fold for instance. What is in it goes along.
function carryOver(input, focus) {
  const twin = document.getElementById(input.id);
  if (twin?.name !== input.name || (/checkbox|radio/.test(input.type) && twin.value !== input.value)) return false;
  twin.replaceWith(input);
  unfold(input);
  if (focus) input.focus({ preventScroll: true });
  return true;
}

export const whatIsNext = () => document.querySelector("#now h2")?.textContent;

export function showWhatIsNext(before) {
  if (whatIsNext() !== before) document.getElementById("now")?.scrollIntoView({ block: "nearest" });
}

export function foldsAround(element) {
  const fold = element?.closest("details");
  return fold ? [fold, ...foldsAround(fold.parentElement)] : [];
}

export function unfold(element) {
  for (const fold of foldsAround(element)) fold.open = true;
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
