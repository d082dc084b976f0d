import { readTables } from '../../src/oracle/import/read.ts';

export const tableAnswers = {
  table({ name, text }) {
    const result = readTables({ fileName: name ?? '', content: text });
    return 'refusal' in result ? null : result.tables[0].rows.map(({ weight, text }) => ({ weight, text }));
  },
};
