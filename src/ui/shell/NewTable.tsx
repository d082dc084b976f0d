import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { games } from '../../app/games.ts';
import { startTable } from '../../app/start-table.ts';
import type { Genre } from '../../oracle/decks/decks.ts';
import { format, t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { Field, Form } from '../kit/Field.tsx';
import { recall, remember, useDraft } from '../kit/remembered.ts';
import { go } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { toast } from '../kit/toast.tsx';
import { GenreChips } from '../oracle/GenreChips.tsx';
import { Spine } from './Spine.tsx';

export function NewTable(): VNode {
  const [form, setForm, done] = useDraft('table', {
    founder: recall('name', ''),
    name: '',
    game: 'fantasy',
    genre: 'fantasy' as Genre,
  });
  const busy = useRef(false);
  const founder = form.founder.trim();
  const usualName = founder ? t('{name}’s table', { name: founder }) : '';

  const start = async (): Promise<void> => {
    const made = await startTable(form.name.trim() || usualName, form.game, founder, form.genre);
    if (typeof made !== 'string') return toast(format(made.reason));
    remember('name', founder);
    done();
    go(`t/${made}/table`, 'replace');
  };
  const startOnce = (): void => {
    if (busy.current) return;
    busy.current = true;
    start()
      .catch(() => toast(t('The table could not be saved on this phone. Check that it has room, and try again.')))
      .finally(() => (busy.current = false));
  };

  return (
    <Screen title={t('Start a table')} back>
      <Form onSubmit={startOnce}>
        <Field label={t('Your name')} value={form.founder} onInput={(founder) => setForm({ ...form, founder })} focus />
        <Field
          label={t('Table name')}
          placeholder={usualName}
          value={form.name}
          onInput={(name) => setForm({ ...form, name })}
        />
        <fieldset class="games" aria-label={t('Game')}>
          {Object.entries(games).map(([game, { title, blurb }]) => (
            <div key={game}>
              <Spine name={title} game={game} />
              <div class="grow">
                <button
                  type="button"
                  class="row-name"
                  aria-describedby={`about-${game}`}
                  aria-pressed={form.game === game}
                  onClick={() => setForm({ ...form, game })}
                >
                  {title}
                </button>
                <p class="soft" id={`about-${game}`}>
                  {blurb()}
                </p>
              </div>
            </div>
          ))}
        </fieldset>
        <GenreChips chosen={form.genre ?? 'fantasy'} onPick={(genre) => setForm({ ...form, genre })} />
        <Button look="primary" submit>
          {t('Start the table')}
        </Button>
      </Form>
    </Screen>
  );
}
