import { element } from "./dom.js";
import { showNews } from "./notices.js";

export async function copyLink(link, news) {
  try {
    await navigator.clipboard.writeText(link);
    showNews(news);
  } catch {
    showNews(copyBySelection(link) ? news : `Copy this link: ${link}`);
  }
}

// The clipboard API needs HTTPS, which a server on a home network seldom has.
function copyBySelection(text) {
  const focused = document.activeElement;
  const field = element("input", { class: "unseen", value: text, readonly: "" });
  focused.after(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused.focus();
  return copied;
}
