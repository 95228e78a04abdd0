// Pages work as plain links and forms. This keeps them current, and keeps what was typed.

const REFRESH_MS = 3000;
const BACKGROUND_EVERY = 5; // a hidden tab refreshes this many times less often

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);
const parse = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");

const title = document.title;
const drawn = new Map(all("[data-live]").map((region) => [region.id, region.innerHTML]));
let latestRefresh = 0;
let pressing = false;
let awaited = null; // the file field that staff were asked to fill again

function isInUse(region) {
  const selection = getSelection();
  return (
    all("input:not([type=hidden], [type=checkbox]), textarea", region).some(
      (field) => field.value !== field.defaultValue || field === document.activeElement,
    ) ||
    region.querySelector("form[aria-busy]") ||
    (!selection.isCollapsed && region.contains(selection.anchorNode))
  );
}

function redraw(region, html) {
  const focused = region.contains(document.activeElement) && document.activeElement;
  const atEnd = region.scrollHeight - region.scrollTop - region.clientHeight < 60;
  region.innerHTML = html; // the server's own page, where every value is escaped
  drawn.set(region.id, html);
  if (focused && focused !== region) {
    const same = (link) => link.href === focused.href;
    (byId(focused.id) ?? all("a", region).find(same))?.focus({ preventScroll: true });
  }
  if (atEnd && "follow" in region.dataset) region.scrollTop = region.scrollHeight;
}

function draw(page) {
  // A new login in another tab has a new token.
  const token = page.querySelector("[name=csrf]").value;
  for (const field of all("[name=csrf]")) field.value = token;
  // The page may be another one, fetched only for the menu's counts.
  for (const entry of all("#nav a", page)) {
    if (byId(entry.id)?.hasAttribute("aria-current")) entry.setAttribute("aria-current", "page");
    else entry.removeAttribute("aria-current");
  }
  for (const region of all("[data-live]")) {
    const html = page.getElementById(region.id)?.innerHTML;
    if (html !== undefined && html !== drawn.get(region.id) && !isInUse(region)) redraw(region, html);
  }
  const version = page.querySelector("[data-version]")?.dataset.version;
  for (const warning of all("[data-seen]")) warning.hidden = warning.dataset.seen === version;
  countInTitle();
}

function countInTitle() {
  const waiting = Number(document.querySelector("[data-waiting]")?.dataset.waiting);
  document.title = waiting ? `(${waiting > 999 ? "999+" : waiting}) ${title}` : title;
}

async function refresh() {
  const number = ++latestRefresh;
  // A page that is costly to make names a light one, for the menu's counts.
  const address = byId("main").dataset.refresh || location.href;
  const options = { headers: { "x-console": "refresh" }, signal: AbortSignal.timeout(15000) };
  const response = await fetch(address, options).catch(() => null);
  const page = response?.ok && (await parse(response).catch(() => null));
  if (number !== latestRefresh) return;
  byId("signed-out").hidden = response?.status !== 401;
  byId("offline").hidden = Boolean(response) && response.status < 500;
  if (page && !pressing) draw(page);
}

async function keepRefreshing(round = 1) {
  if (!document.hidden || round % BACKGROUND_EVERY === 0) await refresh();
  setTimeout(keepRefreshing, REFRESH_MS, round + 1);
}

function complain(form, message) {
  const note = Object.assign(document.createElement("p"), { className: "note bad", textContent: message });
  note.setAttribute("role", "alert");
  form.append(note);
  note.scrollIntoView({ block: "nearest" });
}

function clearSent(form, sent) {
  for (const field of all("textarea", form)) {
    // Whatever was typed while the answer was on its way stays.
    if (field.value.startsWith(sent.get(field))) field.value = field.value.slice(sent.get(field).length);
  }
  if (form.elements.nonce) form.elements.nonce.value = crypto.getRandomValues(new Uint32Array(2)).join("");
}

// A browser refuses to read a chosen file that has been saved again since.
async function isStale(field) {
  const reading = field.files[0]?.slice(0, 1).arrayBuffer();
  return Boolean(await reading?.then(() => false, () => true));
}

function chooseAgain(field) {
  field.value = "";
  awaited = field;
  clearResult(false);
  complain(field.form, field.dataset.stale);
  field.click();
}

function clearResult(wholly) {
  for (const part of [...byId("result").childNodes]) if (wholly || !part.matches?.("[data-kept]")) part.remove();
}

