import type { VNode } from 'preact';
import { Button } from '../kit/Button.tsx';
import { Empty } from '../kit/Card.tsx';
import { restartApp } from '../kit/restart.ts';
import { Screen } from '../kit/Screen.tsx';
import { LazyBackUp } from '../safety/LazyBackUp.ts';

/** A failed open is never an empty database, so this never offers to start afresh. */
export function StorageFailed(): VNode {
  return (
    <Screen title="Brass Mirror">
      <Empty title="This phone’s storage did not open">
        <p role="alert">
          Nothing has been deleted. Try again; if that fails, close the browser or the app completely and reopen it.
          Private browsing can also block storage.
        </p>
        <Button look="primary" onClick={restartApp}>
          Try again
        </Button>
        <LazyBackUp />
      </Empty>
    </Screen>
  );
}
