import { useEffect, useState } from 'preact/hooks';

export interface Drawn {
  blob: Blob;
  url: string;
  /** The first of the keys that it was drawn for. */
  key: unknown;
}

/** A picture that is drawn again when one of `keys` changes, or the fonts arrive. */
export function useDrawn(draw: () => Promise<Blob | null>, keys: readonly unknown[]): Drawn | null {
  const [drawn, setDrawn] = useState<Drawn | null>(null);
  useEffect(() => {
    let [url, isWanted] = ['', true];
    const show = async (): Promise<void> => {
      const blob = await draw();
      if (!blob || !isWanted) return;
      URL.revokeObjectURL(url);
      url = URL.createObjectURL(blob);
      setDrawn({ url, blob, key: keys[0] });
    };
    const lettered = new MutationObserver(show);
    lettered.observe(document.documentElement, { attributeFilter: ['class'] });
    void show();
    return () => {
      isWanted = false;
      lettered.disconnect();
      URL.revokeObjectURL(url);
    };
  }, keys);
  return drawn;
}
