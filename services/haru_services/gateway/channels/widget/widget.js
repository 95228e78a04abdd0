// The chat itself.
const STEADY_MS = 600; // longer than the gap in a double tap

const log = element("div", { class: "log", role: "log", tabindex: 0, "aria-label": words.log });
const bar = element("nav", { hidden: "" });
const choices = element("fieldset", { class: "choices" });
const status = element("p", { class: "status", role: "status" });
const input = element("input", {
  "aria-label": words.input,
  placeholder: words.input,
  maxlength: given.limit,
  autocomplete: "off",
  enterkeyhint: "send",
});
const composer = element("form", {}, input, element("button", {}, words.send));
const chat = element("div", { class: "chat" }, bar, log, choices, status, composer);
const close = button("×", () => setOpen(false), { "aria-label": words.close });
const panel = element(
  "section",
  { role: "dialog", "aria-label": words.title, hidden: "" },
  element("header", {}, element("strong", {}, words.title), close),
  chat,
);
const badge = element("span", { class: "badge", hidden: "" });
const launcher = button(words.open, () => setOpen(true), { class: "launcher" });
launcher.append(badge);

let loaded = null; // the fetching of the chat so far
let place = null; // the last page of it: its cursors, and the order that a guest has open
let listening = null; // aborts the wait for the next page
let sending = Promise.resolve(); // messages go one at a time, in order
let steadying = 0;
let unread = 0;
const sentHere = new Set();
const tell = (text) => (status.textContent = text);

// A button that has just come under the finger was not chosen, so it takes no tap for a moment.
function steady() {
  choices.disabled = true;
  clearTimeout(steadying);
  steadying = setTimeout(() => (choices.disabled = false), STEADY_MS);
  log.scrollTop = log.scrollHeight;
}

function signIn() {
  const { login } = script.dataset;
  return login ? [element("a", { href: login }, words.signIn)] : [];
}

const formButton = (name) => button(words.forms[name].title, () => openForm(name));

function show(line) {
  const bubble = element("p", { class: line.author }, line.text);
  if (line.author === "staff") bubble.prepend(element("b", {}, words.staff));
  if (line.form) {
    const ways = [...(line.form === "order" ? signIn() : []), formButton(line.form)];
    bubble.append(element("span", { class: "offer" }, words.forms[line.form].offer, ...ways));
  }
  log.append(bubble);
  if (line.choices) choices.replaceChildren(...line.choices.map(choiceOf));
  steady();
  return bubble;
}

function choiceOf(text) {
  return button(text, () => {
    log.focus({ preventScroll: true });
    say(text, true);
  });
}

function showPage(page) {
  place = page;
  page.lines.filter((line) => !sentHere.has(line.id)).forEach(show);
  unread += page.lines.filter((line) => line.unread).length;
  countUnread();
}

function countUnread() {
  if (unread && !chat.hidden && !panel.hidden && !document.hidden) {
    ask("read", { body: { after: place.after } });
    unread = 0;
  }
  badge.hidden = !unread;
  badge.textContent = unread ? words.unread.replace("{count}", unread) : "";
}

// A hidden tab does not listen: a browser has few connections to one host.
async function listen() {
  const wanted = () => place && !document.hidden && (place.after !== null || !panel.hidden);
  if (listening || !wanted()) return;
  const { signal } = (listening = new AbortController());
  while (wanted()) {
    const path = `messages?after=${place.after ?? 0}&said=${place.said}`;
    const page = await persist(path, { signal }, Infinity, tell);
    if (signal.aborted) return;
    if (!page) break;
    if (page.order_id !== place.order_id) return void load(); // it lapsed, or another tab chose
    if (page.after !== (place.after ?? 0)) tell(""); // also for an answer with nothing to show
    if (page.after || page.said) showPage(page);
  }
  listening = null;
}

function stopListening() {
  listening?.abort();
  listening = null;
}

function load() {
  stopListening();
  place = null;
  const fetching = persist("messages", {}, Infinity, tell).then((page) => {
    if (!page || loaded !== fetching) return;
    if (page.after !== null) kept.haruChatted = "1";
    sentHere.clear();
    unread = 0;
    log.replaceChildren();
    tell("");
    showBar(page.order_id);
    showPage(page);
    listen();
  });
  return (loaded = fetching);
}

function showBar(orderId) {
  bar.hidden = Boolean(script.dataset.token);
  if (!orderId) return bar.replaceChildren(...signIn(), formButton("order"));
  const leave = button(words.closeOrder, async () => {
    if (await persist("order/close", { body: {} }, 4, tell)) load();
  });
  bar.replaceChildren(element("span", {}, words.orderOpen.replace("{id}", () => orderId)), leave);
}

function openForm(name) {
  const leave = () => {
    form.remove();
    chat.hidden = false;
    log.focus({ preventScroll: true });
    steady();
    countUnread();
  };
  const taken = async () => {
    if (name === "order") await load();
    leave();
    if (name === "contact") show({ author: "haru", text: words.forms.contact.taken });
    else if (place && !place.said) say(words.forms.order.question, true);
  };
  const form = guestForm(name, taken, leave);
  chat.hidden = true;
  panel.append(form);
  form.querySelector("input").focus();
}

async function say(text, pressed) {
  await loaded;
  kept.haruChatted = "1";
  // Read each time: a shop that changes pages without loading them updates the attributes.
  const page = { product_id: script.dataset.product, order_id: script.dataset.order };
  const body = { id: randomHex(), text, pressed, ...page };
  sentHere.add(body.id);
  const bubble = show({ author: "customer", text, choices: [] });
  const send = async () => {
    tell(words.waiting);
    if (await persist("messages", { body }, 4, tell)) {
      if (place) place.after ??= 0;
      listen();
      return;
    }
    // The same id again, so a message that did arrive is not taken twice.
    const again = button(words.again, () => {
      again.remove();
      sending = sending.then(send);
    });
    bubble.append(again);
  };
  sending = sending.then(send);
}

function setOpen(open) {
  panel.hidden = !open;
  launcher.hidden = open;
  (open ? panel.querySelector(".guest input") ?? input : launcher).focus();
  if (!open) return;
  if (!loaded) load();
  steady();
  countUnread();
  listen();
}

panel.onkeydown = (event) => {
  if (event.key === "Escape" && !event.isComposing) setOpen(false);
};
composer.onsubmit = (event) => {
  event.preventDefault();
  if (input.value.trim()) say(input.value.trim(), false);
  input.value = "";
};
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return stopListening();
  if (loaded && place?.after === null && panel.hidden) return void load();
  countUnread();
  listen();
});

// A shadow root keeps the shop's styles out, and an adopted sheet passes a strict CSP.
const host = element("div", { id: "haru-chat", lang: "ko" });
const root = host.attachShadow({ mode: "open" });
const sheet = new CSSStyleSheet();
sheet.replaceSync(given.style);
root.adoptedStyleSheets = [sheet];
root.append(launcher, panel);
if (document.body) document.body.append(host);
else addEventListener("DOMContentLoaded", () => document.body.append(host));

// A visitor who has never written costs the gateway nothing until they open the chat.
if (script.dataset.token || kept.haruChatted) load();
