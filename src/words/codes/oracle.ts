export const oracle = {
  'kind.stage.twist': 'a twist',
  'kind.oracle.share': 'a change to the shared random tables',
  'kind.oracle.weigh': 'a change to the oracle',
};
