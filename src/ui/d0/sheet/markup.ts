import { withoutMarkup } from '../../../table/markdown.ts';

export { withoutMarkup } from '../../../table/markdown.ts';
