// @ts-check
// How a file reads in each of the usual encodings, so that its owner can tell which is right.

const ENCODINGS = {
  "utf-8": "Unicode",
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1257": "Baltic",
  "windows-1251": "Cyrillic",
  "koi8-r": "Cyrillic, KOI8",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1258": "Vietnamese",
  gb18030: "Chinese, simplified",
  big5: "Chinese, traditional",
  shift_jis: "Japanese",
  "euc-jp": "Japanese, EUC",
  "euc-kr": "Korean",
  "utf-16le": "Unicode, UTF-16",
};
const NAME = /(?:P[BW]\s*\[|homo-|\[(?:Black|White) "|name=")([^\]"\r\n]{1,40})/gi;
const FOREIGN_WORD = /([\p{L}]{0,20}[^\0-~][^\s\]"]{0,20})/gu;
const MOST_NAMES = 4;

/**
 * Those in which it is text at all, each with some of its names.
 * @param {Blob} file
 * @returns {Promise<{label: string, title: string, names: string[]}[]>}
 */
export async function readingsOf(file) {
  const bytes = await file.arrayBuffer();
  return Object.entries(ENCODINGS).flatMap(([label, title]) => {
    let text;
    try {
      text = new TextDecoder(label, { fatal: true }).decode(bytes);
    } catch {
      return [];
    }
    // Every record has digits or brackets, which bytes that are read two at a time by mistake do not give.
    if (text.includes("\0") || !/[\d[]/.test(text)) return [];
    const found = (/** @type {RegExp} */ pattern) => [...new Set([...text.matchAll(pattern)].map(([, name]) => name))];
    const names = found(NAME);
    const telling = [names.filter((name) => /[^ -~]/.test(name)), found(FOREIGN_WORD), names].find(({ length }) => length);
    return [{ label, title, names: (telling ?? []).slice(0, MOST_NAMES) }];
  });
}
