import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { fromBase64Url } from '../../log/base64url.ts';
import { addPages } from '../../table/world/adding.ts';
import { Links } from '../../table/world/links.ts';
import type { LoosePage } from '../../table/world/note-page.ts';
import type { World } from '../../table/world/world.ts';
import { dotted, t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Icon } from '../kit/Icon.tsx';
import { Markdown } from '../kit/Markdown.tsx';
import { back } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { toast } from '../kit/toast.tsx';
import { billingOf } from './captions.ts';
import { PageLink } from './Linked.tsx';
import { topicNames } from './topic-names.ts';
import { usePrivatePages } from './use-private-pages.ts';
import { usePublishPages } from './use-publish-pages.ts';

export function PrivatePage({ packed, world }: { packed: LoosePage; world: World }): VNode {
  const { table, open } = useTable();
  const publish = usePublishPages();
  const { all, keep, forget } = usePrivatePages();
  const { id, name, form, topic, words } = packed.page;
  const links = useMemo(
    () => new Links([...all.map(({ page }) => page), ...world.pages], world.state),
    [world, all.length, packed],
  );
  const remove = (): void => {
    forget([packed]);
    toast(t('Forgotten.'), { label: t('Undo'), run: () => keep([packed]) });
    back(`t/${table.id}/world`);
  };
  const dock = (
    <div class="pair">
      <Button onClick={() => publish([packed], addPages([packed]), t('Revealed to the table.'))}>{t('Reveal')}</Button>
      <Button look="primary" icon="edit" onClick={() => open(`note/${id}/edit`)}>
        {t('Edit')}
      </Button>
    </div>
  );
  const title = form === 'jotting' ? t('Note', { context: 'noun' }) : name;
  return (
    <Screen title={title} subtitle={dotted(topicNames(topic).one, billingOf(packed.page))} back dock={dock}>
      <p class="line soft">
        <Icon name="lock" /> {t('On this phone only, and in its backup, until you reveal it.')}
      </p>
      {packed.jpeg && <PrivatePicture {...packed} />}
      <Markdown id={id} on={id} text={words} links={links} link={(piece) => <PageLink {...piece} />} />
      <div class="pair">
        <Button small look="quiet" onClick={remove}>
          {t('Forget it')}
        </Button>
      </div>
    </Screen>
  );
}

function PrivatePicture({ page, picture, jpeg = '' }: LoosePage): VNode {
  const url = useMemo(
    () => URL.createObjectURL(new Blob([fromBase64Url(jpeg) as BlobPart], { type: 'image/jpeg' })),
    [jpeg],
  );
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return (
    <div class="picture" style={{ '--shape': picture ? picture.width / picture.height : 1 }}>
      <img src={url} alt={t('Picture: {name}', { name: page.name })} />
    </div>
  );
}
