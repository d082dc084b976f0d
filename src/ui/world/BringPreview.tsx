import type { VNode } from 'preact';
import { LIMITS } from '../../log/fields.ts';
import type { Compared } from '../../table/world/adding.ts';
import type { Skipped } from '../../table/world/folder-files.ts';
import { gistOf } from '../../table/world/page.ts';
import { dotted, t } from '../../words/t.ts';
import { Toggle } from '../kit/choices.tsx';
import { Icon } from '../kit/Icon.tsx';
import { Row } from '../kit/Row.tsx';
import { billingOf } from './captions.ts';
import { PageFace, Part } from './parts.tsx';
import { topicNames } from './topic-names.ts';

interface Props {
  compared: Compared[];
  skipped: Skipped[];
  replaces: boolean;
  onReplace(replaces: boolean): void;
}

const reasonFor = ({ why }: Skipped): string =>
  ({
    'too-long': t('Over {limit, number} letters. Split it, and bring it again.', { limit: LIMITS.note }),
    unreadable: t('It could not be read.'),
    'no-page': t('A page takes the first picture in its note.'),
    'not-markdown': t('Not Markdown'),
  })[why];

function row({ packed: { page, picture } }: Compared): VNode {
  const detail = <span class="two-lines">{dotted(topicNames(page.topic).one, billingOf(page), gistOf(page))}</span>;
  return (
    <Row key={page.id} face={<PageFace page={page} />} title={page.name} detail={detail}>
      {picture && <Icon name="picture" />}
    </Row>
  );
}

/** What each file would become, and which are left out. */
export function BringPreview({ compared, skipped, replaces, onReplace }: Props): VNode {
  const part = (status: Compared['status'], title: (n: number) => string): VNode => {
    const items = compared.filter((one) => one.status === status);
    return (
      <Part title={title(items.length)} items={items} first={status === 'same' ? 2 : 6} as="rows card">
        {row}
      </Part>
    );
  };
  return (
    <>
      {compared.length === 0 && <p class="problem">{t('There is no note in these files.')}</p>}
      {part('new', (n) => t('New: {n, number}', { n }))}
      {part('adds', (n) => t('Added to a page that is here: {n, number}', { n }))}
      {part('differs', (n) => t('Here, but different: {n, number}', { n }))}
      {compared.some(({ status }) => status === 'differs') && (
        <Toggle label={t('Replace those')} checked={replaces} onChange={onReplace} />
      )}
      {part('public', (n) => t('To change these, choose Public: {n, number}', { n }))}
      <Part title={t('Left out: {n, number}', { n: skipped.length })} items={skipped} first={4} as="rows card">
        {(file, at) => <Row key={at} title={file.path.split('/').at(-1)} detail={reasonFor(file)} />}
      </Part>
      {part('same', (n) => t('Here already: {n, number}', { n }))}
    </>
  );
}
