import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MoveStatistics, SearchNode } from '../../src/computer/tree.js';

/** A move of a two-player game that has been visited once, and left the first player `lead` ahead. */
function visited(player, placement, lead) {
  const node = new SearchNode(player, player, placement, 1);
  node.estimate = [lead, -lead];
  node.record(node.estimate);
  return node;
}

test('a move that did well in one line is favoured in others, for its colour alone', () => {
  const statistics = new MoveStatistics();
  statistics.learn([visited(0, 10, 0), visited(1, 20, 0)], [-4, 4]);
  statistics.learn([visited(0, 11, 0), visited(1, 21, 0)], [4, -4]);
  assert.ok(statistics.gainOf(1, 20) > 0);
  assert.ok(statistics.gainOf(1, 21) < 0);
  assert.equal(statistics.gainOf(0, 20), 0);
});

test('an estimate moves towards what followed the same move elsewhere, but never past it', () => {
  const statistics = new MoveStatistics();
  const leadAfter = (placement) => statistics.corrected(visited(0, placement, 2))[0];
  const leads = [leadAfter(10)];
  for (let count = 0; count < 20; count++) {
    statistics.learn([visited(0, 10, 5), visited(1, 20, 1)], [1, -1]);
    leads.push(leadAfter(10));
  }
  assert.equal(leads[0], 2);
  assert.ok(leads.slice(1).every((lead, at) => lead < leads[at] && lead > -2));
  assert.equal(leadAfter(11), 2);
});
