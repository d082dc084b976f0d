import { expect, test } from 'vitest';
import { eventReference } from '../../scripts/events.ts';

test('docs/events.md is what the schemas say', () =>
  expect(eventReference()).toMatchFileSnapshot('../../docs/events.md'));