async function send(form, button) {
  form.setAttribute("aria-busy", "true");
  const file = form.querySelector("[type=file]");
  if (file && (await isStale(file))) {
    form.removeAttribute("aria-busy");
    return chooseAgain(file);
  }
  const then = form.dataset.then;
  const data = new FormData(form, button);
  const sent = new Map(all("textarea", form).map((field) => [field, data.has("choice") ? "" : field.value]));
  const body = form.enctype === "multipart/form-data" ? data : new URLSearchParams(data);
  const options = { method: "POST", body, headers: { "x-console": then } };
  const response = await fetch(form.action, options).catch(() => null);
  if (response?.ok && then === "go") return location.assign(response.headers.get("location"));
  form.removeAttribute("aria-busy");
  if (!response?.ok) {
    const problem = response && (await parse(response)).getElementById("problem");
    return complain(form, (problem ?? byId("no-answer").content).textContent);
  }
  if (then === "show") {
    const page = await parse(response);
    byId("result").innerHTML = page.getElementById("result").innerHTML;
    if (file) byId("result").scrollIntoView(); // on a phone the form fills the screen
    return draw(page);
  }
  byId("flash").textContent = decodeURIComponent(response.headers.get("x-message"));
  history.replaceState(null, "", response.headers.get("location"));
  clearSent(form, sent);
  await refresh();
  showLatest();
}

function showLatest() {
  for (const region of all("[data-follow]")) region.scrollTop = region.scrollHeight;
}

function moveAlongRows(step) {
  const rows = all("[data-row]");
  const at = rows.indexOf(document.activeElement);
  rows[Math.min(Math.max(at + step, 0), rows.length - 1)]?.focus();
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (form.method !== "post") return;
  event.preventDefault();
  if (form.hasAttribute("aria-busy") || (button?.dataset.confirm && !confirm(button.dataset.confirm))) return;
  form.querySelector("[role=alert]")?.remove();
  send(form, button);
});

document.addEventListener("keydown", (event) => {
  const field = event.target.closest("input, textarea, select");
  // While Hangul is being composed, Enter ends the syllable and sends nothing.
  if (event.isComposing || event.keyCode === 229) return;
  if (field) {
    const sends = event.ctrlKey || event.metaKey || ("enterSends" in field.dataset && !event.shiftKey);
    const button = event.key === "Enter" && sends && field.form?.querySelector("[data-default]");
    if (button) {
      event.preventDefault();
      field.form.requestSubmit(button);
    } else if (event.key === "Escape") field.blur();
  } else if (!(event.ctrlKey || event.metaKey || event.altKey)) {
    // By position, so that the keys work with the Korean layout on.
    if (event.code === "KeyJ" || event.code === "KeyK") moveAlongRows(event.code === "KeyJ" ? 1 : -1);
    if (event.key === "/" && byId("find")) {
      event.preventDefault();
      byId("find").focus();
    }
  }
});

function useSuggestion(button) {
  const reply = document.querySelector(".composer textarea");
  reply.value = `${reply.value} ${button.closest(".said").querySelector("p").textContent}`.trim();
  reply.focus();
}

async function copy(button) {
  const field = byId(button.dataset.copy);
  field.select(); // over plain HTTP there is no clipboard to write to, and the selection remains
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(field.value);
  button.textContent = button.dataset.copied;
}

document.addEventListener("click", (event) => {
  // Or choosing the same name again would be no change, and the old file would stay.
  if (event.target.matches("[type=file]") && event.target.value) {
    event.target.value = "";
    clearResult(false);
  }
  if (event.target.matches("[data-copy]")) copy(event.target);
  if (event.target.matches("[data-suggestion]")) useSuggestion(event.target);
  if (event.target.closest("a, button") || !getSelection().isCollapsed) return;
  event.target.closest("tr")?.querySelector("[data-row]")?.click();
});

document.addEventListener("change", ({ target: field }) => {
  if (field.form?.dataset.then === "show") clearResult("startsOver" in field.dataset);
  field.classList.remove("undecided");
  if (field.dataset.most) field.setCustomValidity(field.files[0]?.size > field.dataset.most ? field.dataset.tooLarge : "");
  if (field === awaited && field.value) {
    awaited = null;
    field.form.requestSubmit();
  }
});

for (const name of ["pointerdown", "pointerup", "pointercancel", "contextmenu"]) {
  document.addEventListener(name, () => (pressing = name === "pointerdown"));
}
addEventListener("pageshow", (event) => event.persisted && location.reload());

if (byId("nav")) {
  countInTitle();
  showLatest();
  const current = document.querySelector("#nav [aria-current]");
  byId("nav").scrollLeft = current.offsetLeft - innerWidth / 2 + current.offsetWidth / 2;
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  setTimeout(keepRefreshing, REFRESH_MS);
}
