import { readQr, type Scanned } from './read-qr.ts';

export type CameraFault = 'insecure' | 'refused' | 'missing' | 'busy';

interface Watchers {
  ready(): void;
  scanned(code: Scanned): void;
  failed(fault: CameraFault): void;
}

/** Several looks at each frame of a moving code, with time left over for the screen. */
const REST_MS = 40;
const MAX_SIDE = 1080;

export function faultOf({ name }: Error): CameraFault {
  if (!isSecureContext) return 'insecure';
  if (name === 'NotAllowedError' || name === 'SecurityError') return 'refused';
  return name === 'NotReadableError' || name === 'AbortError' ? 'busy' : 'missing';
}

export const openCamera = async (): Promise<MediaStream> =>
  navigator.mediaDevices.getUserMedia({
    video: { facingMode: 'environment', width: { ideal: 1280 }, height: { ideal: 720 } },
  });

/** The square in the middle, which is what the viewfinder shows. */
function look(video: HTMLVideoElement, canvas: HTMLCanvasElement): Scanned | null {
  const { videoWidth: width, videoHeight: height } = video;
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context || video.readyState < video.HAVE_CURRENT_DATA || width === 0) return null;
  const crop = Math.min(width, height);
  const side = Math.min(crop, MAX_SIDE);
  if (canvas.width !== side || canvas.height !== side) Object.assign(canvas, { width: side, height: side });
  context.drawImage(video, (width - crop) / 2, (height - crop) / 2, crop, crop, 0, 0, side, side);
  return readQr(context.getImageData(0, 0, side, side));
}

/** Plays the rear camera in `video` and reports the codes that it sees, until the returned function is called. */
export function watchCamera(video: HTMLVideoElement, watchers: Watchers): () => void {
  const canvas = document.createElement('canvas');
  let stream: MediaStream | undefined;
  let stopped = false;

  const stop = (): void => {
    stopped = true;
    for (const track of stream?.getTracks() ?? []) track.stop();
  };
  const scan = (): void => {
    if (stopped) return;
    const code = look(video, canvas);
    setTimeout(scan, REST_MS);
    if (code) watchers.scanned(code);
  };
  const start = async (): Promise<void> => {
    stream = await openCamera();
    if (stopped) return stop();
    stream.getVideoTracks()[0]?.addEventListener('ended', () => watchers.failed('busy'));
    video.srcObject = stream;
    watchers.ready();
    scan();
  };
  start().catch((error) => stopped || watchers.failed(faultOf(error)));
  return stop;
}
