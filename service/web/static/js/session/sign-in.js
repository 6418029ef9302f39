// @ts-check
// The screen with every way in. On a closed server it stands in for whatever the address names, which then follows.

import { ApiError } from "../api.js";
import { onPress, onSubmit, setEnabled, setText } from "../dom.js";
import { keepDrawn } from "../model.js";
import { explain, showNews } from "../notices.js";
import { addressOf, navigate } from "../router.js";
import { Errand, openScreen } from "../screen.js";
import { access } from "./access.js";
import { account } from "./account.js";

const YOU = addressOf({ view: "you" });
const WRONG = {
  join_code: "That is not the join code. Check it, or ask whoever runs this server.",
  recovery: "That recovery code is unknown, or a newer one has replaced it.",
};

/** Brings up this screen when the server shuts the reader out, and offers its provider in the masthead. */
export function followAdmission() {
  let wasShutOut = false;
  function render() {
    const link = /** @type {HTMLElement} */ (document.getElementById("sign-in"));
    link.hidden = !access.ways?.sign_in || Boolean(account.me?.user) || account.isShutOut;
    if (account.isShutOut && !wasShutOut) queueMicrotask(() => navigate(location.href));
    wasShutOut = account.isShutOut;
  }
  keepDrawn([account, access], render);
  access.load().catch(explain); // the screen asks again
}

/**
 * Where the provider's answer leads.
 * @param {HTMLElement} _
 * @param {Route} route
 */
export function showReturn(_, { secrets }) {
  const address = access.returnFromProvider(secrets.get("sign-in") ?? "");
  queueMicrotask(() => {
    // A closed server brings this screen up by itself, over the address.
    navigate(access.failure && address === YOU ? addressOf({ view: "sign-in" }) : address, { replace: true });
    if (!access.failure) showNews("You are signed in.");
  });
}

/**
 * @param {HTMLElement} view
 * @param {Route} route
 * @param {AbortSignal} signal
 */
export function showSignIn(view, route, signal) {
  const parts = openScreen("sign-in", view, route, "Sign in");
  const errand = new Errand();
  const { isShutOut: standsIn } = account;
  const load = () => errand.run(() => access.load());

  /** @param {keyof typeof WRONG} way */
  async function enter(way) {
    access.failure = "";
    try {
      await account.signIn({ [way]: parts[way].value.trim() });
    } catch (error) {
      const isWrong = error instanceof ApiError && ["invalid_invite", "invalid_link"].includes(error.code);
      throw isWrong ? new ApiError(403, { code: "", detail: WRONG[way] }) : error;
    }
  }
  onSubmit(parts.joinForm, parts.join, () => errand.run(() => enter("join_code")));
  onSubmit(parts.recoveryForm, parts.recover, () => errand.run(() => enter("recovery").then(goOn)));
  onPress(parts.provider, () => access.leaveForProvider(standsIn ? location.href : YOU));
  onPress(parts.retry, load);

  function goOn() {
    if (!standsIn && !signal.aborted) navigate(addressOf({ view: "games" }), { replace: true });
  }

  function render() {
    const { me, isShutOut } = account;
    if (standsIn && !isShutOut) return queueMicrotask(() => signal.aborted || navigate(location.href));
    const { ways, failure } = access;
    const isSignedIn = Boolean(me?.user);
    setText(parts.title, isShutOut ? "This server is for its members" : isSignedIn ? "You are signed in" : "Sign in");
    parts.providerCard.hidden = !ways?.sign_in || isSignedIn;
    parts.joinForm.hidden = !(isShutOut && ways?.join_code);
    parts.noWay.hidden = !isShutOut || !ways || ways.sign_in || ways.join_code;
    parts.warning.hidden = !me;
    parts.retry.hidden = ways !== null || errand.busy;
    setText(parts.error, errand.error || failure);
    for (const button of [parts.join, parts.recover]) setEnabled(button, !errand.busy);
  }
  keepDrawn([account, access, errand], render, signal);
  load();
}
