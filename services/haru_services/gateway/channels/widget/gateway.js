// Calling the gateway. The scripts are served as the body of one function, which is `given` the
// wording and the style.
const { words } = given;
const script = document.currentScript;
const randomHex = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

function storage() {
  try {
    localStorage.haruVisitor ||= randomHex();
    return localStorage;
  } catch {
    return { haruVisitor: randomHex() }; // storage is blocked: the chat lasts as long as the page
  }
}

const kept = storage();
const headers = { "X-Haru-Visitor": kept.haruVisitor };
if (script.dataset.token) headers.Authorization = `Bearer ${script.dataset.token}`;

// With a `body` it is a POST. The code is 0 while the network is down.
async function ask(path, { body, signal } = {}) {
  const options = body ? { method: "POST", body: JSON.stringify(body) } : {};
  try {
    const url = new URL(path, script.src);
    const response = await fetch(url, { ...options, headers, signal, credentials: "omit" });
    return { code: response.status, found: response.ok && ((await response.json()) ?? {}) };
  } catch {
    return { code: 0, found: false };
  }
}

// Tries again through an outage, and `tell`s why. Gives null once it is refused or aborted.
async function persist(path, options, attempts, tell) {
  for (let attempt = 1; attempt <= attempts; attempt++) {
    const { code, found } = await ask(path, options);
    if (options.signal?.aborted) break;
    if (found) {
      if (attempt > 1) tell("");
      return found;
    }
    const passing = code < 400 || code >= 500 || (code === 429 && !options.body);
    const trouble = { 401: words.expired, 429: words.tooFast }[code];
    tell(passing ? words.offline : (trouble ?? words.notSent));
    if (!passing) break;
    await pause(Math.min(attempt, 15));
  }
  return null;
}
