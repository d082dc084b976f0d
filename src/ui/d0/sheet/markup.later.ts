export { withoutMarkup } from '../../../table/markdown.ts';
