import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { removeScenario } from '../../app/library/scenarios.ts';
import type { Scenario } from '../../table/scenario/scenario.ts';
import { writeScenario } from '../../table/scenario/write.ts';
import { t } from '../../words/t.ts';
import type { Game } from '../context/game.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { back, go, route } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { canShareFiles, saveFile } from '../kit/save-file.ts';
import { toast } from '../kit/toast.tsx';
import { KeptDraw } from './KeptDraw.tsx';
import { ownScenarios, save, titleOf } from './library.ts';
import { Outline, type Piece } from './Outline.tsx';
import { Papers } from './Papers.tsx';
import { CharacterSheet, HandoutSheet, NotesSheet, SceneSheet, StorySheet } from './sheets.tsx';

interface Props {
  game: Game;
  scenario: Scenario;
  isPrinting: boolean;
  /** The bright button. */
  run: VNode;
}

export function ScenarioScreen({ game, scenario, isPrinting, run }: Props): VNode {
  const isKept = ownScenarios()?.includes(scenario);
  const [piece, setPiece] = useState<Piece | null>(null);
  const [isSharing, setSharing] = useState(false);
  if (isPrinting) return <Papers game={game} scenario={scenario} />;
  const editing = { game, scenario, at: piece?.at ?? 0, onClose: () => setPiece(null) };
  const remove = async (): Promise<void> => {
    back('');
    await removeScenario(scenario.id);
    toast(t('Removed.'), { label: t('Undo'), run: () => save(game.rules, scenario) });
  };
  const print = (): void => {
    setSharing(false);
    go([...route.value, 'print'].join('/'));
  };
  const dock = (
    <div class="pair">
      <Button onClick={() => setSharing(true)}>{t('Share or print')}</Button>
      {run}
    </div>
  );
  return (
    <Screen title={titleOf(scenario)} subtitle={t('Only you can see this')} back dock={dock}>
      <Outline game={game} scenario={scenario} onEdit={setPiece} />
      {isKept && (
        <Button look="quiet" onClick={remove}>
          {t('Remove the scenario')}
        </Button>
      )}
      {piece?.part === 'story' && <StorySheet {...editing} />}
      {piece?.part === 'draw' && <KeptDraw {...editing} />}
      {(piece?.part === 'ready' || piece?.part === 'others') && <CharacterSheet {...editing} part={piece.part} />}
      {piece?.part === 'scenes' && <SceneSheet {...editing} />}
      {piece?.part === 'handouts' && <HandoutSheet {...editing} />}
      {piece?.part === 'notes' && <NotesSheet {...editing} />}
      {isSharing && (
        <BottomSheet title={t('Share or print')} onClose={() => setSharing(false)}>
          <p>{t('One file holds all of it, secrets and pictures too. It is Markdown, so any editor can change it.')}</p>
          {canShareFiles() && (
            // Chrome's share sheet takes no .md.
            <Button
              icon="phone"
              onClick={() => saveFile(titleOf(scenario), 'txt', writeScenario(scenario), 'text/plain', 'share')}
            >
              {t('Send it')}
            </Button>
          )}
          <Button
            icon="file"
            onClick={() => saveFile(titleOf(scenario), 'md', writeScenario(scenario), 'text/markdown')}
          >
            {t('Save the file')}
          </Button>
          <Button icon="print" onClick={print}>
            {t('Print')}
          </Button>
        </BottomSheet>
      )}
    </Screen>
  );
}
