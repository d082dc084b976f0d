// What it costs two phones to sync one change, at a table that has had 100 page loads and at one that has had 5,000.
import { age, areInStep, Network } from '../sync/network.ts';
import { medians, reportAgainst } from './app/report.ts';

const CHANGES = 60;

/** Each change comes with its acknowledgement and whatever is remembered or posted because of it. */
async function table(loads, hasWebRtc) {
  const network = new Network();
  const phones = network.phones(2, { hasWebRtc });
  age(phones[0], loads);
  await network.pass(120_000);
  return async () => {
    const start = performance.now();
    for (let change = 0; change < CHANGES; change++) {
      phones[change % 2].write();
      await network.pass(2000);
    }
    const spent = (performance.now() - start) / CHANGES;
    if (!areInStep(phones)) throw new Error('The phones are not in step.');
    return spent;
  };
}

for (const [pipe, hasWebRtc] of Object.entries({ 'a relay': false, 'a direct link': true })) {
  const [young, old] = await medians([await table(100, hasWebRtc), await table(5000, hasWebRtc)]);
  reportAgainst(`one change over ${pipe}, after 5,000 page loads`, old, 3, young, 'after 100');
}
