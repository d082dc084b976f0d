import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { qrModules } from './qr-modules.ts';
import { useScreenAwake } from './use-screen-awake.ts';
import './camera.css';

/** One stroke for each run of dark modules. */
function pathOf(rows: boolean[][]): string {
  const runs = rows.flatMap((row, y) =>
    [...row.map(Number).join('').matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  return runs.join('');
}

/** Black on white in both themes, as cameras want it. The screen stays awake while it shows. */
export function QrCode({ data, label }: { data: string | Uint8Array; label: string }): VNode {
  useScreenAwake();
  const { size, path } = useMemo(() => {
    const rows = qrModules(data);
    return { size: rows.length, path: pathOf(rows) };
  }, [data]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={path} stroke="#000" />
    </svg>
  );
}
