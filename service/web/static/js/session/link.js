// @ts-check
// Where a link from another device leads. It takes a press, so that neither a chat's preview nor a link from somebody
// else signs this browser in unasked.

import { onPress, setEnabled, setText } from "../dom.js";
import { keepDrawn } from "../model.js";
import { addressOf, navigate } from "../router.js";
import { Errand, openScreen } from "../screen.js";
import { account } from "./account.js";
import { isMadeHere } from "./devices.js";

/**
 * @param {HTMLElement} view
 * @param {Route} route
 * @param {AbortSignal} signal
 */
export function showLink(view, route, signal) {
  const parts = openScreen("link", view, route, "Use this device too");
  const link = route.secrets.get("link") ?? "";
  const errand = new Errand();
  onPress(parts.adopt, () =>
    errand.run(async () => {
      await account.signIn({ link });
      if (!signal.aborted) navigate(addressOf({ view: "games" }), { replace: true });
    }),
  );

  function render() {
    const { me } = account;
    parts.own.hidden = !(me && isMadeHere(link));
    parts.offer.hidden = !parts.own.hidden;
    parts.warning.hidden = !me;
    setText(parts.who, me?.name ? `, ${me.name}` : "");
    setText(parts.error, errand.error);
    setEnabled(parts.adopt, !errand.busy);
  }
  keepDrawn([account, errand], render, signal);
}
