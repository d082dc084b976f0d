import type { VNode } from 'preact';
import type { Id } from '../../log/ids.ts';
import { isGms } from '../../table/character/holders.ts';
import { beginSceneWith } from '../../table/stage/places.ts';
import { scenesOn } from '../../table/story/moment.ts';
import { t } from '../../words/t.ts';
import { nameOf } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Face } from '../faces/Face.tsx';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Chips } from '../kit/choices.tsx';
import { Field, Form } from '../kit/Field.tsx';
import { useDraft } from '../kit/remembered.ts';
import type { StageModel } from './model.ts';
import { useScenePeople } from './use-scene.ts';

/** The players' characters go on to the next scene, and the GM's stay behind, unless they are tapped. */
export function SceneSheet({ model, onClose }: { model: StageModel; onClose(): void }): VNode {
  const { table, state, act } = useTable();
  const { here, elsewhere } = useScenePeople(model);
  const [form, setForm, done] = useDraft(`next scene ${table.id}`, { name: '', taps: {} as Record<Id, boolean> });
  const number = scenesOn(state, model.stage).length + 1;
  const around = [...here, ...elsewhere].map(({ id }) => id);
  const isIn = (id: Id): boolean => form.taps[id] ?? !isGms(state, model.stage, id);
  const begin = async (): Promise<void> => {
    if (!(await act(beginSceneWith(form.name, Object.fromEntries(around.map((id) => [id, isIn(id)])))))) return;
    done();
    onClose();
  };
  return (
    <BottomSheet title={t('Scene {number}', { number })} onClose={onClose}>
      <Form onSubmit={begin}>
        <Field
          label={t('What is the scene called?')}
          value={form.name}
          onInput={(name) => setForm({ ...form, name })}
          focus
        />
        {around.length > 0 && (
          <Chips
            label={t('Who is there?')}
            options={around.map((id) => [id, nameOf(state, id)])}
            face={(id) => <Face of={id} size="small" />}
            chosen={isIn}
            onPick={(id) => setForm({ ...form, taps: { ...form.taps, [id]: !isIn(id) } })}
          />
        )}
        <Button look="primary" submit>
          {t('Begin the scene')}
        </Button>
      </Form>
    </BottomSheet>
  );
}
