// @ts-check
// What this browser is called in the list of devices.

// Each browser also claims to be those after it.
const BROWSERS = { Edg: "Edge", OPR: "Opera", Samsung: "Samsung Internet", Firefox: "Firefox", FxiOS: "Firefox", Chrom: "Chrome", CriOS: "Chrome", Safari: "Safari" };
const SYSTEMS = { iPhone: "iPhone", iPad: "iPad", Android: "Android", CrOS: "Chromebook", Windows: "Windows", Mac: "Mac", Linux: "Linux" };

/** @param {Record<string, string>} names */
function firstOf(names) {
  return Object.entries(names).find(([sign]) => navigator.userAgent.includes(sign))?.[1];
}

export const DEVICE_LABEL = [firstOf(BROWSERS) ?? "Browser", firstOf(SYSTEMS)].filter(Boolean).join(" on ");
