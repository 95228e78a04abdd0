// The gateway serves this as the body of a function, which is `given` the wording and the style.
"use strict";

const { words } = given;
const script = document.currentScript;
const endpoint = new URL("messages", script.src);
const randomHex = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

function visitor() {
  try {
    if (!localStorage.haruVisitor) localStorage.haruVisitor = randomHex();
    return localStorage.haruVisitor;
  } catch {
    return randomHex(); // storage is blocked: the chat lasts as long as the page
  }
}

const headers = { "X-Haru-Visitor": visitor() };
if (script.dataset.token) headers.Authorization = `Bearer ${script.dataset.token}`;

// Text only ever enters the page as text nodes.
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

const log = element("div", { class: "log", role: "log", tabindex: 0, "aria-label": words.log });
const choices = element("div", { class: "choices" });
const status = element("p", { class: "status", role: "status" });
const input = element("input", {
  "aria-label": words.input,
  placeholder: words.input,
  maxlength: given.limit,
  autocomplete: "off",
  enterkeyhint: "send",
});
const form = element("form", {}, input, element("button", {}, words.send));
const close = element("button", { "aria-label": words.close }, "×");
const panel = element(
  "section",
  { role: "dialog", "aria-label": words.title, hidden: "" },
  element("header", {}, element("strong", {}, words.title), close),
  log,
  choices,
  status,
  form,
);
const launcher = element("button", { class: "launcher" }, words.open);

let loaded = null; // the chat so far, fetched when it is first opened
let sending = Promise.resolve(); // messages go one at a time, in order
let after = 0;
let listening = false;

function show(line) {
  const bubble = element("p", { class: line.author }, line.text);
  if (line.author === "staff") bubble.prepend(element("b", {}, words.staff));
  log.append(bubble);
  choices.replaceChildren(
    ...(line.choices ?? []).map((text) => {
      const button = element("button", {}, text);
      button.onclick = () => say(text, true);
      return button;
    }),
  );
  log.scrollTop = log.scrollHeight;
  return bubble;
}

// Tries again through an outage. Gives null once the gateway has refused for good.
async function call(query, options, attempts) {
  for (let attempt = 1; attempt <= attempts; attempt++) {
    let code = 0;
    try {
      const response = await fetch(endpoint + query, { ...options, headers, credentials: "omit" });
      code = response.status;
      if (response.ok) {
        const body = await response.json();
        if (attempt > 1) status.textContent = "";
        return body ?? {};
      }
    } catch {
      // The network is down.
    }
    const passing = code < 400 || code >= 500 || (code === 429 && !options.method);
    const trouble = { 401: words.expired, 429: words.tooFast }[code];
    status.textContent = passing ? words.offline : (trouble ?? words.notSent);
    if (!passing) break;
    await pause(Math.min(attempt, 15));
  }
  return null;
}

async function listen() {
  if (listening) return;
  listening = true;
  for (let page; (page = await call(`?after=${after}`, {}, Infinity)) && page.after !== null; ) {
    if (page.after !== after) status.textContent = ""; // also for an answer with nothing to show
    after = page.after;
    page.lines.forEach(show);
    if (page.lines.length && panel.hidden) launcher.textContent = words.unread;
  }
  listening = false;
}

async function load() {
  const page = await call("", {}, Infinity);
  if (!page) return;
  page.lines.forEach(show);
  after = page.after ?? 0;
  if (page.after !== null) listen();
}

async function say(text, pressed) {
  await loaded;
  const bubble = show({ author: "customer", text });
  // Read each time: a shop that changes pages without loading them updates the attributes.
  const page = { product_id: script.dataset.product, order_id: script.dataset.order };
  const body = JSON.stringify({ id: randomHex(), text, pressed, ...page });
  const send = async () => {
    status.textContent = words.waiting;
    if (await call("", { method: "POST", body }, 4)) {
      listen();
      return;
    }
    // The same id again, so a message that did arrive is not taken twice.
    const again = element("button", {}, words.again);
    again.onclick = () => {
      again.remove();
      sending = sending.then(send);
    };
    bubble.append(again);
  };
  sending = sending.then(send);
}

function setOpen(open) {
  panel.hidden = !open;
  launcher.hidden = open;
  launcher.textContent = words.open;
  (open ? input : launcher).focus();
  if (open) loaded ??= load();
  log.scrollTop = log.scrollHeight;
}

launcher.onclick = () => setOpen(true);
close.onclick = () => setOpen(false);
panel.onkeydown = (event) => {
  if (event.key === "Escape" && !event.isComposing) setOpen(false);
};
form.onsubmit = (event) => {
  event.preventDefault();
  if (input.value.trim()) say(input.value.trim(), false);
  input.value = "";
};

// A shadow root keeps the shop's styles out, and an adopted sheet passes a strict CSP.
const host = element("div", { id: "haru-chat", lang: "ko" });
const root = host.attachShadow({ mode: "open" });
const sheet = new CSSStyleSheet();
sheet.replaceSync(given.style);
root.adoptedStyleSheets = [sheet];
root.append(launcher, panel);
if (document.body) document.body.append(host);
else addEventListener("DOMContentLoaded", () => document.body.append(host));
