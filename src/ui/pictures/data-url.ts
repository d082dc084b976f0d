import { fromUint8Array } from 'js-base64';

export const dataUrl = (jpeg: Uint8Array): string => `data:image/jpeg;base64,${fromUint8Array(jpeg)}`;
