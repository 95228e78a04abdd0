// Making elements, and a guest's forms. Text only ever enters the page as text nodes.
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function button(text, onclick, attributes = {}) {
  return Object.assign(element("button", { type: "button", ...attributes }, text), { onclick });
}

const GUEST_FORMS = {
  order: { order_id: { autocomplete: "off" }, phone: { type: "tel", autocomplete: "tel" } },
  contact: { contact: { autocomplete: "on" } },
};

// What is typed here goes to the form's own route, and never into the chat.
function guestForm(name, onTaken, onCancel) {
  const says = words.forms[name];
  const fields = Object.entries(GUEST_FORMS[name]).map(([field, attributes]) => {
    const box = element("input", { name: field, required: "", maxlength: 100, ...attributes });
    return element("label", {}, says[field], box);
  });
  const problem = element("p", { role: "alert" });
  const submit = element("button", {}, says.submit);
  const form = element(
    "form",
    { class: "guest", "aria-label": says.title },
    element("strong", {}, says.title),
    element("p", {}, says.lead),
    ...fields,
    problem,
    element("div", {}, button(words.cancel, onCancel, { class: "quiet" }), submit),
  );
  form.onsubmit = async (event) => {
    event.preventDefault();
    submit.disabled = true;
    problem.textContent = "";
    const body = { id: randomHex(), ...Object.fromEntries(new FormData(form)) };
    const { code, found } = await ask(name, { body });
    submit.disabled = false;
    if (found) onTaken();
    else problem.textContent = says[code] ?? words.notNow;
  };
  return form;
}
