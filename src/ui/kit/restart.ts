import { restart } from '../../app/release/updates.ts';
import { t } from '../../words/t.ts';
import { toast } from './toast.tsx';

const OBSTACLES = {
  unsaved: () => t('Some changes are not saved on this phone yet, so that has to wait.'),
  offline: () => t('That needs the network, which is not answering. Try again when it is back.'),
};

/** The one way to reload, also into a new release. It says why when it cannot. */
export async function restartApp(): Promise<void> {
  const obstacle = await restart();
  if (obstacle) toast(OBSTACLES[obstacle]());
}
