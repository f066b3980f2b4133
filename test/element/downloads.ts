import { until } from './reader.js';

/** The text of the file that a board hands the reader when they do something. */
export async function downloadedBy(act) {
  const { click } = HTMLAnchorElement.prototype;
  let url;
  HTMLAnchorElement.prototype.click = function () {
    url = this.href;
  };
  try {
    await act();
    await until(() => url);
  } finally {
    HTMLAnchorElement.prototype.click = click;
  }
  return (await fetch(url)).text();
}
