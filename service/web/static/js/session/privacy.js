// @ts-check
// The reader's say over whom they meet, and over their own data.

import { element, onPress, setEnabled, setText } from "../dom.js";
import { keepDrawn } from "../model.js";
import { confirmed } from "../notices.js";
import { drawRows } from "../rows.js";
import { Errand, showDeadEnd } from "../screen.js";
import { sessionName } from "../words.js";
import { account } from "./account.js";
import { blocks } from "./blocks.js";
import { seek } from "./seek.js";

const ERASING = {
  title: "Erase all your data?",
  detail:
    "Your name, record, ratings and games against bots are deleted, on every device. You resign your running games and " +
    "leave your tournaments. Your opponents keep their games, without your name. This cannot be undone.",
  yes: "Yes, erase it all",
};

/**
 * @param {Parts} parts
 * @param {AbortSignal} signal
 */
export function peopleCard(parts, signal) {
  const errand = new Errand();
  /** @type {HTMLInputElement[]} */
  const choices = [...parts.challenges.querySelectorAll("input")];
  /** @type {string | undefined} */
  let listedFor;
  parts.challenges.addEventListener("change", () => {
    const challenges = choices.find((choice) => choice.checked)?.value;
    errand.run(async () => {
      await account.ensure();
      await account.change({ challenges });
    });
  });

  /** @param {import("./blocks.js").Person} person */
  function row(person) {
    const button = element("button", { "aria-label": `Unblock ${person.name}` }, "Unblock");
    onPress(button, async () => (await blocks.remove(person)) && parts.blocksTitle.focus());
    return element("li", {}, element("b", {}, person.name), button);
  }

  function render() {
    if (listedFor !== account.me?.id) {
      listedFor = account.me?.id;
      errand.run(() => blocks.load());
    }
    if (!errand.busy)
      for (const choice of choices) choice.checked = choice.value === (account.me?.challenges ?? "anyone");
    const people = blocks.all.map(({ session_id: id, name }) => ({ id, name: sessionName(id, name) }));
    drawRows(parts.blocks, people, row);
    parts.noBlocks.hidden = people.length > 0;
    setText(parts.peopleError, errand.error);
  }
  keepDrawn([account, blocks, errand], render, signal);
}

/**
 * @param {Parts} parts
 * @param {AbortSignal} signal
 */
export function dataCard(parts, signal) {
  const errand = new Errand();
  onPress(parts.erase, async () => (await confirmed(ERASING, signal)) && errand.run(erase));
  function render() {
    parts.data.hidden = !account.me;
    setText(parts.dataError, errand.error);
    setEnabled(parts.erase, !errand.busy);
  }
  keepDrawn([account, errand], render, signal);
}

async function erase() {
  await seek.cancel();
  await account.erase();
}

/** @param {HTMLElement} view */
export function showErased(view) {
  showDeadEnd(view, "Your data is erased", "If you play again, you start as somebody new.");
}
