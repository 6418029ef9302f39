// @ts-check
// The reader's clubs, and the form that starts one.

import { element, onSubmit, redraw, setEnabled, setText } from "../dom.js";
import { keepDrawn } from "../model.js";
import { send } from "../net/send.js";
import { navigate } from "../router.js";
import { Errand, openScreen } from "../screen.js";
import { account } from "../session/account.js";
import { clubAddress } from "./words.js";

/**
 * @param {HTMLElement} view
 * @param {Route} route
 * @param {AbortSignal} signal
 */
export function showClubs(view, route, signal) {
  const parts = openScreen("clubs", view, route, "Clubs");
  const creating = new Errand();
  onSubmit(parts.form, parts.create, () =>
    creating.run(async () => {
      await account.ensure(account.me?.name ?? parts.ownName.value.trim());
      const { id } = await send("POST", "v1/clubs", { body: { name: parts.name.value.trim() } });
      if (!signal.aborted) navigate(clubAddress(id));
    }),
  );

  function render() {
    const clubs = account.me?.clubs ?? [];
    parts.own.hidden = clubs.length === 0;
    redraw(parts.list, clubs, () => clubs.map(entryOf));
    parts.ownNameField.hidden = parts.ownName.disabled = Boolean(account.me?.name);
    setText(parts.error, creating.error);
    setEnabled(parts.create, !creating.busy);
  }
  keepDrawn([account, creating], render, signal);
  if (route.moved) creating.run(() => account.refresh());
}

/** @param {Me["clubs"][number]} club */
function entryOf({ id, name, your_name: ownName }) {
  const link = element("a", { href: clubAddress(id), "data-route": "" }, name);
  return element("li", {}, link, element("small", {}, ownName ? `You are ${ownName}` : ""));
}
