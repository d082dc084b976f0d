import type { VNode } from 'preact';
import type { KeptCharacter } from '../../../app/library/characters.ts';
import { Button } from '../../kit/Button.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { go } from '../../kit/router.ts';
import { Sheet } from '../../kit/Sheet.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { KeptFace } from './KeptFace.tsx';
import { bringKept, traitLine, useKept } from './kept.ts';

/** Brings one of this phone's own sheets to the open table. */
export function KeptSheet({ onClose }: { onClose(): void }): VNode {
  const { act } = useFantasy();
  const kept = useKept();
  const bring = async (sheet: KeptCharacter): Promise<unknown> =>
    (await act(bringKept(sheet), `${sheet.name} has joined the table.`)) && onClose();
  return (
    <Sheet title="My characters" onClose={onClose}>
      <p class="soft">
        {kept?.length === 0 ? 'This phone keeps no sheets of its own yet.' : 'Tap one to bring it to this table.'}
      </p>
      <Rows>
        {kept?.map((sheet) => (
          <Row
            key={sheet.id}
            face={<KeptFace sheet={sheet} />}
            title={sheet.name}
            detail={traitLine(sheet)}
            onClick={() => bring(sheet)}
          />
        ))}
      </Rows>
      <Button onClick={() => go('characters')}>All my characters, at every table</Button>
    </Sheet>
  );
}
