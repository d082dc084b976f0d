// The processor time that it takes two phones to sync one change, at a table that has had 100 page loads and at one that has had 5,000.
import { age, areInStep, Network } from '../sync/network.ts';
import { medians, reportAgainst } from './app/report.ts';

const CHANGES = 60;

/** Each change comes with its acknowledgement and whatever is remembered or posted because of it. */
async function table(loads, { hasWebRtc, relays }) {
  const network = new Network({ relays });
  const phones = network.phones(2, { hasWebRtc });
  if (relays) network.wire(...phones);
  age(phones[0], loads);
  await network.pass(120_000);
  return async () => {
    const start = process.cpuUsage();
    for (let change = 0; change < CHANGES; change++) {
      phones[change % 2].write();
      await network.pass(2000);
    }
    const { user, system } = process.cpuUsage(start);
    if (!areInStep(phones)) throw new Error('The phones are not in step.');
    return (user + system) / 1000 / CHANGES;
  };
}

const PIPES = { 'a relay': {}, 'a link, with a relay': { hasWebRtc: true }, 'a link alone': { relays: [] } };
for (const [pipe, options] of Object.entries(PIPES)) {
  const [young, old] = await medians([await table(100, options), await table(5000, options)]);
  reportAgainst(`one change over ${pipe}, after 5,000 page loads`, old, 3, young, 'after 100');
}
