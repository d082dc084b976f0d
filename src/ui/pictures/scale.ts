import { type Refusal, refuse } from '../../log/gate.ts';
import { say } from '../../log/message.ts';
import { bareJpeg, type Jpeg } from '../../table/pictures/jpeg.ts';

export type PictureUse = 'portrait' | 'map';

/** At most so many pixels along a side and in all, and so many bytes. */
const TARGETS = {
  portrait: { side: 360, area: 360 * 360, size: 16_000 },
  map: { side: 3_200, area: 1_600 * 1_200, size: 125_000 },
};
const MAX_MEGABYTES = 30;
const MAX_MEGAPIXELS = 110;
/** Below the last, writing suffers more than it does from fewer pixels. */
const QUALITIES = [0.85, 0.7, 0.55, 0.42, 0.32];
const SHRINK = 0.85;

type Crop = [x: number, y: number, width: number, height: number];

/** Upright, by its EXIF. It knows its size before it has decoded a pixel. */
function load(url: string): Promise<HTMLImageElement | null> {
  return new Promise((resolve) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => resolve(null);
    image.src = url;
  });
}

function draw(source: CanvasImageSource, crop: Crop, scale: number): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.floor(crop[2] * scale));
  canvas.height = Math.max(1, Math.floor(crop[3] * scale));
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  // JPEG has no transparency, and would put black ink on black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, ...crop, 0, 0, canvas.width, canvas.height);
  return canvas;
}

async function encode(canvas: HTMLCanvasElement, quality: number): Promise<Jpeg | null> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', quality));
  return blob && bareJpeg(new Uint8Array(await blob.arrayBuffer()));
}

async function shrink(image: HTMLImageElement, use: PictureUse): Promise<Jpeg | null> {
  const { naturalWidth: width, naturalHeight: height } = image;
  const { side, area, size } = TARGETS[use];
  const square = Math.min(width, height);
  // A face is usually above the middle.
  const crop: Crop =
    use === 'map' ? [0, 0, width, height] : [(width - square) / 2, (height - square) / 4, square, square];
  const fit = Math.min(1, side / Math.max(crop[2], crop[3]), Math.sqrt(area / (crop[2] * crop[3])));
  // In two steps, since some browsers skip pixels when they shrink by more than half.
  const first = Math.min(1, 2 * fit);
  const large = draw(image, crop, first);
  for (let scale = fit / first; ; scale *= SHRINK) {
    const canvas = draw(large, [0, 0, large.width, large.height], scale);
    for (const quality of QUALITIES) {
      const jpeg = await encode(canvas, quality);
      if (!jpeg || jpeg.bytes.length <= size) return jpeg;
    }
  }
}

/** A file as the small, upright JPEG that a table keeps, with no metadata. One that is so already stays as it is. */
export async function scalePicture(file: File, use: PictureUse): Promise<Jpeg | Refusal> {
  const { name } = file;
  const unreadable = refuse('no-picture', say('picture.unreadable', { name }));
  if (file.size > MAX_MEGABYTES * 1e6)
    return refuse('too-large', say('picture.too-large', { name, limit: MAX_MEGABYTES }));
  // With no type the browser goes by the bytes, and never takes them for SVG.
  const untyped = new Blob([file]);
  const url = URL.createObjectURL(untyped);
  try {
    const image = await load(url);
    if (!image) return unreadable;
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width * height > MAX_MEGAPIXELS * 1e6)
      return refuse('too-large', say('picture.too-wide', { name, limit: MAX_MEGAPIXELS }));
    // An image shows what there is of a file that was cut short. This refuses it.
    (await createImageBitmap(untyped)).close();
    const { side, area, size } = TARGETS[use];
    const fits = file.size <= size && Math.max(width, height) <= side && width * height <= area;
    const bare = fits ? bareJpeg(new Uint8Array(await file.arrayBuffer())) : null;
    if (bare?.bytes.length === file.size && (use === 'map' || width === height)) return bare;
    return (await shrink(image, use)) ?? unreadable;
  } catch {
    return unreadable;
  } finally {
    URL.revokeObjectURL(url);
  }
}
