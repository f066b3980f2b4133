import { expect, fixture } from '@open-wc/testing';
import { shareableAddress } from '../../src/element/ui/share.js';
import { visit } from './puzzles.js';

const shared = (query?) => shareableAddress(query).href.replace(location.origin, '');

describe('the address that is shared', () => {
  it('drops what identifies the reader, and keeps the rest as it was spelt', () => {
    for (const [opened, expected] of [
      ['/?mc_eid=reader1', '/'],
      ['/?utm_source=a&p=1&FBCLID=b#top', '/?p=1#top'],
      ['/?my-post&q=a%20b&ck_subscriber_id=7&_hsenc=x', '/?my-post&q=a%20b'],
      ['/?blokus=2027-01-31_easy_chain', '/'],
    ]) {
      visit(opened);
      expect(shared()).to.equal(expected);
    }
  });

  it('has each added parameter once', () => {
    visit('/?blokus=old&p=1');
    expect(shared({ blokus: 'a b&c' })).to.equal('/?p=1&blokus=a+b%26c');
  });

  it('is the canonical one, if the page names one on the web', async () => {
    visit('/draft?reader=1#board');
    const link = await fixture<HTMLLinkElement>('<link rel="Canonical" href="/post?p=1" />');
    expect(shared({ blokus: '2' })).to.equal('/post?p=1&blokus=2#board');
    for (const href of ['', 'mailto:a@example.com', 'https://']) {
      link.href = href;
      expect(shared()).to.equal('/draft?reader=1#board');
    }
  });
});
