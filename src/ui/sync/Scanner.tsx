import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { type CameraFault, watchCamera } from './camera.ts';
import type { Scanned } from './read-qr.ts';
import { useScreenAwake } from './use-screen-awake.ts';
import './camera.css';

export const CAMERA_FAULTS: Record<CameraFault, () => string> = {
  insecure: () => t('The camera needs HTTPS, and this address is plain http.'),
  refused: () => t('The camera is not allowed for this app. Allow it in the browser’s site settings, then try again.'),
  missing: () => t('No camera was found on this device.'),
  busy: () => t('The camera is in use or has stopped. Close any other app that uses it, then try again.'),
};

interface Props {
  /** Called again and again while a code is in view. */
  onCode(code: Scanned): void;
  /** The camera is on, so the browser has stopped hiding this phone's addresses. */
  onReady?(): void;
  /** A sentence on what to do without a camera. */
  otherwise: string;
}

function useIsVisible(): boolean {
  const [isVisible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const update = (): void => setVisible(!document.hidden);
    document.addEventListener('visibilitychange', update);
    return () => document.removeEventListener('visibilitychange', update);
  }, []);
  return isVisible;
}

/** A viewfinder that reads QR codes. The camera is on only while it is on the screen. */
export function Scanner(props: Props): VNode {
  const video = useRef<HTMLVideoElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [fault, setFault] = useState<CameraFault | null>(null);
  const isVisible = useIsVisible();
  useScreenAwake();

  useEffect(() => {
    if (!video.current || !isVisible) return;
    return watchCamera(video.current, {
      ready: () => latest.current.onReady?.(),
      scanned: (code) => latest.current.onCode(code),
      failed: setFault,
    });
  }, [fault, isVisible]);

  if (!fault) return <video ref={video} class="viewfinder" aria-label={t('Camera view')} autoplay muted playsInline />;
  return (
    <Panel tone="danger">
      <p role="alert">
        {CAMERA_FAULTS[fault]()} {props.otherwise}
      </p>
      {fault !== 'insecure' && <Button onClick={() => setFault(null)}>{t('Try the camera again')}</Button>}
    </Panel>
  );
}
