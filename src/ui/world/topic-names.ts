import type { NoteText } from '../../table/state.ts';
import { t } from '../../words/t.ts';

export const topicNames = (topic: NoteText['topic']): { one: string; many: string } =>
  ({
    person: { one: t('Person', { context: 'topic' }), many: t('People', { context: 'topic' }) },
    place: { one: t('Place', { context: 'topic' }), many: t('Places', { context: 'topic' }) },
    thing: { one: t('Thing', { context: 'topic' }), many: t('Things', { context: 'topic' }) },
    lore: { one: t('Lore', { context: 'topic' }), many: t('Lore', { context: 'topics' }) },
  })[topic];
