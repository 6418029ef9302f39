// @ts-check
// "You": the reader's name, ratings, record and devices.

import { serverNow } from "../api.js";
import { copyLink } from "../clipboard.js";
import { element, onPress, onSubmit, redraw, setAttribute, setEnabled, setText, setValue } from "../dom.js";
import { keepDrawn } from "../model.js";
import { confirmed, explain, showNews } from "../notices.js";
import { preferences } from "../preferences.js";
import { renderRatings } from "../ratings/own.js";
import { addressOf } from "../router.js";
import { drawRows } from "../rows.js";
import { Errand, openScreen } from "../screen.js";
import { counted } from "../words.js";
import { access } from "./access.js";
import { account } from "./account.js";
import { Devices } from "./devices.js";
import { dataCard, peopleCard } from "./privacy.js";

const NO_GAMES = { won: 0, drawn: 0, lost: 0 };
const SIGN_OUT = {
  other: "It can come back with a new link from this device. A recovery code that it made stops working.",
  user: "Your games stay with your account, and are back when you sign in.",
  // A device stays listed when its cookies are cleared, so no way back can be promised.
  one: "Make sure that you have a recovery code, or that another device still shows your games. Otherwise they are lost for good.",
  only: "It is your only device. Unless you have saved a recovery code, your games and your record are lost for good.",
};
const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {HTMLElement} view
 * @param {Route} route
 * @param {AbortSignal} signal
 */
export function showProfile(view, route, signal) {
  const parts = openScreen("profile", view, route, "You");
  onPress(parts.signIn, () => access.leaveForProvider(location.href));
  nameCard(parts, signal);
  devicesCard(parts, signal);
  peopleCard(parts, signal);
  notificationSwitch(parts, signal);
  dataCard(parts, signal);
  keepDrawn([account, access], () => renderSignIn(parts), signal);
  keepDrawn([account], () => renderRecord(parts), signal);
  keepDrawn([account], () => renderRatings(parts), signal);
  const onGame = (/** @type {Game} */ game) => game.status === "finished" && account.refresh().catch(explain);
  account.follow({ onGame }, signal);
}

/**
 * @param {Parts} parts
 * @param {AbortSignal} signal
 */
function nameCard(parts, signal) {
  const saving = new Errand();
  onSubmit(parts.nameForm, parts.save, () =>
    saving.run(async () => {
      await account.ensure(parts.name.value.trim());
      parts.nameForm.reset(); // to what the server has kept, which is nothing of a name that cannot be seen
      showNews(account.me?.name ? "Your name is saved." : "You now play without a name.");
    }),
  );
  function render() {
    // The default gives way to whatever has been typed.
    parts.name.defaultValue = account.me?.name ?? "";
    setText(parts.title, account.me?.name ?? "You");
    setText(parts.nameError, saving.error);
    setEnabled(parts.save, !saving.busy);
  }
  keepDrawn([account, saving], render, signal);
}

/** @param {Parts} parts */
function renderSignIn(parts) {
  const hasProvider = Boolean(access.ways?.sign_in);
  parts.signIn.hidden = !hasProvider || Boolean(account.me?.user);
  parts.signedIn.hidden = !hasProvider || !parts.signIn.hidden;
}

/** @param {Parts} parts */
function renderRecord(parts) {
  const { people, bots } = account.me?.record ?? { people: NO_GAMES, bots: NO_GAMES };
  const row = (/** @type {string} */ against, /** @type {Tally} */ { won, drawn, lost }) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, against),
      ...[won, drawn, lost].map((count) => element("td", {}, String(count))),
    );
  redraw(parts.record, [people, bots], () => [row("People", people), row("Bots", bots)]);
}

/**
 * @param {Parts} parts
 * @param {AbortSignal} signal
 */
function devicesCard(parts, signal) {
  const devices = new Devices(signal);
  onPress(parts.makeLink, async () => {
    await devices.makeLink();
    parts.link.scrollIntoView({ block: "nearest" });
  });
  onPress(parts.makeRecovery, async () => {
    await devices.makeRecovery();
    parts.recovery.scrollIntoView({ block: "nearest" });
  });
  onPress(parts.copyRecovery, () => copyLink(devices.recovery, "Code copied. Keep it to yourself."));
  onPress(parts.retry, () => devices.load());
  onPress(parts.copy, () => copyLink(parts.address.value, "Link copied. Keep it to yourself."));
  parts.address.addEventListener("focus", () => parts.address.select());

  /** @param {import("./devices.js").Device} device */
  function deviceRow(device) {
    const name = device.label ?? "Unnamed device";
    const since = `${device.current ? "This device" : "Another device"}, since ${DATE.format(Date.parse(device.created_at))}`;
    const button = element("button", { "aria-label": `Sign out ${name}. ${since}` }, "Sign out");
    onPress(button, async () => {
      const isAlone = devices.all.length === 1;
      const own = account.me?.user && access.ways?.sign_in ? SIGN_OUT.user : isAlone ? SIGN_OUT.only : SIGN_OUT.one;
      const detail = device.current ? own : SIGN_OUT.other;
      const question = { title: `Sign out ${device.current ? "this" : "that"} device?`, detail, yes: "Yes, sign out" };
      if (!(await confirmed(question, signal))) return;
      await devices.signOut(device);
      parts.makeLink.focus();
    });
    return element("li", {}, element("p", {}, element("b", {}, name), " ", element("small", {}, since)), button);
  }

  function render() {
    const { link, recovery, all, error, busy } = devices;
    drawRows(parts.devices, all, deviceRow);
    setText(parts.devicesError, error);
    parts.retry.hidden = !error;
    setEnabled(parts.makeLink, !busy);
    setEnabled(parts.makeRecovery, !busy);
    parts.recovery.hidden = !recovery;
    setText(parts.code, recovery);
    const file = `Recovery code for ${addressOf({ view: "sign-in" })}\n\n${recovery}\n`;
    parts.saveRecovery.href = `data:text/plain;charset=utf-8,${encodeURIComponent(file)}`;
    parts.link.hidden = !link;
    parts.qr.hidden = !link?.picture;
    setAttribute(parts.qr, "src", link?.picture);
    setValue(parts.address, link?.address ?? "");
    if (link) setText(parts.expiry, counted(Math.max(1, Math.round((link.expires - serverNow()) / 60_000)), "minute"));
  }
  keepDrawn([devices], render, signal);
  devices.load();
}

/**
 * @param {Parts} parts
 * @param {AbortSignal} signal
 */
function notificationSwitch(parts, signal) {
  parts.notifyCard.hidden = !window.Notification;
  parts.notify.addEventListener("change", async () => {
    const notify = parts.notify.checked && (await Notification.requestPermission()) === "granted";
    if (parts.notify.checked && !notify) showNews("This browser does not allow notifications from this site.");
    preferences.choose({ notify });
  });
  keepDrawn([preferences], () => (parts.notify.checked = preferences.chosen.notify), signal);
}
