import { until } from './reader.js';

/** The file that a board hands the reader when they do something. */
export async function fileFrom(act) {
  const { click } = HTMLAnchorElement.prototype;
  let url, name;
  HTMLAnchorElement.prototype.click = function () {
    [url, name] = [this.href, this.download];
  };
  try {
    await act();
    await until(() => url);
  } finally {
    HTMLAnchorElement.prototype.click = click;
  }
  return { name, text: await (await fetch(url)).text() };
}

export const downloadedBy = async (act) => (await fileFrom(act)).text;
