import type { VNode } from 'preact';
import { isInstalled, isIos } from '../../install/Install.tsx';
import { Button } from '../../kit/Button.tsx';
import { Card } from '../../kit/Card.tsx';
import { go } from '../../kit/router.ts';

export const isSafariTab = (): boolean => isIos() && isSecureContext && !isInstalled();

/** Says when tables kept here are tied to this address or this tab, and offers the way out. */
export function PlaceNote({ table }: { table?: string }): VNode | null {
  const toFile = (label: string): VNode => <Button onClick={() => go(`file/${table}`)}>{label}</Button>;
  if (!isSecureContext) {
    return (
      <Card title="Guest mode">
        <p>
          Playing and syncing work here, but this address is plain http. Installing, starting offline and the camera
          need HTTPS.
        </p>
        <p class="soft">This phone keeps its tables under {location.host} only. Save a file before you leave.</p>
        {table && toFile('Save a backup')}
      </Card>
    );
  }
  if (!table || !isSafariTab()) return null;
  return (
    <Card title="This table is in a browser tab">
      <p class="soft">An iPhone may erase it after a week without a visit. The installed app keeps it.</p>
      {toFile('Move it into the app')}
    </Card>
  );
}

/** The installed app starts empty on an iPhone, whatever was played in Safari. */
export function FromSafari(): VNode | null {
  if (!isIos() || !isInstalled()) return null;
  return (
    <Card title="Played in Safari before?">
      <p class="soft">
        Those tables are still there. In Safari, tap Table, Move it into the app, and Copy the table. Then come back and
        tap Open a file.
      </p>
    </Card>
  );
}
