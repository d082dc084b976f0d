// For Node and the dev server, which have no built catalogue.
import { codes } from './codes.ts';
import { speak } from './t.ts';

speak('en', [{ listed: [], named: codes }]);
