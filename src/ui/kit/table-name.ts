import { stored } from '../../log/message.ts';
import { translate } from '../../words/t.ts';

/** A table whose name was lost with its storage has the app's own. Any other is as it was typed. */
export const tableName = (name: string): string => (name === stored('A table') ? translate(name) : name);
