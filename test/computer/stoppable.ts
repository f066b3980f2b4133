import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { Search } from '../../src/computer/search.js';

/** `start` must not search if its signal has aborted, and must stop searching once it does. */
export async function assertStoppable(context, start) {
  const { mock } = context.mock.method(Search.prototype, 'step');
  const reason = new Error('Changed my mind.');
  await assert.rejects(start(AbortSignal.abort(reason)), reason);
  assert.equal(mock.callCount(), 0);

  const controller = new AbortController();
  const result = start(controller.signal);
  while (mock.callCount() < 50) await setImmediate();
  controller.abort(reason);
  const steps = mock.callCount();
  await assert.rejects(result, reason);
  assert.equal(mock.callCount(), steps);
}
