import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { aimOf, type Deed } from '../../table/chronicle-history.ts';
import type { Id } from '../../table/ids.ts';
import { seatName } from '../../table/state.ts';
import { Button } from '../kit/Button.tsx';
import { Card } from '../kit/Card.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { Screen } from '../kit/Screen.tsx';
import { useTable } from '../shell/context.ts';
import { DeedSheet } from './DeedSheet.tsx';
import { momentOf } from './dates.ts';
import { finder, Search } from './Search.tsx';
import { useDeeds, useRecall } from './use-deeds.ts';
import { type Story, useStory } from './use-story.ts';

const PAGE = 50;

export function HistoryPage(): VNode {
  const story = useStory();
  return (
    <Screen title="History" back>
      {story ? <Actions story={story} /> : <p class="soft">Reading the table’s history…</p>}
    </Screen>
  );
}

function Actions({ story }: { story: Story }): VNode {
  const { state } = useTable();
  const deeds = useDeeds(story);
  const [query, setQuery] = useState('');
  const [limit, setLimit] = useState(PAGE);
  const [picked, setPicked] = useState<Id>('');

  const doer = ({ first, events }: Deed): string => {
    // Whoever takes a seat had none until then.
    const seat = first.seat ?? events.find(({ id }) => state.seats[id])?.id ?? state.phones[first.device] ?? '';
    return seatName(state, state.merged[seat] ?? seat);
  };
  const found = useMemo(() => {
    const matches = finder(query);
    const some: Deed[] = [];
    for (const deed of deeds.newestFirst) {
      if (matches(`${deeds.sentence(deed)} ${doer(deed)}`) && some.push(deed) > limit) break;
    }
    return some;
  }, [deeds, query, limit]);
  const shown = found.slice(0, limit);
  useRecall(deeds, shown);
  const deed = deeds.byEvent.get(picked);

  return (
    <>
      <Search label="Search the history" query={query} onInput={setQuery} />
      <Card>
        <p class="soft">{shown.length > 0 ? 'Newest first. Tap anything to undo or redo it.' : 'Nothing matches.'}</p>
        <Rows label="Actions">
          {shown.map((deed) => (
            <Row
              key={deed.first.id}
              faded={deed.undone}
              title={deed.undone ? <s>{deeds.sentence(deed)}</s> : deeds.sentence(deed)}
              detail={`${deed.undone ? 'Undone · ' : ''}${doer(deed)} · ${momentOf(deed.first.wall)}`}
              onClick={() => setPicked(aimOf(deed, deeds.byEvent).deed.first.id)}
            />
          ))}
        </Rows>
        {found.length > limit && <Button onClick={() => setLimit(limit + 2 * PAGE)}>Show older</Button>}
      </Card>
      {deed && <DeedSheet deed={deed} deeds={deeds} history={story.log} onClose={() => setPicked('')} />}
    </>
  );
}
