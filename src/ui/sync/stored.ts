import { t } from '../../words/t.ts';
import { toast } from '../kit/toast.tsx';

/** Whether a write went through. When it did not, that has been said. */
export const isStored = (writing: Promise<unknown>): Promise<boolean> =>
  writing.then(
    () => true,
    () => {
      toast(t('That could not be saved on this phone. Check that it has room, and try again.'));
      return false;
    },
  );
