const RealDate = Date;

/** Sets the reader's wall clock, in their own time zone, until the test ends. */
export function setClock(localTime) {
  const now = () => new RealDate(localTime).getTime();
  globalThis.Date = new Proxy(RealDate, {
    construct: (_, values) => new RealDate(...(values.length ? values : [now()])),
    get: (_, name) => (name === 'now' ? now : RealDate[name]),
  });
}

afterEach(() => (globalThis.Date = RealDate));
