/** A page's address, without what tells who the reader is. */

/** Query parameters by which newsletters, adverts and social sites recognise a reader or a visit. */
const TRACKING_PREFIXES = 'utm_ mc_ ml_ ck_ pk_ mtm_ hsa_ _hs __hs vero_ oly_ gad_ _bhlid';
const TRACKING_NAMES = `fbclid gclid gclsrc dclid gbraid wbraid srsltid msclkid yclid ysclid twclid
  ttclid rdt_cid li_fat_id igshid igsh mibextid epik _ga _gl _kx _ke __s mkt_tok hsctatracking
  s_cid sc_cid wickedid _openstat ref_src ref_url jetpack_skip_subscription_popup`;

export function isTracking(name: string): boolean {
  const plain = name.toLowerCase();
  return (
    TRACKING_NAMES.split(/\s+/).includes(plain) ||
    TRACKING_PREFIXES.split(' ').some((prefix) => plain.startsWith(prefix))
  );
}

/** Drops some parameters, and leaves the others spelt as they were, which `searchParams` does not. */
export function withoutParameters(address: string, isDropped: (name: string) => boolean): URL {
  const url = new URL(address);
  const pairs = url.search.slice(1).split('&');
  url.search = pairs.filter((pair) => pair && !isDropped(pair.split('=')[0])).join('&');
  return url;
}

/** An address without what tells of the reader's visit. */
export const untrackedAddress = (address: string): URL => withoutParameters(address, isTracking);
